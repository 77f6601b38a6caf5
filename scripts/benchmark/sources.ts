import { readTextFile } from '../../lib/config/text-file.ts';
import { UserError } from '../../lib/errors.ts';
import { splitLines } from '../../lib/text/decode.ts';

export interface Source {
  repo: string;
  tip: string;
}

export function readSources(file: string): Source[] {
  return splitLines(readTextFile(file).trim()).map((line, index) => {
    try {
      const { repo, tip } = JSON.parse(line);
      return { repo: repo.trim(), tip: tip.trim() };
    } catch {
      throw new UserError(`${file}:${index + 1}: write each line as {"repo": "owner/name", "tip": "<commit>"}.`);
    }
  });
}

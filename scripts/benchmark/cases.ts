import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { messageOf, UserError } from '../../lib/errors.ts';
import { decode, splitLines } from '../../lib/text/decode.ts';

const lineRange = z.tuple([z.int(), z.int()]);
const commitId = z.string().check(z.regex(/^[0-9a-f]{7,64}$/));
const change = { id: z.string(), repo: z.string(), base: commitId, head: commitId, paths: z.array(z.string()) };
const caseSchema = z.discriminatedUnion('kind', [
  z.object({ ...change, kind: z.literal('clean') }),
  z.object({
    ...change,
    kind: z.literal('bug'),
    lines: lineRange,
    also_lines: z.optional(z.union([lineRange, z.array(lineRange)])),
  }),
]);

/** `git diff <base> <head> -- <paths>` in `repo`. A bug's `lines` locate its defect in `head`. */
export type Case = z.infer<typeof caseSchema>;

export function readCases(file: string): Case[] {
  return readLines(file).flatMap((line, index) => (line.trim() ? [parseCase(line, `${file}:${index + 1}`)] : []));
}

export function pickCases(cases: Case[], { id: ids, kind }: { id?: string[]; kind?: string }): Case[] {
  const unknown = ids?.find((id) => !cases.some((known) => known.id === id));
  if (unknown) throw new UserError(`--id: there is no case "${unknown}". Take an id from the cases file.`);
  const picked = cases.filter((known) => (!ids || ids.includes(known.id)) && (!kind || known.kind === kind));
  if (picked.length === 0) throw new UserError('No case is left to run. Check the cases file, --id and --kind.');
  return picked;
}

export function defectRanges(benchmarkCase: Case): [number, number][] {
  if (benchmarkCase.kind === 'clean') return [];
  const { lines, also_lines: also = [] } = benchmarkCase;
  const single = lineRange.safeParse(also);
  return [lines, ...(single.success ? [single.data] : (also as [number, number][]))];
}

export function readLines(file: string): string[] {
  try {
    return splitLines(decode(readFileSync(file)));
  } catch (error) {
    throw new UserError(`Cannot read ${file} (${messageOf(error)}). Check the path.`);
  }
}

function parseCase(line: string, place: string): Case {
  try {
    return caseSchema.parse(JSON.parse(line));
  } catch (error) {
    const cause = error instanceof z.core.$ZodError ? `bad "${error.issues[0]?.path.join('.')}"` : messageOf(error);
    throw new UserError(`${place}: ${cause}. A case is one line of JSON: id, kind, repo, base, head, paths and lines.`);
  }
}

import { addedLineNumbers, addedText, removedText } from '../../change/lines.ts';
import { isReviewedPath } from '../mentions.ts';
import { projectsOf } from '../project.ts';
import { resolve } from '../resolve.ts';
import { usesIn } from '../uses.ts';
import type { Site } from './site.ts';

const MAX_NAMES = 8;
const CALL = /([\p{L}_$][\p{L}\w$]*)\s*\(.*?(?=[\p{L}\w$]+\s*\(|$)/gu;

/** The signatures of the project's own functions that the added lines call anew, or with other arguments. */
export async function calleeFacts({ file, hunks, change, excluded }: Site): Promise<string[]> {
  const callsIn = (lines: string[]): RegExpExecArray[] =>
    lines.flatMap((line) => [...line.slice(0, 500).matchAll(CALL)]);
  const old = new Set(callsIn(hunks.flatMap((hunk) => removedText(file, hunk))).map(([call]) => call));
  const calls = callsIn(hunks.flatMap((hunk) => addedText(file, hunk))).filter(([call]) => !old.has(call));
  const names = [...new Set(calls.map(([, name = '']) => name))].slice(0, MAX_NAMES);
  if (names.length === 0) return [];

  const { after } = projectsOf(change);
  const added = new Set(addedLineNumbers(hunks));
  const uses = (await usesIn(after, file.path, names)).filter((use) => use.call && added.has(use.line));
  const targets = await Promise.all(uses.map((use) => resolve(after, file.path, use)));
  return targets.flatMap((target) => {
    if (target.state !== 'found' || target.isPartial || !isReviewedPath(target.path, excluded)) return [];
    const [definition, overload] = target.definitions;
    if (definition?.kind !== 'function' || overload) return [];
    const isInView = target.path === file.path && added.has(definition.startLine);
    return isInView
      ? []
      : `Callee: ${definition.header.replace(/^((export|default|public|private|protected|pub|static|final) )+/, '')}`;
  });
}

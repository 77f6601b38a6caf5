import { touchesChange } from '../../change/lines.ts';
import type { FileChange } from '../../change/types.ts';
import { rangeOf, treeOf } from '../../code/tree.ts';
import type { Check, Match } from '../../rules/types.ts';
import { clip, oneLine } from '../../text/words.ts';
import { changedScopes } from '../changed-scopes.ts';
import { builtText, type Hole } from '../flow/built-text.ts';
import { Variables } from '../flow/variables.ts';
import { isRawRequestValue } from './request.ts';
import type { Danger } from './sinks.ts';
import { type Use, usesIn } from './uses.ts';

/** `request` is SQL, a command or code that takes a value straight from an HTTP request. */
export type InjectionKind = Danger | 'request';

interface Injection {
  kind: InjectionKind;
  hole: Hole;
  match: Match;
}

/** A file with none of these words holds no sink, and is not searched. */
const SIGNS =
  /\b(select|insert|update|delete|drop|alter|create|truncate) |where|order by|exec|eval|Function\(|shell|system\(|popen|subprocess|["'](-l?c|\/c)["']|html|<\/\w+>|document\.write|vm\.run|mark_safe|Markup|template_string|\breq(uest)?\.|FormValue|\.(Query|Param)\(/i;

const found = new WeakMap<FileChange, Injection[]>();

export function injectionCheck(kind: InjectionKind): Check {
  return ({ file }) => {
    const injections = found.get(file) ?? findInjections(file);
    found.set(file, injections);
    return injections.filter((injection) => injection.kind === kind).map((injection) => injection.match);
  };
}

function findInjections(file: FileChange): Injection[] {
  const source = file.after.join('\n');
  const root = SIGNS.test(source) ? treeOf(file) : undefined;
  if (!root) return [];
  const variables = new Variables(root, file.language);
  const uses = changedScopes(root, file).flatMap((scope) => usesIn(scope, file.language, source));
  const injections = uses.flatMap((use) => injectionAt(use, variables, file) ?? []);
  // A query is met where it is built and again where it is run; the run comes first, and knows more.
  return injections.filter(
    ({ hole }, index) => injections.findIndex((other) => sameString(other.hole, hole)) === index,
  );
}

function sameString(a: Hole, b: Hole): boolean {
  return a.node.parent()?.id() === b.node.parent()?.id() || a.node.range().start.line === b.node.range().start.line;
}

function injectionAt(use: Use, variables: Variables, file: FileChange): Injection | undefined {
  const { text, holes } = builtText(use.values, variables);
  if (use.text && !use.text.test(text)) return undefined;
  const isNewUse = touchesChange(file, { ...rangeOf(use.node), endLine: rangeOf(use.node).startLine });
  const isNew = (hole: Hole): boolean => touchesChange(file, rangeOf(hole.node));
  const candidates = [...holes.filter(isNew), ...(isNewUse ? holes : [])];
  const raw = candidates.find((hole) => isRawRequestValue(hole, variables.scopesOf(hole.node)[0] ?? hole.node));
  const hole = use.danger === 'path' ? raw : (raw ?? candidates[0]);
  if (!hole) return undefined;

  const isExploitable = raw !== undefined && !use.isIndirect && ['sql', 'shell', 'eval'].includes(use.danger);
  const { startLine } = rangeOf(isNew(hole) ? hole.node : use.node);
  const detail = `The value is \`${clip(oneLine(hole.aliases[0] ?? ''), 60)}\`.`;
  return { kind: isExploitable ? 'request' : use.danger, hole, match: { startLine, endLine: startLine, detail } };
}

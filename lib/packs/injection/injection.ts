import { touchesChange } from '../../change/lines.ts';
import type { FileChange } from '../../change/types.ts';
import { rangeOf, treeOf } from '../../code/tree.ts';
import type { Check, Match } from '../../rules/types.ts';
import { clip, oneLine } from '../../text/words.ts';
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

/** Markup that the page itself supplies: a translation, another element's content, data for a script tag. */
const TRUSTED_MARKUP = /^((\w+\.)?\$?t|gettext|_)\(["'][^"']*["']\)$|\.(inner|outer)HTML$|^JSON\.stringify\(/;

const found = new WeakMap<FileChange, Injection[]>();

export function injectionCheck(kind: InjectionKind): Check {
  return ({ file }) => {
    const injections = found.get(file) ?? findInjections(file);
    found.set(file, injections);
    return injections.filter((injection) => injection.kind === kind).map((injection) => injection.match);
  };
}

function findInjections(file: FileChange): Injection[] {
  const root = treeOf(file);
  if (!root) return [];
  const variables = new Variables(root, file.language);
  const injections = usesIn(root, file).flatMap((use) => injectionAt(use, variables, file) ?? []);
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
  const candidates = [...holes.filter(isNew), ...(isNewUse ? holes : [])].filter(
    (hole) => use.danger !== 'html' || !TRUSTED_MARKUP.test(hole.aliases.at(-1) ?? ''),
  );
  const raw = candidates.find((hole) => isRawRequestValue(hole, variables.scopesOf(hole.node)[0] ?? hole.node));
  const hole = use.needsRequest ? raw : (raw ?? candidates[0]);
  if (!hole) return undefined;

  const isExploitable = raw !== undefined && !use.isIndirect && ['sql', 'shell', 'eval'].includes(use.danger);
  const { startLine } = rangeOf(isNew(hole) ? hole.node : use.node);
  const detail = `The value is \`${clip(oneLine(hole.aliases[0] ?? ''), 60)}\`.`;
  return { kind: isExploitable ? 'request' : use.danger, hole, match: { startLine, endLine: startLine, detail } };
}

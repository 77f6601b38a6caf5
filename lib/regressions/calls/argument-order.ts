import { languageOf } from '../../change/file-kind.ts';
import type { Change, FileChange } from '../../change/types.ts';
import { parseTree } from '../../code/tree.ts';
import type { Check, Match } from '../../rules/types.ts';
import { splitLines } from '../../text/decode.ts';
import { matchAt, reading } from '../syntax/comparison.ts';
import { holdsAny, linesHolding } from '../syntax/lines.ts';
import { keyOf, Syntax } from '../syntax/node.ts';
import { type Call, callOf, lastWord, quote } from '../syntax/shapes.ts';
import type { Version } from '../syntax/version.ts';

/** More files than this that hold the callee's name make it too common to tell which one is meant. */
const MOST_FILES = 12;

export const argumentOrder: Check = reading(async (after, file, change) => {
  const matches: Match[] = [];
  for (const node of after.changed) {
    const call = callOf(node);
    if (!call || call.args.filter(nameOf).length < 2 || !call.args.some(after.isChanged)) continue;
    const local = declarationsIn(after, call.name);
    const declarations =
      local.length === 0 && wasReordered(call, file) ? await declarationsElsewhere(call.name, file, change) : local;
    const fitting = declarations.map(parameterNames).filter((names) => names.length >= call.args.length);
    const [names] = fitting;
    if (!names || !fitting.every((it) => isCrossed(call.args, it)) || isDeliberate(node, after)) continue;
    // Recursion often swaps on purpose, so there only an edit that made the swap counts.
    if (declarations.some((it) => node.lineage.includes(it)) && !wasReordered(call, file)) continue;
    matches.push(matchAt(node, `${quote(node)} calls \`${call.name}(${names.join(', ')})\`.`));
  }
  return matches;
});

function nameOf(argument: Syntax): string {
  return argument.role === 'name' || argument.role === 'member' ? lastWord(argument) : '';
}

/** Two arguments each bear the name of the other's parameter. */
function isCrossed(args: Syntax[], parameters: string[]): boolean {
  const fits = (at: number, parameter: number): boolean => {
    const [given, wanted] = [args[at] && nameOf(args[at]), parameters[parameter]].map((name = '') =>
      name.replace(/_/g, '').toLowerCase(),
    );
    return Boolean(given && wanted && (given === wanted || (wanted.length > 2 && given.endsWith(wanted))));
  };
  return args.some((_, a) => args.some((_, b) => a < b && fits(a, b) && fits(b, a) && !fits(a, a) && !fits(b, b)));
}

/** A comparison turned around and a call made both ways swap on purpose. */
function isDeliberate(node: Syntax, { root }: Version): boolean {
  const call = callOf(node);
  if (!call || call.args.every((it) => nameOf(it).length < 2)) return true;
  const scope = node.lineage.find((outer) => outer.role === 'function') ?? root;
  return scope.key.includes(
    `${call.name}(${call.args
      .map((it) => it.key)
      .reverse()
      .join(',')})`,
  );
}

function declarationsIn(version: Pick<Version, 'root' | 'lines'>, name: string): Syntax[] {
  return version.root
    .walk(holdsAny(linesHolding(version.lines, name)))
    .filter((node) => node.role === 'function' && declaredName(node) === name);
}

function declaredName(declaration: Syntax): string | undefined {
  const own = declaration.children.find((part) => /^(property_|field_)?identifier$/.test(part.kind));
  const holder =
    declaration.parent?.role === 'assign' || declaration.parent?.kind === 'pair' ? declaration.parent.first : undefined;
  const name = holder ?? own;
  return name && lastWord(name);
}

function parameterNames(declaration: Syntax): string[] {
  const lists = declaration.children.filter((part) => part.role === 'parameters');
  const list = lists[declaration.language === 'go' && declaration.kind === 'method_declaration' ? 1 : 0];
  return (list?.children ?? [])
    .filter((parameter) => !/^(&?(mut)?self|cls|this:.*|\*|\/)$/.test(parameter.key))
    .flatMap((parameter) => {
      const names = [parameter, ...parameter.children]
        .filter((part) => part.kind === 'identifier')
        .map((part) => part.key);
      return declaration.language === 'go' ? names : [names[0] ?? '…'];
    });
}

/** Searching the repository takes time, so it is kept for a call whose old line held the same arguments. */
function wasReordered({ name, args }: Call, file: FileChange): boolean {
  const keys = args.map((argument) => argument.key);
  const old = keyOf(
    file.hunks.flatMap((hunk) => file.before.slice(hunk.oldStart - 1, hunk.oldStart - 1 + hunk.oldCount)).join(''),
  );
  return old
    .split(`${name}(`)
    .slice(1)
    .some((rest) => {
      const listed = rest.slice(0, keys.join(',').length);
      return listed !== keys.join(',') && keys.every((key) => listed.includes(key));
    });
}

async function declarationsElsewhere(name: string, file: FileChange, { snapshot }: Change): Promise<Syntax[]> {
  const hits = await snapshot.search({ texts: [name], wholeWord: true });
  const paths = [...new Set(hits.map((hit) => hit.path))].filter((path) => languageOf(path) === file.language);
  const texts = paths.length <= MOST_FILES ? await snapshot.read(paths) : [];
  return [...texts].flatMap(([, text]) => {
    const tree = parseTree(file.language, text);
    return tree ? declarationsIn({ root: new Syntax(tree, file.language), lines: splitLines(text) }, name) : [];
  });
}

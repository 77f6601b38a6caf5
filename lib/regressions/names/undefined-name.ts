import { posix } from 'node:path';
import { languageOf } from '../../change/file-kind.ts';
import { addedText } from '../../change/lines.ts';
import type { Change, FileChange } from '../../change/types.ts';
import type { Check, Match } from '../../rules/types.ts';
import { type Comparison, comparing, matchAt, reading } from '../syntax/comparison.ts';
import type { Syntax } from '../syntax/node.ts';
import { quote, wordsIn } from '../syntax/shapes.ts';
import { type Version, versionOf } from '../syntax/version.ts';
import { isDynamic, isScript } from '../syntax/vocabulary.ts';
import { freeUses, importOf, namesIn, reaches, scopeOfName, standingOf } from './bindings.ts';
import { isBuiltIn } from './built-in.ts';

/** Code that brings in names without spelling them. */
const OPEN_ENDED: Record<string, RegExp> = {
  python: /import\s+\*|\b(globals|locals|vars)\(\)|\bexec\(|\bbuiltins\b/,
  go: /^\s*(import\s+)?\.\s+"/m,
  java: /^import .*\*;/m,
  rust: /::\*|include!/,
};
const SCRIPT_OPEN_ENDED = /\/[*/]\s*globals?\s|\bwith\s*\(|<reference /;

export const lostDefinition: Check = comparing((comparison) => {
  if (isOpenEnded(comparison.file)) return [];
  const removed = comparison.before.changed.filter((node) => node.role === 'name' && standingOf(node) === 'definition');
  const definitions = [...removed.map((node) => ({ node, word: node.key })), ...goPackages(comparison.before)];
  return definitions.flatMap(({ node, word }) => orphanedUse(comparison, node, word) ?? []);
});

export const undefinedName: Check = reading(async (after, file, change) => {
  if (!isDynamic(file.language) || isOpenEnded(file)) return [];
  const written = after.changed.filter((node) => node.role === 'name' && node.kind !== 'type_identifier');
  const matches: Match[] = [];
  for (const word of new Set(written.map((node) => node.key))) {
    const names = isBuiltIn(word, file.language) ? [] : namesIn(after, word);
    const use = freeUses(names).find(after.isChanged);
    if (!use || wasInUse(file, use) || (isScript(file.language) && (await mayBeGlobal(names, file, change)))) continue;
    matches.push(matchAt(use, `Nothing defines ${quote(use)} here.`));
  }
  return matches;
});

function isOpenEnded({ language, after }: FileChange): boolean {
  return (OPEN_ENDED[language] ?? SCRIPT_OPEN_ENDED).test(after.join('\n'));
}

function orphanedUse(comparison: Comparison, definition: Syntax, word: string): Match | undefined {
  const { before, after, file } = comparison;
  if (isBuiltIn(word, file.language)) return undefined;
  const free = freeUses(namesIn(after, word));
  if (free.length === 0 || mayComeFromElsewhere(comparison, definition, word)) return undefined;
  const served = namesIn(before, word).filter((old) => standingOf(old) === 'use' && reaches(definition, old));
  const use = free.find((now) => served.some((old) => comparison.newLine(old.startLine) === now.startLine));
  if (!use) return undefined;
  const isCertain =
    file.language === 'python' && importOf(definition) && !use.lineage.some(({ kind }) => kind === 'type');
  const match = comparison.report(definition, use, `\`${word}\` is still used on line ${use.startLine}.`);
  return { ...match, severity: isCertain ? undefined : 'high' };
}

/** A Go import names its package by the last part of its path. */
function goPackages({ changed }: Version): { node: Syntax; word: string }[] {
  return changed
    .filter((node) => node.kind === 'import_spec' && node.children.length === 1)
    .map((node) => ({ node, word: posix.basename(node.key.slice(1, -1)) }));
}

function mayComeFromElsewhere({ file, change, after }: Comparison, definition: Syntax, word: string): boolean {
  const text = file.after.join('\n');
  const statement = importOf(definition);
  if (file.language === 'python') return false;
  if (file.language === 'go' && statement) return after.changed.some((node) => node.kind === 'import_spec');
  if (file.language === 'java') {
    const ownPackage = /^package ([\w.]+)/m.exec(text)?.[1];
    if (statement && [ownPackage, 'java.lang'].some((from) => statement.key === `import${from}.${word}`)) return true;
    if (/\b(extends|implements)\b/.test(text) && (!statement || /static|\.[A-Z]\w*\./.test(statement.key))) return true;
  }
  if (scopeOfName(definition).parent) return false;
  // A name may have moved to another file of the package, or have become a global.
  const others = change.files.filter(
    (other) => other !== file && (!isModule(file) || /\.d\.ts$|config/.test(other.path)),
  );
  return others.some(
    (other) =>
      other.path.includes(word) || other.hunks.some((hunk) => wordsIn(addedText(other, hunk).join(' ')).includes(word)),
  );
}

function isModule({ language, after }: FileChange): boolean {
  return isScript(language) && after.some((line) => /^(import|export)\b|\brequire\(|\bexports\b/.test(line));
}

/** A name that was used undefined before is a global, and one whose definition went is the other rule's. */
function wasInUse(file: FileChange, use: Syntax): boolean {
  const before = versionOf(file, 'before');
  if (!before) return file.before.length > 0;
  const names = namesIn(before, use.key);
  return freeUses(names).length > 0;
}

/** A script can be handed any name, so one counts as undefined only if other code treats it as a variable to declare. */
async function mayBeGlobal(names: Syntax[], file: FileChange, { snapshot }: Change): Promise<boolean> {
  const word = names[0]?.key ?? '';
  if (!isModule(file) || names.some((name) => name.parent?.operator === 'typeof')) return true;
  if (names.some((name) => standingOf(name) === 'definition')) return false;
  if (/^[A-Z]/.test(word)) return true;
  const hits = (await snapshot.search({ texts: [word], wholeWord: true })).filter((hit) => hit.path !== file.path);
  if (hits.some((hit) => /\b(declare|global|globalThis|window|readonly)\b/.test(hit.text))) return true;
  const declaring = /\b(import|require|const|let|var|function)\b/;
  // Another file that calls it without declaring it gets it from somewhere too.
  const declarers = new Set(hits.filter((hit) => declaring.test(hit.text)).map((hit) => hit.path));
  const isCalledBare = (text: string): boolean =>
    text
      .split(`${word}(`)
      .slice(0, -1)
      .some((start) => !/[\w.$]$/.test(start));
  const callers = hits.filter((hit) => isScript(languageOf(hit.path)) && isCalledBare(hit.text));
  return callers.some((hit) => !declarers.has(hit.path)) || (hits.length > 0 && declarers.size === 0);
}

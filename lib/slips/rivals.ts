import type { Lexeme } from './lexemes.ts';
import type { Passage } from './passage.ts';

/** What could stand in place of the passage's text from `start` to `end`. */
export interface Rival {
  start: number;
  end: number;
  text: string;
}

const FAMILIES = [
  ['==', '!=', '<', '<=', '>', '>='],
  ['===', '!==', '<', '<=', '>', '>='],
  ['&&', '||'],
  ['and', 'or'],
  ['+', '-', '*', '/', '%'],
  ['=', '+=', '-='],
  ['++', '--'],
  ['true', 'false'],
  ['True', 'False'],
  ['break', 'continue'],
  ['min', 'max'],
  ['0', '1'],
];

const KEYWORDS = new Set(
  `abstract and as assert async await break case catch class const continue def default defer del do elif else enum
  except export extends false False final finally fn for from func function go if impl implements import in instanceof
  interface is lambda let loop match mod mut new not of or package pass private protected pub public raise range return
  static struct switch throw throws trait true True try type typeof use var void while with yield`.split(/\s+/),
);
const DECLARES = /^(class|const|def|fn|func|function|let|mut|var|type|struct|interface|import|as)$/;
const STARTS_EXPRESSION = /^([=(,:]|:=|=>|&&|\|\||return|if|elif|while|and|or)$/;

/** Everything of the same kind that might have been meant at one lexeme. */
export function rivalsAt(passage: Passage, index: number, language: string): Rival[] {
  const lexeme = passage.lexemes[index];
  if (!lexeme) return [];
  const { start, text } = lexeme;
  const replacing = (other: string): Rival => ({ start, end: start + text.length, text: other });
  const kin = FAMILIES.filter((family) => family.includes(text)).flat();
  const [next] = passage.lexemes.slice(index + 1, index + 2);
  const isNegation = (text === '!' || text === 'not') && next?.kind === 'name';
  const isName =
    lexeme.kind === 'name' && !KEYWORDS.has(text) && !DECLARES.test(passage.lexemes[index - 1]?.text ?? '');
  const words = [...new Set([...kin, ...(isName ? otherNames(passage.lexemes, index) : [])])];
  return [
    ...(isName ? swappedWithNext(passage, index) : []),
    ...words.filter((word) => word !== text).map(replacing),
    ...(isName ? missingWords(passage, index, language).map((word) => replacing(word + text)) : []),
    ...(isNegation ? [{ start, end: next.start + next.text.length, text: next.text }] : []),
  ];
}

/**
 * A name's first use is the author's choice. A variable is mistaken only for a variable; a member also for one,
 * since the two so often share a name.
 */
function otherNames(lexemes: Lexeme[], index: number): string[] {
  const isMember = (at: number): boolean => lexemes[at - 1]?.text === '.';
  const earlier = lexemes.slice(0, index);
  const written = lexemes[index]?.text;
  if (!earlier.some(({ text }, at) => text === written && isMember(at) === isMember(index))) return [];
  return earlier
    .filter(({ kind, text }, at) => kind === 'name' && !KEYWORDS.has(text) && (isMember(index) || !isMember(at)))
    .map(({ text }) => text);
}

function swappedWithNext({ lexemes, text }: Passage, index: number): Rival[] {
  const [before, first, comma, second, after] = lexemes.slice(index - 1, index + 4);
  const arePlainArguments = /^[(,],[,)]$/.test(`${before?.text}${comma?.text}${after?.text}`);
  if (!first || second?.kind !== 'name' || !arePlainArguments || first.text === second.text) return [];
  const between = text.slice(first.start + first.text.length, second.start);
  if (between.trim() !== ',' || between.includes('\n')) return [];
  return [{ start: first.start, end: second.start + second.text.length, text: second.text + between + first.text }];
}

function missingWords({ lexemes, text }: Passage, index: number, language: string): string[] {
  const start = lexemes[index]?.start ?? 0;
  const startsLine = /(^|\n)[ \t]*$/.test(text.slice(0, start));
  if (startsLine) return ['await ', 'return '];
  if (!STARTS_EXPRESSION.test(lexemes[index - 1]?.text ?? '')) return [];
  return ['await ', language === 'python' ? 'not ' : '!'];
}

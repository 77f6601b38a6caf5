import { hasHashComments } from '../units/cosmetic.ts';

export interface Lexeme {
  text: string;
  /** Its offset in the text. */
  start: number;
  kind: 'name' | 'number' | 'symbol';
}

const STRING = /"""[\s\S]*?"""|'''[\s\S]*?'''|`(?:\\.|[^`\\])*`|"(?:\\.|[^"\\\n])*"/.source;
const QUOTED = /'(?:\\.|[^'\\\n])*'/.source;
/** In Rust a lone quote starts a lifetime. */
const RUST_CHARACTER = /'(?:\\[^'\n]*|[^'\\\n])'/.source;
const SLASH_COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//.source;
const CODE = /(?<name>[A-Za-z_$][\w$]*)|(?<number>\d[\w.]*)|(?<symbol>[=!]==?|[<>+*/%:-]=|&&|\|\||\+\+|--|[=-]>|\S)/
  .source;

/** The code's words and signs, without strings and comments. It needs no grammar, so it serves every language. */
export function lexemesOf(text: string, language: string): Lexeme[] {
  const comment = hasHashComments(language) ? '#.*' : SLASH_COMMENT;
  const pattern = new RegExp([comment, STRING, language === 'rust' ? RUST_CHARACTER : QUOTED, CODE].join('|'), 'g');
  return Array.from(text.matchAll(pattern)).flatMap((match): Lexeme[] => {
    const kind = (['name', 'number', 'symbol'] as const).find((group) => match.groups?.[group]);
    return kind ? [{ text: match[0], start: match.index, kind }] : [];
  });
}

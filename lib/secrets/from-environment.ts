import type { FileChange } from '../change/types.ts';

const READS: Record<string, (name: string) => string> = {
  javascript: (name) => `process.env.${name}`,
  typescript: (name) => `process.env.${name}`,
  tsx: (name) => `process.env.${name}`,
  python: (name) => `os.environ["${name}"]`,
  go: (name) => `os.Getenv("${name}")`,
  java: (name) => `System.getenv("${name}")`,
  kotlin: (name) => `System.getenv("${name}")`,
  csharp: (name) => `System.Environment.GetEnvironmentVariable("${name}")`,
  rust: (name) => `std::env::var("${name}").expect("${name} is not set")`,
  ruby: (name) => `ENV.fetch("${name}")`,
  php: (name) => `getenv('${name}')`,
  bash: (name) => `"\${${name}}"`,
};

/** The line up to the value's opening quote, where that ends in `name =` or `name:`. */
const ASSIGNED_NAME =
  /(?<name>[A-Za-z_][\w-]*)["']?\]?(?::\s*(?:str|string|String))?\s*(?:=>|:=|(?<![=!<>])=|:)\s*(?<quote>["'`])$/;
/** There the value must be known when the program is compiled. */
const CONSTANT: Record<string, RegExp> = { go: /^\s*const\b/m, rust: /\b(const|static)\b/, csharp: /\bconst\b/ };
const VAGUE_NAME = /^(K|KEY|T|S|X|VALUE|DEFAULT)$/;
const LONGEST_LINE = 1000;

/** The line with the quoted value from `start` to `end` read from the environment, where that is a safe edit. */
export function fromEnvironment(file: FileChange, lineNumber: number, start: number, end: number): string | undefined {
  const { after, language } = file;
  const line = after[lineNumber - 1] ?? '';
  const read = READS[language];
  if (!read || line.length > LONGEST_LINE) return undefined;
  const statement = after.slice(0, lineNumber).findLast((above) => /^\S/.test(above));
  if (CONSTANT[language]?.test(language === 'go' ? `${statement}\n${line}` : line)) return undefined;
  const { name, quote } = ASSIGNED_NAME.exec(line.slice(0, start))?.groups ?? {};
  if (!name || line[end] !== quote) return undefined;
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/-/g, '_')
    .replace(/^_+/, '')
    .toUpperCase();
  return line.slice(0, start - 1) + read(VAGUE_NAME.test(words) ? 'API_KEY' : words) + line.slice(end + 1);
}

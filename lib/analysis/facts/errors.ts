import { addedText, removedText } from '../../change/lines.ts';
import type { Callers } from './callers.ts';
import { linesHolding } from './search.ts';
import { quoted, type Site } from './site.ts';

/** `throw new X`, `raise X`, Go's `return …, ErrX` and Rust's `Err(Kind::X`. */
const THROWN =
  /\b(?:throw new|raise) (?:\w+\.)*([A-Z]\w*)|\breturn\b.{0,200}\b([Ee]rr[A-Z]\w*)|\bErr\((?:\w+::)+([A-Z]\w*)/;
const HANDLES = /\b(catch|except|instanceof|case|errors\.(Is|As)|if let|matches!)\b|[=!]=|\bErr\(.*=>/;
/** A handler of one of these says nothing about this code. */
const GENERAL = /^(Type|Range|Value|Key|Runtime|NotImplemented|Illegal(Argument|State)|IO)?(Error|Exception)$/;
const HAS_TRY = ['javascript', 'typescript', 'tsx', 'python', 'java'];
const MAX_ERRORS = 2;

/** Where an error that the change newly throws is handled, and a caller that does not handle it. */
export async function errorFacts(site: Site, callers: Callers): Promise<string[]> {
  const { file, hunks } = site;
  const old = new Set(hunks.flatMap((hunk) => thrownIn(removedText(file, hunk))));
  const thrown = hunks.flatMap((hunk) => thrownIn(addedText(file, hunk)).map((name) => [name, hunk] as const));
  const errors = [...new Map(thrown)].filter(([name]) => !old.has(name)).slice(0, MAX_ERRORS);
  const lines = await linesHolding(
    site,
    errors.map(([name]) => name).filter((name) => !GENERAL.test(name)),
  );

  const facts: string[] = [];
  for (const [name, hunk] of errors) {
    const calls = HAS_TRY.includes(file.language) ? await callers.around(hunk) : [];
    const [bare, caught] = [calls.find((call) => !call.isCaught), calls.find((call) => call.isCaught)];
    const handler = lines.find(({ code }) => code.includes(name) && HANDLES.test(code) && !THROWN.test(code));
    if (handler) facts.push(`${name} is handled in ${quoted(handler)}`);
    if (bare) facts.push(`Called outside a try in ${quoted(bare)}`);
    else if (caught) facts.push(`Called inside a try in ${quoted(caught)}`);
  }
  return facts;
}

function thrownIn(lines: string[]): string[] {
  return lines.flatMap((line) => THROWN.exec(line)?.slice(1).find(Boolean) ?? []);
}

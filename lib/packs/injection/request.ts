import type { SgNode } from '../../code/tree.ts';
import type { Hole } from '../flow/built-text.ts';

const REQUEST_VALUE = new RegExp(
  [
    /^(req|request|ctx|ctx\.request)\.(query|params|body|headers|cookies)(\??\.[\w$]+|\[[^\]]+\])*$/,
    /^(flask\.|self\.)?request\.(args|form|values|json|cookies|headers|GET|POST|query_params)(\[[^\]]+\]|\.get\([^()]*\))$/,
    /^(r|req)\.(URL\.Query\(\)\.Get|(Post)?FormValue|PathValue|Header\.Get)\([^()]*\)$/,
    /^(c|ctx)\.(req\.)?(Query|Param|PostForm|query|param)\(['"]\w+['"]\)$/,
    /^(req|request)\.get(Parameter|Header)\([^()]*\)$/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
);

/** Whether the value comes from an HTTP request, and nothing in its function has examined it on the way. */
export function isRawRequestValue(hole: Hole, scope: SgNode): boolean {
  if (!REQUEST_VALUE.test(hole.aliases.at(-1) ?? '')) return false;
  const earlier = scope
    .text()
    .split('\n')
    .slice(0, hole.node.range().start.line - scope.range().start.line);
  return !earlier.some((line) => hole.aliases.some((alias) => examines(line, alias)));
}

/** A test for mere presence, such as `if (!id)`, lets any text through. */
function examines(line: string, alias: string): boolean {
  if (/valid|schema|assert|saniti[sz]e/i.test(line)) return true;
  const words = line.split(/[^\w$.]+/);
  const mentions = /^[\w$]+$/.test(alias) ? words.some((word) => word.split('.')[0] === alias) : line.includes(alias);
  const isPresenceTest = /\bif\s*\(?\s*(!|not )?[\w$.]+\s*(is None|[!=]==? ?(null|undefined|""|''))?\s*[):{]/.test(
    line,
  );
  return mentions && !isPresenceTest && /\b(if|switch|match|check\w*|ensure\w*|require\w*|verify\w*)\b/.test(line);
}

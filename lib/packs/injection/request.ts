import type { SgNode } from '../../code/tree.ts';
import type { Hole } from '../flow/built-text.ts';
import { anyOf } from '../flow/patterns.ts';

const REQUEST_VALUE = anyOf([
  // Express, Fastify and Koa
  /^(req|request|ctx|ctx\.request)\.(query|params|body|headers|cookies)(\??\.[\w$]+|\[[^\]]+\])*$/,
  // Next.js
  /^(req|request)\.nextUrl\.searchParams\.get\([^()]*\)$/,
  // Flask, Django and Starlette
  /^(flask\.|self\.)?request\.(args|form|values|json|cookies|headers|GET|POST|query_params)(\[[^\]]+\]|\.get\([^()]*\))$/,
  // Go's net/http
  /^(r|req)\.(URL\.Query\(\)\.Get|(Post)?FormValue|PathValue|Header\.Get)\([^()]*\)$/,
  // Gin, Echo and Hono
  /^(c|ctx)\.(req\.)?(Query|QueryParam|Param|PostForm|query|param)\(['"]\w+['"]\)$/,
  // Servlets
  /^(req|request)\.get(Parameter|Header)\([^()]*\)$/,
]);

/** A validator or a route's pattern may vouch for a value without naming its variable. */
const VALIDATION = /(?<!in)valid|schema|assert|saniti[sz]e|celebrate|\.is(Int|Numeric|In|UUID)\(|\\d\+/i;
const TEST = /\b(if|switch|match|check\w*|ensure\w*|require\w*|verify\w*)\b/;

/** A test for mere presence, such as `if (!id || !name)`, lets any text through. */
const PRESENCE = /(!|not )?[\w$.]+\s*(is None|[!=]==? ?(null|undefined|""|''))?/.source;
const PRESENCE_TEST = new RegExp(`\\bif\\s*\\(?${PRESENCE}(\\s*(\\|\\||or )\\s*${PRESENCE})*\\s*[):{]`);

/** Whether the value comes from an HTTP request, and nothing in its handler has examined it on the way. */
export function isRawRequestValue(hole: Hole, handler: SgNode): boolean {
  if (!REQUEST_VALUE.test(hole.aliases.at(-1) ?? '') || /type=/.test(hole.aliases.at(-1) ?? '')) return false;
  // Middleware and decorators stand before the handler itself.
  const route = /^(arguments|decorated_definition)$/.test(`${handler.parent()?.kind()}`) ? handler.parent() : undefined;
  const scope = route ?? handler;
  const earlier = scope.text().slice(0, Math.max(0, hole.node.range().start.index - scope.range().start.index));
  if (VALIDATION.test(earlier)) return false;
  const tests = earlier.split('\n').filter((line) => TEST.test(line) && !PRESENCE_TEST.test(line));
  return !tests.some((line) => hole.aliases.some((alias) => mentions(line, alias)));
}

function mentions(line: string, alias: string): boolean {
  if (!/^[\w$]+$/.test(alias)) return line.includes(alias);
  return line.split(/[^\w$.]+/).some((word) => word.split('.')[0] === alias);
}

import { addedText, hunkRange, overlaps, removedText, touchesChange } from '../change/lines.ts';
import type { Change, FileChange } from '../change/types.ts';
import { type FunctionSpan, functionsIn } from '../code/functions.ts';
import { rangeOf, treeOf } from '../code/tree.ts';
import type { CheckContext, Match } from '../rules/types.ts';
import { changedScopes } from './changed-scopes.ts';
import { type Call, callsIn, holds } from './flow/calls.ts';
import { fullNamesIn } from './flow/full-names.ts';
import { promiseUse } from './promise-use.ts';

const KNOWN_ASYNC: Record<string, RegExp> = {
  python: /^asyncio\.(sleep|wait|wait_for)$/,
  script: /^(fetch|fs\.promises\.(?!watch|glob)\w+)$/,
};

/** A call is known to need `await` if this file declares the callee `async`, or if the old line awaited it. */
export function droppedAwait({ file, change }: CheckContext): Match[] {
  const mayApply = [file.after, file.before].some((lines) => lines.some((line) => /\b(async|await)\b/.test(line)));
  const root = mayApply ? treeOf(file) : undefined;
  if (!root) return [];
  const functions = functionsIn(root, file.language);
  const fullName = fullNamesIn(file);
  const calls = changedScopes(root, file).flatMap((scope) => callsIn(scope, file.language, /^[\w$.#?]+$/));

  return calls.flatMap((call): Match[] => {
    const { startLine } = rangeOf(call.node);
    if (!touchesChange(file, { startLine, endLine: startLine })) return [];
    const isAsync =
      isAsyncCallee({ ...call, callee: fullName(call.callee) }, functions, file.language) ?? readsBody(call, file);
    const lostAwait = isAsync !== false && wasAwaited(call, file) && !becameSynchronous(call, change);
    if (!isAsync && !lostAwait) return [];

    const caller = functions.findLast((span) => holds(span.node, call.node));
    const use = promiseUse(call.node, caller?.node ?? root);
    // JavaScript starts the work without `await`, which may be meant; Python never runs it.
    const isLost = use === 'discarded' && (lostAwait || file.language === 'python' || isInAsync(caller));
    if (use !== 'unwrapped' && !isLost) return [];
    const isCertain = isAsync && (use === 'unwrapped' || lostAwait || file.language === 'python');
    const suggestion = isInAsync(caller) ? withAwait(call, file) : undefined;
    const detail = `The call is to \`${call.callee}\`.`;
    return [{ startLine, endLine: startLine, detail, suggestion, severity: isCertain ? undefined : 'medium' }];
  });
}

/** Undefined where this file does not show it. */
function isAsyncCallee({ callee }: Call, functions: FunctionSpan[], language: string): boolean | undefined {
  const [, self, name] = /^((?:this|self)\.)?([\w$#]+)$/.exec(callee) ?? [];
  const declared = functions.filter((span) => name && span.name === name && isMethod(span) === Boolean(self));
  if (declared.length === 0) return KNOWN_ASYNC[language === 'python' ? language : 'script']?.test(callee) || undefined;
  if (declared.every(givesPromise)) return true;
  return declared.some((span) => /\bPromise\b|\breturn [\w.]+\(/.test(span.node.text())) ? undefined : false;
}

/** As in `response.json()`, where the response came from `fetch`. */
function readsBody({ callee, node }: Call, file: FileChange): true | undefined {
  const response = /^(\w+)\.(json|text|blob|arrayBuffer)$/.exec(callee)?.[1];
  if (!response || file.language === 'python') return undefined;
  const declaration = file.after.slice(0, rangeOf(node).startLine).findLast((line) => line.includes(` ${response} = `));
  return declaration?.includes(` ${response} = await fetch(`) || undefined;
}

function isMethod({ node }: FunctionSpan): boolean {
  const owner = node.ancestors().find((outer) => !/^(block|decorated_definition)$/.test(`${outer.kind()}`));
  return /^(class_|object$|pair$|(public_)?field_definition)/.test(`${owner?.kind()}`);
}

/** A generator or a decorated function may give anything. */
function givesPromise(span: FunctionSpan): boolean {
  return isInAsync(span) && !span.node.parent()?.is('decorated_definition') && !/\byield\b/.test(span.node.text());
}

function isInAsync(span: FunctionSpan | undefined): boolean {
  return span?.node.children().some((child) => child.is('async')) ?? false;
}

function wasAwaited({ callee, node }: Call, file: FileChange): boolean {
  const hunk = file.hunks.find((candidate) => overlaps(hunkRange(file, candidate), rangeOf(node)));
  const awaits = (lines: string[]): number => lines.join('\n').split(`await ${callee}(`).length;
  return hunk !== undefined && awaits(removedText(file, hunk)) > awaits(addedText(file, hunk));
}

function becameSynchronous({ callee }: Call, change: Change): boolean {
  const name = callee.split('.').at(-1) ?? '';
  const declares = (line: string): boolean => line.includes(name) && /\b(async|Promise)\b/.test(line);
  return change.files.some((file) => file.before.filter(declares).length > file.after.filter(declares).length);
}

function withAwait({ node }: Call, file: FileChange): string | undefined {
  const line = file.after[rangeOf(node).startLine - 1] ?? '';
  const [opening = ''] = node.text().split('\n');
  // In `load().name` the await needs brackets, which is left to the author.
  const isReceiver = /^(member_expression|attribute|subscript\w*)$/.test(`${node.parent()?.kind()}`);
  return isReceiver || line.split(opening).length !== 2 ? undefined : line.replace(opening, () => `await ${opening}`);
}

import type { SgNode } from '../../code/tree.ts';
import { asCall, type Call, operandsOf } from '../flow/calls.ts';

const SHELL = /["'`/]((ba|z|da)?sh|cmd(\.exe)?)["'`]/;
const SHELL_OPTION = /\bshell\s*(=\s*True|:\s*(true|["'`]))/;

/** The command in `sh -c command`, as separate arguments or in a list. */
export function afterDashC({ node, args }: Call): SgNode[] {
  if (!SHELL.test(node.text())) return [];
  const words = args.flatMap(wordsOf);
  const flag = words.findIndex((word) => /^.(-l?c|\/c).$/i.test(word.text()));
  return flag < 0 ? [] : words.slice(flag + 1, flag + 2);
}

/** With the `shell` option, the program and its arguments are all joined into one command. */
export function ifShellIsOn(call: Call): SgNode[] {
  if (!call.args.some((arg) => SHELL_OPTION.test(arg.text()))) return afterDashC(call);
  const isOption = (arg: SgNode): boolean =>
    arg.is('keyword_argument') ? !arg.text().startsWith('args') : /^(object|dictionary_splat)$/.test(`${arg.kind()}`);
  const options = call.args.findIndex((arg) => arg.is('object'));
  return call.args.slice(0, options < 0 ? undefined : options).filter((arg) => !isOption(arg));
}

function wordsOf(arg: SgNode): SgNode[] {
  const list = /^(array_creation|reference)_expression$/.test(`${arg.kind()}`) ? (arg.field('value') ?? arg) : arg;
  if (/^(List\.of|Arrays\.asList)\(/.test(list.text())) return asCall(list)?.args ?? [];
  return /^[[{]/.test(list.text()) ? operandsOf(list) : [arg];
}

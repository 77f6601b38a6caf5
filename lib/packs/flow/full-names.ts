import { outlineOf } from '../../analysis/outline.ts';
import type { FileChange } from '../../change/types.ts';

/** Gives a callee the name that its module knows it by: `run` becomes `child_process.exec`. */
export type FullName = (callee: string) => string;

/** The modules that the packs know. Other imports keep the name that the file gives them. */
const KNOWN_MODULE = /^(node:)?(child_process|shelljs|fs|fs\/promises|vm|os|subprocess|asyncio|shutil)$/;
const MENTION =
  /["'](node:)?(child_process|shelljs|fs|fs\/promises|vm)["']|^\s*from (os|subprocess|asyncio|shutil) |\b(os|subprocess) as /m;
const PROMISIFIED = /([\w$]+)\s*=\s*(?:\w+\.)?promisify\(\s*([\w$.]+)\s*\)/g;

export function fullNamesIn(file: FileChange): FullName {
  const source = file.after.join('\n');
  const names = new Map<string, string>();
  const fullName: FullName = (callee) =>
    callee.replace(/^require\(.(?:node:)?(\w+).\)|^[\w$]+/, (head, required) => required ?? names.get(head) ?? head);
  if (!MENTION.test(source)) return fullName;

  for (const { as, module = '', chain } of outlineOf(file, 'after')?.imports ?? []) {
    if (!as || !KNOWN_MODULE.test(module)) continue;
    const members = chain.filter((name) => /^\w+$/.test(name) && name !== 'default');
    names.set(as, [...module.replace('node:', '').split('/'), ...members].join('.'));
  }
  for (const [, name = '', original = ''] of source.matchAll(PROMISIFIED)) names.set(name, fullName(original));
  return fullName;
}

import type { Check } from '../../rules/types.ts';
import { comparing } from '../syntax/comparison.ts';
import type { Syntax } from '../syntax/node.ts';
import { callOf, quote } from '../syntax/shapes.ts';

/** A regular expression that stayed the same but for an anchor or a flag that it lost. */
export const weakerPattern: Check = comparing((comparison) =>
  comparison.edits.flatMap(({ old, now }) => {
    const [was, is] = [patternOf(old), patternOf(now)];
    const loss = was && is && lossBetween(was, is, callOf(now.parent?.parent)?.callee.key ?? '');
    return loss ? comparison.report(old, now, `${quote(now)} ${loss}.`) : [];
  }),
);

interface Pattern {
  source: string;
  flags: string;
}

function patternOf(node: Syntax): Pattern | undefined {
  if (node.kind === 'regex') return { source: node.first?.text ?? '', flags: node.children[1]?.text ?? '' };
  const call = callOf(node.parent?.parent);
  const isPattern =
    call?.args[0] === node && /^(re\.\w+|regexp\.\w+|Pattern\.compile|Regex::new|RegExp)$/.test(call.callee.key);
  return isPattern && node.role === 'string'
    ? { source: node.text.replace(/^\w*#*['"`]|['"`]#*$/g, ''), flags: '' }
    : undefined;
}

function lossBetween(was: Pattern, is: Pattern, callee: string): string | undefined {
  if (was.source === is.source) {
    const lost = (flag: string): boolean => was.flags.includes(flag) && !is.flags.includes(flag);
    if (lost('g') && callee.endsWith('.replace') && !/^\^|\$$/.test(is.source))
      return 'now replaces the first match alone';
    return lost('i') && /(?<!\\)[a-z]/i.test(is.source) && !/a-zA-Z|A-Za-z/.test(is.source)
      ? 'now minds the letter case'
      : undefined;
  }
  // These calls anchor a pattern by themselves.
  if (callee === 're.fullmatch' || (callee === 're.match' && was.source === `^${is.source}`)) return undefined;
  const lostAnchor = [`^${is.source}`, `${is.source}$`, `^${is.source}$`].includes(was.source);
  return lostAnchor && !/^\^?\.\*|\.\*\$?$/.test(is.source)
    ? 'has lost an anchor, and matches a part of a text too'
    : undefined;
}

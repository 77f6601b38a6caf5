import { distance } from 'fastest-levenshtein';
import type { Check, Match } from '../../rules/types.ts';
import { type Comparison, comparing } from '../syntax/comparison.ts';
import { holdsAny, linesHolding } from '../syntax/lines.ts';
import type { Syntax } from '../syntax/node.ts';
import { quote, targetsOf } from '../syntax/shapes.ts';
import type { Version } from '../syntax/version.ts';

const OWN_MEMBER = /^(this|self)\.[\w$]+$/;
/** Code that sets members without spelling their names. */
const OPEN_ENDED = /setattr|__getattr|__dict__|Object\.(assign|definePropert\w+)\(this|this\[|Proxy\(/;

/** A member of `this` or `self` that is read, and that nothing in the repository sets any more, or ever did. */
export const undefinedMember: Check = comparing(async (comparison) => {
  const suspects = [...lostMembers(comparison), ...misspeltMembers(comparison)];
  if (suspects.length === 0 || OPEN_ENDED.test(comparison.after.root.text)) return [];
  const texts = suspects.map(({ read }) => nameOf(read));
  const hits = await comparison.change.snapshot.search({ texts, wholeWord: true });
  const elsewhere = hits.filter((hit) => hit.path !== comparison.file.path);
  return suspects.flatMap(({ old, read }): Match | [] =>
    elsewhere.some((hit) => hit.text.includes(nameOf(read)))
      ? []
      : comparison.report(old, read, `Nothing sets ${quote(read)}, read on line ${read.startLine}.`),
  );
});

interface Suspect {
  old: Syntax;
  read: Syntax;
}

function lostMembers({ before, after }: Comparison): Suspect[] {
  return before.changed.flatMap((old) => {
    const target = old.operator === '=' ? targetsOf(old).find(isOwnMember) : undefined;
    const isMethod = /^(method|function)_definition$/.test(old.kind) && old.lineage[2]?.kind.startsWith('class');
    const name = target ? nameOf(target) : isMethod ? old.first?.key : undefined;
    // A member that is gone from a subclass may still be inherited.
    const read = name && !isInSubclass(old) && onlyReads(after, name)[0];
    return read ? { old, read } : [];
  });
}

/** In a subclass, only a near miss of the old name counts. */
function misspeltMembers({ edits, after }: Comparison): Suspect[] {
  return edits.flatMap(({ old, now }) => {
    if (!isOwnMember(old) || !isOwnMember(now) || onlyReads(after, nameOf(now)).length !== 1) return [];
    return !isInSubclass(now) || distance(old.key, now.key) <= 2 ? { old, read: now } : [];
  });
}

/** The reads of a member, if the file mentions its name in no other way. */
function onlyReads({ root, lines }: Version, name: string): Syntax[] {
  const mentions = linesHolding(lines, name);
  const reads = root
    .walk(holdsAny(mentions))
    .filter((node) => isOwnMember(node) && nameOf(node) === name)
    .filter((node) => !node.lineage.slice(1, 3).some((outer) => targetsOf(outer).includes(node)));
  return reads.length === mentions.length ? reads : [];
}

function isOwnMember(node: Syntax): boolean {
  return node.role === 'member' && OWN_MEMBER.test(node.key);
}

function nameOf(member: Syntax): string {
  return member.last?.key ?? '';
}

/** Outside a class, `this` may be anything. */
function isInSubclass(node: Syntax): boolean {
  const owner = node.lineage.find((outer) => /^class(_declaration|_definition)?$/.test(outer.kind));
  const base = owner?.children.find((part) => part.kind === 'class_heritage' || part.role === 'arguments');
  return !owner || (base !== undefined && base.key !== '(object)');
}

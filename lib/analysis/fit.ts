import { plural } from '../text/words.ts';
import type { Found } from './resolve.ts';
import type { Arguments, Parameter } from './types.ts';

/** Why no overload takes the arguments. Undefined if one does, or if that cannot be told. */
export function misfit(call: Arguments, callee: Found): string | undefined {
  if (call.isSpread || callee.isPartial || !callee.definitions.every((each) => each.signatures)) return undefined;
  const reasons = callee.definitions.flatMap(({ signatures = [], hasReceiver }) => {
    const positional = call.positional - (hasReceiver && !callee.onInstance ? 1 : 0);
    return signatures.map((parameters) => reasonAgainst({ ...call, positional }, parameters));
  });
  return reasons.includes(undefined) ? undefined : reasons[0];
}

/** Tries the fewest and the most arguments that `old` takes, by position and by name. */
export function takesAllCallsOf(old: Parameter[], current: Parameter[]): boolean {
  const endless = old.filter(({ need }) => need === 'rest' || need === 'keywords');
  if (!endless.every(({ need }) => current.some((each) => each.need === need))) return false;
  const most = old.filter((each) => !endless.includes(each));
  return [most, most.filter(({ need }) => need === 'required')].every((passed) =>
    [['name'], ['name', 'either']].every((byName) => {
      const named = passed.filter((each) => byName.includes(each.passedBy)).map((each) => each.name);
      return !reasonAgainst({ positional: passed.length - named.length, named, isSpread: false }, current);
    }),
  );
}

function reasonAgainst({ positional, named }: Arguments, parameters: Parameter[]): string | undefined {
  const takes = (need: Parameter['need']): boolean => parameters.some((each) => each.need === need);
  const single = parameters.filter(({ need }) => need === 'required' || need === 'optional');
  const places = single.filter((each) => each.passedBy !== 'name');
  if (positional > places.length && !takes('rest')) {
    return `passes ${plural(positional - places.length, 'argument')} too many`;
  }
  const filled = places.slice(0, Math.max(0, positional));
  const isNamed = (each: Parameter): boolean => each.passedBy !== 'position' && named.includes(each.name);
  const twice = filled.find(isNamed);
  if (twice) return `passes \`${twice.name}\` twice`;
  const stray = named.find((name) => !single.some((each) => each.name === name && each.passedBy !== 'position'));
  if (stray && !takes('keywords')) return `passes \`${stray}\`, which it does not take`;
  const absent = single.find((each) => each.need === 'required' && !filled.includes(each) && !isNamed(each));
  return absent && `does not pass \`${absent.name}\``;
}

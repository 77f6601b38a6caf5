import { WHOLE_MODULE } from './types.ts';

/** A definition's name as people write it. */
export function shownName(name: string): string {
  const plain = name.replace(/^exports:/, '').trim();
  return plain === WHOLE_MODULE ? 'module.exports' : plain;
}

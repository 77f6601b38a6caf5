import type { LineRange } from '../../change/types.ts';
import { wordsIn } from './shapes.ts';

const indexes = new WeakMap<string[], Map<string, number[]>>();

/** The numbers of the lines that hold a whole word, ascending. The file is read once for all words. */
export function linesHolding(lines: string[], word: string): number[] {
  let index = indexes.get(lines);
  if (!index) {
    index = new Map();
    for (const [at, line] of lines.entries()) {
      for (const each of wordsIn(line)) {
        if (!index.get(each)?.push(at + 1)) index.set(each, [at + 1]);
      }
    }
    indexes.set(lines, index);
  }
  return index.get(word) ?? [];
}

/** Whether a range holds any of the ascending line numbers. */
export function holdsAny(numbers: number[]): (range: LineRange) => boolean {
  return ({ startLine, endLine }) => {
    let [low, high] = [0, numbers.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((numbers[middle] ?? 0) < startLine) low = middle + 1;
      else high = middle;
    }
    return (numbers[low] ?? Infinity) <= endLine;
  };
}

import { posix } from 'node:path';
import { addedLineNumbers } from '../change/lines.ts';
import { LIMITS } from '../limits.ts';
import type { Check, CheckContext, Match } from '../rules/types.ts';
import { listSome } from '../text/words.ts';
import { coloursIn, type DesignValue, lengthsIn, withPixelUnits } from './design-values.ts';
import { readNamedFile } from './named-file.ts';

type Extract = (text: string) => DesignValue[];

/** A colour follows a property's name or fills a whole string; `#fff` elsewhere may be an id or an issue number. */
const COLOUR_PLACE =
  /(?:colou?r|background|border|outline|shadow|fill|stroke|(?:--|\$|@)[\w-]+(?=\s*:))[\w-]*["']?\s*[:=][^;]*|-\[[#rh][^\]]+\]|(?<!href=)["'`](?:#\w{6,8}|(?:rgb|hsl)a?\([^)]*\))["'`]/gi;
const SPACING_PLACE =
  /\b(?:margin|padding|(?:row|column)?gap)[\w-]*["']?\s*:[^;,}]*|\b(?:[mp][trblxy]?|gap)-\[[^\]]+\]/gi;
const COMMENT = /^\s*(\/\/|\*\s).*|\/\*.*?\*\/|\burl\([^)]*\)|\bvar\([^)]*\)/g;

export const offPaletteColours: Check = (context) =>
  strayValues(context, coloursIn, (line) => (line.match(COLOUR_PLACE) ?? []).flatMap(coloursIn));

export const offScaleSpacing: Check = (context) => {
  const lengths: Extract = (text) => lengthsIn(withPixelUnits(text));
  return strayValues(context, lengths, (line) =>
    (line.match(SPACING_PLACE) ?? []).flatMap(lengths).filter(({ key }) => Number.parseFloat(key) !== 0),
  );
};

/** The token file may be JSON, YAML, CSS or code: every value that it holds is allowed. */
async function strayValues(context: CheckContext, defined: Extract, used: Extract): Promise<Match[]> {
  const { file, config } = context;
  const tokenFile = config.merged.design_tokens;
  if (!tokenFile || posix.normalize(tokenFile) === file.path) return [];
  const uses = addedLineNumbers(file.hunks)
    .map((line) => ({ line, text: (file.after[line - 1] ?? '').slice(0, LIMITS.modelLineCharacters) }))
    .map(({ line, text }) => ({ line, values: used(text.replace(COMMENT, '')) }))
    .filter(({ values }) => values.length > 0);
  if (uses.length === 0) return [];

  const allowed = new Set(defined(await readNamedFile('design_tokens', tokenFile, context)).map(({ key }) => key));
  // A file of colours alone says nothing about spacing.
  if (allowed.size === 0) return [];
  return uses.flatMap(({ line, values }) => {
    const strays = new Set(values.filter(({ key }) => !allowed.has(key)).map(({ written }) => written));
    const detail = `${tokenFile} has no ${listSome([...strays], 4)}.`;
    return strays.size > 0 ? [{ startLine: line, endLine: line, detail }] : [];
  });
}

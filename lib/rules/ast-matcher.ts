import type { NapiConfig } from '@ast-grep/napi';
import { canParse, PARSED_LANGUAGES, parseTree } from '../code/tree.ts';
import { messageOf } from '../errors.ts';
import { oneLine } from '../text/words.ts';
import type { Rule } from './types.ts';

/** Matches whatever one of `matchers` does, and perhaps more: their constraints are left out, as they would clash. */
export function anyOf(matchers: NapiConfig[]): NapiConfig {
  const parts = matchers.map((matcher, index) => withUtilsRenamed(matcher, `r${index}-`));
  return {
    rule: { any: parts.map((part) => part.rule) },
    utils: Object.assign({}, ...parts.map((part) => part.utils)),
  };
}

/** Why ast-grep refuses the rule, in a language that it names or, if it names none, in all. */
export function astFault({ ast, languages }: Rule): string | undefined {
  if (!ast) return undefined;
  const unparsed = languages?.find((language) => !PARSED_LANGUAGES.includes(language));
  if (unparsed) return `there is no grammar for ${unparsed}. Use \`pattern\`, or one of ${PARSED_LANGUAGES.join(', ')}`;
  const faults = (languages ?? PARSED_LANGUAGES).filter(canParse).map((language) => faultIn(language, ast));
  return languages || faults.every(Boolean) ? faults.find(Boolean) : undefined;
}

function faultIn(language: string, matcher: NapiConfig): string | undefined {
  try {
    parseTree(language, '')?.find(matcher);
    return undefined;
  } catch (error) {
    return `as ${language}: ${oneLine(messageOf(error).replaceAll('|->', ' '))}`;
  }
}

function withUtilsRenamed({ rule, utils }: NapiConfig, prefix: string): NapiConfig {
  if (!utils) return { rule };
  const renamed = Object.fromEntries(Object.entries(utils).map(([name, util]) => [prefix + name, util]));
  return JSON.parse(JSON.stringify({ rule, utils: renamed }), (key, value) =>
    key === 'matches' && typeof value === 'string' ? prefix + value : value,
  );
}

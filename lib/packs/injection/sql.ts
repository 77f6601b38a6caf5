import type { SgNode } from '../../code/tree.ts';
import type { Call } from '../flow/calls.ts';
import { anyOf } from '../flow/patterns.ts';
import type { Sink } from './sinks.ts';

const STATEMENT = anyOf([
  /^[\s(]*SELECT\s[\s\S]*\sFROM\s/,
  /^\s*(INSERT|REPLACE|MERGE)\s+(OR \w+ |IGNORE )?INTO\s/,
  /^\s*UPDATE\s+\S+\s+SET\s/,
  /^\s*DELETE\s+FROM\s/,
  /^\s*(DROP|ALTER|CREATE|TRUNCATE)\s+(TABLE|DATABASE|USER)\s/,
  /^\s*WITH\s+\w+\s+AS\s*\(/,
]);

/** In lower case it could be a sentence, so it must go on as no sentence does. */
export const UNMISTAKABLE_SQL: RegExp = anyOf([
  STATEMENT,
  /^\s*(select .+|delete) from \w+ where [\w.]+ ?(=|like |in ?\()/,
  /^\s*(select \* from |insert into \w+ ?(\(|values)|update \w+ set \w+ ?=)/,
]);

const CONDITION = /[\w.]+\s*([<>]?=|i?like\b|in\s*\()/;
const ANY_SQL = anyOf(
  [STATEMENT, new RegExp(`\\b(where|and|or)\\s+${CONDITION.source}`), /\border by\b|^\s*call \w+\(/],
  'i',
);

/** Go passes a context or a destination before the query. */
function query({ args }: Call): SgNode[] {
  const isLeadIn = (arg: SgNode): boolean => /^(ctx|context\.\w+\(\)|\w+\.Context\(\))$/.test(arg.text());
  return args
    .filter((arg) => !isLeadIn(arg) && !(arg.is('unary_expression') && arg.text().startsWith('&')))
    .slice(0, 1);
}

export const SQL_SINKS: Sink[] = [
  {
    danger: 'sql',
    callee: /(^|[.:_$])(query|exec|prepare|raw|sql|unsafe|addBatch|create(Native|SQL)?Query)\w*((::)?<.*>)?$/i,
    pick: query,
    text: ANY_SQL,
  },
  // These names are as common away from databases.
  {
    danger: 'sql',
    callee: /\.(run|all|get|each|one|many|any|select|fetch|update)\w*$/i,
    pick: query,
    text: UNMISTAKABLE_SQL,
  },
  {
    danger: 'sql',
    callee: /\.((and|or)?where|having)(Raw)?$|^(sa\.)?text$/i,
    text: new RegExp(`^[\\s(]*${CONDITION.source}`, 'i'),
  },
  // Any other function that is handed a whole statement probably runs it, unless it reports or edits text.
  {
    danger: 'sql',
    callee:
      /^(?!.*(log|print|debug|trace|info|warn|err|exception|fatal|panic|format|write|append|push|assert|expect))/i,
    text: UNMISTAKABLE_SQL,
    isIndirect: true,
  },
];

import { anyOf } from './patterns.ts';

const NUMERIC_TYPES: Record<string, string> = {
  go: 'NAME(, \\w+)* (u?int\\d*|float\\d+|bool)',
  java: '(int|long|short|double|float|boolean|Integer|Long|UUID) NAME',
  rust: 'NAME: ([iuf]\\d+|[iu]size|bool)',
};

const NUMERIC_CALL = anyOf([
  /(^|\.)(Number|parse(Int|Float|Long)|int|float|Itoa|Atoi|(Format|Parse)(Int|Uint)|toFixed)$/,
  /(^|\.)(len|size|count|now|getpid|uuid4|UUID|randomUUID)$|^Math\./,
]);
const ESCAPING_CALL = anyOf(
  [
    /(?<!un)escape|saniti[sz]e|purify|encodeURI|htmlEncode|secure_filename/,
    /(^|[._]|shell)quote|^shlex\.join$|list2cmdline$/,
    /(^|\.)(esc|clean|Identifier|Literal|basename|Base)$/,
  ],
  'i',
);
const HARMLESS_NAME = anyOf(
  [
    /(?<!un)(safe|escaped|saniti[sz]ed|quoted)|placeholders?$|(^|q|question_?)marks$/,
    /\.(length|rowCount|pid)$|\b__\w+$|^(process\.execPath|sys\.executable)$/,
    // A repository class or a model knows its own table.
    /^(this|self|cls)\.(\w+\.)*\w*(table|schema|prefix|columns)\w*$|\.db_table$/,
  ],
  'i',
);

/** `ids.map(() => '?').join()` and its kin make a list of query parameters. */
const PLACEHOLDER = /(['"`])[ ,(]*(\?|%s|\$(\$?\{.*?\}|%d))[ ,?)]*\1(?!['"]|\s*%)/;

export function isHarmlessCall(callee: string, code: string): boolean {
  const name = callee.replace(/\(.*\)/s, '');
  if (NUMERIC_CALL.test(name) || ESCAPING_CALL.test(name)) return true;
  return /join|repeat|fill|copies/i.test(name) && PLACEHOLDER.test(code);
}

/** By convention a name in capitals is a constant, and so is whatever is looked up in it. */
export function isHarmlessName(code: string, language: string): boolean {
  if (/^[A-Z][A-Z\d_]+($|\[|\.get\(|(\.\w+)+$)/.test(code)) return true;
  if (!/^[\w$.:]+$/.test(code) || /^req(uest)?\./.test(code)) return false;
  // Go writes fields such as `user.ID` in capitals.
  return HARMLESS_NAME.test(code) || (language !== 'go' && /[.:][A-Z][A-Z\d_]+$/.test(code));
}

/** Such a name, where the file does not declare it, is a constant of its package. */
export function namesPartOfSchema(name: string): boolean {
  return /\w(Table|Columns|Cols|Fields)(Name)?$/.test(name);
}

/** Only where the compiler enforces it: a TypeScript `number` may hold any text at run time. */
export function isDeclaredNumeric(name: string, code: string, language: string): boolean {
  const declaration = NUMERIC_TYPES[language]?.replace('NAME', name.replace(/\W/g, '\\W'));
  return declaration !== undefined && new RegExp(`\\b${declaration}\\b`).test(code);
}

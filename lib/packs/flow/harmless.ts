const NUMERIC_TYPES: Record<string, string> = {
  go: 'NAME(, \\w+)* (u?int\\d*|float\\d+|bool)',
  java: '(int|long|short|double|float|boolean|Integer|Long|UUID) NAME',
  rust: 'NAME: ([iuf]\\d+|[iu]size|bool)',
};

const NUMERIC_CALL =
  /(^|\.)(Number|parse(Int|Float|Long)|int|float|len|size|count|Itoa|Atoi|(Format|Parse)(Int|Uint)|toFixed|now|uuid4|UUID)$|^Math\./;
const ESCAPING_CALL =
  /(?<!un)escape|quote|saniti[sz]e|purify|encodeURI|htmlEncode|secure_filename|(^|\.)(esc|clean|Identifier|basename|Base)$/i;
const ESCAPED_NAME = /(?<!un)(safe|escaped|saniti[sz]ed|quoted)|placeholders?$|marks$|\.(length|rowCount)$|\b__\w+$/i;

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
  if (!/^[\w$.:]+$/.test(code)) return false;
  // Go writes fields such as `user.ID` in capitals.
  return ESCAPED_NAME.test(code) || (language !== 'go' && /^(?!req)[\w.:]+[.:][A-Z][A-Z\d_]+$/.test(code));
}

/** Only where the compiler enforces it: a TypeScript `number` may hold any text at run time. */
export function isNumericParameter(name: string, parameters: string, language: string): boolean {
  const declaration = NUMERIC_TYPES[language]?.replace('NAME', name.replace(/\W/g, '\\W'));
  return declaration !== undefined && new RegExp(`\\b${declaration}\\b`).test(parameters);
}

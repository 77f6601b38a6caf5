const FILLER =
  /x{6}|X{6}|0{10}|\*{3}|\.{3}|\u2026|example|placeholder|redacted|your[_-]|[_-]here$|change[_-]?(me|this|it)/i;
const INTERPOLATED = /^[$%@#]\w+%?$|\$[{(]|[{<][\w .-]*[}>]|\{\{|%[sdv(]/;
const STAND_IN =
  /^(my|some|the)?[_-]?(pass(w(or|0r)?d)?|pwd|secret|token|admin|root|user|guest|test|foo|bar|baz)\d{0,3}$/i;
const DUMMY_WORD = /dummy|fake|sample|mock|invalid|insecure|not[_-]?(a[_-]?)?real|^(test|dev|demo)[_-]/i;
const PATH_OR_ADDRESS = /^(~|\.{0,2})\/[\w.-]+[/.]|^\w+:\/\/|^arn:|^[\^~]?v?\d+\.\d+\.\d+/;
const COUNTING = /01234|12345|abcdef/i;

const RANDOM_FROM_LENGTH = 16;
const LONGEST_TOKEN = 500;

/** It has a secret's form, and says that it is none. A long key may spell anything by chance. */
export function isPlaceholder(value: string): boolean {
  return value.length <= LONGEST_TOKEN && FILLER.test(value);
}

/** What people write where a password goes: a variable, a path, a common word. */
export function isStandIn(value: string): boolean {
  return [INTERPOLATED, STAND_IN, DUMMY_WORD, PATH_OR_ADDRESS].some((pattern) => pattern.test(value));
}

/** Whether a test's author plainly made the value up. */
export function isDummy(value: string, line: string): boolean {
  return COUNTING.test(value) || DUMMY_WORD.test(line);
}

/** Words and names change between letters, digits and letter case far less often than random text does. */
export function isRandom(value: string): boolean {
  const pieces = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  const length = pieces.join('').length;
  const hasDigits = /\d.*\d/.test(value);
  return length >= RANDOM_FROM_LENGTH && hasDigits && new Set(value).size >= 10 && length / pieces.length < 3.5;
}

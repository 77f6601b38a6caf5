import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { type DataDocument, type Fault, lineAt, type ParsedData, UNREADABLE } from './document.ts';

/** Their readers allow comments and trailing commas. */
const LENIENT_FILE =
  /\.jsonc$|(^|\/)(\.(vscode|devcontainer|zed|cursor)\/|([tj]sconfig|appsettings|launchSettings)[^/]*$|\.[^/]+$|(devcontainer|deno|turbo|nx|rush|tslint|typedoc|cspell|api-extractor|language-configuration|babel\.config|wrangler|pyrightconfig|renovate|angular)\.json$)|[.-]theme\.json$/i;
const STRICT_FILE = /(^|\/)(package|composer)\.json$/;
const TEMPLATE = /\{\{.*\}\}|\{%|<%|\$\{?\w|@[\w.]+@/;

export function parseJsonData(text: string, path: string): ParsedData {
  const readable = { documents: () => documentsOf(text) };
  if (isStrictJson(text)) return readable;
  const lines = text.split('\n').filter((line) => line.trim());
  // An empty file, and JSON Lines.
  if (lines.every((line) => /^[[{]/.test(line) && isStrictJson(line))) return UNREADABLE;

  const brokenAt = firstFault(text, { allowTrailingComma: true, allowEmptyContent: true });
  if (brokenAt) return TEMPLATE.test(withoutStrings(text)) ? UNREADABLE : { ...UNREADABLE, fault: brokenAt };
  if (LENIENT_FILE.test(path)) return readable;
  const fault = firstFault(text, { disallowComments: true });
  if (!/\/[/*]/.test(withoutStrings(text))) {
    return { ...UNREADABLE, fault: fault && { line: fault.line, message: 'a trailing comma' } };
  }
  // Comments are written on purpose, most likely for a reader that accepts them.
  const severity = STRICT_FILE.test(path) ? undefined : 'low';
  return { ...readable, fault: fault && { line: fault.line, message: 'JSON has no comments', severity } };
}

/** Much faster than the parser that can tell where a fault is. */
function isStrictJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function firstFault(text: string, options: Parameters<typeof parseTree>[2]): Fault | undefined {
  const errors: ParseError[] = [];
  parseTree(text, errors, options);
  const [first] = errors;
  const words = first && printParseErrorCode(first.error).replace(/\B[A-Z]/g, ' $&');
  return first && { line: lineAt(text, first.offset), message: `${words}`.toLowerCase() };
}

function withoutStrings(text: string): string {
  return text.replace(/"(?:[^"\\\n]|\\.)*("|$)/gm, '""');
}

function documentsOf(text: string): DataDocument[] {
  const root = parseTree(text, [], { allowTrailingComma: true });
  // A round trip gives the objects the prototype that the validator expects.
  const value = root && JSON.parse(JSON.stringify(getNodeValue(root)));
  return root ? [{ value, lineOf: (path) => lineAt(text, nodeAt(root, path).offset) }] : [];
}

function nodeAt(root: Node, path: string[]): Node {
  return path.reduce(
    (node, key) => findNodeAtLocation(node, [node.type === 'array' ? Number(key) : key]) ?? node,
    root,
  );
}

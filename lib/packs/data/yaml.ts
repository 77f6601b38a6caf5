import { type Document, isNode, parseAllDocuments, visit, type YAMLError } from 'yaml';
import { LIMITS, megabytes } from '../../limits.ts';
import { bracketsPairUp } from '../brackets.ts';
import { type Fault, lineAt, type ParsedData, UNREADABLE } from './document.ts';

/** Helm, Jinja, ERB and Maven placeholders, where they stand for syntax. Inside quotes they are sound YAML. */
const TEMPLATE =
  /^[^"'#\n]*(?<!\$)(\{\{|\{%|<%)|:\s+(@[\w.-]+@|%\w+%)|^\s*\$\{\w+\}\s*$|^[^#\n]*"\{\{[^}\n]*"\w.*\}\}/m;

export function parseYamlData(text: string): ParsedData {
  if (TEMPLATE.test(text)) return UNREADABLE;
  if (text.length > LIMITS.yamlBytes) {
    throw new Error(`YAML over ${megabytes(LIMITS.yamlBytes)} is not parsed; add the file to exclude_patterns`);
  }
  // An unknown tag, such as CloudFormation's !Ref, is only a warning.
  const documents = parseAllDocuments(text, { merge: true, prettyErrors: false, logLevel: 'silent' });
  const faults = documents.flatMap((document) => [
    ...document.errors.map((error) => toFault(error, text)),
    ...strayAliases(document, text),
  ]);
  if (faults.length > 0) return { ...UNREADABLE, fault: faults[0] };
  return {
    documents: () =>
      documents
        .map((document) => ({
          value: document.toJS({ maxAliasCount: LIMITS.yamlAliases }),
          lineOf: (path: string[]) => lineAt(text, offsetOf(document, path)),
        }))
        .filter((document) => document.value !== null),
  };
}

function toFault(error: YAMLError, text: string): Fault {
  const line = lineAt(text, Math.min(error.pos[0], text.length));
  return { line, message: error.message, severity: isOftenAccepted(error, text) ? 'high' : undefined };
}

/** The specification forbids these, but libyaml, which most tools use, reads them. */
function isOftenAccepted({ code, message }: YAMLError, text: string): boolean {
  if (code === 'DUPLICATE_KEY' || message.startsWith('Comments must be separated')) return true;
  if (message.includes('sufficiently indented')) return bracketsPairUp([text]);
  const quote = /^Missing closing (.)quote/.exec(message)?.[1];
  return quote !== undefined && text.split(quote).length % 2 === 1;
}

function strayAliases(document: Document, text: string): Fault[] {
  const anchors = new Set<string | undefined>();
  const faults: Fault[] = [];
  visit(document, {
    Value: (_key, node) => void anchors.add(node.anchor),
    Alias(_key, { source, range }) {
      if (anchors.has(source)) return;
      faults.push({ line: lineAt(text, range?.[0] ?? 0), message: `*${source} names no earlier anchor` });
    },
  });
  return faults;
}

function offsetOf(document: Document, path: string[]): number {
  const node = document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}

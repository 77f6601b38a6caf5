import type { Severity } from '../../review/severity.ts';

export interface Fault {
  line: number;
  message: string;
  /** Set where some readers of the format accept it. */
  severity?: Severity;
}

export interface DataDocument {
  value: unknown;
  /** The line of the value at `path`, or of the nearest one around it. */
  lineOf(path: string[]): number;
}

export interface ParsedData {
  fault?: Fault;
  /** Empty if the text has a fault, or is a template. */
  documents(): DataDocument[];
}

export const UNREADABLE: ParsedData = { documents: () => [] };

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

export async function parseData(language: string, path: string, lines: string[]): Promise<ParsedData> {
  const text = lines.join('\n');
  if (language === 'yaml') return (await import('./yaml.ts')).parseYamlData(text);
  return (await import('./json.ts')).parseJsonData(text, path);
}

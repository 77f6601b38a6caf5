import { isMap, isSeq, parseDocument, stringify } from 'yaml';
import { UserError } from '../errors.ts';
import { block, withoutBlocks } from './blocks.ts';

/** An item of ours in a top-level list of a person's YAML file. The text is spliced, since printing would restyle it. */
export interface ListItem {
  key: string;
  value: unknown;
}

/** A UTF-8 byte order mark, as `readRaw` gives it. */
const MARK = /^(\xef\xbb\xbf)?/;

export function withItem(file: string, raw: string | undefined, item: ListItem): string {
  const { key, value } = item;
  const mark = MARK.exec(raw ?? '')?.[0] ?? '';
  const text = withoutItem(raw, item)?.slice(mark.length);
  const added = text === undefined ? block(stringify({ [key]: [value] })) : splice(text, item);
  const result = parseDocument(added);
  if (result.errors.length === 0 && isSeq(result.get(key))) return mark + added;
  throw new UserError(
    `${file} is not YAML that ocr-hooks can edit. Add ${JSON.stringify(value)} to its "${key}" list, and install again.`,
  );
}

export function withoutItem(raw: string | undefined, { value }: ListItem): string | undefined {
  return withoutBlocks(raw)?.replace(inline(value), '');
}

function splice(text: string, { key, value }: ListItem): string {
  const { contents } = parseDocument(text);
  const list = isMap(contents) ? contents.get(key, true) : undefined;
  const insert = (at: number, added: string): string => text.slice(0, at) + added + text.slice(at);
  const inStyle = (added: string): string => (text.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added);
  if (!isSeq(list) || !list.range) return text + inStyle(block(stringify({ [key]: [value] }), text));

  const [start, end] = list.range;
  if (list.flow) return insert(start + 1, inline(value));
  const indent = ' '.repeat(start - text.lastIndexOf('\n', start) - 1);
  const lineEnd = text.indexOf('\n', end - 1) + 1 || text.length;
  return insert(lineEnd, inStyle(block(stringify([value]), text.slice(0, lineEnd), indent)));
}

function inline(value: unknown): string {
  return `${JSON.stringify(value)}, `;
}

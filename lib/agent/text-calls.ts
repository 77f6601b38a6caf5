import type { ToolCall } from '../model/types.ts';

const XML_CALL = /<function=([\w.-]+)>(.*?)<\/function>/gs;
const XML_PARAMETER = /<parameter=(\w+)>\n?(.*?)\n?<\/parameter>/gs;
const JSON_PART = /"(?:\\.|[^"\\])*"|[{}]/gs;

/** Calls that a model wrote into its text: JSON objects, bare or wrapped in anything, or Qwen's XML. */
export function callsInText(reply: string): ToolCall[] {
  const text = reply.replace(/^.*<\/think>/s, '');
  const asXml = Array.from(text.matchAll(XML_CALL), ([, name, body = '']) => ({
    name,
    arguments: Object.fromEntries(Array.from(body.matchAll(XML_PARAMETER), ([, key, value]) => [key, value])),
  }));
  return (asXml.length > 0 ? asXml : jsonObjectsIn(text)).flatMap((written, index) => {
    const call = Object(written);
    const { name = call.tool, arguments: values = call.parameters ?? {} } = Object(call.function ?? call);
    if (typeof name !== 'string') return [];
    return [{ id: `call_${index}`, name, arguments: typeof values === 'string' ? parsed(values) : values }];
  });
}

function jsonObjectsIn(text: string): unknown[] {
  const objects: unknown[] = [];
  let rest = text;
  for (let start = rest.search(/\{\s*"/); start >= 0; start = rest.search(/\{\s*"/)) {
    const length = objectLength(rest.slice(start));
    objects.push(parsed(rest.slice(start, start + length)));
    rest = rest.slice(start + length);
  }
  return objects;
}

function objectLength(text: string): number {
  let depth = 0;
  for (const { 0: part, index } of text.matchAll(JSON_PART)) {
    if (part === '{') depth++;
    if (part === '}' && --depth === 0) return index + 1;
  }
  return text.length;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

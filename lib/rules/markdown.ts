export interface Block {
  text: string;
  firstLine: number;
}

const FENCE = /^\s*(`{3,}|~{3,})\s*([^\s`]*)[^`]*$/;

/** The fenced `yaml` blocks. One that is shown inside a longer fence is only an illustration. */
export function yamlBlocksIn(markdown: string): Block[] {
  const lines = markdown.split(/\r\n?|\n/);
  const blocks: Block[] = [];
  for (let index = 0; index < lines.length; index++) {
    const [, fence, language = ''] = FENCE.exec(lines[index] ?? '') ?? [];
    if (!fence) continue;
    const start = ++index;
    const closing = new RegExp(`^\\s*${fence}+\\s*$`);
    while (index < lines.length && !closing.test(lines[index] ?? '')) index++;
    if (/^ya?ml$/i.test(language)) blocks.push({ text: lines.slice(start, index).join('\n'), firstLine: start + 1 });
  }
  return blocks;
}

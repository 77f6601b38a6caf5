import type { Message } from './types.ts';

const TAGS =
  'tool_call|tool_response|tools|think|function|parameter|start_of_turn|end_of_turn|bos|eos|s|file_sep|repo_name|reponame';
const BRACKETS = 'INST|SYSTEM_PROMPT|TOOL_CALLS|TOOL_RESULTS|AVAILABLE_TOOLS';
const CONTROL_TOKEN = new RegExp(
  `<(?=[|｜][^\\s<>]{1,40}>|\\w{1,20}\\|>|/?(?:${TAGS})[>=]|</?SYS>>)|\\[(?=/?(?:${BRACKETS})\\])`,
  'g',
);

/** A server turns `<|im_end|>` in a message into the real end of a turn. A space after the bracket keeps it text. */
export function defuse(text: string): string {
  return text.replace(CONTROL_TOKEN, '$& ');
}

export function defuseMessages(messages: Message[]): Message[] {
  return messages.map((message) => ({ ...message, content: defuse(message.content) }));
}

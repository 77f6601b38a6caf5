import { changedLineCount } from '../../change/lines.ts';
import { PROMPTS } from '../prompts.ts';
import { codeOutline } from './code-outline.ts';
import { codeSearch } from './code-search.ts';
import { fileFind } from './file-find.ts';
import { fileRead } from './file-read.ts';
import { fileReadDiff } from './file-read-diff.ts';
import { gitBlame, gitLog } from './history.ts';
import { CODE_COMMENT, TASK_DONE } from './reporting.ts';
import { runLint } from './run-lint.ts';
import { schemaOf, type Tool, type ToolContext } from './tool.ts';

/** Those that are always offered come first, so that the server's prefix cache holds them. */
export const READING_TOOLS: Tool[] = [
  fileRead,
  fileFind,
  codeSearch,
  fileReadDiff,
  runLint,
  gitBlame,
  gitLog,
  codeOutline,
];

/** Five lines, each replaced. */
const SMALL_CHANGE_LINES = 10;
const SMALL_REQUEST_CHARACTERS = 2850;

/** A small change is the usual one, and must stay quick: it gets extra tools only while its request stays short. */
export function toolsFor(context: ToolContext, task: string): Tool[] {
  const tools = READING_TOOLS.filter((tool) => tool.applies?.(context) ?? true);
  if (changedLineCount(context.unit.hunks) > SMALL_CHANGE_LINES) return tools;
  while (tools.at(-1)?.isExtra && requestLength(tools, task) > SMALL_REQUEST_CHARACTERS) tools.pop();
  return tools;
}

function requestLength(tools: Tool[], task: string): number {
  const schemas = [CODE_COMMENT, TASK_DONE, ...tools].map((tool) => ({ type: 'function', function: schemaOf(tool) }));
  return JSON.stringify([schemas, [PROMPTS.system, task].map((content) => ({ role: 'system', content }))]).length;
}

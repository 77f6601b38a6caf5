import type { SgNode } from '../../code/tree.ts';
import type { Call } from '../flow/calls.ts';
import { printed } from '../flow/parts.ts';

export type Danger = 'sql' | 'shell' | 'eval' | 'html' | 'path';

/** A call that interprets a string. */
export interface Sink {
  danger: Danger;
  callee: RegExp;
  /** The arguments that make up the string; the first, unless told otherwise. */
  pick?: (call: Call, source: string) => SgNode[];
  /** What the string's fixed text must look like, where the callee's name alone says too little. */
  text?: RegExp;
}

export const SQL_STATEMENT: RegExp =
  /^[\s(]*(SELECT\s[\s\S]*\sFROM\s|INSERT\s+(OR \w+ |IGNORE )?INTO\s|UPDATE\s+\S+\s+SET\s|DELETE\s+FROM\s|(DROP|ALTER|CREATE|TRUNCATE)\s+(TABLE|DATABASE|USER)\s|WITH\s+\w+\s+AS\s*\()/;
export const MARKUP: RegExp = /<\/?[a-z][a-z\d]*[\s>/]/i;
const ANY_TEXT = /\S/;

const SQL: Sink[] = [
  {
    danger: 'sql',
    callee:
      /(^|[.:_$])(query|exec|execute|prepare|raw|sql|read_sql|run|all|get|each|one|many|select|fetch|update|addBatch|create(Native|SQL)?Query)\w*(<.*>|::<.*>)?$/i,
    // Go passes a context or a destination first.
    pick: ({ args }) =>
      args
        .filter((arg) => !/^(ctx|context\.\w+\(\)|\w+\.Context\(\)|&\w+(?=$))$/.test(arg.text()) || args.length === 1)
        .slice(0, 1),
    text: new RegExp(`${SQL_STATEMENT.source}|\\bwhere\\s+[\\w.]+\\s*(=|like\\b|in\\b)|\\border by\\b`, 'i'),
  },
  {
    danger: 'sql',
    callee: /\.((and|or)?where(Raw)?|having(Raw)?)$/i,
    text: /^[\s(]*[\w.]+\s*([<>]?=|i?like\b|in\s*\()/i,
  },
];

const first = ({ args }: Call): SgNode[] => args.slice(0, 1);
const second = ({ args }: Call): SgNode[] => args.slice(1, 2);

/** The command in `sh -c command`, as separate arguments or in a list. */
function afterDashC({ node, args }: Call): SgNode[] {
  if (!/["'`/]((ba|z|da)?sh|cmd(\.exe)?)["'`]/.test(node.text())) return [];
  const words = args.flatMap((arg) => {
    const list = arg.is('array_creation_expression') ? (arg.field('value') ?? arg) : arg;
    return /^[[{]/.test(list.text()) ? list.namedChildren() : [arg];
  });
  const flag = words.findIndex((word) => /^.(-l?c|\/c).$/i.test(word.text()));
  return flag < 0 ? [] : words.slice(flag + 1, flag + 2);
}

function ifShellIsOn(call: Call): SgNode[] {
  const option = call.args.findIndex((arg) => /\bshell\s*[:=]\s*true\b/i.test(arg.text()));
  return option < 0 ? afterDashC(call) : call.args.slice(0, option).filter((arg) => !arg.is('keyword_argument'));
}

/** A file's own function named `exec` is no shell. */
function unlessOwnFunction(call: Call, source: string): SgNode[] {
  const isOwn =
    /^\w+$/.test(call.callee) &&
    new RegExp(`(function|const|let|def) ${call.callee}\\b|import .*\\b${call.callee}\\b`).test(source);
  return isOwn && !/child_process|shelljs/.test(source) ? [] : first(call);
}

const SCRIPT: Sink[] = [
  ...SQL,
  {
    danger: 'shell',
    callee: /^((child_?[pP]rocess|cp|shell|shelljs|require\(.(node:)?child_process.\))\.)?exec(Sync|Async)?$/,
    pick: unlessOwnFunction,
  },
  { danger: 'shell', callee: /(^|\.)(spawn|execFile|execa)(Sync)?$/, pick: ifShellIsOn },
  { danger: 'eval', callee: /^((window|globalThis)\.)?eval$|^vm\.runIn\w+Context$/ },
  { danger: 'eval', callee: /^Function$/, pick: ({ args }) => args.slice(-1) },
  { danger: 'html', callee: /^document\.write(ln)?$/ },
  { danger: 'html', callee: /\.insertAdjacentHTML$/, pick: second },
  {
    danger: 'html',
    callee: /^(res|response|reply)\b.*\.(send|write|end)$|^\$.*\.(html|append|prepend)$/,
    text: MARKUP,
  },
  { danger: 'path', callee: /^(fs\w*\.(promises\.)?)?((read|write)File|create(Read|Write)Stream|unlink)(Sync)?$/ },
  {
    danger: 'path',
    callee: /^res\.(sendFile|download)$/,
    pick: (call) => (/\broot\b/.test(second(call)[0]?.text() ?? '') ? [] : first(call)),
  },
];

const PYTHON: Sink[] = [
  ...SQL,
  {
    danger: 'shell',
    callee: /^os\.(system|popen)$|^(subprocess|commands)\.get(status)?output$|create_subprocess_shell$/,
  },
  { danger: 'shell', callee: /(^|\.)(run|call|check_call|check_output|Popen)$/, pick: ifShellIsOn },
  { danger: 'eval', callee: /^(eval|exec)$/, pick: unlessOwnFunction },
  { danger: 'html', callee: /(^|\.)(mark_safe|Markup|render_template_string)$/, text: ANY_TEXT },
  { danger: 'html', callee: /^(HttpResponse|HTMLResponse|make_response)$/, text: MARKUP },
  { danger: 'path', callee: /^(open|send_file|FileResponse|os\.(remove|unlink)|shutil\.rmtree)$/ },
];

const GO: Sink[] = [
  ...SQL,
  { danger: 'shell', callee: /^exec\.Command(Context)?$/, pick: afterDashC },
  { danger: 'html', callee: /^template\.HTML$/, text: ANY_TEXT },
  {
    danger: 'html',
    callee: /^(fmt\.Fprint\w*|io\.WriteString)$/,
    pick: ({ args: [writer, ...rest] }) => (writer?.text() === 'w' ? printed(rest) : []),
    text: MARKUP,
  },
  { danger: 'path', callee: /^(os|ioutil)\.(Open|Create|Remove|RemoveAll|ReadFile|WriteFile)$/ },
];

const JAVA: Sink[] = [
  ...SQL,
  {
    danger: 'shell',
    callee: /(getRuntime\(\)|^runtime|^rt)\.exec$/,
    pick: (call) => (call.args[0]?.is('array_creation_expression') ? afterDashC(call) : first(call)),
    text: ANY_TEXT,
  },
  { danger: 'shell', callee: /^ProcessBuilder$|\.command$/, pick: afterDashC },
  { danger: 'eval', callee: /[eE]ngine\.eval$/ },
  { danger: 'html', callee: /getWriter\(\)\.(print|println|write)$/, text: MARKUP },
  {
    danger: 'path',
    callee: /^(File(Input|Output)Stream|File|FileReader|Paths\.get|Path\.of)$/,
    pick: ({ args }) => args,
  },
];

const RUST: Sink[] = [
  ...SQL,
  { danger: 'shell', callee: /Command::new\("[\w/]*\b((ba|z)?sh|cmd)"\)\.arg\("(-c|\/C)"\)\.arg$/ },
  { danger: 'shell', callee: /Command::new\("[\w/]+"\)\.args$/, pick: afterDashC },
];

export const SINKS: Record<string, Sink[]> = {
  javascript: SCRIPT,
  typescript: SCRIPT,
  tsx: SCRIPT,
  python: PYTHON,
  go: GO,
  java: JAVA,
  rust: RUST,
};

export function argumentsFor(sink: Sink, call: Call, source: string): SgNode[] {
  return (sink.pick ?? first)(call, source);
}

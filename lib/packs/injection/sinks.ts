import type { SgNode } from '../../code/tree.ts';
import type { Call } from '../flow/calls.ts';
import { printed } from '../flow/parts.ts';
import { afterDashC, ifShellIsOn } from './shell.ts';
import { SQL_SINKS } from './sql.ts';

export type Danger = 'sql' | 'shell' | 'eval' | 'html' | 'path';

/** When a string that holds a variable counts as a danger. */
export interface Terms {
  danger: Danger;
  /** What the string's fixed text must look like, where the place alone says too little. */
  text?: RegExp;
  /** Variables are usual here, so only a value from an HTTP request counts. */
  needsRequest?: boolean;
  /** Whether the string is ever run is not in sight. */
  isIndirect?: boolean;
}

/** A call that interprets a string. */
export interface Sink extends Terms {
  /** Matches the callee's full name. */
  callee: RegExp;
  /** The arguments that make up the string; the first, unless told otherwise. */
  pick?: (call: Call, source: string) => SgNode[];
}

export const MARKUP: RegExp = /<\/?[a-z][a-z\d]*[\s>/]/i;
const ANY_TEXT = /\S/;
const PATH = { danger: 'path', needsRequest: true } as const;

const first = ({ args }: Call): SgNode[] => args.slice(0, 1);
const second = ({ args }: Call): SgNode[] => args.slice(1, 2);

/** A function named `exec` that the file declares, or imports from elsewhere, is no shell. */
function unlessOwnFunction(call: Call, source: string): SgNode[] {
  const declaration = `(function|const|let|var|def) ${call.callee}\\b|(import|const \\{)[^;=()]*\\b${call.callee}\\b`;
  return /^\w+$/.test(call.callee) && new RegExp(declaration).test(source) ? [] : first(call);
}

/** Express keeps the path inside the folder that is given as `root`. */
function unlessRooted(call: Call): SgNode[] {
  return call.args.slice(1).some((arg) => /\broot\b/.test(arg.text())) ? [] : first(call);
}

function writtenToResponse({ args: [writer, ...rest] }: Call): SgNode[] {
  return writer?.text() === 'w' ? printed(rest) : [];
}

const SCRIPT: Sink[] = [
  ...SQL_SINKS,
  { danger: 'shell', callee: /^(child_?[pP]rocess|cp|shell|shelljs)\.exec(Sync)?$/ },
  { danger: 'shell', callee: /^exec(Sync|Async)?$/, pick: unlessOwnFunction },
  { danger: 'shell', callee: /(^|\.)(spawn|execFile|execa)(Sync)?$/, pick: ifShellIsOn },
  { danger: 'eval', callee: /^((window|globalThis)\.)?eval$|^vm\.(runIn\w+Context|Script)$/ },
  { danger: 'eval', callee: /^Function$/, pick: ({ args }) => args.slice(-1) },
  { danger: 'eval', callee: /^(window\.)?set(Timeout|Interval)$/, text: /^\s*[\w.]+\(/ },
  { danger: 'html', callee: /^document\.write(ln)?$|^(\$|jQuery)\(.*\.html$/ },
  { danger: 'html', callee: /\.insertAdjacentHTML$/, pick: second },
  {
    danger: 'html',
    callee: /^(res|response|reply)\b.*\.(send|write|end)$|^\$.*\.(html|append|prepend)$/,
    text: MARKUP,
  },
  // Express sends any string as HTML.
  { danger: 'html', callee: /^res(\.status\(\d+\))?\.send$/, text: ANY_TEXT, needsRequest: true },
  { ...PATH, callee: /^(fs\w*\.(promises\.)?)?((read|write)File|create(Read|Write)Stream|unlink)(Sync)?$/ },
  { ...PATH, callee: /^res\.(sendFile|download)$/, pick: unlessRooted },
];

const PYTHON: Sink[] = [
  ...SQL_SINKS,
  { danger: 'shell', callee: /^os\.(system|popen)$|^subprocess\.get(status)?output$|create_subprocess_shell$/ },
  { danger: 'shell', callee: /(^|\.)(run|call|check_call|check_output|Popen)$/, pick: ifShellIsOn },
  { danger: 'eval', callee: /^(eval|exec)$/, pick: unlessOwnFunction },
  { danger: 'html', callee: /(^|\.)(mark_safe|Markup|render_template_string)$/, text: ANY_TEXT },
  { danger: 'html', callee: /^(HttpResponse|HTMLResponse|make_response)$/, text: MARKUP },
  { ...PATH, callee: /^(open|send_file|FileResponse|os\.(remove|unlink)|shutil\.rmtree)$/ },
];

const GO: Sink[] = [
  ...SQL_SINKS,
  { danger: 'shell', callee: /^exec\.Command(Context)?$/, pick: afterDashC },
  { danger: 'html', callee: /^template\.HTML$/, text: ANY_TEXT },
  { danger: 'html', callee: /^(fmt\.Fprint\w*|io\.WriteString)$/, pick: writtenToResponse, text: MARKUP },
  { ...PATH, callee: /^(os|ioutil)\.(Open|Create|Remove|RemoveAll|ReadFile|WriteFile)$/ },
];

const JAVA: Sink[] = [
  ...SQL_SINKS,
  {
    danger: 'shell',
    callee: /(getRuntime\(\)|^runtime|^rt)\.exec$/,
    pick: (call) => (call.args[0]?.is('array_creation_expression') ? afterDashC(call) : first(call)),
    text: ANY_TEXT,
  },
  { danger: 'shell', callee: /^ProcessBuilder$|\.command$/, pick: afterDashC },
  { danger: 'eval', callee: /[eE]ngine\.eval$/ },
  { danger: 'html', callee: /getWriter\(\)\.(print|println|write)$/, text: MARKUP },
  { ...PATH, callee: /^(File(Input|Output)Stream|File|FileReader|Paths\.get|Path\.of)$/, pick: ({ args }) => args },
];

const RUST: Sink[] = [
  ...SQL_SINKS,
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

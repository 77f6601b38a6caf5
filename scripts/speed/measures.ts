import { join } from 'node:path';
import { UserError } from '../../lib/errors.ts';
import { packageRoot } from '../../lib/package-root.ts';
import { median } from '../benchmark/median.ts';
import { moduleAt, modules, Project } from './project.ts';

const RULES_ONLY = { '.ocr-hooks/config.yaml': 'review: { use_model: false }\n' };
const LINT_STAGED = join(packageRoot, 'node_modules', 'lint-staged', 'bin', 'lint-staged.js');
const SIZES = [500, 5000];

const inBody = (text: string): string => text.replace('Math.round(sum)', 'Math.round(sum * 100) / 100');
const inSignature = (text: string): string => text.replace('rate: number', 'rate: number, currency: string');

/** Takes turns, so that a busy moment costs each of them alike. The first round only warms the disk cache. */
function medians(rounds: number, ...runs: (() => number)[]): number[] {
  const times = Array.from({ length: rounds + 1 }, () => runs.map((run) => run())).slice(1);
  return runs.map((_, index) => Math.round(median(times.map((round) => round[index] ?? 0))));
}

function startUp(rounds: number): string {
  const project = new Project().commit({ ...modules(20), ...RULES_ONLY, '.lintstagedrc': '{ "*": "true" }' });
  project.stage(moduleAt(7, inBody)).ocrHooks(['install', '--manager', 'git']);
  const [hook = 0, lintStaged = 0, node] = medians(
    rounds,
    () => project.run('sh', ['.git/hooks/pre-commit']).ms,
    () => project.run(process.execPath, [LINT_STAGED]).ms,
    () => project.run(process.execPath, ['--eval', '0']).ms,
  );
  return `hook ${hook} ms, no-op lint-staged ${lintStaged} ms (ratio ${(hook / lintStaged).toFixed(2)}), bare node ${node} ms`;
}

function analysis(rounds: number): string {
  const project = new Project().commit({ ...modules(5000), '.ocr-hooks/config.yaml': 'review: { block_on: never }\n' });
  project.stage(moduleAt(2500, inSignature));
  const review = (...flags: string[]) => project.ocrHooks(['review', '--staged', ...flags]);
  if (!review('--no-model').stdout.includes('impact/')) throw new UserError('The broken caller was not found.');
  const [rules, hints] = medians(
    rounds,
    () => review('--no-model').ms,
    () => review('--dry-run').ms,
  );
  return `a signature changed among 5,000 files: all rules ${rules} ms, the model's context ${hints} ms`;
}

function gitAdd(rounds: number): string {
  // The review ahead still starts, and ends once it has read that no model is wanted.
  const config = { '.ocr-hooks/config.yaml': 'review_ahead: true\nreview: { use_model: false }\n' };
  const [plain, hooked] = [new Project().commit(modules(20)), new Project().commit({ ...modules(20), ...config })];
  hooked.ocrHooks(['install']);
  let edits = 0;
  const add = (project: Project): number => {
    const { ms } = project.write({ 'count.txt': `${edits++}\n` }).run('git', ['add', 'count.txt']);
    project.run('sleep', ['0.5']);
    return ms;
  };
  const [without, withHook] = medians(
    rounds,
    () => add(plain),
    () => add(hooked),
  );
  return `${without} ms, and ${withHook} ms with review_ahead`;
}

function growth(noun: string, measure: (size: number) => ReturnType<Project['ocrHooks']>): string {
  const results = SIZES.map(measure);
  const [small, large] = results.map(({ ms }) => ms);
  const parts = results.map(
    ({ ms, megabytes }, index) => `${SIZES[index]} ${noun} ${Math.round(ms)} ms, ${Math.round(megabytes)} MB`,
  );
  return `${parts.join('; ')} (ratio ${((large ?? 0) / (small ?? 1)).toFixed(1)})`;
}

/** `on_incomplete` makes a run that left files out fail, where it would otherwise look fast. */
const WHOLE_RUN = {
  '.ocr-hooks/config.yaml': 'review: { use_model: false, on_incomplete: block, timeout_ms: 600000 }\n',
};

function newFiles(): string {
  return growth('files', (size) =>
    new Project().commit(WHOLE_RUN).stage(modules(size)).ocrHooks(['hook', 'pre-commit']),
  );
}

function editedFiles(): string {
  return growth('files', (size) => {
    const edits = Object.entries(modules(size)).map(([path, text]) => [path, inBody(text)]);
    const project = new Project().commit({ ...modules(size), ...WHOLE_RUN });
    return project.stage(Object.fromEntries(edits)).ocrHooks(['hook', 'pre-commit']);
  });
}

function firstPush(): string {
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const commit = (index: number): string => {
    const files = Object.entries(moduleAt(index)).map(([path, text]) => `M 644 inline ${path}\n${data(text)}`);
    return `commit refs/heads/main\ncommitter A <a@example.com> ${index} +0000\n${data('Add')}${files.join('')}`;
  };
  return growth('commits', (size) => {
    const project = new Project().write(WHOLE_RUN);
    project.git(['fast-import', '--quiet'], Array.from({ length: size }, (_, index) => commit(index)).join(''));
    const tip = project.git(['rev-parse', 'main']).trim();
    const refs = `refs/heads/main ${tip} refs/heads/main ${'0'.repeat(tip.length)}\n`;
    return project.ocrHooks(['hook', 'pre-push', 'origin', 'nowhere'], refs);
  });
}

export const MEASURES: Record<string, (rounds: number) => string> = {
  'start-up': startUp,
  analysis,
  'git-add': gitAdd,
  'new-files': newFiles,
  'edited-files': editedFiles,
  'first-push': firstPush,
};

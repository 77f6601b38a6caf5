import { briefingFor } from '../agent/briefing.ts';
import { PROMPTS } from '../agent/prompts.ts';
import { Toolbox } from '../agent/toolbox.ts';
import { toolsFor } from '../agent/tools/index.ts';
import type { Change } from '../change/types.ts';
import { UserError } from '../errors.ts';
import type { ReviewContext } from '../review/context.ts';
import { type ScopedFile, scopeFiles } from '../review/scope.ts';
import type { FileOutcome } from '../review/types.ts';
import { estimateTokens } from '../text/tokens.ts';
import { plural, printable } from '../text/words.ts';
import { type Plan, type PlannedUnit, planUnits } from '../units/plan.ts';

interface UnitPreview {
  path: string;
  start_line: number;
  end_line: number;
  function: string | null;
  language: string;
  is_test: boolean;
  estimated_tokens: number;
}

/** What a review would read, in the order in which it would, with no model call. */
export async function formatDryRun(change: Change, context: ReviewContext, format: string): Promise<string> {
  if (format !== 'text' && format !== 'json')
    throw new UserError('--dry-run prints text or json. Choose one of those.');
  const { review } = context.config;
  const scoped = scopeFiles([change], review.exclude_patterns);
  const plan = planUnits(review.use_model ? scoped : [], review);
  const files = scoped.map((file) => outcomeOf(file, plan));
  const units: UnitPreview[] = [];
  for (const planned of plan.units) units.push(await previewOf(planned, context));
  const tokens = units.reduce((sum, unit) => sum + unit.estimated_tokens, 0);
  if (format === 'text') return asText(files, units, tokens);
  const summary = { files: files.length, units: units.length, estimated_tokens: tokens, model_calls: 0 };
  const listed = files.map((file) => ({ ...file, reason: file.reason ?? null }));
  return `${JSON.stringify({ schema_version: 1, dry_run: true, summary, files: listed, units }, null, 2)}\n`;
}

function outcomeOf({ file, exclusion }: ScopedFile, plan: Plan): FileOutcome {
  const outcome = { path: file.path, units: plan.units.filter(({ unit }) => unit.file === file).length };
  if (exclusion) return { ...outcome, state: 'excluded', reason: exclusion.reason };
  if (file.unread) return { ...outcome, ...file.unread };
  if (plan.skipped.has(file)) return { ...outcome, state: 'skipped', reason: plan.skipped.get(file) };
  const needless = plan.rulesOnly.get(file);
  return { ...outcome, state: 'reviewed', reason: needless && `rules only: ${needless}` };
}

async function previewOf(planned: PlannedUnit, review: ReviewContext): Promise<UnitPreview> {
  const { file, startLine, endLine, functionName } = planned.unit;
  const toolContext = { ...planned, review };
  const { task } = await briefingFor(planned, review);
  const { schemas } = new Toolbox(toolsFor(toolContext, task), toolContext);
  return {
    path: file.path,
    start_line: startLine,
    end_line: endLine,
    function: functionName ?? null,
    language: file.language,
    is_test: file.isTest,
    estimated_tokens: estimateTokens(PROMPTS.system + JSON.stringify(schemas) + task),
  };
}

function asText(files: FileOutcome[], units: UnitPreview[], tokens: number): string {
  const fileLine = ({ path, state, reason, units: count }: FileOutcome): string =>
    `  ${path}: ${state === 'reviewed' ? (reason ?? (count > 0 ? plural(count, 'unit') : 'rules only')) : `${state} (${reason})`}`;
  const unitLine = (unit: UnitPreview): string => {
    const traits = [unit.function, unit.language, unit.is_test && 'test'].filter(Boolean).join(', ');
    return `  ${unit.path}:${unit.start_line}-${unit.end_line} (${traits}): about ${plural(unit.estimated_tokens, 'token')}`;
  };
  const lines = [
    ...(files.length > 0 ? ['Files', ...files.map(fileLine)] : []),
    ...(units.length > 0 ? ['Units for the model, riskiest first', ...units.map(unitLine)] : []),
    `ocr-hooks: dry run: ${plural(files.length, 'file')}, ${plural(units.length, 'unit')}, about ${plural(tokens, 'token')}. No model was called.`,
  ];
  return `${lines.map(printable).join('\n')}\n`;
}

import { isCredentialFile, isProse } from '../change/file-kind.ts';
import { addedText } from '../change/lines.ts';
import type { Change, FileChange, Unit } from '../change/types.ts';
import type { ReviewSettings } from '../config/types.ts';
import { LIMITS } from '../limits.ts';
import type { ScopedFile } from '../review/scope.ts';
import { riskOf } from './concerns.ts';
import { unitsOf } from './units.ts';

export interface PlannedUnit {
  unit: Unit;
  change: Change;
}

export interface Plan {
  /** Riskiest first. */
  units: PlannedUnit[];
  /** Files that need no model, with the reason. */
  rulesOnly: Map<FileChange, string>;
  /** Files that a model should read and will not, with the reason. */
  skipped: Map<FileChange, string>;
}

export function planUnits(files: ScopedFile[], settings: ReviewSettings, deadline = Infinity): Plan {
  const plan: Plan = { units: [], rulesOnly: new Map(), skipped: new Map() };
  const readable = files.filter(({ file, exclusion }) => !exclusion && !file.unread);
  let room = settings.max_files;
  for (const { file, change } of riskiestFirst(readable, ({ file }) => riskOf(file, file.hunks))) {
    const needless = whyNeedless(file);
    if (needless) plan.rulesOnly.set(file, needless);
    else if (room === 0) plan.skipped.set(file, `rules only: past max_files, which is ${settings.max_files}`);
    else if (performance.now() > deadline) plan.skipped.set(file, 'rules only: out of time');
    else if (addUnits(plan, file, change, settings.hunk_size_limit)) room--;
  }
  return { ...plan, units: riskiestFirst(plan.units, ({ unit }) => riskOf(unit.file, unit.hunks)) };
}

function whyNeedless(file: FileChange): string | undefined {
  if (file.status === 'deleted') return 'deleted';
  if (file.hunks.length === 0) return 'no changed lines';
  if (isCredentialFile(file.path)) return 'made to hold secrets';
  return isProse(file.language) ? 'prose' : undefined;
}

function addUnits(plan: Plan, file: FileChange, change: Change, limit: number): boolean {
  const units = unitsOf(file, change, limit);
  const fitting = units.filter((unit) =>
    unit.hunks.every((hunk) => addedText(file, hunk).every((line) => line.length <= LIMITS.modelLineCharacters)),
  );
  if (units.length === 0) plan.rulesOnly.set(file, 'only comments, layout or moves');
  if (fitting.length < units.length) {
    plan.skipped.set(file, `rules only: a line is over ${LIMITS.modelLineCharacters} characters`);
  }
  for (const unit of fitting) plan.units.push({ unit, change });
  return fitting.length > 0;
}

function riskiestFirst<T>(items: T[], risk: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, risk: risk(item) }))
    .sort((a, b) => b.risk - a.risk)
    .map(({ item }) => item);
}

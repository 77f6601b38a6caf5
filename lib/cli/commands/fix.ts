import { EXIT } from '../../errors.ts';
import type { Fix } from '../../fix/apply.ts';
import { isEdited, saveDrafts, storeBlob } from '../../fix/draft.ts';
import { allFixes, fixesFor } from '../../fix/find-fixes.ts';
import { patchOf, shownDiff } from '../../fix/patch.ts';
import { type Plan, planFixes } from '../../fix/plan.ts';
import { openRepository, type Repository } from '../../git/repository.ts';
import { parseFindingId } from '../../memory/lookup.ts';
import { painter, wantsColor } from '../../report/paint.ts';
import { NO_PROGRESS } from '../../review/context.ts';
import { printable } from '../../text/words.ts';
import { createContext } from '../run-review.ts';

export interface FixFlags {
  dryRun?: boolean;
  rules?: string[];
}

export async function fix(id: string | undefined, flags: FixFlags): Promise<void> {
  const repo = await openRepository();
  const context = await createContext(repo, { progress: NO_PROGRESS, rulePaths: flags.rules });
  const fixes = await (id === undefined ? allFixes(repo, context) : fixesFor(parseFindingId(id), repo, context));
  if (fixes.length === 0) {
    console.error("No rule has a fix for this change. For a model's suggestion, run `ocr-hooks fix ID`.");
    return;
  }
  const plan = await planFixes(fixes, context.rules, repo);
  await (flags.dryRun ? printPatch(plan, repo) : save(plan, repo));
  for (const refusal of plan.refused) console.error(printable(`Not fixed: ${title(refusal.fix)}: ${refusal.reason}.`));
  if (plan.refused.length > 0) process.exitCode = EXIT.error;
}

async function printPatch({ drafts }: Plan, repo: Repository): Promise<void> {
  const patches = drafts.filter((draft) => isEdited(draft.disk)).map((draft) => patchOf(draft, repo));
  process.stdout.write((await Promise.all(patches)).join(''));
}

async function save(plan: Plan, repo: Repository): Promise<void> {
  const reminders: string[] = [];
  for (const { name, draft } of plan.variables) {
    // The file may have held the only copy of the key. An unreferenced blob is never committed or pushed.
    const blob = await storeBlob(repo, draft.disk.original ?? Buffer.alloc(0));
    reminders.push(`Set ${name} in your environment. To see the old value: git show ${blob.slice(0, 12)}`);
  }
  await saveDrafts(repo, plan.drafts);

  const paint = painter(wantsColor(process.stdout));
  for (const draft of plan.drafts) {
    for (const line of await shownDiff(draft)) {
      console.log(paint(line[0] === '+' ? 'green' : line[0] === '-' ? 'red' : 'dim', line));
    }
    console.log();
  }
  for (const done of plan.applied) {
    console.log(printable(`Fixed ${title(done)}, in ${done.inIndex ? 'the index and the file' : 'the file'}.`));
  }
  for (const reminder of new Set(reminders)) console.log(reminder);
}

function title({ file, startLine, ruleId, id }: Fix): string {
  return `${file.path}:${startLine} (${ruleId}, ${id})`;
}

import type { Repository } from '../git/repository.ts';
import type { ReviewContext } from '../review/context.ts';
import { maskSecrets } from '../secrets/mask.ts';
import { clip, oneLine, printable } from '../text/words.ts';
import { type Dismissal, loadDismissals } from './dismissals.ts';
import { recentRecords } from './history.ts';
import { distinctFindings, folderOf, type Recurrence, recurrences } from './recurring.ts';

const QUOTED_CHARACTERS = 100;

interface Memory {
  habits: Recurrence[];
  dismissals: Dismissal[];
}

const memories = new WeakMap<ReviewContext, Promise<Memory>>();

/** For the model's prompt: what keeps recurring in the file's folder, and what was last dismissed there. */
export async function memoryHintsFor(path: string, context: ReviewContext): Promise<string[]> {
  if (!context.repo) return [];
  const memory = memories.get(context) ?? recall(context.repo);
  memories.set(context, memory);
  const { habits, dismissals } = await memory;

  const hints: string[] = [];
  const recurring = habits.find(({ latest }) => folderOf(latest.path) === folderOf(path));
  if (recurring) {
    const { layer, message } = recurring.latest;
    // A model's findings share an id, but each says something else.
    const lead = layer === 'rules' ? 'Found repeatedly in this folder:' : 'This folder has had several bugs, such as';
    hints.push(`${lead} ${await quoted(message)}`);
  }
  const nearby = dismissals.filter((entry) => entry.path && folderOf(entry.path) === folderOf(path));
  const dismissal = nearby.findLast((entry) => entry.path === path) ?? nearby.at(-1);
  if (dismissal) {
    const what = await quoted(dismissal.message ?? dismissal.rule ?? 'a finding');
    hints.push(`Dismissed in this folder: ${what}, because ${await quoted(dismissal.reason)}`);
  }
  return hints;
}

/** A review goes on without what cannot be read; `settle` tells the person of the fault. */
async function recall(repo: Repository): Promise<Memory> {
  const dismissals = await loadDismissals(repo.root).catch(() => []);
  const dismissed = new Set(dismissals.map(({ id }) => id));
  try {
    const sightings = distinctFindings(recentRecords(repo)).filter(({ id }) => !dismissed.has(id));
    return { habits: recurrences(sightings), dismissals };
  } catch {
    return { habits: [], dismissals };
  }
}

async function quoted(text: string): Promise<string> {
  return JSON.stringify(clip(printable(oneLine(await maskSecrets(text))), QUOTED_CHARACTERS));
}

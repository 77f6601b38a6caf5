import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hintsFor } from '../../lib/analysis/hints.ts';
import { changeInMemory } from '../../lib/change/memory.ts';
import { resolveConfig } from '../../lib/config/load.ts';
import { readPacks } from '../../lib/rules/load.ts';
import { runRules } from '../../lib/rules/run.ts';

export type Files = Record<string, string>;

/** `edits` laid over `before`; null removes a file. */
export function changeOf(before: Files, edits: Record<string, string | null>) {
  const after = Object.entries({ ...before, ...edits }).filter((entry): entry is [string, string] => entry[1] !== null);
  return changeInMemory(before, Object.fromEntries(after));
}

export const WHOLE_FILE = { startLine: 1, endLine: Infinity };

/** The hints for the first edited file. */
export function hintsOf(before: Files, edits: Files, team = {}) {
  const change = changeOf(before, edits);
  const file = change.files.find(({ path }) => path === Object.keys(edits)[0]);
  if (!file) throw new Error('The edit changes nothing.');
  return hintsFor(file, WHOLE_FILE, change, { config: resolveConfig({}, team) });
}

const rules = await readPacks();

/** What the built-in rules whose id starts with `prefix` find in the change. */
export async function findingsOf(prefix: string, before: Files, edits: Record<string, string | null>, team = {}) {
  const change = changeOf(before, edits);
  const chosen = rules.filter(({ id }) => id.startsWith(prefix));
  const config = resolveConfig({}, team);
  const findings = [];
  for (const file of change.files) {
    const results = await runRules(chosen, { file, change, config });
    assert.deepEqual(results.failures, []);
    findings.push(...results.findings);
  }
  return findings;
}

/** `edit` replaces a text in the first file; `broken` lists the uses that the impact rules must name. */
export type ImpactCase = [title: string, files: Files, edit: [from: string, to: string], broken: string[]];

export function testImpact(cases: ImpactCase[]) {
  for (const [title, files, [from, to], broken] of cases) {
    test(title, async () => {
      const [path = '', text = ''] = Object.entries(files)[0] ?? [];
      assert.ok(text.includes(from));
      const findings = await findingsOf('impact/', files, { [path]: text.replace(from, to) });
      const places = findings.flatMap(({ related = [] }) => related.map((place) => `${place.path}:${place.line}`));
      assert.deepEqual(places.sort(), broken);
    });
  }
}

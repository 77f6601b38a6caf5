import { changeInMemory } from '../change/memory.ts';
import { resolveConfig } from '../config/load.ts';
import { configSchema } from '../config/schema.ts';
import { validate } from '../config/yaml.ts';
import { clip, oneLine } from '../text/words.ts';
import { astFault } from './ast-matcher.ts';
import { examplePaths } from './example-paths.ts';
import { type RuleResults, runRules } from './run.ts';
import type { Example, Rule } from './types.ts';

type FullExample = Exclude<Example, string>;

/** Runs a rule's examples through the engine, and says what went wrong with each. */
export async function testRule(rule: Rule): Promise<string[]> {
  const fault = astFault(rule);
  if (fault) return [`ast: ${fault}`];
  const problems: string[] = [];
  for (const kind of ['bad', 'good'] as const) {
    for (const [index, given] of (rule.examples?.[kind] ?? []).entries()) {
      const example = typeof given === 'string' ? { after: given } : given;
      const problem = await problemWith(rule, example, kind);
      if (problem) problems.push(`${kind} example ${index + 1} ${problem}: ${clip(oneLine(example.after), 100)}`);
    }
  }
  return problems;
}

export function exampleCount({ examples }: Rule): number {
  return (examples?.bad?.length ?? 0) + (examples?.good?.length ?? 0);
}

/** A bad example must match in one of the rule's languages, and a good one in none. */
async function problemWith(rule: Rule, example: FullExample, kind: 'bad' | 'good'): Promise<string | undefined> {
  const paths = example.path ? [example.path] : examplePaths(rule);
  if (paths.length === 0) return 'needs a `path` that the rule covers';
  for (const path of paths) {
    const { findings, questions, failures } = await runExample(rule, example, path);
    if (failures[0]) return `failed (${failures[0]})`;
    // No model runs here, so a good example that only raises the rule's question is not held against it.
    if (kind === 'good' && findings[0]) return `matched, at ${path}:${findings[0].startLine}`;
    if (kind === 'bad' && findings.length + questions.length > 0) return undefined;
  }
  return kind === 'bad' ? `did not match (as ${paths.join(', ')})` : undefined;
}

async function runExample(rule: Rule, example: FullExample, path: string): Promise<RuleResults> {
  const before = example.before === undefined ? {} : { [path]: example.before };
  const change = changeInMemory({ ...example.files, ...before }, { ...example.files, [path]: example.after });
  const config = resolveConfig({}, validate(configSchema, { value: example.config ?? {}, locate: () => rule.origin }));
  const file = change.files.find((candidate) => candidate.path === path);
  if (!file) return { findings: [], questions: [], dropped: [], failures: ['`before` and `after` are the same'] };
  return runRules([rule], { file, change, config });
}

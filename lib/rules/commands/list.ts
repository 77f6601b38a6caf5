import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { exclusionOf } from '../../change/exclusions.ts';
import { fileChange } from '../../change/file-change.ts';
import { loadConfig } from '../../config/load.ts';
import { shownPath } from '../../config/paths.ts';
import type { Config, Hook } from '../../config/types.ts';
import { UserError } from '../../errors.ts';
import type { Severity } from '../../review/severity.ts';
import { clip, oneLine, plural, printable } from '../../text/words.ts';
import { loadRules } from '../load.ts';
import { isSecretRule } from '../run.ts';
import { regrade, rulesFor } from '../select.ts';
import type { Rule } from '../types.ts';
import type { RuleFlags } from './flags.ts';

export interface ListFlags extends RuleFlags {
  policy?: string;
  hook?: Hook;
  format: string;
}

type Listed = Omit<Rule, 'severity'> & { severity: Severity | 'off' };

interface Listing {
  rules: Listed[];
  summary: string;
}

export async function listRules(root: string, path: string | undefined, flags: ListFlags): Promise<void> {
  const config = await loadConfig(root, { hook: flags.hook, flags: { policy: flags.policy } });
  const all = await loadRules(root, flags.rules);
  const { rules, summary } = path === undefined ? everywhere(all, config) : forPath(fromRoot(root, path), all, config);
  if (flags.format === 'json') console.log(JSON.stringify(rules.map(toJson), null, 2));
  else console.log([...table(rules), summary].map(printable).join('\n'));
}

function everywhere(all: Rule[], config: Config): Listing {
  const overrides = config.ruleOverrides.filter(({ paths }) => !paths);
  const rules = all.map((rule): Listed => regrade(rule, false, overrides) ?? { ...rule, severity: 'off' });
  return { rules, summary: `${plural(rules.length, 'rule')}. Add a path to see those that hold for one file.` };
}

function forPath(path: string, all: Rule[], config: Config): Listing {
  const file = fileChange({ path, oldPath: path, status: 'added' }, '', '');
  const exclusion = exclusionOf(file, config.review.exclude_patterns);
  const running = all.filter((rule) => !exclusion || (exclusion.scanSecrets && isSecretRule(rule)));
  const rules = rulesFor(file, running, config.ruleOverrides);
  const kind = [file.language, file.isTest ? 'a test' : [], exclusion ? `excluded: ${exclusion.reason}` : []].flat();
  return { rules, summary: `${plural(rules.length, 'rule')} for ${path} (${kind.join(', ')}).` };
}

/** The file need not exist yet. */
function fromRoot(root: string, path: string): string {
  const inside = shownPath(realpathSync(root), resolve(realpathSync('.'), path));
  if (!/^(\.\.(\/|$)|$)/.test(inside)) return inside;
  throw new UserError(`${path} is not a file in this repository. Name one, such as src/index.js.`);
}

function table(rules: Listed[]): string[] {
  const width = Math.max(0, ...rules.map((rule) => rule.id.length));
  return rules.map((rule) => {
    const manner = rule.human ? '(for a person) ' : rule.ask ? '(asks the model) ' : '';
    const line = `${rule.id.padEnd(width)}  ${rule.severity.padEnd(8)}  ${manner}${oneLine(rule.description)}`;
    return clip(line, process.stdout.columns || line.length);
  });
}

function toJson({ id, severity, category, description, languages, paths, ask, human, url, origin }: Listed): object {
  return { id, severity, category, description, languages, paths, ask, human, url, origin };
}

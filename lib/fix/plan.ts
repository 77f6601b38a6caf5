import { UserError } from '../errors.ts';
import type { Repository } from '../git/repository.ts';
import type { Rule } from '../rules/types.ts';
import { applyFix, type Fix } from './apply.ts';
import { type Draft, isEdited, openDraft } from './draft.ts';
import { declareVariable, examplePathFor, newVariables } from './env-example.ts';

/** Every edit, made in memory: it can be printed or saved. */
export interface Plan {
  drafts: Draft[];
  applied: Fix[];
  refused: { fix: Fix; reason: string }[];
  /** The environment variables that took the place of a key, and the file that held it. */
  variables: { name: string; draft: Draft }[];
}

export async function planFixes(fixes: Fix[], rules: Rule[], repo: Repository): Promise<Plan> {
  const drafts = new Map<string, Draft>();
  const draftOf = async (path: string): Promise<Draft> => {
    const draft = drafts.get(path) ?? (await openDraft(repo, path));
    drafts.set(path, draft);
    return draft;
  };
  const plan: Omit<Plan, 'drafts'> = { applied: [], refused: [], variables: [] };
  for (const fix of fixes) {
    try {
      const draft = await draftOf(fix.file.path);
      const isSecurityFix = rules.some(({ id, category }) => id === fix.ruleId && category === 'security');
      const names = isSecurityFix ? newVariables(fix) : [];
      const example = names.length > 0 ? await draftOf(examplePathFor(draft.path, repo)) : undefined;
      applyFix(draft, fix);
      plan.applied.push(fix);
      for (const name of names) {
        if (example) await declareVariable(example, name, fix.inIndex, repo);
        plan.variables.push({ name, draft });
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      plan.refused.push({ fix, reason: error.message });
    }
  }
  return { ...plan, drafts: [...drafts.values()].filter(({ disk, index }) => isEdited(disk) || isEdited(index)) };
}

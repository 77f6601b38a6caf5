import { overlaps } from '../change/lines.ts';
import type { Config } from '../config/types.ts';
import { ignoreReason } from '../rules/ignore-comment.ts';
import { rulesFor } from '../rules/select.ts';
import type { Ledger } from './ledger.ts';
import { reaches } from './severity.ts';
import type { Finding } from './types.ts';

/** Applies to the model's findings what the team can say of any rule, and drops a slip that another layer explains. */
export function siftModelFindings(ledger: Ledger, config: Config): void {
  const all = ledger.findings.splice(0);
  for (const finding of all) {
    const kept = finding.layer === 'rules' ? finding : sifted(finding, all, config);
    if (typeof kept !== 'string') ledger.findings.push(kept);
    else ledger.dropped.push({ path: finding.file.path, message: finding.message, reason: kept });
  }
}

/** The finding as it stands after the team's word, or why it is dropped. */
function sifted(finding: Finding, all: Finding[], { ruleOverrides }: Config): Finding | string {
  const { ruleId: id, severity, category, file } = finding;
  const [rule] = rulesFor(file, [{ id, severity, category, description: '', origin: '' }], ruleOverrides);
  if (!rule) return `${id} is off`;
  if (ignoreReason(finding)) return 'ocr-hooks-ignore';
  const explains = (other: Finding): boolean =>
    other.layer !== 'slips' &&
    other.file === file &&
    other.category === 'bug' &&
    !other.advice &&
    overlaps(other, finding) &&
    reaches(other.severity, rule.severity);
  if (finding.layer === 'slips' && all.some(explains)) return 'another finding covers that line';
  return { ...finding, severity: rule.severity };
}

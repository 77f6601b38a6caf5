import { messageOf, UserError } from '../errors.ts';
import type { Repository } from '../git/repository.ts';
import type { Comment } from '../review/types.ts';
import { clip } from '../text/words.ts';
import { type Details, readDetails } from './details.ts';
import { allRecords, historyFile } from './history.ts';
import type { FindingName, ReviewRecord } from './record.ts';

/** A finding as the latest review that reported it stored it. */
export interface StoredFinding {
  name: FindingName;
  record: ReviewRecord;
  /** These two are kept for recent reviews only. */
  details?: Details;
  comment?: Comment;
  /** The later review that found it mended. */
  resolvedBy?: ReviewRecord;
}

export function readHistory(repo: Repository): ReviewRecord[] {
  try {
    return allRecords(repo);
  } catch (error) {
    throw new UserError(`${historyFile(repo)} cannot be read: ${messageOf(error)}. Check its permissions.`);
  }
}

export function parseFindingId(given: string): string {
  const id = given.trim().toLowerCase();
  if (/^[0-9a-f]{8}$/.test(id)) return id;
  throw new UserError(`"${clip(given, 40)}" is not a finding's id. A review shows it after each finding, as 3f9a1c2e.`);
}

export function findStored(repo: Repository, id: string): StoredFinding | undefined {
  const isWanted = (finding: FindingName): boolean => finding.id === id;
  let resolvedBy: ReviewRecord | undefined;
  for (const record of readHistory(repo).reverse()) {
    if (record.resolved.some(isWanted)) resolvedBy = record;
    const name = record.findings.find(isWanted) ?? record.dismissed.find(isWanted);
    if (!name) continue;
    const details = readDetails(repo, record);
    const comment = details?.comments.find(isWanted) ?? details?.dismissed.find(isWanted);
    return { name, record, details, comment, resolvedBy };
  }
  return undefined;
}

export function requireStored(repo: Repository, id: string): StoredFinding {
  const stored = findStored(repo, id);
  if (stored) return stored;
  throw new UserError(
    `No review in this clone has reported ${id}. Check the id; for one from CI, run \`ocr-hooks review --branch\` first.`,
  );
}

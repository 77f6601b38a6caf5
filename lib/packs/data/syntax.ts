import type { CheckContext, Match } from '../../rules/types.ts';
import { hasConflictMarker } from '../conflict-markers.ts';
import { nearestChange } from '../nearest-change.ts';
import { parseData } from './document.ts';

export async function dataSyntax({ file }: CheckContext): Promise<Match[]> {
  if (file.fragmentary || file.hunks.length === 0 || hasConflictMarker(file)) return [];
  const { fault } = await parseData(file.language, file.path, file.after);
  if (!fault) return [];
  // A file that had a fault already is in some dialect, unless that fault was a pardonable one and this is not.
  const { fault: oldFault } = await parseData(file.language, file.oldPath, file.before);
  if (oldFault && (fault.severity || !oldFault.severity)) return [];
  const detail = `Line ${fault.line}: ${fault.message}.`;
  return [{ ...nearestChange(file, fault.line), detail, severity: fault.severity }];
}

import { join } from 'node:path';
import type { Repository } from '../git/repository.ts';
import { readState, tryWriteState } from '../store/state-file.ts';

/** A review that someone waits for; the latest review ahead to start; the one that is using the model. */
type Role = 'review' | 'ahead-latest' | 'ahead-running';

/** A claim ends with its process, or at its time, since a process id comes round again. */
export function claimModel(repo: Repository, role: Role, forMs: number): void {
  tryWriteState(markerFile(repo, role), { pid: process.pid, until: Date.now() + forMs });
}

export function claimant(repo: Repository, role: Role): number | undefined {
  const claim = readState<{ pid: number; until: number }>(
    markerFile(repo, role),
    ({ pid, until }) => pid > 0 && Date.now() < until,
  );
  return claim && isAlive(claim.pid) ? claim.pid : undefined;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

function markerFile(repo: Repository, role: Role): string {
  return join(repo.stateDir, 'running', `${role}.json`);
}

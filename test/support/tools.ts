import type { TestOptions } from 'node:test';
import { findOnPath } from '../../lib/install/tools.ts';

/** Options for a test that needs a program. In CI it runs anyway, so that a missing one is a failure. */
export function needs(program: string): TestOptions {
  return { skip: !process.env.CI && !findOnPath(program) && `${program} is not on PATH` };
}

import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This file sits one folder deep both as source and inside the bundle, which lies directly in dist/. */
export const packageRoot: string = fileURLToPath(new URL('..', import.meta.url));

export const programPath: string = join(packageRoot, 'bin', 'ocr-hooks.js');

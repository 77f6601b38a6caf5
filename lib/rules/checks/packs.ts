import type { InjectionKind } from '../../packs/injection/injection.ts';
import type { Check } from '../types.ts';

const injection = (kind: InjectionKind) => async (): Promise<Check> =>
  (await import('../../packs/injection/injection.ts')).injectionCheck(kind);

/** The checks of the security, correctness, config and front-end packs. */
export const PACK_CHECKS: Record<string, () => Promise<Check>> = {
  'request-injection': injection('request'),
  'sql-injection': injection('sql'),
  'shell-injection': injection('shell'),
  'eval-injection': injection('eval'),
  'html-injection': injection('html'),
  'path-injection': injection('path'),
  'conflict-markers': async () => (await import('../../packs/conflict-markers.ts')).conflictMarkers,
  'syntax-error': async () => (await import('../../packs/syntax-error.ts')).syntaxError,
  'dropped-await': async () => (await import('../../packs/dropped-await.ts')).droppedAwait,
  'data-syntax': async () => (await import('../../packs/data/syntax.ts')).dataSyntax,
  'data-schema': async () => (await import('../../packs/data/schema.ts')).dataSchema,
  'missing-alt': async () => (await import('../../packs/missing-alt.ts')).missingAlt,
  'token-colours': async () => (await import('../../packs/design-tokens.ts')).offPaletteColours,
  'token-spacing': async () => (await import('../../packs/design-tokens.ts')).offScaleSpacing,
};

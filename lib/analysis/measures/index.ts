export { duplicateBlock } from './duplicates.ts';
export { complexity, functionLength } from './functions.ts';

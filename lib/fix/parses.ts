import { parseTree, type SgNode } from '../code/tree.ts';

/** How many syntax faults the text has; 0 also for a language that cannot be parsed here. */
export function syntaxFaults(language: string, text: string): number {
  if (language === 'json') return isJson(text) ? 0 : 1;
  const root = parseTree(language, text);
  if (!root) return 0;
  // The parser recovers from a missing bracket or body by putting in an empty node, with no ERROR.
  const broken = root.findAll({ rule: { any: [{ kind: 'ERROR' }, { regex: '^$' }] } });
  const faults = broken.filter((node) => node.parent() && !`${node.kind()}`.endsWith('_content')).length;
  return faults + (language === 'python' ? misindentedStatements(root) : 0);
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Python's grammar here forgives an indentation that Python does not. */
function misindentedStatements(root: SgNode): number {
  return [root, ...root.findAll({ rule: { kind: 'block' } })].flatMap((block) => {
    const statements = block.namedChildren().filter((node) => node.kind() !== 'comment');
    const ranges = statements.map((node) => node.range());
    const column = block === root ? 0 : ranges[0]?.start.column;
    return ranges.filter(({ start }, index) => start.line !== ranges[index - 1]?.end.line && start.column !== column);
  }).length;
}

import type { SgNode } from '../../code/tree.ts';
import { isDeclaredNumeric, isHarmlessName, namesPartOfSchema } from './harmless.ts';
import { partsOf } from './parts.ts';
import type { Variables } from './variables.ts';

/** A value that goes into a string, and that the code does not fix. */
export interface Hole {
  /** Where it enters the string. */
  node: SgNode;
  /** As it is written there, and then each thing that it was copied from: `id`, `req.params.id`. */
  aliases: string[];
}

export interface BuiltText {
  /** The fixed text, with `?` for each hole; empty if there is none. */
  text: string;
  holes: Hole[];
}

type Piece = string | Hole;

/** Bounds the work on generated code, such as a concatenation of thousands of terms. */
const MOST_NODES = 500;

/** What the expressions give when joined, seen through concatenation, templates, format calls and variables. */
export function builtText(nodes: SgNode[], variables: Variables): BuiltText {
  const seen = new Set<number>();

  function piecesOf(node: SgNode): Piece[] {
    if (seen.has(node.id()) || seen.size > MOST_NODES) return [];
    seen.add(node.id());
    const parts = partsOf(node);
    if (!parts) return piecesOfName(node.text(), node);
    return parts.flatMap((part) => {
      if (typeof part === 'string') return [part];
      return 'kind' in part ? piecesOf(part) : piecesOfName(part.name, node);
    });
  }

  function piecesOfName(code: string, node: SgNode): Piece[] {
    const isHarmless = isHarmlessName(code, variables.language);
    const hole = { node, aliases: [code] };
    if (!/^[\p{L}\d_$]+$/u.test(code)) return isHarmless ? [] : [hole];

    const { values, isOpen, scope } = variables.sourcesOf(code, node);
    if (scope ? isDeclaredNumeric(code, scope.text(), variables.language) : namesPartOfSchema(code)) return [];
    const pieces = values.flatMap(piecesOf);
    if (isHarmless) return pieces.filter(isText);
    // A plain copy of an unknown value enters the string here, not where it was copied.
    const isCopy = !pieces.some((piece) => isText(piece) && piece.trim().length > 0 && !isDefault(values));
    const placed = pieces.map((piece) =>
      isCopy && !isText(piece) ? { node, aliases: [code, ...piece.aliases] } : piece,
    );
    return isOpen ? [hole, ...placed] : placed;
  }

  const pieces = nodes.flatMap(piecesOf);
  const text = pieces.some(isText) ? pieces.map((piece) => (isText(piece) ? piece : '?')).join('') : '';
  return {
    text,
    holes: pieces.filter((piece, index): piece is Hole => !isText(piece) && !numbersParameter(pieces, index)),
  };
}

function isText(piece: Piece): piece is string {
  return typeof piece === 'string';
}

/** `name = query.name || 'guest'` copies a value; it builds no text. */
function isDefault(values: SgNode[]): boolean {
  return values.every((value) => ['||', '??', 'or'].includes(value.field('operator')?.text() ?? ''));
}

/** As in `WHERE id = $${index}`. */
function numbersParameter(pieces: Piece[], index: number): boolean {
  const before = pieces[index - 1];
  return typeof before === 'string' && /(^|[\s(,=])\$$/.test(before);
}

import { FUNCTION_KINDS } from '../../code/functions.ts';
import { findKinds, type SgNode } from '../../code/tree.ts';
import { asCall, callsIn, endsBefore, firstField } from './calls.ts';

interface Write {
  node: SgNode;
  names: string[];
  values: SgNode[];
  /** `+=` and `.append()` keep what the variable held. */
  adds: boolean;
}

export interface Sources {
  values: SgNode[];
  /** It may also hold something that this file does not show, such as an argument. */
  isOpen: boolean;
  /** The function or file that declares it. */
  scope?: SgNode;
}

const SCRIPT_WRITES = 'variable_declarator assignment_expression augmented_assignment_expression for_in_statement';
const WRITES: Record<string, string> = {
  python: 'assignment augmented_assignment for_statement',
  go: 'short_var_declaration assignment_statement var_spec const_spec range_clause',
  java: 'variable_declarator assignment_expression enhanced_for_statement',
  rust: 'let_declaration assignment_expression compound_assignment_expr const_item for_expression',
};
const APPEND = /^\w+\.(.*\)\.)?(append|push|push_str|WriteString|add|extend)$/;
const BLOCK = /block$|^(program|module|source_file|statement_list|\w+_body|\w+_case|(if|for\w*|while)_statement)$/;

/** Follows the variables of one file to the values that they may hold. */
export class Variables {
  readonly root: SgNode;
  readonly language: string;
  private readonly writes = new Map<number, Write[]>();

  constructor(root: SgNode, language: string) {
    this.root = root;
    this.language = language;
  }

  /** The functions around a node, innermost first, and then the file. */
  scopesOf(node: SgNode): SgNode[] {
    const kinds = FUNCTION_KINDS[this.language] ?? [];
    return [...node.ancestors().filter((ancestor) => kinds.includes(`${ancestor.kind()}`)), this.root];
  }

  sourcesOf(name: string, use: SgNode): Sources {
    for (const [depth, scope] of this.scopesOf(use).entries()) {
      const parameters = firstField(scope, ['parameters', 'parameter'])?.text() ?? '';
      const isParameter = wordsIn(parameters).includes(name);
      const allWrites = this.writesTo(name, scope);
      if (!isParameter && allWrites.length === 0) continue;
      // An outer variable may be set at any time before this function runs.
      const writes = allWrites.filter((write) => depth > 0 || write.values.every((value) => endsBefore(value, use)));
      const last = depth > 0 ? -1 : writes.findLastIndex((write) => !write.adds && alwaysPrecedes(write.node, use));
      const values = writes.slice(Math.max(last, 0)).flatMap((write) => write.values);
      if (!isParameter || last >= 0) return { values, scope, isOpen: false };
      const list = iteratedBy(scope);
      if (!list) return { values, scope, isOpen: true };
      // The second parameter is the item's index.
      const isIndex = /^\([^,{[]+,\s*([\w$]+)/.exec(parameters)?.[1] === name;
      return { values: isIndex ? values : [list, ...values], scope, isOpen: false };
    }
    return { values: [], isOpen: true };
  }

  private writesTo(name: string, scope: SgNode): Write[] {
    const writes = this.writes.get(scope.id()) ?? writesIn(scope, this.language);
    this.writes.set(scope.id(), writes);
    return writes.filter((write) => write.names.includes(name) && this.scopesOf(write.node)[0]?.id() === scope.id());
  }
}

function writesIn(scope: SgNode, language: string): Write[] {
  const assignments = findKinds(scope, (WRITES[language] ?? SCRIPT_WRITES).split(' ')).flatMap((node) => {
    const target = firstField(node, ['name', 'left', 'pattern'])?.text() ?? '';
    const value = firstField(node, ['value', 'right']);
    // `this.name = …` sets no variable, and `items[key] = …` only adds to one.
    const names = target.includes('.') ? [] : wordsIn(target.replace(/(?<=\w)\[.*/s, ''));
    const adds = /\w\[/.test(target) || node.children().some((child) => child.is('+='));
    return value ? [{ node, names, values: [value], adds }] : [];
  });
  const appends = callsIn(scope, language, APPEND).map(({ node, callee, args }) => ({
    node,
    names: wordsIn(callee).slice(0, 1),
    values: args,
    adds: true,
  }));
  return [...assignments, ...appends].sort((a, b) => a.node.range().end.index - b.node.range().end.index);
}

/** The list whose items a callback is given. */
function iteratedBy(callback: SgNode): SgNode | undefined {
  const outer = callback.parent()?.parent();
  const call = outer ? asCall(outer) : undefined;
  return call && /\.(map|forEach)$/.test(call.callee) ? call.receiver : undefined;
}

function alwaysPrecedes(write: SgNode, use: SgNode): boolean {
  const block = write.ancestors().find((ancestor) => BLOCK.test(`${ancestor.kind()}`));
  return block !== undefined && !`${block.kind()}`.endsWith('_statement') && !endsBefore(block, use);
}

function wordsIn(code: string): string[] {
  return code.match(/[\p{L}\d_$]+/gu) ?? [];
}

import type { SgNode } from '../code/tree.ts';
import { childrenOf, enclosing, fieldText, kindOf, lineOf } from './languages/nodes.ts';
import { type Outline, RESULT, type Reference, type Syntax } from './types.ts';

/** How many variables a chain is followed through. */
const MAX_DEPTH = 4;

/** Reads the uses of names in one file, minding the local variables that hide them. */
export class ReferenceReader {
  private readonly binders = new Map<string, { name: SgNode; scope?: SgNode }[]>();

  constructor(
    private readonly root: SgNode,
    private readonly outline: Outline,
    private readonly syntax: Syntax,
  ) {}

  usesOf(names: string[]): Reference[] {
    const uses = new Map<number, SgNode>();
    for (const name of this.namesLike(names)) {
      const use = this.isBinder(name) ? undefined : this.wholeUse(name);
      if (use) uses.set(use.id(), use);
    }
    return [...uses.values()].flatMap((use) => this.referenceAt(use) ?? []);
  }

  private namesLike(names: string[]): SgNode[] {
    const words = names.filter((name) => /^[\p{L}\w$]+$/u.test(name)).map((name) => name.replaceAll('$', '\\$'));
    if (words.length === 0) return [];
    const any = this.syntax.nameKinds.map((kind) => ({ kind }));
    return this.root.findAll({ rule: { any, regex: `^(${words.join('|')})$` } });
  }

  /** Climbs from `b` to `a.b.c`, but not past a call. */
  private wholeUse(name: SgNode): SgNode | undefined {
    let node = name;
    for (let parent = node.parent(); parent; parent = parent.parent()) {
      const fields = this.syntax.members[kindOf(parent)] ?? [];
      const isPart = parent.field(fields[0] ?? '') && fields.some((field) => parent?.field(field)?.id() === node.id());
      if (!isPart && this.unwrapped(parent)?.id() !== node.id()) break;
      node = parent;
      if (kindOf(node) in this.syntax.calls) break;
    }
    const parent = name.parent();
    const isLabel = node === name ? parent && this.syntax.isLabel(name, parent) : enclosing(node, /^use_declaration$/);
    return isLabel ? undefined : node;
  }

  private referenceAt(use: SgNode): Reference | undefined {
    // In Java, `a.b()` is one node.
    const isCallItself = kindOf(use) in this.syntax.calls;
    const call = isCallItself ? use : use.parent();
    const [callee = '', list = ''] = this.syntax.calls[kindOf(call)] ?? [];
    const isCalled = isCallItself || call?.field(callee)?.id() === use.id();
    const chain = isCallItself ? this.chainOf(use, 0)?.slice(0, -1) : this.chainOf(use, 0);
    if (!chain?.length || fieldText(use.parent(), 'left') === use.text()) return undefined;
    const argumentList = isCalled ? call?.field(list) : undefined;
    const name = use.field(this.syntax.members[kindOf(use)]?.[1] ?? '') ?? use;
    if (!argumentList) return { chain, line: lineOf(name) };
    return { chain, line: lineOf(name), call: this.syntax.readArguments(argumentList), isCaught: isCaught(use) };
  }

  private unwrapped(node: SgNode): SgNode | undefined {
    if (!this.syntax.wrappers.test(kindOf(node))) return undefined;
    return node.field('type') ?? childrenOf(node)[0];
  }

  private chainOf(node: SgNode | null | undefined, depth: number): string[] | undefined {
    if (!node || depth > MAX_DEPTH) return undefined;
    const kind = kindOf(node);
    const [object = '', name = ''] = this.syntax.members[kind] ?? [];
    const call = this.syntax.calls[kind];
    if (call || object) {
      const isMember = object && node.field(object);
      const start = this.chainOf(node.field(isMember ? object : (call?.[0] ?? '')), depth);
      return start && [...start, ...(isMember ? [fieldText(node, name)] : []), ...(call ? [RESULT] : [])];
    }
    if (!node.isNamedLeaf()) return this.chainOf(this.unwrapped(node), depth);
    const implied = this.syntax.implied?.(node);
    if (implied) return implied.length > 0 ? implied : undefined;
    return /identifier$|^crate$/.test(kind) ? this.chainOfName(node, depth) : undefined;
  }

  /** A variable that is bound once stands for its declared type, or for what it is set to. */
  private chainOfName(node: SgNode, depth: number): string[] | undefined {
    const around = new Set(node.ancestors().map((ancestor) => ancestor.id()));
    const visible = this.bindersOf(node.text()).filter(({ scope }) => !scope || around.has(scope.id()));
    const local = visible.filter(({ scope }) => scope);
    const [only, ...others] = local.length > 0 ? local : visible;
    const unknown = local.length > 0 ? undefined : [node.text()];
    if (!only || others.length > 0) return unknown;
    const holder = this.holderOf(only.name);
    if (
      !/^(variable_declarator|assignment|\w*parameter(_declaration)?|\w+_(var_)?declaration|var_spec)$/.test(
        kindOf(holder),
      )
    )
      return unknown;
    const type =
      holder?.field('type') ?? (kindOf(holder) === 'variable_declarator' ? holder?.parent()?.field('type') : null);
    if (type && type.text() !== 'var' && !/^(function|method)/.test(kindOf(holder))) {
      const chain = this.chainOf(type, depth + 1);
      return chain && local.length > 0 ? [...chain, RESULT] : unknown;
    }
    const value = holder?.field('value') ?? holder?.field('right');
    const isFirst = only.name.prev() === null || kindOf(only.name.parent()) !== 'expression_list';
    const chain = this.chainOf(kindOf(value) === 'expression_list' ? childrenOf(value)[0] : value, depth + 1);
    return isFirst && chain?.at(-1) === RESULT && !/parameter/.test(kindOf(holder)) ? chain : unknown;
  }

  private bindersOf(text: string): { name: SgNode; scope?: SgNode }[] {
    let binders = this.binders.get(text);
    if (!binders) {
      const importLines = this.outline.imports.filter((each) => each.as === text).map((each) => each.line);
      const names = this.namesLike([text]).filter((name) => this.isBinder(name) && !importLines.includes(lineOf(name)));
      binders = names.flatMap((name) => {
        // A function's own name belongs to the scope around it.
        const holder = name.parent();
        const isOwnName =
          holder?.field('name')?.id() === name.id() && !/expression$|for_statement$/.test(kindOf(holder));
        const start = isOwnName && holder ? holder : name;
        const isMethod = /^(impl|trait)_item$/.test(kindOf(holder?.parent()?.parent()));
        return isMethod ? [] : [{ name, scope: enclosing(start, this.syntax.scopeKinds) }];
      });
      this.binders.set(text, binders);
    }
    return binders;
  }

  /** Go lists the names that one statement declares. */
  private holderOf(name: SgNode): SgNode | null | undefined {
    const parent = name.parent();
    return kindOf(parent) === 'expression_list' ? parent?.parent() : parent;
  }

  private isBinder(name: SgNode): boolean {
    const holder = this.holderOf(name);
    const ids = [name.id(), name.parent()?.id()];
    return (this.syntax.binders[kindOf(holder)] ?? []).some(
      (field) => field === '*' || holder?.fieldChildren(field).some((child) => ids.includes(child.id())),
    );
  }
}

function isCaught(node: SgNode): boolean {
  const around = node.ancestors();
  return around.some(
    (each, index) =>
      /^try_(with_resources_)?statement$/.test(kindOf(each)) &&
      each.field('body')?.id() === around[index - 1]?.id() &&
      childrenOf(each).some((part) => /^(catch|except)_/.test(kindOf(part))),
  );
}

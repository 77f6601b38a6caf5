import { findKinds, type SgNode } from '../../code/tree.ts';
import type { Definition, Import, Outline, Parameter } from '../types.ts';
import {
  byPosition,
  childOfKind,
  childrenOf,
  define,
  emptyOutline,
  enclosing,
  fieldText,
  kindOf,
  lineOf,
  typeChain,
} from './nodes.ts';

/** Any other attribute may be a macro that rewrites its item. */
const INERT =
  /^#\[(derive|cfg|cfg_attr|doc|inline|cold|must_use|allow|expect|warn|deny|deprecated|repr|serde|non_exhaustive|track_caller|command|clap)\b/;

export function rustOutline(root: SgNode): Outline {
  const outline = emptyOutline();
  for (const node of findKinds(root, ['use_declaration'])) {
    const imports = usesOf(node.field('argument'), []).map((each) => ({ ...each, chain: fromFile(each.chain, node) }));
    const useful = imports.filter(({ chain, as }) => chain.join() !== `self,${as}` && chain.join() !== 'self');
    outline.imports.push(...useful);
    if (childOfKind(node, 'visibility_modifier')) outline.exports.push(...useful);
  }
  for (const node of childrenOf(root)) {
    const name = fieldText(node, 'name');
    if (/^(macro_invocation|expression_statement|foreign_mod_item)$/.test(kindOf(node))) outline.isOpen = true;
    else if (
      node.kind() === 'mod_item' &&
      !node.field('body') &&
      attributesOf(node).every((each) => !each.includes('path'))
    ) {
      const manner = attributesOf(node).length > 0 ? 'guarded' : undefined;
      const module: Import = { module: `./${name}`, chain: [], as: name, line: lineOf(node), manner };
      outline.imports.push(module);
      outline.exports.push(module);
    } else outline.definitions.push(...itemOf(node, ''));
  }
  return outline;
}

/** Inside `mod tests { … }`, `super` is the file itself. */
export function fromFile(chain: string[], node: SgNode): string[] {
  if (!/^(self|super)$/.test(chain[0] ?? '')) return chain;
  const inline = enclosing(node, /^mod_item$/);
  if (!inline) return chain;
  return chain[0] === 'super' && !enclosing(inline, /^mod_item$/) ? ['self', ...chain.slice(1)] : ['?'];
}

function usesOf(node: SgNode | null, prefix: string[]): Import[] {
  if (!node) return [];
  const extended = (path: string): string[] => [...prefix, ...path.split('::').map((name) => name.trim())];
  const line = lineOf(node);
  if (node.kind() === 'use_list') return childrenOf(node).flatMap((each) => usesOf(each, prefix));
  if (node.kind() === 'scoped_use_list') return usesOf(node.field('list'), extended(fieldText(node, 'path')));
  if (node.kind() === 'use_wildcard') return [{ chain: extended(node.text()).slice(0, -1), as: '*', line }];
  const path = node.kind() === 'use_as_clause' ? fieldText(node, 'path') : node.text();
  const chain = path === 'self' ? prefix : extended(path);
  return [{ chain, as: fieldText(node, 'alias') || chain.at(-1), line }];
}

function attributesOf(node: SgNode): string[] {
  const attributes: string[] = [];
  for (let each = node.prev(); each && /^attribute_item$|comment$/.test(kindOf(each)); each = each.prev()) {
    if (each.kind() === 'attribute_item') attributes.push(each.text());
  }
  return attributes;
}

function itemOf(node: SgNode, prefix: string): Definition[] {
  const inner = (owner: string): Definition[] =>
    childrenOf(node.field('body')).flatMap((each) => itemOf(each, `${owner}.`));
  if (node.kind() === 'impl_item') {
    const owner = typeChain(node.field('type'))?.at(-1);
    return owner && !node.field('trait') ? inner(prefix + owner) : [];
  }
  if (!node.field('name')) return [];
  const name = prefix + fieldText(node, 'name');
  const isInert = attributesOf(node).every((each) => INERT.test(each));
  if (node.field('parameters')) return [isInert ? functionOf(name, node) : define(name, 'function', node)];
  if (/^(field_declaration|enum_variant)$/.test(kindOf(node))) return [define(name, 'field', node)];
  if (!node.field('body')) return [define(name, 'value', node)];
  const hasFields = isInert && node.kind() === 'struct_item' && kindOf(node.field('body')) === 'field_declaration_list';
  return [{ ...define(name, 'type', node), signatures: hasFields ? [fieldsOf(node)] : undefined }, ...inner(name)];
}

function functionOf(name: string, node: SgNode): Definition {
  const all = childrenOf(node.field('parameters'));
  const parameters = all.filter((each) => each.kind() === 'parameter' && !/\bself$/.test(fieldText(each, 'pattern')));
  const definition = define(name, 'function', node);
  if (all.some((each) => each.kind() === 'attribute_item')) return definition;
  const returns = typeChain(node.field('return_type'));
  return {
    ...definition,
    signatures: [parameters.map((each) => byPosition(fieldText(each, 'pattern')))],
    hasReceiver: all.length > parameters.length,
    returns: returns?.[0] === 'Self' ? name.split('.').slice(0, -1) : returns,
  };
}

function fieldsOf(node: SgNode): Parameter[] {
  return childrenOf(node.field('body'))
    .filter((each) => each.kind() === 'field_declaration')
    .map((each) => ({
      name: fieldText(each, 'name'),
      need: attributesOf(each).some((attribute) => attribute.startsWith('#[cfg(')) ? 'optional' : 'required',
      passedBy: 'name',
    }));
}

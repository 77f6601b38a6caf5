import type { SgNode } from '../../code/tree.ts';
import { type Import, type Outline, WHOLE_MODULE } from '../types.ts';
import { childOfKind, childrenOf, emptyOutline, enclosing, fieldText, kindOf, lineOf } from './nodes.ts';
import { declarations, definitionsOf } from './script-definitions.ts';

/** Any way to add to CommonJS exports, other than the plain ones that are read here. */
const WRITES_EXPORTS = /\bmodule\.exports\b(?!\.\w)|\bexports(\.[\w$]+)?\s*(=[^=]|[,)[])/;

export function scriptOutline(root: SgNode, path: string): Outline {
  const isTyped = /\.[cm]?tsx?$/.test(path);
  const outline = { ...emptyOutline(), imports: requiredModules(root) };
  let hasUnreadExports = false;
  for (const node of childrenOf(root)) {
    if (node.kind() === 'import_statement') outline.imports.push(...importsOf(node));
    else if (node.kind() === 'export_statement') readExport(node, outline, isTyped);
    else if (!readCommonJs(node, outline, isTyped)) {
      hasUnreadExports ||= WRITES_EXPORTS.test(node.text());
      const declared = declarations(node, isTyped);
      outline.definitions.push(...declared.filter(({ name }) => !outline.imports.some((each) => each.as === name)));
    }
  }
  // A declaration file exports even what it does not mark.
  outline.isOpen ||= hasUnreadExports || /\.d\.[cm]?ts$/.test(path);
  const exported = new Set(outline.exports.map((each) => each.chain[0]));
  for (const each of outline.definitions) each.isPrivate ||= !exported.has(each.name.split('.')[0]);
  return outline;
}

function unquoted(node: SgNode | null | undefined): string | undefined {
  return node?.text().replace(/^['"]|['"]$/g, '');
}

function importsOf(node: SgNode): Import[] {
  const required = childOfKind(node, 'import_require_clause');
  const module = unquoted((required ?? node).field('source'));
  const whole = { module, chain: [], line: lineOf(node) };
  if (required) return [{ ...whole, as: childrenOf(required)[0]?.text() }];
  const bound = childrenOf(childOfKind(node, 'import_clause')).flatMap((part): Import[] => {
    if (part.kind() === 'identifier') return [{ ...whole, chain: ['default'], as: part.text() }];
    if (part.kind() === 'namespace_import') return [{ ...whole, as: childrenOf(part)[0]?.text() }];
    return specifiers(part, module);
  });
  return bound.length > 0 ? bound : [whole];
}

function specifiers(list: SgNode, module?: string): Import[] {
  return childrenOf(list).map((each) => {
    const name = unquoted(each.field('name')) ?? '';
    return { module, chain: [name], as: unquoted(each.field('alias')) ?? name, line: lineOf(each) };
  });
}

/** `require('x')` and `import('x')`, with the names that their value is given. */
function requiredModules(root: SgNode): Import[] {
  if (!/\b(require|import)\(/.test(root.text())) return [];
  const calls = root.findAll({
    rule: { kind: 'call_expression', has: { field: 'function', regex: '^(require|import)$' } },
  });
  return calls.flatMap((call): Import[] => {
    const [source] = childrenOf(call.field('arguments'));
    if (kindOf(source) !== 'string') return [];
    const manner = enclosing(call, /^try_statement$/) ? 'guarded' : 'lenient';
    const whole: Import = { module: unquoted(source), chain: [], line: lineOf(call), manner };
    let value = fieldText(call, 'function') === 'import' ? call.parent() : call;
    if (value !== call && kindOf(value) !== 'await_expression') return [whole];
    const chain = kindOf(value?.parent()) === 'member_expression' ? [fieldText(value?.parent(), 'property')] : [];
    if (chain.length > 0) value = value?.parent() ?? null;
    const name = kindOf(value?.parent()) === 'variable_declarator' ? value?.parent()?.field('name') : undefined;
    if (kindOf(name) === 'identifier') return [{ ...whole, chain, as: name?.text() }];
    const parts = childrenOf(name).flatMap((part) => {
      const key = fieldText(part, 'key') || part.text();
      const as = fieldText(part, 'value') || key;
      return /^[\w$]+$/.test(key + as) ? [{ ...whole, chain: [...chain, key], as, line: lineOf(part) }] : [];
    });
    return [whole, ...parts];
  });
}

function readExport(node: SgNode, outline: Outline, isTyped: boolean): void {
  const line = lineOf(node);
  const module = unquoted(node.field('source'));
  const clause = childOfKind(node, 'export_clause');
  const declaration = node.field('declaration');
  const isDefault = childOfKind(node, 'default') !== undefined;
  if (clause) outline.exports.push(...specifiers(clause, module));
  else if (module) {
    const as = childrenOf(childOfKind(node, 'namespace_export'))[0]?.text() ?? '*';
    outline.exports.push({ module, chain: [], as, line });
  } else if (declaration) {
    const declared = declarations(declaration, isTyped);
    outline.isOpen ||= declared.length === 0;
    outline.definitions.push(...declared);
    for (const { name, startLine } of declared.filter((each) => !each.name.includes('.'))) {
      outline.exports.push({ chain: [name], as: isDefault ? 'default' : name, line: startLine });
    }
  } else {
    outline.isCommonJs ||= !isDefault;
    outline.isOpen ||= !isDefault;
    const value = childrenOf(node).at(-1);
    if (value) exportValue(isDefault ? 'default' : WHOLE_MODULE, value, node, outline, isTyped);
  }
}

function readCommonJs(statement: SgNode, outline: Outline, isTyped: boolean): boolean {
  const node =
    statement.kind() === 'expression_statement' ? childOfKind(statement, 'assignment_expression') : undefined;
  const [target, name] = /^(?:(?:module\.)?exports\.([\w$]+)|module\.exports)$/.exec(fieldText(node, 'left')) ?? [];
  const value = node?.field('right');
  if (!target || !node || !value) return false;
  outline.isCommonJs = true;
  outline.isOpen ||= WRITES_EXPORTS.test(value.text()) || (!name && value.kind() !== 'object');
  if (name || value.kind() !== 'object') exportValue(name ?? WHOLE_MODULE, value, node, outline, isTyped);
  else {
    for (const entry of childrenOf(value)) {
      const key = unquoted(entry.field('key') ?? entry.field('name') ?? entry) ?? '';
      if (!/^[\w$]+$/.test(key) || childOfKind(entry, 'get')) outline.isOpen = true;
      else exportValue(key, entry.field('value') ?? entry, entry, outline, isTyped);
    }
  }
  return true;
}

function exportValue(as: string, value: SgNode, holder: SgNode, outline: Outline, isTyped: boolean): void {
  const isName = /identifier$/.test(kindOf(value));
  // A value with no name of its own must not be taken for a local one that is called the same.
  const name = isName ? value.text() : `exports:${as}`;
  if (!isName) outline.definitions.push(...definitionsOf(name, value, isTyped, holder));
  outline.exports.push({ chain: [name], as, line: lineOf(holder) });
}

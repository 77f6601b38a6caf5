import { posix } from 'node:path';
import type { SgNode } from '../../code/tree.ts';
import type { Project } from '../project.ts';
import type { Arguments, Definition, Import, Language, Module, Outline, Parameter } from '../types.ts';
import {
  byPosition,
  childOfKind,
  childrenOf,
  define,
  emptyOutline,
  fieldText,
  kindOf,
  lineOf,
  typeChain,
} from './nodes.ts';

export const go: Language = {
  family: 'go',
  outline,
  locate,
  packages: {
    siblings: (from, _outline, project) => sourcesIn(posix.dirname(from), project),
    declaration: (name) => new RegExp(`(^\\s*|\\b(func|type|var|const)\\s+|[(),]\\s*)${name}(?!\\w)`, 'm'),
    builtIn: /^(any|append|cap|clear|close|comparable|copy|delete|error|len|make|max|min|new|print|println)$/,
  },
  syntax: {
    nameKinds: ['identifier', 'type_identifier', 'field_identifier', 'package_identifier'],
    binders: {
      short_var_declaration: ['left'],
      range_clause: ['left'],
      receive_statement: ['left'],
      type_switch_statement: ['alias'],
      var_spec: ['name'],
      const_spec: ['name'],
      type_spec: ['name'],
      type_alias: ['name'],
      parameter_declaration: ['name'],
      variadic_parameter_declaration: ['name'],
      type_parameter_declaration: ['name'],
      function_declaration: ['name'],
    },
    scopeKinds: /^((function|method)_declaration|func_literal|function_type|method_elem)$/,
    members: { selector_expression: ['operand', 'field'], qualified_type: ['package', 'name'] },
    calls: { call_expression: ['function', 'arguments'], composite_literal: ['type', 'body'] },
    wrappers: /^(pointer_type|generic_type|parenthesized_expression|unary_expression)$/,
    isLabel: (name, parent) =>
      name.kind() === 'field_identifier' ||
      /^(import_spec|package_clause)$/.test(kindOf(parent)) ||
      parent.parent()?.field('key')?.id() === parent.id(),
    readArguments,
  },
};

function outline(root: SgNode): Outline {
  const result = emptyOutline();
  for (const node of childrenOf(root)) {
    if (node.kind() === 'package_clause') result.packageName = childrenOf(node)[0]?.text();
    else if (node.kind() === 'import_declaration') result.imports.push(...specsOf(node).map(importOf));
    else if (node.field('parameters')) result.definitions.push(functionOf(node, receiverOf(node)));
    else result.definitions.push(...specsOf(node).flatMap(definitionsOf));
  }
  return result;
}

function specsOf(node: SgNode): SgNode[] {
  return childrenOf(node).flatMap((child) => (kindOf(child).endsWith('_spec_list') ? childrenOf(child) : child));
}

function importOf(spec: SgNode): Import {
  const module = fieldText(spec, 'path').slice(1, -1);
  const name = fieldText(spec, 'name') || posix.basename(module.replace(/\/v\d+$/, ''));
  return { module, chain: [], as: name === '.' ? '*' : name, line: lineOf(spec) };
}

function receiverOf(node: SgNode): string | undefined {
  return /\w+/.exec(fieldText(childrenOf(node.field('receiver'))[0], 'type'))?.[0];
}

function functionOf(node: SgNode, owner?: string): Definition {
  const parameters = childrenOf(node.field('parameters')).flatMap((each) => {
    const need = each.kind() === 'variadic_parameter_declaration' ? 'rest' : 'required';
    const names = namesOf(each);
    return (names.length > 0 ? names : [each.text()]).map((name) => byPosition(name, need));
  });
  const result = node.field('result');
  const returns = typeChain(kindOf(result) === 'parameter_list' ? childrenOf(result)[0]?.field('type') : result);
  const name = (owner ? `${owner}.` : '') + fieldText(node, 'name');
  return { ...define(name, 'function', node), signatures: [parameters], hasReceiver: owner !== undefined, returns };
}

function namesOf(node: SgNode): string[] {
  return node.fieldChildren('name').flatMap((name) => (name.isNamed() ? name.text() : []));
}

function definitionsOf(spec: SgNode): Definition[] {
  if (spec.kind() !== 'type_spec') return namesOf(spec).map((name) => define(name, 'value', spec));
  const name = fieldText(spec, 'name');
  const body = childOfKind(spec.field('type'), 'field_declaration_list');
  const type = define(name, 'type', spec, body);
  if (!body) {
    const methods = childrenOf(spec.field('type')).filter((each) => each.kind() === 'method_elem');
    return [type, ...methods.map((each) => functionOf(each, name))];
  }
  const fields = childrenOf(body).flatMap((field) => {
    const embedded = /(\w+)(\[.*\])?$/.exec(fieldText(field, 'type'))?.[1] ?? '';
    return (field.field('name') ? namesOf(field) : [embedded]).map((key) => ({ key, field }));
  });
  const keys = fields.map(({ key }): Parameter => ({ name: key, need: 'optional', passedBy: 'name' }));
  return [
    { ...type, signatures: [keys], isClosed: fields.every(({ field }) => field.field('name')) },
    ...fields.map(({ key, field }) => define(`${name}.${key}`, 'field', field)),
  ];
}

async function sourcesIn(folder: string, project: Project): Promise<string[]> {
  return (await project.filesIn(folder)).filter((path) => path.endsWith('.go'));
}

async function locate(specifier: string, _from: string, project: Project): Promise<Module> {
  const files: string[] = [];
  for (const manifest of await project.filesNamed('go.mod')) {
    const module = /^module\s+"?([^\s"]+)/m.exec((await project.text(manifest)) ?? '')?.[1];
    if (!module || !`${specifier}/`.startsWith(`${module}/`)) continue;
    files.push(...(await sourcesIn(posix.join(posix.dirname(manifest), specifier.slice(module.length)), project)));
  }
  return { files: files.filter((path) => !path.endsWith('_test.go') || path.endsWith('export_test.go')) };
}

function readArguments(list: SgNode): Arguments {
  const items = childrenOf(list);
  if (list.kind() === 'literal_value') {
    const named = items.map((item) => fieldText(item, 'key'));
    return { positional: 0, named, isSpread: named.includes('') };
  }
  // `f(g())` passes all that g returns.
  const isSpread =
    kindOf(items.at(-1)) === 'variadic_argument' || (items.length === 1 && kindOf(items[0]) === 'call_expression');
  return { positional: items.length, named: [], isSpread };
}

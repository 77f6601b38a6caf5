import { posix } from 'node:path';
import type { SgNode } from '../../code/tree.ts';
import { foldersAbove } from '../paths.ts';
import type { Project } from '../project.ts';
import { type Arguments, type Language, type Module, RESULT } from '../types.ts';
import { childrenOf, enclosing, fieldText, kindOf } from './nodes.ts';
import { pythonOutline } from './python-outline.ts';

export const python: Language = {
  family: 'python',
  outline: pythonOutline,
  locate,
  syntax: {
    nameKinds: ['identifier'],
    binders: {
      assignment: ['left'],
      named_expression: ['name'],
      for_statement: ['left'],
      for_in_clause: ['left'],
      pattern_list: ['*'],
      tuple_pattern: ['*'],
      list_pattern: ['*'],
      as_pattern_target: ['*'],
      parameters: ['*'],
      lambda_parameters: ['*'],
      typed_parameter: ['*'],
      default_parameter: ['name'],
      typed_default_parameter: ['name'],
      list_splat_pattern: ['*'],
      dictionary_splat_pattern: ['*'],
      function_definition: ['name'],
      class_definition: ['name'],
    },
    scopeKinds: /^((function|class)_definition|lambda|\w+_comprehension|generator_expression)$/,
    members: { attribute: ['object', 'attribute'] },
    calls: { call: ['function', 'arguments'] },
    wrappers: /^(type|parenthesized_expression)$/,
    isLabel: (name, parent) =>
      /^(dotted_name|aliased_import)$/.test(kindOf(parent)) ||
      (parent.kind() === 'keyword_argument' && parent.field('name')?.id() === name.id()),
    implied: (node) => (node.text() === 'self' ? selfOf(node) : undefined),
    readArguments,
  },
};

/** The module or package at a path with no extension. */
export async function pythonModule(base: string, project: Project): Promise<Module> {
  const forms = ['.py', '.pyi', '.pyx', '/__init__.py', '/__init__.pyi'];
  const files = await project.existing(forms.map((form) => posix.normalize(base + form)));
  return { files, folder: (await project.hasFolder(base)) ? base : undefined };
}

async function locate(specifier: string, from: string, project: Project): Promise<Module> {
  const [, dots = '', dotted = ''] = /^(\.*)(.*)$/s.exec(specifier) ?? [];
  const path = dotted.replaceAll('.', '/');
  if (dots) return pythonModule(posix.join(from, '../'.repeat(dots.length), path, '.').replace(/\/$/, ''), project);
  let namespace: Module = { files: [] };
  // An absolute import starts at a folder that is no package itself. The nearest one wins.
  for (const folder of foldersAbove(from)) {
    const isPackage = (await project.existing([posix.join(folder, '__init__.py')])).length > 0;
    if (isPackage && folder !== '.') continue;
    for (const root of [folder, posix.join(folder, 'src')]) {
      const module = await pythonModule(posix.join(root, path), project);
      if (module.files.length > 0 && !module.files.includes(from)) return module;
      if (module.folder && !namespace.folder) namespace = module;
    }
  }
  return namespace;
}

function selfOf(node: SgNode): string[] {
  const owner = enclosing(node, /^class_definition$/);
  const isTopLevel = owner && !enclosing(owner, /^(function|class)_definition$/);
  return isTopLevel ? [fieldText(owner, 'name'), RESULT] : [];
}

function readArguments(list: SgNode): Arguments {
  const items = list.kind() === 'argument_list' ? childrenOf(list) : [list];
  const named = items.filter((item) => item.kind() === 'keyword_argument').map((item) => fieldText(item, 'name'));
  return {
    positional: items.length - named.length,
    named,
    isSpread: items.some((item) => /_splat$/.test(kindOf(item))),
  };
}

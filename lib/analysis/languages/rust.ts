import { posix } from 'node:path';
import type { SgNode } from '../../code/tree.ts';
import { foldersAbove } from '../paths.ts';
import type { Project } from '../project.ts';
import { type Arguments, type Language, type Module, RESULT } from '../types.ts';
import { childrenOf, countArguments, enclosing, fieldText, kindOf, typeChain } from './nodes.ts';
import { fromFile, rustOutline } from './rust-outline.ts';

/** A file whose submodules lie beside it, rather than in a folder of its name. */
const CRATE_ROOT = /(^|\/)((lib|main|build)\.rs|(bin|tests|examples|benches)\/[^/]+)$/;

export const rust: Language = {
  family: 'rust',
  outline: rustOutline,
  locate,
  syntax: {
    nameKinds: ['identifier', 'type_identifier', 'field_identifier', 'shorthand_field_identifier'],
    binders: {
      let_declaration: ['pattern'],
      let_condition: ['pattern'],
      for_expression: ['pattern'],
      parameter: ['pattern'],
      closure_parameters: ['*'],
      tuple_pattern: ['*'],
      tuple_struct_pattern: ['*'],
      slice_pattern: ['*'],
      field_pattern: ['*'],
      match_pattern: ['*'],
      mut_pattern: ['*'],
      ref_pattern: ['*'],
      reference_pattern: ['*'],
      type_parameter: ['name'],
      function_item: ['name'],
      struct_item: ['name'],
      enum_item: ['name'],
      mod_item: ['name'],
    },
    scopeKinds: /^(function_item|closure_expression|mod_item|function_signature_item)$/,
    members: {
      field_expression: ['value', 'field'],
      scoped_identifier: ['path', 'name'],
      scoped_type_identifier: ['path', 'name'],
    },
    calls: { call_expression: ['function', 'arguments'], struct_expression: ['name', 'body'] },
    wrappers: /^(generic_(type|function|type_with_turbofish)|parenthesized_expression|reference_type)$/,
    isLabel: (name, parent) =>
      name.kind() === 'field_identifier' ||
      /^(token_tree|attribute|macro_invocation|lifetime|enum_variant)$/.test(kindOf(parent)) ||
      enclosing(name, /^use_declaration$/) !== undefined,
    implied,
    readArguments,
  },
};

function implied(node: SgNode): string[] | undefined {
  const text = node.text();
  const isPath = /^scoped_/.test(kindOf(node.parent()));
  if (text === 'super' || (text === 'self' && isPath)) return fromFile([text], node);
  if (text !== 'self' && text !== 'Self') return undefined;
  const owner = typeChain(enclosing(node, /^(impl|trait)_item$/)?.field('type'));
  return owner && !enclosing(node, /^mod_item$/) ? [...owner, ...(text === 'self' ? [RESULT] : [])] : [];
}

async function locate(specifier: string, from: string, project: Project): Promise<Module> {
  const inFolder = (folder: string, ...names: string[]): string[] => names.map((name) => posix.join(folder, name));
  const ownsFolder = CRATE_ROOT.test(from) || posix.basename(from) === 'mod.rs';
  const folder = ownsFolder ? posix.dirname(from) : from.replace(/\.rs$/, '');
  if (specifier === 'self' || (specifier === 'crate' && CRATE_ROOT.test(from))) return { files: [from] };
  if (specifier.startsWith('./')) {
    return { files: await project.existing(inFolder(folder, `${specifier}.rs`, `${specifier}/mod.rs`)) };
  }
  if (specifier === 'super') {
    const parent = posix.dirname(folder);
    return { files: await project.existing([`${parent}.rs`, ...inFolder(parent, 'mod.rs', 'lib.rs', 'main.rs')]) };
  }
  if (specifier !== 'crate') return { files: await libraryNamed(specifier, project) };
  const roots = await project.existing(foldersAbove(from).flatMap((each) => inFolder(each, 'lib.rs', 'main.rs')));
  return { files: roots.filter((path) => posix.dirname(path) === posix.dirname(roots[0] ?? '')) };
}

async function libraryNamed(name: string, project: Project): Promise<string[]> {
  const manifests = await project.filesNamed('Cargo.toml');
  const texts = await Promise.all(manifests.map((path) => project.text(path)));
  const own = manifests.filter(
    (_, index) => /^name\s*=\s*"(.+?)"/m.exec(texts[index] ?? '')?.[1]?.replaceAll('-', '_') === name,
  );
  return project.existing(own.map((path) => posix.join(path, '../src/lib.rs')));
}

function readArguments(list: SgNode): Arguments {
  if (list.kind() === 'arguments') return countArguments(list, 'attribute_item');
  const items = childrenOf(list);
  const named = items.map((item) => fieldText(item, 'field') || item.text());
  // `..base` fills in the rest, and an attribute may leave a field out.
  return { positional: 0, named, isSpread: items.some((item) => /^(\.\.|#)/.test(item.text())) };
}

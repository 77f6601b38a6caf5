import { posix } from 'node:path';
import type { SgNode } from '../../code/tree.ts';
import type { Project } from '../project.ts';
import { type Definition, type Import, type Language, type Outline, type Parameter, RESULT } from '../types.ts';
import {
  byPosition,
  childOfKind,
  childrenOf,
  countArguments,
  define,
  emptyOutline,
  enclosing,
  fieldText,
  kindOf,
  lineOf,
  typeChain,
} from './nodes.ts';

const TYPE = /^(class|interface|enum|record|annotation_type)_declaration$/;
/** Any other annotation on a type may generate members, as Lombok's do. */
const GENERATES =
  /@(?!Deprecated|SuppressWarnings|FunctionalInterface|NullMarked|Service|Component|Repository|interface)/;
const OF_OBJECT = /^(equals|hashCode|toString|clone|finalize|wait|notify|notifyAll)$/;

export const java: Language = {
  family: 'java',
  outline,
  locate: async (specifier, _from, project) => ({ files: await filesOfPackage(specifier, project) }),
  packages: {
    siblings: async (from, { packageName }, project) =>
      packageName ? filesOfPackage(packageName, project) : sources(await project.filesIn(posix.dirname(from))),
    declaration: (name) => new RegExp(`\\b(class|interface|enum|record|object|trait)\\s+${name}(?![\\w$])`),
    builtIn: /^(Object|String|Record|Module|Process|Thread|Math|System|Number|Error|Exception|Iterable|Comparable)$/,
  },
  syntax: {
    nameKinds: ['identifier', 'type_identifier'],
    binders: {
      variable_declarator: ['name'],
      formal_parameter: ['name'],
      catch_formal_parameter: ['name'],
      enhanced_for_statement: ['name'],
      resource: ['name'],
      instanceof_expression: ['name'],
      lambda_expression: ['parameters'],
      inferred_parameters: ['*'],
      type_parameter: ['*'],
      class_declaration: ['name'],
      interface_declaration: ['name'],
      enum_declaration: ['name'],
      record_declaration: ['name'],
    },
    scopeKinds: /^((method|constructor|class|interface|enum|record)_declaration|lambda_expression)$/,
    members: { field_access: ['object', 'field'], method_invocation: ['object', 'name'] },
    calls: { method_invocation: ['name', 'arguments'], object_creation_expression: ['type', 'arguments'] },
    wrappers: /^(generic_type|parenthesized_expression)$/,
    isLabel: (name, parent) =>
      /^(scoped_\w+|switch_label|enum_constant|element_value_pair|method_reference)$/.test(kindOf(parent)) ||
      (/^(method|(compact_)?constructor)_declaration$/.test(kindOf(parent)) && name.kind() === 'identifier'),
    implied,
    readArguments: (list) => countArguments(list),
  },
};

function outline(root: SgNode): Outline {
  const result = emptyOutline();
  for (const node of childrenOf(root)) {
    if (node.kind() === 'package_declaration') result.packageName = childrenOf(node).at(-1)?.text();
    else if (node.kind() === 'import_declaration') result.imports.push(importOf(node));
    else if (TYPE.test(kindOf(node))) result.definitions.push(...typeOf(node, ''));
  }
  return result;
}

function importOf(node: SgNode): Import {
  const names = childrenOf(node)[0]?.text().split('.') ?? [];
  const firstType = names.findIndex((name) => /^[A-Z]/.test(name));
  const chain = firstType < 0 ? [] : names.splice(firstType);
  return { module: names.join('.'), chain, as: childOfKind(node, 'asterisk') ? '*' : chain.at(-1), line: lineOf(node) };
}

function typeOf(node: SgNode, prefix: string): Definition[] {
  const name = prefix + fieldText(node, 'name');
  const body = childrenOf(node.field('body')).flatMap((each) =>
    each.kind() === 'enum_body_declarations' ? childrenOf(each) : each,
  );
  const isWhole = !GENERATES.test(childOfKind(node, 'modifiers')?.text() ?? '');
  const type = define(name, 'type', node);
  const constructors = body.filter((each) => each.kind() === 'constructor_declaration');
  // A record's header is a constructor, and a class with none takes no arguments.
  const signatures = [...constructors, ...(node.field('parameters') || !constructors[0] ? [node] : [])].map(
    parametersOf,
  );
  const isClosed = isWhole && !/\b(extends|implements|enum|record)\b/.test(type.header);
  return [
    { ...type, signatures: isWhole ? signatures : undefined, isClosed },
    ...constructors.map((each) => define(`${name}.constructor`, 'function', each)),
    ...body.flatMap((member) => memberOf(member, `${name}.`)),
  ];
}

function memberOf(node: SgNode, prefix: string): Definition[] {
  if (TYPE.test(kindOf(node))) return typeOf(node, prefix);
  const name = fieldText(node, 'name');
  const modifiers = childOfKind(node, 'modifiers')?.text() ?? '';
  const isPrivate = /\bprivate\b/.test(modifiers);
  if (node.kind() === 'enum_constant') return [define(prefix + name, 'field', node)];
  if (node.kind() !== 'method_declaration') {
    const fields = node.fieldChildren('declarator').filter((each) => each.isNamed());
    return fields.map((each) => ({ ...define(prefix + fieldText(each, 'name'), 'field', node), isPrivate }));
  }
  if (OF_OBJECT.test(name)) return [];
  // The supertype still has what an override took.
  const signatures = modifiers.includes('@Override') ? undefined : [parametersOf(node)];
  return [
    { ...define(prefix + name, 'function', node), signatures, isPrivate, returns: typeChain(node.field('type')) },
  ];
}

function parametersOf(node: SgNode): Parameter[] {
  return childrenOf(node.field('parameters'))
    .filter((each) => each.kind() !== 'receiver_parameter')
    .map((each) => byPosition(fieldText(each, 'name'), each.kind() === 'spread_parameter' ? 'rest' : 'required'));
}

/** `this`, and the owner of a method that is called by its bare name. */
function implied(node: SgNode): string[] | undefined {
  const parent = node.parent();
  const isBareCall = kindOf(parent) === 'method_invocation' && !parent?.field('object');
  if (node.kind() !== 'this' && !isBareCall) return undefined;
  const body = enclosing(node, /^(class|interface|enum)_body$/);
  const owners = (body?.ancestors() ?? []).filter((each) =>
    /_declaration$|^object_creation|^enum_constant/.test(kindOf(each)),
  );
  if (!owners.every((each) => TYPE.test(kindOf(each)))) return [];
  const instance = [...owners.map((each) => fieldText(each, 'name')).reverse(), RESULT];
  if (!isBareCall) return instance;
  const isImported = new RegExp(`^import static .*\\.${node.text().replaceAll('$', '\\$')};`, 'm');
  const isOwn = childrenOf(body).some((member) => fieldText(member, 'name') === node.text());
  return !isOwn && isImported.test(node.getRoot().root().text()) ? [node.text()] : [...instance, node.text()];
}

/** A package spans source roots, and languages: a class may have moved to Kotlin. */
async function filesOfPackage(name: string, project: Project): Promise<string[]> {
  const ending = `/${name.replaceAll('.', '/')}`;
  const folders = (await project.foldersNamed(posix.basename(ending))).filter((each) => `/${each}`.endsWith(ending));
  return sources((await Promise.all(folders.map((folder) => project.filesIn(folder)))).flat());
}

function sources(paths: string[]): string[] {
  return paths.filter((path) => /\.(java|kt|groovy|scala)$/.test(path));
}

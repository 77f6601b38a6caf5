import { findKinds, type SgNode } from '../../code/tree.ts';
import type { Definition, Import, Outline, Parameter } from '../types.ts';
import { childOfKind, childrenOf, define, enclosing, fieldText, kindOf, lineOf, typeChain } from './nodes.ts';

/** Decorators known to leave a function's parameters as they are. */
const TRANSPARENT =
  /^@(\w+\.)?(staticmethod|classmethod|abstractmethod|overload|override|final|(lru_)?cache|(async)?contextmanager)\b/;
const COMPOUND = /^(block|(if|try|with|for|while|match)_statement|\w+_clause)$/;
const MAKES_NAMES = /^def __getattr__|\b(globals|locals|vars)\(\)|\bsys\.modules\[|^\s*global |^exec\(/m;

export function pythonOutline(root: SgNode, path: string): Outline {
  const imports = findKinds(root, ['import_statement', 'import_from_statement']).flatMap(importsOf);
  // Any module passes on what it imports, but only a package's is meant to.
  const exports = path.endsWith('__init__.py') ? imports.filter((each) => each.as) : [];
  return { definitions: definitionsIn(root, ''), imports, exports, isOpen: MAKES_NAMES.test(root.text()) };
}

function importsOf(node: SgNode): Import[] {
  const manner = enclosing(node, /^(try_statement|with_statement)$/) && 'guarded';
  const module = fieldText(node, 'module_name');
  if (childOfKind(node, 'wildcard_import')) return [{ module, chain: [], as: '*', line: lineOf(node), manner }];
  return node.fieldChildren('name').flatMap((each): Import[] => {
    const name = fieldText(each, 'name') || each.text();
    const alias = fieldText(each, 'alias');
    const place = { line: lineOf(each), manner } as const;
    if (module) return [{ ...place, module, chain: [name], as: alias || name }];
    if (alias) return [{ ...place, module: name, chain: [], as: alias }];
    const [top] = name.split('.');
    return [
      { ...place, module: top, chain: [], as: top },
      ...(top === name ? [] : [{ ...place, module: name, chain: [] }]),
    ];
  });
}

function definitionsIn(block: SgNode | null, prefix: string): Definition[] {
  return childrenOf(block).flatMap((statement): Definition[] => {
    const kind = kindOf(statement);
    if (COMPOUND.test(kind)) return [...assignedBy(statement, prefix), ...definitionsIn(statement, prefix)];
    if (kind === 'expression_statement') return childrenOf(statement).flatMap((each) => assignedBy(each, prefix));
    if (/^(as_pattern|with_item|type_alias_statement)$/.test(kind)) return namesIn(statement, statement, prefix);
    const node = statement.field('definition') ?? statement;
    const decorators = childrenOf(node === statement ? null : statement)
      .slice(0, -1)
      .map((each) => each.text());
    const name = prefix + fieldText(node, 'name');
    if (node.kind() === 'function_definition') return [functionOf(name, node, decorators)];
    return node.kind() === 'class_definition' ? classOf(name, node, decorators) : [];
  });
}

function assignedBy(node: SgNode, prefix: string): Definition[] {
  const left = /^(assignment|for_statement)$/.test(kindOf(node)) ? node.field('left') : null;
  if (!left || /^(attribute|subscript)$/.test(kindOf(left))) return [];
  const right = node.field('right');
  return [...namesIn(left, node, prefix), ...(right ? assignedBy(right, prefix) : [])];
}

function namesIn(pattern: SgNode, statement: SgNode, prefix: string): Definition[] {
  const names = pattern.text().match(/[\p{L}_][\p{L}\w]*/gu) ?? [];
  return names.map((name) => define(prefix + name, prefix ? 'field' : 'value', statement));
}

function functionOf(name: string, node: SgNode, decorators: string[]): Definition {
  const definition = define(name, 'function', node);
  if (!decorators.every((each) => TRANSPARENT.test(each))) return definition;
  const isBound = name.includes('.') && !decorators.includes('@staticmethod');
  const parameters = parametersOf(node);
  return {
    ...definition,
    signatures: [isBound && parameters[0]?.need !== 'rest' ? parameters.slice(1) : parameters],
    hasReceiver: isBound && !decorators.includes('@classmethod'),
    returns: definition.header.startsWith('async') ? undefined : typeChain(node.field('return_type')),
  };
}

function parametersOf(node: SgNode): Parameter[] {
  const parameters: Parameter[] = [];
  let passedBy: Parameter['passedBy'] = 'either';
  for (const each of childrenOf(node.field('parameters'))) {
    const [, stars, name = ''] = /^(\**)\s*([^:=\s]*)/.exec(each.text()) ?? [];
    if (name === '/') for (const earlier of parameters) earlier.passedBy = 'position';
    else if (stars === '**') parameters.push({ name, need: 'keywords', passedBy: 'name' });
    else if (stars) {
      if (name) parameters.push({ name, need: 'rest', passedBy: 'position' });
      passedBy = 'name';
    } else parameters.push({ name, need: each.field('value') ? 'optional' : 'required', passedBy });
  }
  return parameters;
}

function classOf(name: string, node: SgNode, decorators: string[]): Definition[] {
  const members = definitionsIn(node.field('body'), `${name}.`);
  const named = (member: string): Definition[] => members.filter((each) => each.name === `${name}.${member}`);
  const text = node.text();
  const inherits = childrenOf(node.field('superclasses')).some((base) => base.text() !== 'object');
  const isData = decorators.length === 1 && /^@(dataclasses\.)?dataclass\b/.test(decorators[0] ?? '');
  const isPlain = (isData || decorators.length === 0) && named('__new__').length === 0 && !/metaclass\s*=/.test(text);
  const initializers = named('__init__');
  const generated =
    isData && !inherits && !/kw_only|init\s*=/i.test(decorators + text) ? [dataFields(node)] : undefined;
  const signatures = initializers.length > 0 ? initializers.at(-1)?.signatures : generated;
  const type = define(name, 'type', node);
  const attributes = new Set(
    Array.from(text.matchAll(/\bself\.(\w+)\s*(?::[^=\n]+)?=[^=]/g), ([, key]) => `${name}.${key}`),
  );
  return [
    {
      ...type,
      signatures: isPlain ? signatures : undefined,
      isClosed: isPlain && !inherits && !/[gs]etattr/.test(text),
    },
    ...members,
    ...[...attributes].map((field): Definition => ({ ...type, name: field, kind: 'field', header: field })),
  ];
}

function dataFields(node: SgNode): Parameter[] {
  return childrenOf(node.field('body'))
    .flatMap((statement) => childOfKind(statement, 'assignment') ?? [])
    .filter((field) => field.field('type') && !fieldText(field, 'type').includes('ClassVar'))
    .map((field) => ({
      name: fieldText(field, 'left'),
      need: field.field('right') ? 'optional' : 'required',
      passedBy: 'either',
    }));
}

import type { SgNode } from '../../code/tree.ts';
import { type Language, RESULT } from '../types.ts';
import { countArguments, enclosing, fieldText, kindOf } from './nodes.ts';
import { CLASS } from './script-definitions.ts';
import { locateScript } from './script-modules.ts';
import { scriptOutline } from './script-outline.ts';

export const javascript: Language = {
  family: 'script',
  outline: scriptOutline,
  locate: locateScript,
  hasExplicitExports: true,
  syntax: {
    nameKinds: [
      'identifier',
      'property_identifier',
      'shorthand_property_identifier',
      'shorthand_property_identifier_pattern',
    ],
    binders: {
      variable_declarator: ['name'],
      assignment_expression: ['left'],
      formal_parameters: ['*'],
      required_parameter: ['pattern'],
      optional_parameter: ['pattern'],
      assignment_pattern: ['left'],
      object_assignment_pattern: ['left'],
      rest_pattern: ['*'],
      array_pattern: ['*'],
      object_pattern: ['*'],
      pair_pattern: ['value'],
      arrow_function: ['parameter'],
      catch_clause: ['parameter'],
      for_in_statement: ['left'],
      function_declaration: ['name'],
      generator_function_declaration: ['name'],
      function_expression: ['name'],
      class_declaration: ['name'],
      type_parameter: ['name'],
    },
    scopeKinds:
      /^(arrow_function|(generator_)?function(_\w+)?|method_\w+|catch_clause|for_(in_)?statement|(internal_)?module)$/,
    members: { member_expression: ['object', 'property'], nested_type_identifier: ['module', 'name'] },
    calls: { call_expression: ['function', 'arguments'], new_expression: ['constructor', 'arguments'] },
    wrappers: /^(type_annotation|generic_type|parenthesized_expression|non_null_expression)$/,
    isLabel: (name, parent) =>
      name.kind() === 'property_identifier' || /^(namespace_)?(im|ex)port/.test(kindOf(parent)),
    implied: (node) => (node.kind() === 'this' ? thisOf(node) : undefined),
    readArguments: (list) =>
      list.kind() === 'arguments'
        ? countArguments(list, 'spread_element')
        : { positional: 0, named: [], isSpread: true },
  },
};

export const typescript: Language = {
  ...javascript,
  syntax: { ...javascript.syntax, nameKinds: [...javascript.syntax.nameKinds, 'type_identifier'] },
};

function thisOf(node: SgNode): string[] {
  const holder = enclosing(node, /^(method_definition|\w*field_definition|(generator_)?function(_\w+)?)$/);
  const owner = holder?.parent()?.parent();
  const isTopLevel = /^(program|export_statement)$/.test(kindOf(owner?.parent()));
  return CLASS.test(kindOf(owner)) && isTopLevel ? [fieldText(owner, 'name'), RESULT] : [];
}

import { FUNCTION_KINDS } from '../../code/functions.ts';

/** What each grammar calls the same thing. The checks speak of roles, and so serve every language. */
const KINDS = {
  function: `${Object.values(FUNCTION_KINDS).flat().join(' ')} lambda lambda_expression closure_expression`,
  parameters: 'formal_parameters parameters parameter_list lambda_parameters closure_parameters inferred_parameters',
  block: 'program module source_file statement_block block constructor_body',
  case: `switch_case switch_default switch_block_statement_group expression_case default_case type_case
    communication_case match_arm case_clause switch_rule`,
  if: 'if_statement if_expression elif_clause ternary_expression conditional_expression',
  loop: `while_statement while_expression do_statement loop_expression for_statement for_in_statement for_expression
    enhanced_for_statement`,
  try: 'try_statement try_with_resources_statement',
  catch: 'catch_clause except_clause',
  return: 'return_statement return_expression',
  throw: 'throw_statement raise_statement',
  break: 'break_statement break_expression',
  continue: 'continue_statement continue_expression',
  assign: `assignment assignment_expression assignment_statement augmented_assignment augmented_assignment_expression
    compound_assignment_expr named_expression variable_declarator short_var_declaration var_spec const_spec
    let_declaration`,
  call: 'call call_expression method_invocation new_expression object_creation_expression macro_invocation',
  arguments: 'arguments argument_list',
  member: 'member_expression attribute selector_expression field_access field_expression',
  index: 'subscript_expression subscript index_expression slice_expression array_access',
  binary: 'binary_expression binary_operator boolean_operator comparison_operator instanceof_expression let_chain',
  unary: 'unary_expression unary_operator not_operator reference_expression',
  await: 'await await_expression',
  cast: 'cast_expression type_assertion_expression',
  spread: 'spread_element list_splat dictionary_splat variadic_argument',
  name: `identifier type_identifier package_identifier shorthand_property_identifier
    shorthand_property_identifier_pattern`,
  null: 'null undefined none nil null_literal',
  number: `number integer float int_literal float_literal integer_literal decimal_integer_literal
    decimal_floating_point_literal`,
  string: 'string template_string string_literal interpreted_string_literal raw_string_literal',
  collection: 'object array dictionary list tuple set composite_literal array_creation_expression',
} as const;

export type Role = keyof typeof KINDS | 'other';

export const ROLES: Map<string, Role> = new Map(
  Object.entries(KINDS).flatMap(([role, kinds]) => kinds.split(/\s+/).map((kind) => [kind, role as Role] as const)),
);

/** One spelling for each operator. */
export const OPERATORS: Map<string, string> = new Map(
  Object.entries({ '===': '==', '!==': '!=', is: '==', 'is not': '!=', and: '&&', or: '||', not: '!' }),
);

export function isScript(language: string): boolean {
  return language === 'javascript' || language === 'typescript' || language === 'tsx';
}

/** Where any value can stand as a condition, and no compiler checks a name. */
export function isDynamic(language: string): boolean {
  return isScript(language) || language === 'python';
}

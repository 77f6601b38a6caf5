import { holdsAny, linesHolding } from '../syntax/lines.ts';
import type { Syntax } from '../syntax/node.ts';
import { isLabel, scopeOf } from '../syntax/shapes.ts';
import type { Version } from '../syntax/version.ts';

/** `unclear` counts as neither a use nor a loss, and may be what defines the name. */
export type Standing = 'definition' | 'use' | 'label' | 'unclear';

const IMPORT = /^(import_statement|import_from_statement|import_declaration|use_declaration)$/;
const PATTERN = /pattern|^expression_list$/;
const DECLARES_FIRST =
  /^(variable_declarator|short_var_declaration|let_declaration|assignment|named_expression|range_clause|for_in_clause|(var|const|type)_spec|catch_clause|(class|interface|enum|record|type_alias)_(declaration|definition)|(const|static|struct|enum|type|trait|mod)_item|\w*parameter)$/;
const READS_ANY =
  /^(template_substitution|interpolation|keyword_argument|decorator|jsx_expression|array|list|update_expression|type|type_annotation|generic_type|type_arguments|qualified_type|scoped_identifier|try_expression|extends_clause|class_heritage|superclass|throws|catch_type|(marker_)?annotation|assert_statement|(local_variable|field)_declaration|(pointer|slice|array|reference|union)_type)$/;
const READING_ROLES = /^(member|index|call|arguments|binary|unary|await|return|throw|if|spread|block)$/;

export function standingOf(name: Syntax): Standing {
  const { parent } = name;
  if (!parent || isLabel(name)) return importedAs(name) ? 'definition' : 'label';
  if (name.lineage.some((outer) => IMPORT.test(outer.kind))) return importedAs(name) ? 'definition' : 'unclear';
  if (name.kind === 'shorthand_property_identifier') return 'use';
  const whole = name.lineage.find((outer) => !PATTERN.test(outer.parent?.kind ?? '')) ?? name;
  const holder = whole.parent ?? parent;
  const isType = name.kind === 'type_identifier';
  if (declares(holder, whole))
    return isType && !/type|class|interface|enum|record|_item/.test(holder.kind) ? 'use' : 'definition';
  if (whole !== name && whole.kind !== 'expression_list') return 'unclear';
  if (holder.role === 'assign') return holder.first === whole && name.language === 'python' ? 'unclear' : 'use';
  if (holder.kind === 'pair' || /^jsx_(opening|self_closing)/.test(holder.kind))
    return /^[a-z]/.test(name.key) && holder.kind !== 'pair' ? 'label' : 'use';
  return READING_ROLES.test(holder.role) || READS_ANY.test(holder.kind) ? 'use' : 'unclear';
}

function declares(holder: Syntax, part: Syntax): boolean {
  if (holder.role === 'parameters') return true;
  if (holder.role === 'function') return part !== holder.last && part.kind === 'identifier';
  if (/^(formal_parameter|parameter_declaration)$/.test(holder.kind)) return part.kind === 'identifier';
  return (
    holder.children.find((child) => child.kind !== 'modifiers' && child.kind !== 'visibility_modifier') === part &&
    DECLARES_FIRST.test(holder.kind)
  );
}

export function importOf(name: Syntax): Syntax | undefined {
  return name.lineage.find((outer) => IMPORT.test(outer.kind));
}

/** Whether this word of an import is the name that it brings in, and not a part of the path to it. */
function importedAs(name: Syntax): boolean {
  const statement = importOf(name);
  if (!statement || !name.parent) return false;
  if (name.language === 'python') {
    const item = name.lineage.find((outer) => outer.parent === statement);
    if (statement.kind === 'import_from_statement' && item === statement.first) return false;
    return item?.kind === 'aliased_import' ? item.last === name : item?.first === name;
  }
  const below = name.lineage.slice(0, name.lineage.indexOf(statement));
  return below.every((part) => !/scoped|use_as|specifier/.test(part.parent?.kind ?? '') || part.parent?.last === part);
}

/** Every place where the word stands as a name. Only the lines that hold it are read. */
export function namesIn({ root, lines }: Pick<Version, 'root' | 'lines'>, word: string): Syntax[] {
  return root.walk(holdsAny(linesHolding(lines, word))).filter((node) => node.role === 'name' && node.key === word);
}

/** Whether `definition` may be the one that `use` means. Blocks are not told apart, which errs toward yes. */
export function reaches(definition: Syntax, use: Syntax): boolean {
  return definition.parent?.kind === 'global_statement' || use.lineage.includes(scopeOfName(definition));
}

/** A function's own name lives in the scope around the function. */
export function scopeOfName(definition: Syntax): Syntax {
  const { parent } = definition;
  const isOwnName = parent?.role === 'function' && parent.children.some((part) => part.role === 'parameters');
  return scopeOf(isOwnName ? parent : definition);
}

/** The uses among `names` that no definition among them reaches. */
export function freeUses(names: Syntax[]): Syntax[] {
  const standings = new Map(names.map((name) => [name, standingOf(name)]));
  const definitions = names.filter((name) => ['definition', 'unclear'].includes(standings.get(name) ?? ''));
  return names.filter((name) => standings.get(name) === 'use' && !definitions.some((it) => reaches(it, name)));
}

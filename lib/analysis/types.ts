import type { LineRange } from '../change/types.ts';
import type { SgNode } from '../code/tree.ts';
import type { Project } from './project.ts';

/** In a chain of names, the value that a call returns or an instance of a type: `Store`, `()`, `get`. */
export const RESULT = '()';

/** The export that stands for a whole module, as after `module.exports = run`. */
export const WHOLE_MODULE = '=';

export interface Parameter {
  name: string;
  /** `rest` takes any number of arguments, and `keywords` any names. */
  need: 'required' | 'optional' | 'rest' | 'keywords';
  passedBy: 'position' | 'name' | 'either';
}

/** Its lines are those of its header. */
export interface Definition extends LineRange {
  /** A member has its owner in front: `Store.get`. */
  name: string;
  kind: 'function' | 'type' | 'field' | 'value';
  header: string;
  /** One list for each overload or constructor. Absent where a decorator or the like may have changed them. */
  signatures?: Parameter[][];
  /** Called through its type, it takes the instance first. */
  hasReceiver?: boolean;
  returns?: string[];
  /** A type that inherits nothing, so that all its members are known. */
  isClosed?: boolean;
  /** No other file can use it. */
  isPrivate?: boolean;
}

/** Names to look up one inside the other, in a module or else in the file's own scope. */
export interface Target {
  module?: string;
  chain: string[];
  line: number;
}

export interface Import extends Target {
  /** The name that it binds; `*` for all of the module's. */
  as?: string;
  /** `lenient` yields undefined for a missing name; `guarded` expects that it may fail. */
  manner?: 'lenient' | 'guarded';
}

/** What a file declares and imports. Plain data, so that its tree can be freed. */
export interface Outline {
  definitions: Definition[];
  imports: Import[];
  /** What the file offers besides its definitions; in JavaScript, all that it offers. */
  exports: Import[];
  /** It may offer names that are not listed. */
  isOpen: boolean;
  isCommonJs?: boolean;
  packageName?: string;
}

export interface Arguments {
  positional: number;
  named: string[];
  /** Some are unpacked at run time, so their number is unknown. */
  isSpread: boolean;
}

export interface Reference extends Target {
  call?: Arguments;
  manner?: Import['manner'];
  isImport?: boolean;
  /** It stands in the body of a `try` with a handler. */
  isCaught?: boolean;
}

/** No files and no folder: it is not in this version of the project. */
export interface Module {
  files: string[];
  /** Holds a Python package's submodules. */
  folder?: string;
}

/** How a language writes the use of a name. */
export interface Syntax {
  nameKinds: string[];
  /** For each kind of node that declares a name, the fields that hold it; `*` for any child. */
  binders: Record<string, string[]>;
  /** Kinds that limit the reach of what is declared in them. */
  scopeKinds: RegExp;
  /** The fields that hold `a` and `b` in `a.b`. */
  members: Record<string, [object: string, name: string]>;
  /** The fields that hold `f` and `(x)` in `f(x)`. */
  calls: Record<string, [callee: string, argumentList: string]>;
  /** Kinds that stand for their first child, such as `List<T>` and `&T`. */
  wrappers: RegExp;
  /** True for a name that refers to nothing in scope, such as an argument's label. */
  isLabel(name: SgNode, parent: SgNode): boolean;
  /** What a name such as `this` stands for. */
  implied?(node: SgNode): string[] | undefined;
  readArguments(list: SgNode): Arguments;
}

export interface Language {
  /** Files import only from their own family. */
  family: string;
  syntax: Syntax;
  outline(root: SgNode, path: string): Outline;
  locate(specifier: string, from: string, project: Project): Promise<Module>;
  /** Only what `exports` lists can be imported. */
  hasExplicitExports?: boolean;
  /** For a language whose files see the rest of their package with no import. */
  packages?: {
    siblings(from: string, outline: Outline, project: Project): Promise<string[]>;
    /** Matches the text of any file that may declare the name. It saves parsing the others. */
    declaration(name: string): RegExp;
    builtIn: RegExp;
  };
}

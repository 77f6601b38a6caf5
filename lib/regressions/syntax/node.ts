import type { LineRange } from '../../change/types.ts';
import { partsOf, type RawNode } from './reshape.ts';
import { OPERATORS, ROLES, type Role } from './vocabulary.ts';

/** A node in the shared vocabulary. Its children are read on first use, so untouched code costs nothing. */
export class Syntax implements LineRange {
  readonly kind: string;
  readonly role: Role;
  readonly language: string;
  readonly parent: Syntax | undefined;
  readonly startLine: number;
  readonly endLine: number;
  /** Orders the nodes of one tree. */
  readonly offset: number;
  readonly #raw: RawNode;
  #parts?: { children: Syntax[]; tokens: string[] };
  #text?: string;
  #key?: string;

  constructor(raw: RawNode, language: string, parent?: Syntax) {
    const { start, end } = raw.range();
    this.#raw = raw;
    this.kind = `${raw.kind()}`;
    this.role = ROLES.get(this.kind) ?? 'other';
    this.language = language;
    this.parent = parent;
    this.startLine = start.line + 1;
    this.endLine = end.column === 0 && end.line > start.line ? end.line : end.line + 1;
    this.offset = start.index;
  }

  get text(): string {
    this.#text ??= this.#raw.text();
    return this.#text;
  }

  /** The text, less what a formatter may change. `a?.b` and `a!.b` name the same value as `a.b`. */
  get key(): string {
    this.#key ??= keyOf(this.text);
    return this.#key;
  }

  get children(): Syntax[] {
    return this.#read().children;
  }

  /** Its own keywords and punctuation. */
  get tokens(): string[] {
    return this.#read().tokens;
  }

  get operator(): string {
    const [token = ''] = this.tokens;
    return OPERATORS.get(token) ?? token;
  }

  get first(): Syntax | undefined {
    return this.children[0];
  }

  get last(): Syntax | undefined {
    return this.children.at(-1);
  }

  /** Innermost first, starting with this node. */
  get lineage(): Syntax[] {
    const nodes: Syntax[] = [];
    for (let node: Syntax | undefined = this; node; node = node.parent) nodes.push(node);
    return nodes;
  }

  /** This node and those under it, in source order. A node that `enters` refuses is left out with all it holds. */
  walk(enters: (node: Syntax) => boolean = () => true): Syntax[] {
    const nodes: Syntax[] = [];
    const pending: Syntax[] = [this];
    for (let node = pending.pop(); node; node = pending.pop()) {
      nodes.push(node);
      for (const child of node.children.filter(enters).reverse()) pending.push(child);
    }
    return nodes;
  }

  #read(): { children: Syntax[]; tokens: string[] } {
    if (!this.#parts) {
      const { named, tokens } = partsOf(this.#raw, this.kind);
      this.#parts = { children: named.map((raw) => new Syntax(raw, this.language, this)), tokens };
    }
    return this.#parts;
  }
}

export function keyOf(text: string): string {
  return text
    .replace(/[\s;]+/g, '')
    .replace(/"/g, "'")
    .replace(/\?\.(?=[([])|[?!](?=\.)|,(?=[)\]}])/g, '');
}

import { hunkRange, overlaps } from '../../change/lines.ts';
import type { FileChange, Hunk, LineRange } from '../../change/types.ts';
import { functionsIn } from '../../code/functions.ts';
import { treeOf } from '../../code/tree.ts';
import { apiDiff } from '../api-diff.ts';
import { shownName } from '../names.ts';
import { outlineOf } from '../outline.ts';
import type { Definition } from '../types.ts';
import { usersOf } from '../users.ts';
import type { Use } from '../uses.ts';
import { quoted, type Site } from './site.ts';

const SHOWN_USES = 2;
const MAX_NAMES = 4;
const SAMPLED_FILES = 8;

/** The declarations that the hunks change, and a sample of what uses each. */
export class Callers {
  private sample?: Promise<Map<string, Use[]>>;
  private readonly altered: string[];
  private readonly extended: Definition[];
  private readonly edited: string[];

  constructor(private readonly site: Site) {
    const { file, hunks } = site;
    const isTouched = (range: LineRange): boolean => hunks.some((hunk) => overlaps(hunkRange(file, hunk), range));
    const diff = apiDiff(file);
    this.altered = diff.altered.filter(({ after }) => after.some(isTouched)).map(({ name }) => calledAs(name));
    this.extended = diff.addedFields.filter(isTouched);
    const old = new Set(outlineOf(file, 'before')?.definitions.map(({ name }) => name));
    const values = outlineOf(file, 'after')?.definitions.filter((each) => each.kind === 'value' && isTouched(each));
    const names = [...hunks.flatMap((hunk) => functionAround(file, hunk) ?? []), ...(values ?? [])];
    this.edited = names.filter(({ name }) => old.has(name)).map(({ name }) => calledAs(name));
  }

  /** Who depends on a signature or a set of fields that has changed. */
  async ofInterfaces(): Promise<string[]> {
    const facts: string[] = [];
    for (const name of new Set(this.altered)) {
      const uses = (await this.usesOf(name)).slice(0, SHOWN_USES);
      facts.push(...uses.map((use) => `${shownName(name)} is ${use.call ? 'called' : 'used'} in ${quoted(use)}`));
    }
    for (const name of new Set(this.extended.map(ownerOf).filter((owner) => !this.altered.includes(owner)))) {
      const calls = (await this.usesOf(name)).filter((use) => use.call).slice(0, SHOWN_USES);
      facts.push(...calls.map((use) => `${shownName(name)} is built in ${quoted(use)}`));
    }
    return facts;
  }

  /** One use of each function or constant whose header stands as it was. */
  async ofBodies(): Promise<string[]> {
    const names = [...new Set(this.edited)].filter((name) => !this.altered.includes(name));
    const samples = await Promise.all(names.map((name) => this.usesOf(name)));
    return samples.flatMap(([use], index) => {
      const call = isOverloaded(this.site.file, names[index]) ? 'It or another overload is called' : 'Called';
      return use ? `${use.call ? call : 'Used'} in ${quoted(use)}` : [];
    });
  }

  async around(hunk: Hunk): Promise<Use[]> {
    const definition = functionAround(this.site.file, hunk);
    return definition ? (await this.usesOf(calledAs(definition.name))).filter((use) => use.call) : [];
  }

  private async usesOf(name: string): Promise<Use[]> {
    const { file, hunks, change, excluded } = this.site;
    const names = [...new Set([...this.altered, ...this.extended.map(ownerOf), ...this.edited])].slice(0, MAX_NAMES);
    this.sample ??= usersOf(change, file.path, names, excluded, SAMPLED_FILES);
    const isInView = ({ path, line }: Use): boolean =>
      path === file.path && hunks.some((hunk) => overlaps(hunkRange(file, hunk), { startLine: line, endLine: line }));
    const uses = ((await this.sample).get(name) ?? []).filter((use) => !use.isImport && !isInView(use));
    return [...uses.filter((use) => use.call), ...uses.filter((use) => !use.call)];
  }
}

function functionAround(file: FileChange, hunk: Hunk): Definition | undefined {
  const root = treeOf(file);
  const span = root && functionsIn(root, file.language).find((each) => overlaps(each, hunkRange(file, hunk)));
  const firstLine = { startLine: span?.startLine ?? 0, endLine: span?.startLine ?? 0 };
  return outlineOf(file, 'after')?.definitions.find((each) => each.kind === 'function' && overlaps(each, firstLine));
}

/** Uses are found by name, which does not tell overloads apart. */
function isOverloaded(file: FileChange, name: string | undefined): boolean {
  const definitions = outlineOf(file, 'after')?.definitions.filter((each) => each.name === name) ?? [];
  return definitions.flatMap((each) => each.signatures ?? []).length > 1;
}

/** A constructor is called by its type's name. */
function calledAs(name: string): string {
  return name.replace(/\.(constructor|__init__)$/, '');
}

function ownerOf(field: Definition): string {
  return field.name.replace(/\.[^.]+$/, '');
}

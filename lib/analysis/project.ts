import { posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Change, FileChange, Snapshot } from '../change/types.ts';
import type { SgNode } from '../code/tree.ts';
import { append } from './groups.ts';
import { outlineOf, outlineOfTree, parseText } from './outline.ts';
import { foldersAbove } from './paths.ts';
import type { Outline } from './types.ts';

interface Listing {
  paths: Set<string>;
  byFolder: Map<string, string[]>;
  foldersByName: Map<string, string[]>;
  byName: Map<string, string[]>;
}

/** The snapshot's files. Those asked for in the same turn are read together, since each read starts git. */
class Sources {
  readonly outlines = new Map<string, Outline | undefined>();
  private readonly texts = new Map<string, Promise<string | undefined>>();
  private batch?: { paths: string[]; texts: Promise<Map<string, string>> };

  constructor(readonly snapshot: Snapshot) {}

  text(path: string): Promise<string | undefined> {
    let text = this.texts.get(path);
    if (!text) {
      this.batch ??= this.startBatch();
      this.batch.paths.push(path);
      text = this.batch.texts.then((texts) => texts.get(path));
      this.texts.set(path, text);
    }
    return text;
  }

  private startBatch(): NonNullable<Sources['batch']> {
    const paths: string[] = [];
    const texts = setImmediate().then(() => {
      this.batch = undefined;
      return this.snapshot.read(paths);
    });
    return { paths, texts };
  }
}

/** The whole repository, as it is before or after a change. */
export class Project {
  private readonly changed: Map<string, FileChange>;
  private listing?: Promise<Listing>;

  constructor(
    private readonly change: Change,
    private readonly side: 'before' | 'after',
    private readonly sources: Sources,
  ) {
    const present = change.files.filter((file) => file.status !== (side === 'before' ? 'added' : 'deleted'));
    this.changed = new Map(present.map((file) => [side === 'before' ? file.oldPath : file.path, file]));
  }

  changeTo(path: string): FileChange | undefined {
    return this.changed.get(path);
  }

  async text(path: string): Promise<string | undefined> {
    const file = this.changed.get(path);
    if (!file) return this.sources.text(path);
    return file.unread || file.fragmentary ? undefined : file[this.side].join('\n');
  }

  /** A caller that has the file's tree saves a second parse by passing it. */
  async outline(path: string, root?: SgNode): Promise<Outline | undefined> {
    const file = this.changed.get(path);
    if (file) return outlineOf(file, this.side);
    const text = await this.text(path);
    const { outlines } = this.sources;
    if (text !== undefined && !outlines.has(path))
      outlines.set(path, outlineOfTree(path, root ?? parseText(path, text)));
    return outlines.get(path);
  }

  async existing(paths: string[]): Promise<string[]> {
    const listed = (await this.list()).paths;
    return paths.filter((path) => listed.has(path));
  }

  async hasFolder(folder: string): Promise<boolean> {
    return (await this.list()).byFolder.has(folder);
  }

  async filesIn(folder: string): Promise<string[]> {
    return (await this.list()).byFolder.get(folder) ?? [];
  }

  async filesNamed(name: string): Promise<string[]> {
    return (await this.list()).byName.get(name) ?? [];
  }

  async foldersNamed(name: string): Promise<string[]> {
    return (await this.list()).foldersByName.get(name) ?? [];
  }

  private list(): Promise<Listing> {
    this.listing ??= this.sources.snapshot.list().then((listed) => {
      const touched = new Set(
        this.change.files.flatMap((file) => (file.status === 'renamed' ? [file.path, file.oldPath] : file.path)),
      );
      return indexPaths([...listed.filter((path) => !touched.has(path)), ...this.changed.keys()]);
    });
    return this.listing;
  }
}

const projects = new WeakMap<Change, Record<'before' | 'after', Project>>();

export function projectsOf(change: Change): Record<'before' | 'after', Project> {
  let both = projects.get(change);
  if (!both) {
    const sources = new Sources(change.snapshot);
    both = { before: new Project(change, 'before', sources), after: new Project(change, 'after', sources) };
    projects.set(change, both);
  }
  return both;
}

function indexPaths(paths: string[]): Listing {
  const listing: Listing = { paths: new Set(paths), byFolder: new Map(), foldersByName: new Map(), byName: new Map() };
  for (const path of listing.paths) {
    append(listing.byName, posix.basename(path), path);
    append(listing.byFolder, posix.dirname(path), path);
  }
  for (const folder of [...listing.byFolder.keys()]) {
    append(listing.foldersByName, posix.basename(folder), folder);
    for (const above of foldersAbove(folder)) if (!listing.byFolder.has(above)) listing.byFolder.set(above, []);
  }
  return listing;
}

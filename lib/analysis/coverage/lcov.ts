import { posix } from 'node:path';
import { foldersAbove } from '../paths.ts';

/** For each source file as the report names it, how often each measured line ran. */
export type Coverage = Map<string, Map<number, number>>;

/** Reads the `SF:` and `DA:` records of an lcov tracefile. A file may have one section for each test. */
export function parseLcov(text: string): Coverage {
  const coverage: Coverage = new Map();
  let counts: Map<number, number> | undefined;
  for (const [, source, line, count] of text.matchAll(/^(?:SF:(.+)|DA:(\d+),([^,\s]+))/gm)) {
    if (source) {
      const path = posix.normalize(source.trim().replaceAll('\\', '/'));
      counts = coverage.get(path) ?? new Map();
      coverage.set(path, counts);
    } else counts?.set(Number(line), (counts.get(Number(line)) ?? 0) + Math.abs(Number(count)));
  }
  return coverage;
}

/** The same, by each file's path in the repository. `reportPath` is the report's own. */
export function byRepositoryPath(coverage: Coverage, reportPath: string, paths: Set<string>): Coverage {
  const names = [...coverage.keys()];
  // Names may start at a package's folder, or with the checkout's path on another machine, or a Go module's name.
  const parts = names[0]?.split('/') ?? [];
  const readings = [
    ...foldersAbove(reportPath).map((folder) => (name: string) => posix.join(folder, name)),
    ...parts.slice(1).map(
      (_, index) => (name: string) =>
        name
          .split('/')
          .slice(index + 1)
          .join('/'),
    ),
  ];
  const found = readings.map(
    (read): Coverage =>
      new Map([...coverage].flatMap(([name, counts]) => (paths.has(read(name)) ? [[read(name), counts]] : []))),
  );
  return found.reduce((best, each) => (each.size > best.size ? each : best));
}

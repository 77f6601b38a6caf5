import picomatch from 'picomatch';

const compiled = new Map<string, (path: string) => boolean>();

/**
 * Globs read as in .gitignore: one with no slash matches at any depth, and a folder stands for all that it holds.
 * A later `!glob` takes back what an earlier one matched.
 */
export function matchesGlobs(path: string, globs: readonly string[]): boolean {
  return decidingGlob(path, globs)?.startsWith('!') === false;
}

export function decidingGlob(path: string, globs: readonly string[]): string | undefined {
  return globs.findLast((signed) => {
    const glob = signed.replace(/^!/, '');
    return mayMatch(path, glob) && matcherFor(glob)(path);
  });
}

/** A glob is slow to compile, and a plain one matches only a path that holds each of its words. */
function mayMatch(path: string, glob: string): boolean {
  return /[^\w*./-]/.test(glob) || glob.split(/\W+/).every((word) => path.includes(word));
}

function matcherFor(glob: string): (path: string) => boolean {
  let matcher = compiled.get(glob);
  if (!matcher) {
    const trimmed = glob.replace(/\/$/, '');
    const rooted = trimmed.includes('/') ? trimmed.replace(/^\.?\//, '') : `**/${trimmed}`;
    // `src/*` must not reach into src's subfolders.
    const forms = /\*[^/]*$/.test(rooted) ? [rooted] : [rooted, `${rooted}/**`];
    matcher = rooted ? picomatch(forms, { dot: true }) : () => true;
    compiled.set(glob, matcher);
  }
  return matcher;
}

#!/bin/sh
# Finds node and ocr-hooks, and runs one hook. Downloads nothing. `ocr-hooks install` overwrites its copies of this file.

# The project's own copy of ocr-hooks, if it has one.
package=$(dirname "$0")/..

stop() {
  echo "ocr-hooks: nothing was reviewed, because $1" >&2
  case ${OCR_HOOKS_SKIP-} in 1 | [Tt][Rr][Uu][Ee]) exit 0 ;; esac
  echo "To go on anyway, set OCR_HOOKS_SKIP=1." >&2
  exit 2
}

# A plain checkout needs no process to find its git folder.
common=.git
[ -z "${GIT_DIR-}${GIT_COMMON_DIR-}" ] && [ -f .git/ocr-hooks/installed ] || common=$(git rev-parse --git-common-dir)

# Paths on this machine stay out of this file, which may be committed. Their record is three lines: format, node, runtime.
node='' runtime=''
for state in "$common/ocr-hooks" "${XDG_STATE_HOME:-${HOME-}/.local/state}/ocr-hooks"; do
  [ -f "$state/installed" ] || continue
  { read -r format && [ "$format" = 1 ] && IFS= read -r node && IFS= read -r runtime; } <"$state/installed" && break
done

# The node that ran the install comes first: a GUI client's PATH has none, or an old one.
[ -x "$node" ] || node=$(command -v node) ||
  stop "node was not found. Run 'ocr-hooks install' in a terminal where node works."

for folder in "$package" "$state/runtime" "$runtime"; do
  [ -n "$folder" ] && [ -f "$folder/bin/ocr-hooks.js" ] && exec "$node" "$folder/bin/ocr-hooks.js" hook "$@"
done
command -v ocr-hooks >/dev/null && exec ocr-hooks hook "$@"
stop "ocr-hooks was not found. Install the project's dependencies, or run 'ocr-hooks install' in this clone."

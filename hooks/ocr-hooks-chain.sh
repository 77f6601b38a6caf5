#!/bin/sh
# Sourced by a hook that took another's place: runs that one, and stops with its exit code if it fails.

folder=$(cd "$(dirname "$0")" >/dev/null && pwd)
# Other tools move hooks to names such as pre-push.legacy.
hook=${0##*/} && hook=${hook%%.*}
earlier=$folder/$hook.before-ocr-hooks
calling_hook=${OCR_HOOKS_CHAINED-}

# One script often serves many hooks and tells them apart by its own name. Such a script is called through
# a folder of links beside this one, where it has its old name and its old neighbours.
run_earlier() (
  export OCR_HOOKS_CHAINED="$earlier"
  grep -qiE 'basename|[$]\{0[#%}]|[$]0"?\.|argv\[0\]|__file__|process\.argv\[1\]' "$earlier" || exec "$earlier" "$@"
  links=$(mktemp -d "$folder.XXXXXX" 2>/dev/null) || exec "$earlier" "$@"
  trap 'rm -rf "$links"' EXIT
  trap 'exit 130' INT TERM HUP
  echo '*' >"$links/.gitignore"
  ln -s "$folder"/* "$links" && ln -sf "$earlier" "$links/$hook" && "$links/$hook" "$@"
)

# The earlier hook may itself call a hook of ours that it once moved aside.
if [ -x "$earlier" ] && [ "$calling_hook" != "$earlier" ]; then
  if [ "$hook" = pre-push ] && [ ! -t 0 ] && refs=$(cat) && [ -n "$refs" ]; then
    printf '%s\n' "$refs" | run_earlier "$@" || exit
    exec <<REFS
$refs
REFS
  else
    run_earlier "$@" || exit
  fi
fi

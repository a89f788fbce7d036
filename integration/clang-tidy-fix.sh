#!/usr/bin/env bash
# Fixes the host sources under DIR with stock clang-tidy and the plugin.
# Usage: clang-tidy-fix.sh PLUGIN DIR [CANN-TIDY OPTION...]
# CANN_TIDY and CLANG_TIDY name the programs; CHECKS adds check globs.
# Exits with 1 if a source did not parse.
set -euo pipefail
(($# >= 2)) || { echo "usage: $0 PLUGIN DIR [CANN-TIDY OPTION...]" >&2; exit 2; }
plugin=$(realpath -e "$1")
directory=$(realpath -e "$2")
shift 2

cann_tidy=${CANN_TIDY:-$(dirname "$plugin")/../bin/cann-tidy}
database=$(mktemp -d)
trap 'rm -rf "$database"' EXIT
"$cann_tidy" compdb "$directory" "$@" -o "$database/compile_commands.json"

# shellcheck disable=SC2001  # A class of characters is beyond ${x//a/b}.
escaped=$(sed 's/[][\\.*^$+?(){}|]/\\&/g' <<<"$directory")
clang_tidy=("${CLANG_TIDY:-clang-tidy-22}" --load "$plugin")
# Clang's own fix-its are unsafe. A .clang-tidy that names our checks is followed.
checks='-clang-diagnostic-*'
[[ $("${clang_tidy[@]}" --list-checks "$directory/any.cpp" -- 2>&1) == *'  cann-'* ]] ||
  checks='-*,cann-*'

# One at a time: an error in one source cancels the fixes of all in its run, and
# two runs at once would both rewrite a shared header.
status=0
while IFS= read -r -d '' source; do
  # clang-tidy would obey any flag in the repository's ExtraArgs. The database
  # holds the harmless ones already, so it gets only the checks and their options.
  "${clang_tidy[@]}" --checks="$checks,${CHECKS:-}" --dump-config "$source" -- |
    awk '/^[^ ]/ { keep = /^(Checks|CheckOptions|ExcludeHeaderFilterRegex):/ } keep' >"$database/config"
  # clang-tidy leaves out fixes that overlap; another run takes the next of them.
  for _ in 1 2 3 4 5; do
    output=$("${clang_tidy[@]}" --quiet -p "$database" --config-file="$database/config" \
      --header-filter="^$escaped/" --fix "$source" 2>&1) || status=1
    [[ -z $output ]] || printf '%s\n' "$output"
    [[ $output == *'overlaps with another fix'* && $output == *'FIX-IT applied'* ]] || break
  done
done < <(jq --join-output '.[] | .file + "\u0000"' "$database/compile_commands.json")
exit "$status"

#!/usr/bin/env bash
# Times every command, one after another with one cache, on a copy of DIR.
# Usage: commands.sh DIR [CANN-TIDY OPTION...]
set -euo pipefail
(($# >= 1)) || { echo "usage: $0 DIR [CANN-TIDY OPTION...]" >&2; exit 2; }
cann_tidy=${CANN_TIDY:-$(dirname "$(realpath "$0")")/../build/bin/cann-tidy}
plugin=$(dirname "$cann_tidy")/../lib/libcann-tidy.so
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -a "$1" "$scratch/copy"
shift
cd "$scratch/copy"
options=(--cache-dir "$scratch/cache" "$@")
commit() { git add -A && git -c user.name=bench -c user.email=bench@example.invalid commit -qnm bench --allow-empty; }
[[ -e .git ]] || git init -q
commit

# row NAME PROGRAM...
row() {
  /usr/bin/time -q -f '%e %U %S %M' -o "$scratch/time" "${@:2}" >"$scratch/log" 2>&1 || (($? == 1)) ||
    { cat "$scratch/log" >&2; exit 2; }
  awk -v name="$1" '{ printf "%-34s %8.2f %8.2f %6d\n", name, $1, $2 + $3, $4 / 1024 }' "$scratch/time"
}
ours() { row "$1" "$cann_tidy" "${@:2}" "${options[@]}"; }
edit() { printf '\ninline int* %s(void* raw) { return reinterpret_cast<int*>(raw); }\n' "Bench$RANDOM" >>"$1"; }
middle() { awk '{ line[NR] = $0 } END { print line[int((NR + 1) / 2)] }'; }

printf '%-34s %8s %8s %6s\n' '' 'wall s' 'CPU s' MB
row explain "$cann_tidy" explain
ours compdb compdb -o "$scratch/compile_commands.json"
source=$(jq -r '[.[].file] | (map(select(test("tiling"))) | select(length > 0)) // . | .[]' \
  "$scratch/compile_commands.json" | middle)
row 'plugin, one source' clang-tidy-22 --load "$plugin" -p "$scratch" --checks='-*,cann-*' "$source"
ours 'check, one source, no cache' check --no-cache "$source"
ours 'check --text-only' check --text-only
ours 'check, cold' check
for format in text json sarif markdown html; do ours "check again, $format" check --format "$format"; done
ours 'budget --update' budget --update
commit

edit "$source"
ours 'budget, one source edited' budget
ours 'budget --against, the same' budget --against HEAD
git add -A
ours 'hook --text-only, that source' hook --text-only "$source"
ours 'hook, that source' hook "$source"
git reset -q --hard

ours 'fix --text-only --diff' fix --text-only --diff
ours 'fix, after check' fix
ours 'fix again' fix

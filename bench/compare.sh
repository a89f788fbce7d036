#!/usr/bin/env bash
# Times stock clang-tidy and cann-tidy side by side, with the same cores and
# flags, on a copy of the repository that holds DIR. docs/performance.md has the
# method.
# Usage: compare.sh DIR [CANN-TIDY OPTION...]
#   MATCH   an extended regex that a source's path must match (default: /op_host/,
#           or anything if no source does)
#   SKIP    one that it must not match (default: /experimental/)
#   STRIDE  run stock on every Nth source only, and scale its time (default: 1)
set -euo pipefail
(($# >= 1)) || { echo "usage: $0 DIR [CANN-TIDY OPTION...]" >&2; exit 2; }
cann_tidy=${CANN_TIDY:-$(dirname "$(realpath "$0")")/../build/bin/cann-tidy}
directory=$(realpath -e "$1")
shift
cores=$(nproc)
stock_checks='-*,clang-diagnostic-*,cppcoreguidelines-pro-type-reinterpret-cast,'\
'cppcoreguidelines-pro-type-member-init,misc-unused-parameters,modernize-avoid-c-style-cast,'\
'modernize-use-override,readability-non-const-parameter,readability-make-member-function-const,'\
'readability-magic-numbers,google-global-names-in-headers'

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
root=$(git -C "$directory" rev-parse --show-toplevel 2>/dev/null) || root=$directory
cp -a "$root" "$scratch/copy"
copy=$scratch/copy${directory#"$root"}
cd "$scratch/copy"
# Otherwise git would read every file again, as the copies have new inodes.
git update-index -q --refresh 2>/dev/null || true
options=(-j "$cores" --cache-dir "$scratch/cache" "$@")

"$cann_tidy" compdb "$copy" "$@" --cache-dir "$scratch/headers" -o "$scratch/compile_commands.json"
matching() {
  jq --join-output --arg match "$1" --arg skip "${SKIP:-/experimental/}" \
    '.[].file | select(test($match) and (test($skip) | not)) + "\u0000"' "$scratch/compile_commands.json"
}
mapfile -d '' -t sources < <(matching "${MATCH:-/op_host/}")
((${#sources[@]} > 0)) || mapfile -d '' -t sources < <(matching .)
((${#sources[@]} > 0)) || { echo "no source under $directory" >&2; exit 2; }
# With the headers beside them, whose bodies stock clang-tidy analyses too.
mapfile -d '' -t headers < <(printf '%s\0' "${sources[@]%/*}" | sort -zu |
  xargs -0 -I{} find {} -maxdepth 1 -name '*.h' -print0)

# every N: sets `chosen` to every Nth source.
every() {
  chosen=()
  for ((i = $1 / 2; i < ${#sources[@]}; i += $1)); do chosen+=("${sources[i]}"); done
}
# each PROGRAM...: runs it on every chosen source, on all cores.
each() { printf '%s\0' "${chosen[@]}" | xargs -0 -n "${BATCH:-1}" -P "$cores" "$@" || true; }
stock() { each clang-tidy-22 --quiet -p "$scratch" --checks="$stock_checks"; }
ours() { "$cann_tidy" "$@" "${options[@]}" || (($? == 1)); }
# Prints wall and CPU seconds.
timed() {
  local TIMEFORMAT='%R %U %S'
  { time "$@" >"$scratch/log" 2>&1; } 2>"$scratch/time" || { cat "$scratch/log" >&2; exit 2; }
  awk -v scale="${SCALE:-1}" '{ print $1 * scale, ($2 + $3) * scale }' "$scratch/time"
}
row() {
  awk -v name="$1" '{ printf "%-26s %9.2f %9.2f %9.2f %9.2f %8.1fx %8.1fx\n",
    name, $1, $2, $3, $4, $1 / $3, $2 / $4 }' <<<"$2 $3"
}

echo "${#sources[@]} sources, ${#headers[@]} headers, $cores cores; times in seconds"
printf '%-26s %9s %9s %9s %9s %9s %9s\n' '' 'other' 'other CPU' 'ours' 'ours CPU' ratio 'CPU ratio'

every "${STRIDE:-1}"
all=$(SCALE=$(awk "BEGIN { print ${#sources[@]} / ${#chosen[@]} }") timed stock)
cold=$(timed ours check "${sources[@]}" "${headers[@]}")
row 'cold' "$all" "$cold"
warm=$(timed ours check "${sources[@]}" "${headers[@]}")
row 'nothing changed' "$all" "$warm"

every $(((${#sources[@]} + 4) / 5))
five=$(timed stock)
for command in check hook; do
  for source in "${chosen[@]}"; do
    printf '\nint* %s(void* raw) { return reinterpret_cast<int*>(raw); }\n' "bench_$command" >>"$source"
  done
  git add -- "${chosen[@]}" 2>/dev/null || true
  edited=$(timed ours "$command" "${chosen[@]}")
  row "${#chosen[@]} edited, $command" "$five" "$edited"
done

mapfile -d '' -t sources < <(find "$copy" -type f \( -name '*.cpp' -o -name '*.h' \) -print0)
every "${STRIDE:-1}"
formatter=$(SCALE=$(awk "BEGIN { print ${#sources[@]} / ${#chosen[@]} }") BATCH=50 \
  timed each clang-format-22 --dry-run)
text=$(timed ours check --text-only "$copy")
row 'text, against clang-format' "$formatter" "$text"

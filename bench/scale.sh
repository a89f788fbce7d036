#!/usr/bin/env bash
# Shows how time and memory grow when the input grows tenfold: in the size of one
# file, for each shape in bench/shapes, and in the number of files, by copying DIR.
# Usage: scale.sh DIR [CANN-TIDY OPTION...]
#   KB       the size of the smaller file (default: 400)
#   COPIES   the smaller number of copies (default: 30)
#   COMMAND  what to time (default: fix)
#   SHAPES   a glob for the shapes' names (default: all)
set -euo pipefail
(($# >= 1)) || { echo "usage: $0 DIR [CANN-TIDY OPTION...]" >&2; exit 2; }
bench=$(dirname "$(realpath "$0")")
cann_tidy=${CANN_TIDY:-$bench/../build/bin/cann-tidy}
directory=$(realpath -e "$1")
shift
options=("$@")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Repeats the marked lines of a shape, numbering NNN, up to the given size.
one_file() {
  echo '{BasedOnStyle: Google, IndentWidth: 4, ColumnLimit: 120}' >.clang-format
  awk -v size=$(($2 * ${KB:-400} * 1000)) '
    /^\/\/ repeat/ { repeating = 1; ending = /one line/ ? "" : "\n"; next }
    /^\/\/ end/ {
      for (n = 0; n * length(block) < size; n++) { copy = block; gsub(/NNN/, n, copy); printf "%s", copy }
      repeating = 0; next
    }
    repeating { block = block $0 ending; next }
    { print }' "$1" >input.cpp
}
many_files() {
  for ((n = 0; n < $2 * ${COPIES:-30}; n++)); do cp -r "$1" "copy$n"; done
}
# measure MAKER SOURCE FACTOR: prints CPU seconds, the largest process's MB, and
# the seconds outside the kernel.
measure() {
  cd "$(mktemp -d -p "$scratch")"
  "$@"
  /usr/bin/time -q -f '%U %S %M' -o "$scratch/time" "$cann_tidy" "${COMMAND:-fix}" \
    --cache-dir "$PWD.cache" "${options[@]}" >"$scratch/log" 2>&1 || (($? == 1)) ||
    { cat "$scratch/log" >&2; exit 2; }
  grep -m1 'timed out\|needed more than\|crashed' "$scratch/log" >&2 || true
  awk '{ print $1 + $2, $3 / 1024, $1 }' "$scratch/time"
}
row() {
  small=$(measure "$2" "$3" 1)
  large=$(measure "$2" "$3" 10)
  awk -v name="$1" '{ printf "%-14s %9.2f %9.2f %7.1fx %7.1fx %8d %8d\n",
    name, $1, $4, $4 / ($1 + 0.001), $6 / ($3 + 0.001), $2, $5 }' <<<"$small $large"
}

printf '%-14s %9s %9s %8s %8s %8s %8s\n' '' 'CPU s' tenfold ratio user MB tenfold
for shape in "$bench"/shapes/${SHAPES:-*}.txt; do
  [[ ! -f $shape ]] || row "$(basename "$shape" .txt)" one_file "$shape"
done
row 'file count' many_files "$directory"

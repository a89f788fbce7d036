#!/usr/bin/env bash
# Fuzzes one of our own parsers. Needs the build that scripts/sanitize.sh makes.
# Usage: fuzz.sh text|markdown|log|budget [SECONDS]
set -euo pipefail
cd "$(dirname "$0")/.."

corpus=build-sanitized/corpus/${1:?usage: $0 text|markdown|log|budget [SECONDS]}
mkdir -p "$corpus"
case $1 in
  text) cp --backup=numbered tests/cases/cann-{blank,comment,magic,branch,using}*/*/before/*.* "$corpus" ;;
  markdown) printf '%s\n' '- ```cpp' '  #include <a>' '  int main() {}' '  ```' >"$corpus/seed" ;;
  log) printf '%s\n' "make: Entering directory '/b'" 'op/a.cpp:1:2: warning: b [-Wc]' >"$corpus/seed" ;;
  budget) cp tests/e2e/fixtures/budget-format-1.txt "$corpus" ;;
esac
exec build-sanitized/bin/cann-tidy-fuzzer "--$1" -max_total_time="${2:-600}" -max_len=512 \
  -timeout=10 -artifact_prefix="$corpus-" "$corpus"

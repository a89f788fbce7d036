#!/usr/bin/env bash
# Installs what is needed, builds, and runs `cann-tidy fix`.
# Usage: quickstart.sh [PATH [OPTION...]]   With no PATH, on a copy of the sample.
set -euo pipefail
project=$(dirname "$(dirname "$(realpath "$0")")")

"$project/scripts/install-deps.sh" build
cmake -S "$project" -B "$project/build" -G Ninja
cmake --build "$project/build" --target cann-tidy plugin
(($# == 0)) || exec "$project/build/bin/cann-tidy" fix "$@"

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -r "$project/integration/sample/." "$copy"
cd "$copy"
git init --quiet
git add .
"$project/build/bin/cann-tidy" fix
git --no-pager diff

#!/usr/bin/env bash
# Checks our own source. Needs the build that scripts/test.sh makes.
set -euo pipefail
cd "$(dirname "$0")/.."

fixtures=(':!tests/cases' ':!*/fixtures/*' ':!integration/sample')
mapfile -d '' -t code < <(git ls-files -z '*.cpp' '*.h' "${fixtures[@]}")
mapfile -d '' -t sources < <(git ls-files -z '*.cpp' "${fixtures[@]}")

# Debian does not have actionlint.
PATH=$PATH:$PWD/build-tools/bin
command -v actionlint >/dev/null || micromamba create --yes --quiet -p "$PWD/build-tools" -c conda-forge actionlint

git ls-files -z '*.sh' '*.bash' .ci/run | xargs -0 shellcheck
flake8 packaging
mypy packaging
actionlint integration/workflows/github.yml
clang-format-22 --dry-run --Werror "${code[@]}"
build/bin/cann-tidy check --text-only "${code[@]}"
printf '%s\0' "${sources[@]}" | xargs -0 -n 1 -P "$(nproc)" clang-tidy-22 --quiet -p build

#!/usr/bin/env bash
# Installs what is needed, builds with -Werror, and runs the tests.
# Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/install-deps.sh test
cmake -B build -G Ninja -DCANN_TIDY_WERROR=ON -DBUILD_TESTING=ON
cmake --build build
ctest --test-dir build --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"

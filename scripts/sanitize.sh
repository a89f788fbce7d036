#!/usr/bin/env bash
# Builds with AddressSanitizer and UndefinedBehaviorSanitizer, and runs the unit
# tests and the driver's side of every case. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/install-deps.sh test
cmake -B build-sanitized -G Ninja -DCANN_TIDY_SANITIZE=ON -DBUILD_TESTING=ON
cmake --build build-sanitized
ctest --test-dir build-sanitized --parallel "$(nproc)" --output-on-failure --no-tests=error \
  --exclude-regex PluginAgrees "$@"

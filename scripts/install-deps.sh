#!/usr/bin/env bash
# Installs the Debian 12 packages that are missing.
# Usage: install-deps.sh [build|test|lint]   Each includes those before it.
set -euo pipefail

packages=(clang-22 clang-tidy-22 libclang-22-dev libclang-cpp22-dev llvm-22-dev lld-22
  cmake ninja-build g++ git libcli11-dev libcereal-dev libcmark-dev libzstd-dev zlib1g-dev
  nlohmann-json3-dev jq python3)
case ${1:-build} in
  lint) packages+=(shellcheck mypy flake8) ;&
  test) packages+=(libgtest-dev libgmock-dev clang-format-22 libclang-rt-22-dev pre-commit
    python3-venv) ;;
  build) ;;
  *) echo "usage: $0 [build|test|lint]" >&2; exit 2 ;;
esac

missing=()
for package in "${packages[@]}"; do
  [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
    missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

as_root=()
((EUID == 0)) || as_root=(sudo)
"${as_root[@]}" apt-get update
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
  apt-get install --yes --no-install-recommends "${missing[@]}"

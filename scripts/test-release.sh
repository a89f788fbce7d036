#!/usr/bin/env bash
# Tries the packages in dist/ as a user would, each on a copy of the sample.
# Usage: test-release.sh [x86_64] [aarch64]   This machine's, by default.
# The other architecture runs under qemu-user-static.
set -euo pipefail
cd "$(dirname "$0")/.."
project=$PWD native=$(uname -m) work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export HOME=$work/home GIT_AUTHOR_NAME=test GIT_COMMITTER_NAME=test EMAIL=test@example.invalid
mkdir "$HOME"

sample_in() { mkdir -p "$1" && cp -r "$project/integration/sample/." "$1"; }
commit_all() { git -C "$1" init --quiet && git -C "$1" add --all && git -C "$1" commit --quiet -m all; }
expect_fixed() { diff -r --exclude=.git --exclude=.pre-commit-config.yaml "$work/fixed" "$1"; }

sample_in "$work/fixed"
(cd "$work/fixed" && "$project/build/bin/cann-tidy" check --format json >../findings.json) || (($? == 1))
(cd "$work/fixed" && "$project/build/bin/cann-tidy" fix >/dev/null)
if diff -rq integration/sample "$work/fixed" >/dev/null; then
  echo "nothing in the sample was fixed" >&2
  exit 1
fi

# The root folder has g++'s headers, but no program, no library and no /proc.
try_tarball() {
  local machine=$1 root=$work/root-$1 system=/ program=(/opt/bin/cann-tidy)
  sample_in "$root/sample"
  mkdir -p "$root"/{opt,tmp,usr/include,usr/lib/gcc/"$machine"-linux-gnu/12}
  tar -xzf dist/*-"$machine".tar.gz --strip-components=1 --no-same-owner -C "$root/opt"
  if [[ $machine != "$native" ]]; then
    system=build-$machine/sysroot
    cp "$(command -v "qemu-$machine-static")" "$root/qemu"
    program=(/qemu "${program[@]}")
  fi
  cp -a "$system"/usr/include/{*.h,c++,linux,asm-generic,"$machine"-linux-gnu} "$root/usr/include"
  touch "$root/usr/lib/gcc/$machine-linux-gnu/12/crtbegin.o"
  local inside=(unshare --map-root-user "--root=$root" --wd=/sample "${program[@]}")
  "${inside[@]}" check --format json >"$root/findings.json" || (($? == 1))
  diff <(jq .findings "$work/findings.json") <(jq .findings "$root/findings.json")
  "${inside[@]}" fix >/dev/null
  expect_fixed "$root/sample"
}

try_wheel() {
  python3 -m venv "$work/venv"
  "$work/venv/bin/pip" install --quiet --no-index dist/*_"$native".whl
  sample_in "$work/by-wheel"
  (cd "$work/by-wheel" && "$work/venv/bin/cann-tidy" fix >/dev/null)
  expect_fixed "$work/by-wheel"
}

try_deb() {
  dpkg-deb --extract dist/*_"$(dpkg --print-architecture)".deb "$work/deb"
  sample_in "$work/by-deb"
  (cd "$work/by-deb" && "$work/deb/usr/bin/cann-tidy" fix >/dev/null)
  expect_fixed "$work/by-deb"
}

try_hook() {
  mkdir "$work/hooks"
  cp --parents .pre-commit-hooks.yaml pyproject.toml packaging/wheels.py "$work/hooks"
  commit_all "$work/hooks"
  sample_in "$work/by-hook"
  cat >"$work/by-hook/.pre-commit-config.yaml" <<END
repos:
  - repo: $work/hooks
    rev: $(git -C "$work/hooks" rev-parse HEAD)
    hooks:
      - id: cann-tidy
        additional_dependencies: ["$(echo "$project"/dist/*_"$native".whl)"]
END
  commit_all "$work/by-hook"
  # The hook fails when it changes a file.
  (cd "$work/by-hook" && PIP_NO_INDEX=1 pre-commit run --all-files >../hook.log) || (($? == 1))
  expect_fixed "$work/by-hook" || { cat "$work/hook.log"; exit 1; }
}

(($# > 0)) || set -- "$native"
for machine in "$@"; do
  try_tarball "$machine"
done
try_wheel
try_deb
try_hook
echo "The packages for $* fix the sample."

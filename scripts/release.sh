#!/usr/bin/env bash
# Writes a .tar.gz, a wheel and a .deb to dist/ for each architecture.
# Usage: release.sh [x86_64] [aarch64]   Both, by default.
set -euo pipefail
cd "$(dirname "$0")/.."

# Unpacks Debian's packages for another architecture. This needs no root, and
# leaves the machine's own package lists alone.
make_sysroot() {
  local architecture=$1 sysroot=$2 work=$2.download package
  local apt=(apt-get -qq -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture"
    -o "Dir::State::Lists=$work/lists" -o Dir::State::Status=/dev/null -o "Dir::Cache=$work"
    -o APT::Sandbox::User="$(id -un)")
  rm -rf "$work"
  mkdir -p "$work/lists/partial"
  "${apt[@]}" update
  (cd "$work" && "${apt[@]}" download libclang-22-dev libclang-common-22-dev llvm-22-dev \
    libc6 libc6-dev libstdc++6 libstdc++-12-dev libgcc-s1 libgcc-12-dev linux-libc-dev \
    libzstd-dev zlib1g-dev libcmark-dev libcli11-dev libcereal-dev nlohmann-json3-dev)
  for package in "$work"/*.deb; do
    dpkg-deb --extract "$package" "$work/root"
  done
  # These links would lead out of the sysroot.
  find "$work/root" -lname '/*' -printf "$work/root%l\0%p\0" | xargs -0 -r -n 2 ln -sfnr
  mv "$work/root" "$sysroot"
  rm -rf "$work"
}

release() {
  local machine=$1 build=build options=(-DCMAKE_BUILD_TYPE=Release) architecture
  case $machine in
    x86_64) architecture=amd64 ;;
    aarch64) architecture=arm64 ;;
    *) echo "usage: $0 [x86_64] [aarch64]" >&2; exit 2 ;;
  esac
  if [[ $machine != "$(uname -m)" ]]; then
    build=build-$machine
    local sysroot=$PWD/$build/sysroot
    [[ -d $sysroot ]] || make_sysroot "$architecture" "$sysroot"
    options+=(-DCMAKE_SYSTEM_NAME=Linux "-DCMAKE_SYSTEM_PROCESSOR=$machine" "-DCMAKE_SYSROOT=$sysroot"
      "-DCMAKE_CXX_COMPILER_TARGET=$machine-linux-gnu" -DBUILD_TESTING=OFF
      -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE,PACKAGE}"=ONLY")
  fi
  cmake -B "$build" -G Ninja "${options[@]}"
  cmake --build "$build" --target cann-tidy plugin
  rm -rf "$build/packages"
  cpack --config "$build/CPackConfig.cmake" -B "$build/packages"
  python3 packaging/wheels.py "$build"/packages/*.tar.gz
  mkdir -p dist
  mv "$build"/packages/*.{tar.gz,whl,deb} dist
}

scripts/install-deps.sh build
(($# > 0)) || set -- x86_64 aarch64
for machine in "$@"; do
  release "$machine"
done
ls dist

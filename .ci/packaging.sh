#!/bin/bash
# Tries each way of adopting the library on a copy of examples/downstream, away
# from the checkout. It needs a complete build/. With CC=gcc CXX=g++, it builds
# the library itself with g++ too, which takes three times as long.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -r examples/downstream "$scratch/demo"

# configure <build directory> <CMake argument>...
configure() {
  local build=$1
  shift
  cmake -S "$scratch/demo" -B "$build" -G Ninja --log-level=WARNING \
    -DCMAKE_EXE_LINKER_FLAGS="-B$(llvm-config-22 --bindir) -fuse-ld=lld" "$@"
}
build() { ninja --quiet -j "$(nproc)" -C "$@"; }

# Succeeds if the tool names a rule on the example.
refuses_the_example() {
  ! "$@" "$checkout/examples/scatter.mlir" 2>"$scratch/log" &&
    grep -F '[shard-tensor-axis]' "$scratch/log"
}

# Succeeds if the linter and the language server in a directory do so too.
check_other_tools() (
  cd "$scratch"
  status=0
  "$1/harden-check" "$checkout/examples/scatter.mlir" >log || status=$?
  ((status == 1)) && grep -F '[shard-tensor-axis]' log &&
    python3 "$checkout/test/Check/Inputs/lsp_client.py" "$1/harden-lsp-server" \
      "$checkout/examples/scatter.mlir" | grep -F '[shard-tensor-axis]'
)

echo "-- installed, then moved"
cmake --install build --prefix "$scratch/installed" >/dev/null
mv "$scratch/installed" "$scratch/moved"
refuses_the_example "$scratch/moved/bin/harden-opt"
check_other_tools "$scratch/moved/bin"
refuses_the_example mlir-opt-22 \
  --load-dialect-plugin="$scratch/moved/lib/MLIRHardenPlugin.so"
CC=clang-22 CXX=clang++-22 configure "$scratch/package" \
  -DCMAKE_PREFIX_PATH="$scratch/moved" -DCMAKE_CXX_FLAGS="-Wall -Werror" \
  -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
build "$scratch/package" check-demo
utils/tidy.py "$scratch/package"

echo "-- compiled with g++, and linked with MLIR's static components"
CC=gcc CXX=g++ configure "$scratch/static" -DCMAKE_PREFIX_PATH="$scratch/moved" \
  -DCMAKE_CXX_FLAGS="-Wall -Werror" -DMLIR_HARDEN_LINK_MLIR_DYLIB=OFF
build "$scratch/static" check-demo
ldd "$scratch/static/demo-opt" >"$scratch/log"
if grep libMLIR "$scratch/log"; then exit 1; fi

echo "-- fetched from git, and built and tested with assertions"
CC="${CC:-clang-22}" CXX="${CXX:-clang++-22}" configure "$scratch/fetched" \
  -DDEMO_HARDEN_REPOSITORY="file://$checkout" \
  -DMLIR_DIR="$(llvm-config-22 --prefix)/lib/cmake/mlir" \
  -DMLIR_HARDEN_BUILD_TESTS=ON -DMLIR_HARDEN_ENABLE_ASSERTIONS=ON \
  -DMLIR_HARDEN_WERROR=ON
build "$scratch/fetched" check-demo harden-opt MLIRHardenPlugin MLIRHardenTests
lit-22 -sv --no-progress-bar \
  "$scratch"/fetched/_deps/mlirharden-build/test/{Core,Dialect,Engine,Legality,Plugin,Transforms,Unit}

echo "-- as a Debian package"
cpack --config build/CPackConfig.cmake -B "$scratch/deb" >/dev/null
if ((EUID == 0)) && ! dpkg-query -W mlir-harden 2>/dev/null; then
  trap 'rm -rf "$scratch"; dpkg --purge mlir-harden >/dev/null' EXIT
  dpkg --install "$scratch"/deb/*.deb >/dev/null
  refuses_the_example /usr/bin/harden-opt
  check_other_tools /usr/bin
else
  # Leave this machine's packages alone.
  dpkg --extract "$scratch"/deb/*.deb "$scratch/root"
  refuses_the_example "$scratch/root/usr/bin/harden-opt"
  check_other_tools "$scratch/root/usr/bin"
fi

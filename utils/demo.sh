#!/bin/bash
# Builds harden-opt, and runs stock mlir-opt and then harden-opt on two examples.
set -euo pipefail
cd "$(dirname "$0")/.."
utils/build.sh harden-opt

# Runs a command and shows how it starts and ends.
show() {
  local output status=0
  echo
  echo "\$ $*"
  output=$(LLVM_DISABLE_SYMBOLIZATION=1 "$@" 2>&1) || status=$?
  head -n 4 <<<"$output"
  echo "(exit status $status)"
}

ulimit -c 0
show mlir-opt-22 examples/scatter.mlir
show build/bin/harden-opt examples/scatter.mlir
show mlir-opt-22 --canonicalize examples/mask.mlir
show build/bin/harden-opt --canonicalize --harden-remarks examples/mask.mlir

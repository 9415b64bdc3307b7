#!/bin/sh
# Stock mlir-opt, but its `cse` also replaces each op that is marked
# `{becomes = "<name>"}` with the op of that name.
case $* in
  *cse*--mlir-print-op-generic*)
    mlir-opt "$@" | sed -E 's/"[a-z_.]+"(\(.*)\{becomes = ("[a-z_.]+")\}/\2\1/' ;;
  *) exec mlir-opt "$@" ;;
esac

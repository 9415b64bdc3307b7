#!/bin/sh
# An mlir-opt that has all of our fixes: in its verifiers, and in its passes.
case "$*" in
*disable-verifier*) exec mlir-opt "$@" ;;
*) exec harden-opt "$@" ;;
esac

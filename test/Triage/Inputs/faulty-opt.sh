#!/bin/sh
# An opt tool that echoes its input, and has the fault that --fault names on any
# input with a dynamic size.
input=$(cat)
case $input in
  garbage) echo 'error: cannot parse' >&2 && exit 1 ;;
  *'tensor<?'*) ;;
  *) echo "${input:-module}" && exit ;;
esac

case $* in
  *--fault=crash*) kill -ABRT $$ ;;
  *--fault=hang*) while :; do :; done ;;
  *--fault=memory*) echo 'LLVM ERROR: out of memory' >&2 && kill -ABRT $$ ;;
  *--fault=silence*) exit 1 ;;
  *--fault=garbage*) echo garbage ;;
  *--fault=fallback*one-shot-bufferize*)
    printf '%s\n' '<stdin>:1:1: error: broken' 'note: by a pass [pass-broke-it]' >&2
    exit 1 ;;
  *--fault=refusal*--pass-pipeline*) echo 'error: no [lower-static]' >&2 && exit 1 ;;
  *) echo "$input" ;;
esac

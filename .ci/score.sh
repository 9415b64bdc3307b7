#!/bin/bash
# Scores build/ against the corpus in the directory $1: failing inputs, real IR,
# the values of TOSA programs, known miscompiles and upstream's lit tests.
set -euo pipefail
cd "$(dirname "$0")/.."
corpus=$1
known=(--known "$corpus/real-ir/KNOWN.txt" --known test/corpus-findings.txt)
export PYTHONDONTWRITEBYTECODE=1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

python3 "$corpus/tools/score.py" real "$corpus/real-ir" "${known[@]}" &
python3 "$corpus/tools/score.py" cases "$corpus/cases" \
  "$corpus"/open/{engine,pipeline,repair,shard} "${known[@]}"
python3 "$corpus/tools/conformance/conformance.py" --count 300 \
  --tool "build/bin/harden-opt --harden-repair=all"

for file in "$corpus"/open/compare/*.mlir; do
  status=0
  build/bin/harden-triage compare --tool=mlir-opt-22 -o "$scratch" \
    --pipeline="$(sed -n 's|^// FLAGS: *||p' "$file")" "$file" >/dev/null 2>&1 || status=$?
  ((status == 1)) || { echo "no miscompile found in $file" && exit 1; }
done
wait $!

utils/upstream_suite.py "$corpus/upstream-suite"

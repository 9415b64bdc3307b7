#!/bin/bash
# Scores build/ against the corpus in the directory $1: failing inputs, real IR
# and upstream's lit tests.
set -euo pipefail
cd "$(dirname "$0")/.."
corpus=$1
known=(--known "$corpus/real-ir/KNOWN.txt" --known test/corpus-findings.txt)
export PYTHONDONTWRITEBYTECODE=1

python3 "$corpus/tools/score.py" real "$corpus/real-ir" "${known[@]}" &
python3 "$corpus/tools/score.py" cases "$corpus/cases" "$corpus/open/pipeline" "${known[@]}"
wait $!

utils/upstream_suite.py "$corpus/upstream-suite"

"""Prints the probes that have a RETURNS line, each as a rule with no record."""

import json
import pathlib
import sys

for line in pathlib.Path(sys.argv[1]).read_text().splitlines():
    probe = json.loads(line)
    if "returns" in probe:
        print(json.dumps(probe | {"rule": probe["name"], "right": "", "wrong": ""}))

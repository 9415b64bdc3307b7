"""Compares the fixes in a directory with the rules on the standard input."""

import json
import pathlib
import sys

rules = {
    rule["id"]
    for rule in json.load(sys.stdin)
    if rule["kind"] in ("guard", "invariant")
    and rule["local"]
    and not rule["id"].startswith("harden-")
}
fixes = {path.stem for path in pathlib.Path(sys.argv[1]).glob("*.fix")}
assert rules <= fixes, f"no fix for {rules - fixes}; see docs/upstreaming.md"
assert fixes <= rules, f"no local guard or invariant for {fixes - rules}"

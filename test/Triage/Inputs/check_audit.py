"""Check that an audit has run an example of each rule in a listing.

Further arguments are the rules whose ops this MLIR lacks.
"""

import json
import pathlib
import sys

audit, rules = (json.loads(pathlib.Path(path).read_text()) for path in sys.argv[1:3])
covered = {
    rule["id"]
    for rule in audit["rules"]
    if any(example["stock"] != "cannot-run" for example in rule["examples"])
}.union(sys.argv[3:])
missing = sorted(rule["id"] for rule in rules if rule["id"] not in covered)
sys.exit(f"not audited: {' '.join(missing)}" if missing else 0)

"""Lists each pass and pattern that a rule names but that MLIR does not have.

Many patterns are private to a pass. But each gets the name of its class from
llvm::getTypeName, which leaves that name in the library as text.
"""

import json
import pathlib
import re
import sys

rules, passes, library = map(pathlib.Path, sys.argv[1:])
known_passes = set(re.findall(r"^\s*--([\w-]+)", passes.read_text(), re.M))
types = re.findall(rb"DesiredTypeName = ([^<\]]+)", library.read_bytes())
known_patterns = {name.rsplit(b":", 1)[-1].decode() for name in types}

# The patterns that only MLIR 22 has, or only a later release.
known_patterns |= {
    "AccessOpOfCollapseShapeOpFolder",
    "AccessOpOfSubViewOpFolder",
    "IndexCastOfIndexCast",
    "IndexCastUIOfIndexCastUI",
    "IndexedMemCopyOpOfSubViewOpFolder",
    "NonNarrowingCastsOptimization",
}

faults = []
for rule in json.loads(rules.read_text()):
    for name in {*rule["before"], *rule["explains"]} - known_passes:
        faults.append(f"{rule['id']}: no pass is called {name}")
    for name in set(rule["patterns"]) - known_patterns:
        faults.append(f"{rule['id']}: no pattern is called {name}")
print(*faults, sep="\n")
sys.exit(bool(faults))

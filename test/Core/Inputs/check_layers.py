"""Prints each include in lib/ and include/ that goes against the layers."""

import pathlib
import re
import sys

# What each layer may include, apart from itself.
BELOW = {
    "Support": set(),
    "Core": {"Support"},
    "Input": {"Support", "Core"},
    "Dialect": {"Support", "Core"},
    "Legality": {"Support", "Compat", "Core", "Dialect"},
    "Engine": {"Support", "Core", "Input"},
    "Transforms": {"Support", "Core"},
}
PACKS = {"Pipeline", "Shard", "Tensor", "Tosa"}
INCLUDE = re.compile(r'^#include "(?!mlir/|llvm/)(?:mlir-harden/)?(\w+/.*)"', re.M)

root = pathlib.Path(sys.argv[1])
faults = []
for base in (root / "lib", root / "include/mlir-harden"):
    for path in sorted([*base.glob("*/**/*.h"), *base.glob("*/**/*.cpp")]):
        layer, pack = path.relative_to(base).parts[:2]
        for header in INCLUDE.findall(path.read_text()) if layer in BELOW else []:
            its_layer, its_pack = header.split("/")[:2]
            if its_layer not in {layer, *BELOW[layer]} or its_pack in PACKS - {pack}:
                faults.append(f"{path.relative_to(root)} includes {header}")
print(*faults, sep="\n")
sys.exit(bool(faults))

"""Prints what goes against the layers in lib/ and include/."""

import pathlib
import re
import sys

# What each layer may include, apart from itself.
BELOW = {
    "Compat": set(),
    "Support": {"Compat"},
    "Core": {"Support", "Compat"},
    "Input": {"Support", "Compat", "Core"},
    "Dialect": {"Support", "Compat", "Core"},
    "Legality": {"Support", "Compat", "Core", "Dialect"},
    "Engine": {"Support", "Compat", "Core", "Input"},
    "Passes": {"Support", "Compat", "Core", "Engine"},
    "Transforms": {"Support", "Compat", "Core"},
}
PACKS = {"Pipeline", "Shard", "Tensor", "Tosa"}
INCLUDE = re.compile(r'^#include "(?!mlir/|llvm/)(?:mlir-harden/)?(\w+/.*)"', re.M)
# What only Compat may have: MLIR's private names, casts between unrelated types,
# and code that depends on the release.
INTERNALS = re.compile(
    r"\bdetail::|_impl::|reinterpret_cast<[^>]*&>|::Impl\b|getImpl\(|getPassState"
    r"|^#\s*(?:if|ifdef|elif)\b",
    re.M,
)
# What the engine may not have: a dialect, or a pass that is told by its name.
NAMES = re.compile(r'"mlir/(?:Dialect|Conversion)/|get(?:Argument|Name)\(\) [!=]= "')

root = pathlib.Path(sys.argv[1])
faults = []
for base in (root / "lib", root / "include/mlir-harden"):
    for path in sorted([*base.glob("*/**/*.h"), *base.glob("*/**/*.cpp")]):
        layer, pack = path.relative_to(base).parts[:2]
        text, name = path.read_text(), path.relative_to(root)
        if layer != "Compat" and (found := INTERNALS.search(text)):
            faults.append(f"{name} reaches into MLIR with {found[0]}")
        if layer == "Engine" and NAMES.search(text):
            faults.append(f"{name} names a dialect or a pass")
        for header in INCLUDE.findall(text) if layer in BELOW else []:
            its_layer, its_pack = header.split("/")[:2]
            if its_layer not in {layer, *BELOW[layer]} or its_pack in PACKS - {pack}:
                faults.append(f"{name} includes {header}")
print(*faults, sep="\n")
sys.exit(bool(faults))

"""The demo's tests. `check-demo` passes the parameters."""

import os
import shlex

import lit.formats

build = lit_config.params["build"]

config.name = "demo"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.test_exec_root = os.path.join(build, "test")
config.environment["PATH"] = os.pathsep.join(
    [build, lit_config.params["llvm_tools"], os.environ["PATH"]]
)

triage = lit_config.params["triage"]
if os.path.exists(triage):
    config.available_features.add("triage")
    config.substitutions.append(("%triage", shlex.quote(triage)))

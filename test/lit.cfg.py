"""The lit suite. Our tools and LLVM's, stock mlir-opt too, are on the PATH."""

import os
import shlex
import shutil

import lit.formats

config.name = "mlir-harden"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(config.harden_source_dir, "test")
config.test_exec_root = os.path.join(config.harden_binary_dir, "test")

config.environment["PATH"] = os.pathsep.join(
    [
        os.path.join(config.harden_binary_dir, "bin"),
        config.llvm_tools_dir,
        os.environ["PATH"],
    ]
)
# Some tests crash stock on purpose, and a symbolized trace takes seconds.
config.environment["LLVM_DISABLE_SYMBOLIZATION"] = "1"

if shutil.which("mpiexec.mpich"):
    config.available_features.add("mpich")
if config.has_upstream_tests:
    config.available_features.add("upstream-tests")
# Stock mlir-opt lacks the runtime that a sanitized plugin needs.
if config.has_plugin and not config.has_sanitizers:
    config.available_features.add("plugin")

mlir_code = os.path.join(config.harden_binary_dir, "bin", "harden-opt")
if config.has_plugin:
    mlir_code = os.path.join(config.llvm_library_dir, "libMLIR.so")

for name, path in {
    "%mlir_code": mlir_code,
    "%python": config.python,
    "%harden_source": config.harden_source_dir,
    "%harden_lib": os.path.join(config.harden_binary_dir, "lib"),
    "%llvm_lib": config.llvm_library_dir,
}.items():
    config.substitutions.append((name, shlex.quote(path)))

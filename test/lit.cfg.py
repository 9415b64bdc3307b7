"""The lit suite. Our tools and LLVM's, stock mlir-opt too, are on the PATH."""

import os
import pathlib
import re
import shlex
import shutil

import lit.formats

config.name = "mlir-harden"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(config.harden_source_dir, "test")
config.test_exec_root = os.path.join(config.harden_binary_dir, "test")
examples_dir = os.path.join(config.harden_source_dir, "examples")


SEPARATOR = b"// -----\n"
unmet = []
if not config.mlir_version.startswith("22."):
    unmet.append(b"in MLIR 22")
if config.has_assertions:
    unmet.append(b"without assertions")


def blank(line):
    """FileCheck needs a directive of each prefix, so those stay, but must hold."""
    directive = re.match(rb"\s*// ([A-Z]+)[A-Z0-9-]*:", line)
    if not directive:
        return b""
    if directive[1] in (b"DEFINE", b"REDEFINE", b"REQUIRES", b"RUN", b"UNSUPPORTED"):
        return line
    return b"// " + directive[1] + b"-NOT: left out"


def keep_or_blank(chunk):
    """Leaves only the RUN lines of a chunk that is for another MLIR."""
    if not any(b"// Only " + condition in chunk for condition in unmet):
        return chunk
    return b"\n".join(map(blank, chunk.split(b"\n")))


def respell(directory):
    """Returns a copy of the directory that suits the linked MLIR."""

    def copy(source, target):
        text = pathlib.Path(source).read_bytes()
        keyword = config.scatter_keyword.encode()
        chunks = text.replace(b"scatter_axis", keyword).split(SEPARATOR)
        pathlib.Path(target).write_bytes(SEPARATOR.join(map(keep_or_blank, chunks)))
        shutil.copymode(source, target)

    name = os.path.basename(directory)
    target = os.path.join(config.harden_binary_dir, "respelled", name)
    shutil.rmtree(target, ignore_errors=True)
    return shutil.copytree(directory, target, copy_function=copy)


if unmet:
    config.test_source_root = respell(config.test_source_root)
    examples_dir = respell(examples_dir)

config.environment["PATH"] = os.pathsep.join(
    [
        os.path.join(config.harden_binary_dir, "bin"),
        config.llvm_tools_dir,
        os.environ["PATH"],
    ]
)
# Some tests crash stock on purpose, and a symbolized trace takes seconds.
config.environment["LLVM_DISABLE_SYMBOLIZATION"] = "1"
# With no result of the probes, every rule is on.
config.environment["MLIR_HARDEN_PROBE_RESULT"] = os.devnull

with open(config.probe_result, encoding="utf-8") as result:
    for line in result:
        fields = line.split("\t")
        if len(fields) > 3:
            config.available_features.add("fixed-" + fields[0])
config.available_features.add("mlir-" + config.mlir_version.split(".")[0])
if config.is_tested_mlir:
    config.available_features.add("tested-mlir")
if config.has_assertions:
    config.available_features.add("asserts")
if shutil.which("mpiexec.mpich"):
    config.available_features.add("mpich")
if config.has_later_tosa_ops:
    config.available_features.add("later-tosa-ops")
if config.has_upstream_tests:
    config.available_features.add("upstream-tests")
# Stock mlir-opt lacks the runtime that a sanitized plugin needs.
if config.has_plugin and not config.has_sanitizers:
    config.available_features.add("plugin")

mlir_code = os.path.join(config.harden_binary_dir, "bin", "harden-opt")
if config.has_plugin:
    mlir_code = os.path.join(config.llvm_library_dir, "libMLIR.so")

# Later releases of shard-partition refuse annotations that this adds to.
config.substitutions.append(
    ("%pair_annotations", "--harden-repair=all" if b"in MLIR 22" in unmet else "")
)

for name, path in {
    "%mlir_code": mlir_code,
    "%python": config.python,
    "%harden_examples": examples_dir,
    "%harden_source": config.harden_source_dir,
    "%harden_lib": os.path.join(config.harden_binary_dir, "lib"),
    "%llvm_lib": config.llvm_library_dir,
    "%llvm_tools": config.llvm_tools_dir,
    "%probe_result": config.probe_result,
}.items():
    config.substitutions.append((name, shlex.quote(path)))

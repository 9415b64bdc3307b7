"""A suite of two tests, of which harden-opt fails one."""

import os
import tempfile

import lit.formats

config.name = "sample"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.scratch = tempfile.TemporaryDirectory()
config.test_exec_root = config.scratch.name
config.environment["HARDEN_OPTIONS"] = os.environ["HARDEN_OPTIONS"]
config.substitutions.append(("%opt", lit_config.params["opt"]))

"""Runs functions under MPICH, as local processes, and returns what each rank gets.

MPICH waits by spinning and is slow to start, so one run makes many calls. The
arguments and results pass through a file for each rank, as raw bytes.

As a script, this lowers each @f of a file to MPI, runs it on the devices of its
grid, and prints the results. Argument n counts up from 10 * rank + 100 * n.
"""
import itertools
import math
import os
import pathlib
import re
import shutil
import struct
import subprocess
import sys
import sysconfig
import tempfile
from dataclasses import dataclass

from spmd import Tensor, points

TO_LLVM = (
    "--pass-pipeline=builtin.module(canonicalize,cse,"
    "func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith,tosa-to-tensor),"
    "convert-elementwise-to-linalg,one-shot-bufferize{bufferize-function-boundaries "
    "function-boundary-type-conversion=identity-layout-map},convert-linalg-to-loops,"
    "expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-to-llvm,"
    "reconcile-unrealized-casts)"
)
# Stock would print the whole module for each MPI op, into a message that is dropped.
QUIET = "--mlir-print-op-on-diagnostic=false"
# The format of each element type for `struct`. A bf16 is given by its bits.
FORMATS = {
    **{"i1": "?", "i8": "b", "i16": "h", "i32": "i", "i64": "q", "index": "q"},
    **{"ui8": "B", "ui16": "H", "ui32": "I", "ui64": "Q"},
    **{"f16": "e", "bf16": "H", "f32": "f", "f64": "d"},
}
TYPE = re.compile(r"(?:(tensor|memref)<((?:[?\d]+x)*))?(\w+)>?")


def transform(texts, *flags):
    """Runs harden-opt once. Gives each text's output, or "", and its errors."""
    done = subprocess.run(
        ["harden-opt", "--split-input-file", "--mlir-print-local-scope", *flags],
        input="\n// -----\n".join(text.strip() for text in texts),
        capture_output=True,
        text=True,
    )
    outputs = done.stdout.split("// -----\n")
    assert done.returncode in (0, 1) and len(outputs) == len(texts), done.stderr
    owners = [i for i, t in enumerate(texts) for _ in range(t.strip().count("\n") + 2)]
    errors = [[] for _ in texts]
    for line, error in re.findall(r"(?m)^<stdin>:(\d+):\d+: error: (.*)", done.stderr):
        errors[owners[int(line) - 1]].append(error)
    return [(o if o.strip() else "", e) for o, e in zip(outputs, errors)]


def split_type(type):
    """Gives "tensor", "memref" or None, the dimensions, and the element type."""
    kind, dims, element = TYPE.fullmatch(type).groups()
    return kind, (dims or "").split("x")[:-1], element


def signature(module):
    """The types of the arguments and of the results of @f."""
    arguments, results = re.search(r"func @f\((.*?)\)(.*)\{$", module, re.M).groups()
    return re.findall(r": ([^, ]+)", arguments), [m[0] for m in TYPE.finditer(results)]


def fill_empty_tensors(text):
    """What an empty tensor holds is undefined, and would differ between two runs."""
    return re.sub(
        r"%(\w+) = (tensor.empty\(.* : (tensor<.*i32>))",
        r"%e\1 = \2 %k\1 = arith.constant 3 : i32 "
        r"%\1 = linalg.fill ins(%k\1 : i32) outs(%e\1 : \3) -> \3",
        text,
    )


@dataclass
class Call:
    """A call of @f in a printed module, with a list of tensors for each rank."""

    module: str
    arguments: list


class Driver:
    """Builds the @main that reads the arguments and writes the results."""

    def __init__(self):
        self.functions, self.lines, self.buffers = [], [], set()

    def emit(self, text):
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}"

    def buffer(self, dims, element):
        self.buffers.add((len(dims), element))
        return f"{len(dims)}_{element}", f"memref<{'?x' * len(dims)}{element}>"

    def read(self, type):
        kind, dims, element = split_type(type)
        name, buffer = self.buffer(dims, element)
        value = self.emit(f"call @read{name}() : () -> {buffer}")
        if not kind:
            return self.emit(f"memref.load {value}[] : {buffer}")
        exact = type.replace("tensor", "memref")
        value = self.emit(f"memref.cast {value} : {buffer} to {exact}")
        if kind == "memref":
            return value
        return self.emit(
            f"bufferization.to_tensor {value} restrict : {exact} to {type}"
        )

    def write(self, value, type):
        kind, dims, element = split_type(type)
        name, buffer = self.buffer(dims, element)
        if not kind:
            type = f"tensor<{element}>"
            value = self.emit(f"tensor.from_elements {value} : {type}")
        exact = type.replace("tensor", "memref")
        if kind != "memref":
            value = self.emit(
                f"bufferization.to_buffer {value} read_only : {type} to {exact}"
            )
        value = self.emit(f"memref.cast {value} : {exact} to {buffer}")
        self.lines.append(f"call @write{name}({value}) : ({buffer}) -> ()")

    def add(self, module):
        prefix = f"@m{len(self.functions)}_"
        body = [x for x in module.strip().splitlines()[1:-1] if "shard.grid " not in x]
        inputs, outputs = signature(module)
        self.lines = []
        operands = ", ".join(self.read(type) for type in inputs)
        self.lines.append(
            f"%r:{len(outputs)} = call {prefix}f({operands}) "
            f": ({', '.join(inputs)}) -> ({', '.join(outputs)})"
        )
        for i, type in enumerate(outputs):
            self.write(f"%r#{i}", type)
        self.functions.append(
            fill_empty_tensors("\n".join(body)).replace("@", prefix)
            + f"\nfunc.func @call{len(self.functions)}() {{\n"
            + "\n".join([*self.lines, "return }"])
        )

    @staticmethod
    def transfers(rank, element):
        """The functions that read and write the sizes of a buffer, then its data."""
        type, name = f"memref<{'?x' * rank}{element}>", f"{rank}_{element}"
        dims = range(rank)

        def move(function, file):
            return f"""
  %b0 = arith.constant {struct.calcsize(FORMATS[element])} : index
  {" ".join(f"%b{d + 1} = arith.muli %b{d}, %s{d} : index" for d in dims)}
  %file = arith.constant {file} : i32
  %at = memref.extract_aligned_pointer_as_index %m : {type} -> index
  %done = call @{function}(%file, %at, %b{rank}) : (i32, index, index) -> index"""

        sizes = ", ".join(f"%s{d}" for d in dims)
        read = "".join(
            f"%t{d} = call @read0_index() : () -> memref<index> "
            f"%s{d} = memref.load %t{d}[] : memref<index>\n"
            for d in dims
        )
        write = "".join(
            f"%c{d} = arith.constant {d} : index %s{d} = memref.dim %m, %c{d} : {type} "
            f"memref.store %s{d}, %t[] : memref<index> "
            "call @write0_index(%t) : (memref<index>) -> ()\n"
            for d in dims
        )
        return f"""
func.func @read{name}() -> {type} {{
  {read} %m = memref.alloc({sizes}) : {type} {move("read", 0)}
  return %m : {type}
}}
func.func @write{name}(%m: {type}) {{
  %t = memref.alloca() : memref<index> {write} {move("write", 1)}
  return
}}"""

    def text(self):
        return "\n".join(
            [
                "func.func private @read(i32, index, index) -> index",
                "func.func private @write(i32, index, index) -> index",
                *(self.transfers(*b) for b in sorted(self.buffers | {(0, "index")})),
                *self.functions,
                "func.func @main() { %init = mpi.init : !mpi.retval",
                *(f"call @call{i}() : () -> ()" for i in range(len(self.functions))),
                "%end = mpi.finalize : !mpi.retval return }",
            ]
        )


def encode(tensor, type):
    layout = f"={len(tensor.shape)}q{len(tensor.data)}{FORMATS[split_type(type)[2]]}"
    values = (tensor.data[point] for point in points(tensor.shape))
    return struct.pack(layout, *tensor.shape, *values)


def decode(file, type):
    def read(layout):
        return struct.unpack(layout, file.read(struct.calcsize(layout)))

    _, dims, element = split_type(type)
    shape = read(f"={len(dims)}q")
    values = read(f"={math.prod(shape)}{FORMATS[element]}")
    return Tensor(shape, dict(zip(points(shape), values)))


def launch(program, ranks, directory):
    llvm = pathlib.Path(shutil.which("mlir-runner")).resolve().parents[1]
    mpich = f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}/libmpich.so.12"
    subprocess.run(
        [
            *("mpiexec.mpich", "-launcher", "fork", "-n", str(ranks)),
            *("-hosts", "127.0.0.1", "-iface", "lo"),
            *("sh", "-c", 'exec "$@" <in.$PMI_RANK >out.$PMI_RANK', "sh"),
            *("mlir-runner", program, "--entry-point-result=void"),
            f"--shared-libs={llvm}/lib/libmlir_c_runner_utils.so,{mpich}",
        ],
        cwd=directory,
        stdin=subprocess.DEVNULL,
        env={
            **os.environ,
            "UCX_TLS": "self,sm",  # shared memory, and no network
            "UCX_LOG_FILE": "stderr",
            "MPIEXEC_TIMEOUT": "600",  # ends a deadlock
        },
        check=True,
    )


def run(calls):
    """Gives, for each call and each rank, the list of its results."""
    results = [[] for _ in calls]
    for ranks in sorted({len(call.arguments) for call in calls}):
        batch = [(c, r) for c, r in zip(calls, results) if len(c.arguments) == ranks]
        driver = Driver()
        for call, _ in batch:
            driver.add(call.module)
        with tempfile.TemporaryDirectory() as name:
            directory = pathlib.Path(name)
            subprocess.run(
                ["harden-opt", TO_LLVM, QUIET, "-o", directory / "main"],
                input=driver.text(),
                text=True,
                check=True,
            )
            for rank in range(ranks):
                (directory / f"in.{rank}").write_bytes(
                    b"".join(
                        encode(*pair)
                        for call, _ in batch
                        for pair in zip(call.arguments[rank], signature(call.module)[0])
                    )
                )
            launch("main", ranks, directory)
            for rank in range(ranks):
                with open(directory / f"out.{rank}", "rb") as file:
                    for call, found in batch:
                        types = signature(call.module)[1]
                        found.append([decode(file, type) for type in types])
    return results


def count_up(type, start):
    values = itertools.count(start)
    return Tensor.build([int(d) for d in split_type(type)[1]], lambda _: next(values))


def main(path, *flags):
    texts = pathlib.Path(path).read_text().split("\n// -----\n")
    calls = []
    for module, errors in transform(texts, "--convert-shard-to-mpi", *flags):
        assert not errors, errors
        grid = re.search(r"shard.grid @g\(shape = (.*)\)", module)[1]
        types = signature(module)[0]
        arguments = [
            [count_up(type, 10 * rank + 100 * n) for n, type in enumerate(types)]
            for rank in range(math.prod(map(int, grid.split("x"))))
        ]
        calls.append(Call(module, arguments))
    for results in run(calls):
        for rank, tensors in enumerate(results):
            print(f"rank {rank}:", *(list(t.data.values()) for t in tensors))


if __name__ == "__main__":
    main(*sys.argv[1:])

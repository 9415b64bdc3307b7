#!/usr/bin/env python3
"""Counts the instructions that repaired ops execute, against the nearest ops that
stock lowers. Prints a Markdown table. Needs clang and valgrind."""

import argparse
import math
import pathlib
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator

from repair_workloads import WORKLOADS, Operand, Program

LOWER = (
    "--pass-pipeline=builtin.module(func.func(%stosa-to-scf,tosa-to-linalg-named,"
    "tosa-to-linalg,tosa-to-arith{include-apply-rescale},tosa-to-tensor,cse))"
)
TO_LLVM = (
    "--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries "
    "function-boundary-type-conversion=identity-layout-map},convert-linalg-to-loops,"
    "expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-math-to-llvm,"
    "convert-to-llvm,reconcile-unrealized-casts)"
)


def pipe(command: list[str], text: str = "") -> str:
    return subprocess.run(
        command, input=text, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def spell(operand: Operand) -> str:
    """Returns the attribute that holds the elements of `operand`."""
    *sizes, element = operand.type.split("x")
    suffix = ".0" if element == "f32" else ""
    generator = random.Random(0)

    def nest(shape: list[str]) -> str:
        if not shape:
            return f"{generator.randrange(128)}{suffix}"
        return f"[{', '.join(nest(shape[1:]) for _ in range(int(shape[0])))}]"

    data = nest(sizes) if operand.value is None else f"{operand.value}{suffix}"
    return f"dense<{data}> : tensor<{operand.type}>"


def define(name: str, program: Program) -> Iterator[str]:
    """Defines `name`, and `run_<name>`, which calls it."""
    body: list[str] = []
    caller: list[str] = []
    arguments, types = {}, []
    for index, operand in enumerate(program.operands):
        value = f"%v{index}"
        if isinstance(operand, list):
            types.append(f"!tosa.shape<{len(operand)}>")
            data = f"dense<{operand}> : tensor<{len(operand)}xindex>"
            body.append(
                f"{value} = tosa.const_shape {{values = {data}}} : () -> {types[-1]}"
            )
            continue
        types.append(f"tensor<{operand.type}>")
        line = f"{value} = arith.constant {spell(operand)}"
        (body if operand.is_constant else caller).append(line)
        if not operand.is_constant:
            arguments[value] = types[-1]

    result = f"tensor<{program.result}>"
    values = ", ".join(f"%v{index}" for index in range(len(types)))
    signature = ", ".join(f"{value}: {type_}" for value, type_ in arguments.items())
    yield f"func.func @{name}({signature}) -> {result} attributes {{no_inline}} {{"
    yield from body
    op = f"tosa.{program.op} {values} {{{program.attributes}}}"
    op += f" : ({', '.join(types)}) -> {result}"
    yield f"%r = {program.text or op}\nreturn %r : {result}\n}}"
    yield f"func.func @run_{name}() -> {result} attributes {{no_inline}} {{"
    yield from caller
    yield f"%r = call @{name}({', '.join(arguments)})"
    yield f": ({', '.join(arguments.values())}) -> {result}\nreturn %r : {result}\n}}"


def count(
    programs: list[Program], tool: list[str], args: argparse.Namespace
) -> list[int]:
    """Returns the instructions of each program, with those of its library calls."""
    names = [f"workload{index}" for index in range(len(programs))]
    lowered, calls = [], []
    for name, program in zip(names, programs):
        first = "tosa-optional-decompositions,canonicalize," * program.decompose
        module = pipe(
            [*tool, LOWER % first, "--mlir-print-local-scope"],
            "\n".join(define(name, program)),
        )
        lowered.append(module[module.index("{") + 1 : module.rindex("}")])
        calls.append(f"%{name} = call @run_{name}() : () -> tensor<{program.result}>")
    main = ["func.func @main() -> i32 {", *calls, "%ok = arith.constant 0 : i32"]
    source = "\n".join([*lowered, *main, "return %ok : i32", "}"])
    llvm = pipe([*tool, TO_LLVM], source)
    llvm = pipe([args.translate, "--mlir-to-llvmir"], llvm)
    # Nothing reads the results, so LLVM must not see that the calls are dead.
    llvm = re.sub(r"^define (?!i32 @main)", "define weak ", llvm, flags=re.M)

    with tempfile.TemporaryDirectory() as directory:
        binary, profile = (f"{directory}/{name}" for name in ("binary", "profile"))
        libraries = ["-lm", f"-L{args.libdir}", f"-Wl,-rpath,{args.libdir},-z,now"]
        pipe(
            [args.clang, f"-O{args.O}", "-w", "-x", "ir", "-", "-o", binary]
            + [*libraries, "-lmlir_c_runner_utils"],
            llvm,
        )
        valgrind = ["valgrind", "-q", "--tool=callgrind", "--compress-strings=no"]
        pipe([*valgrind, f"--callgrind-out-file={profile}", binary])
        text = pathlib.Path(profile).read_text()
    totals = dict(re.findall(r"^cfn=(workload\d+)\ncalls=.*\n\S+ (\d+)", text, re.M))
    return [int(totals[name]) for name in names]


def main() -> int:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--tool", default="build/bin/harden-opt")
    cli.add_argument("--stock", default="mlir-opt-22")
    cli.add_argument("--translate", default="mlir-translate-22")
    cli.add_argument("--clang", default="clang-22")
    cli.add_argument("--libdir", default="/usr/lib/llvm-22/lib", help="of MLIR")
    cli.add_argument("-O", default="2", help="the level at which clang optimizes")
    cli.add_argument("--limit", type=float, default=math.inf, help="fail above this")
    args = cli.parse_args()

    repaired = [program for program, _ in WORKLOADS.values()]
    nearest = [program for _, program in WORKLOADS.values()]
    ours = count(repaired, [args.tool, "--harden-repair=all"], args)
    stock = count(nearest, [args.stock], args)
    print("| repaired op; nearest op that stock lowers | repaired | stock | ratio |")
    print("|---|---:|---:|---:|")
    for title, mine, theirs in zip(WORKLOADS, ours, stock):
        print(f"| {title} | {mine:,} | {theirs:,} | {mine / theirs:.2f} |")
    return int(any(mine > args.limit * theirs for mine, theirs in zip(ours, stock)))


if __name__ == "__main__":
    sys.exit(main())

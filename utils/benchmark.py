#!/usr/bin/env python3
"""Runs harden-opt and stock mlir-opt side by side, and prints a Markdown table.

Each figure is harden-opt's, divided by stock's, which follows in brackets. With
no files, the inputs are generated modules of each dialect and an empty file.
"""

import argparse
import os
import pathlib
import shlex
import subprocess
import sys
import tempfile
from typing import Iterator

import workloads
from measure import Cost, count_instructions, run
from workloads import PIPELINES

PIPELINES_OF_FAMILY = {
    "tosa": ["verify", "canonicalize", "lower", "to-llvm", "idle", "light"],
    "dynamic": ["infer", "lower"],
    "tensor": ["verify", "canonicalize", "bufferize", "idle", "light"],
    "shard": ["verify", "canonicalize", "partition", "idle", "light"],
    "sparse": ["propagate"],
    "collectives": ["verify", "canonicalize"],
    "one-veto": ["canonicalize", "lower", "sccp", "idle"],
    "suspect": ["canonicalize", "lower", "sccp"],
}


def find_fastest(commands: list[list[str]], repeats: int) -> list[Cost]:
    """Takes turns, so that a change of load falls on all commands alike."""
    rounds = [[run(command) for command in commands] for _ in range(repeats)]
    return [min(costs) for costs in zip(*rounds)]


def compare(ours: float, stock: float, unit: str) -> str:
    return f"{ours / stock:.3f} ({stock:,.{2 if unit == 's' else 0}f} {unit})"


def measure(args: argparse.Namespace, flags: list[str]) -> list[str]:
    threaded = [
        [*shlex.split(tool), *flags, "-o", os.devnull]
        for tool in (args.tool, args.stock)
    ]
    serial = [[*command, "--mlir-disable-threading"] for command in threaded]
    ours, stock, ours_threaded, stock_threaded = find_fastest(
        serial + threaded, args.repeats
    )
    instructions = "-"
    if not args.no_instructions:
        counts = [count_instructions(command) for command in serial]
        instructions = compare(counts[0], counts[1], "M")
    return [
        instructions,
        compare(ours.seconds, stock.seconds, "s"),
        compare(ours_threaded.seconds, stock_threaded.seconds, "s"),
        compare(ours.megabytes, stock.megabytes, "MB"),
    ]


def list_inputs(
    args: argparse.Namespace, scratch: pathlib.Path
) -> Iterator[tuple[str, pathlib.Path, list[str]]]:
    """Yields the name, the file and the pipelines of each input."""
    for path in args.files:
        family = "shard" if b"shard." in path.read_bytes() else "tosa"
        yield path.name, path.resolve(), PIPELINES_OF_FAMILY[family]
    if args.files:
        return

    path = scratch / "input.mlir"
    path.write_text("")
    yield "empty", path, ["verify"]
    for family in args.family or PIPELINES_OF_FAMILY:
        for size in args.ops or [10_000]:
            workloads.write(path, workloads.generate(family, size, args.function_ops))
            yield f"{family}, {size:,} ops", path, PIPELINES_OF_FAMILY[family]


def parse_arguments() -> argparse.Namespace:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("files", nargs="*", type=pathlib.Path)
    cli.add_argument("--tool", default="build/bin/harden-opt", help="with any flags")
    cli.add_argument("--stock", default="mlir-opt-22", help="with any flags")
    cli.add_argument("--ops", type=int, action="append", help="default: 10000")
    cli.add_argument("--function-ops", type=int, default=workloads.OPS_PER_FUNCTION)
    cli.add_argument("--family", choices=PIPELINES_OF_FAMILY, action="append")
    cli.add_argument("--pipeline", choices=PIPELINES, action="append")
    cli.add_argument("--repeats", type=int, default=3, help="of each timed run")
    cli.add_argument("--no-instructions", action="store_true", help="skip valgrind")
    return cli.parse_args()


def main() -> None:
    args = parse_arguments()
    print("| input | pipeline | instructions | time | time, threaded | peak memory |")
    print("|---|---|---|---|---|---|")
    failures = 0
    with tempfile.TemporaryDirectory() as directory:
        for name, path, pipelines in list_inputs(args, pathlib.Path(directory)):
            for pipeline in pipelines:
                if args.pipeline and pipeline not in args.pipeline:
                    continue
                try:
                    cells = measure(args, [str(path), *PIPELINES[pipeline]])
                except subprocess.CalledProcessError as error:
                    failures += 1
                    print(f"failed: {shlex.join(error.cmd)}", file=sys.stderr)
                    continue
                print("|", " | ".join([name, pipeline, *cells]), "|", flush=True)
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()

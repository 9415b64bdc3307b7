"""Checks that each device of a partitioned program computes its shard of the result."""
import argparse
import collections
import random
import re
import subprocess

from programs import Program
from spmd import Machine, Tensor, Undefined, parse

PROPAGATE = "--pass-pipeline=builtin.module(func.func(sharding-propagation))"
PREPARE = "--harden-prepare=for=shard-partition"
PARTITION = "--pass-pipeline=builtin.module(func.func(shard-partition))"


def transform(texts, *flags):
    """Each text after harden-opt, or nothing where a precondition has stopped it."""
    done = subprocess.run(
        [
            "harden-opt",
            "--split-input-file",
            "--mlir-print-op-generic",
            "--mlir-print-local-scope",
            *flags,
        ],
        input="\n// -----\n".join(texts),
        capture_output=True,
        text=True,
    )
    assert done.returncode in (0, 1), done.stderr
    for error in re.findall(r"^\S+ error: .*", done.stderr, re.M):
        assert re.search(r"\[lower-[a-z-]+\]$", error), error
    outputs = done.stdout.split("// -----\n")
    assert len(outputs) == len(texts)
    return [output if output.strip() else "" for output in outputs]


def is_correct(program, original, before, after, rng):
    (names, ops), partitioned = parse(before)[1].blocks[0], parse(after)[1].blocks[0]
    machine, definitions = Machine(program.grid), {op.results[0]: op for op in ops}

    def distribute(value, annotation, outside):
        if not annotation or annotation.name != "shard.shard":
            return [value] * len(machine.devices)
        return [
            machine.shard(value, definitions[annotation.operands[1]], d, outside)
            for d in machine.devices
        ]

    inputs = [
        Tensor.build(sample, lambda _: rng.randint(-40, 40))
        if isinstance(sample, list)
        else sample
        for _, _, sample in program.arguments
    ]
    last_use = {op.operands[0]: op for op in ops if op.name == "shard.shard"}
    results = machine.run(
        partitioned,
        [
            distribute(value, last_use.get(name), 7)
            for name, value in zip(names, inputs)
        ],
    )
    unsharded = parse(original)[1].blocks[0]
    expected = Machine((1,)).run(unsharded, [[value] for value in inputs])
    # A halo may hold anything where it reaches past the end of the tensor.
    return all(
        want.shape == got.shape
        and all(x in (None, got.data[point]) for point, x in want.data.items())
        for name, [whole], shards in zip(ops[-1].operands, expected, results)
        for want, got in zip(distribute(whole, definitions.get(name), None), shards)
    )


def main():
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--seed", type=int, default=0)
    cli.add_argument("--count", type=int, default=100)
    cli.add_argument(
        "--propagate",
        action="store_true",
        help="annotate sparsely, and run sharding-propagation first",
    )
    args, flags = cli.parse_known_args()

    rng = random.Random(args.seed)
    programs = [
        Program(rng, rng.choice([0.3, 0.6] if args.propagate else [1, 1, 0.95]))
        for _ in range(args.count)
    ]
    if args.propagate:  # it refuses these ops with an error of its own
        programs = [
            p
            for p in programs
            if not re.search(r"^  %\w+ = (tosa.reverse|arith.addi)", p.text, re.M)
        ]
    texts = [p.text for p in programs]
    if args.propagate:
        texts = transform(texts, PROPAGATE, *flags)

    # A repair may annotate an argument, so the layouts are read after the repairs.
    tally = collections.Counter()
    for program, original, before, after in zip(
        programs,
        transform([p.text for p in programs]),
        transform(texts, PREPARE, *flags),
        transform(texts, PARTITION, *flags),
    ):
        if not (before and "func.func" in after):
            tally["refused"] += 1
            continue
        try:
            right = is_correct(program, original, before, after, rng)
        except Undefined:
            right = False
        tally["right" if right else "wrong"] += 1
        if not right:
            print(program.text)
    print(f"{tally['right']} right, {tally['refused']} refused, {tally['wrong']} wrong")


if __name__ == "__main__":
    main()

"""Runs each annotated @f of a file on real ranks, and compares with it unsharded.

The data are small random integers, so that sums of floats are exact. Options that
are not listed here go to harden-opt.
"""
import argparse
import pathlib
import random
import re
import sys

import ranks
from spmd import Machine, Tensor, parse

GENERIC = "--mlir-print-op-generic"
PROPAGATE = "--pass-pipeline=builtin.module(func.func(sharding-propagation))"
PREPARE = "--harden-prepare=for=shard-partition"
LOWER = (
    "--pass-pipeline=builtin.module(func.func(shard-partition),canonicalize,"
    "convert-shard-to-mpi)"
)


class Trial:
    """One program on its way to MPI. `grid` and `shapes` settle what is dynamic."""

    def __init__(self, text, propagate, grid=None, shapes=None):
        self.text, self.propagate = text, propagate
        self.grid, self.shapes = grid, shapes
        self.errors, self.is_right = [], False


def advance(trials, source, target, *flags):
    """Transforms one form of each trial into another. Gives those that remain."""
    texts = [getattr(trial, source) for trial in trials]
    outcomes = ranks.transform(texts, *flags) if trials else []
    for trial, (output, errors) in zip(trials, outcomes):
        # Stock prints the sharding of a rank-0 tensor in a form that it cannot parse.
        setattr(trial, target, output.replace("axisarray[]", "axisarray[[]]"))
        trial.errors = errors
        assert bool(output) != bool(errors), (trial.text, errors)
    return [trial for trial in trials if not trial.errors]


def strip_annotations(generic):
    return re.sub(
        r'"shard.shard"\((%[\w#]+), %\w+\).* -> (.*)',
        r'"tensor.cast"(\1) : (\2) -> \2',
        generic,
    )


class Distribution:
    """How the arguments and results of @f lie on the devices."""

    def __init__(self, trial):
        ops = parse(trial.prepared)
        grid = next(op for op in ops if op.name == "shard.grid")
        names, body = next(op for op in ops if '"f"' in op.text).blocks[0]
        self.machine = Machine(trial.grid or grid.ints("shape"))
        self.definitions = {op.results[0]: op for op in body}
        uses = {op.operands[0]: op for op in body if op.name == "shard.shard"}
        self.arguments = [uses.get(name) for name in names]
        self.results = [self.definitions.get(name) for name in body[-1].operands]

    def split(self, tensors, annotations, outside):
        """For each device, its part of each of `tensors`."""
        return [
            [
                self.machine.shard(t, self.definitions[a.operands[1]], device, outside)
                if a and a.name == "shard.shard"
                else t
                for t, a in zip(tensors, annotations)
            ]
            for device in self.machine.devices
        ]


def make_inputs(trial, devices, rng):
    inputs = []
    for i, type in enumerate(ranks.signature(trial.whole)[0]):
        _, dims, element = ranks.split_type(type)
        shape = [2 * devices if d == "?" else int(d) for d in dims]
        low, high = {"i1": (0, 1), "i32": (-40, 40)}.get(
            element, (0, 8) if element.startswith("u") else (-4, 4)
        )
        inputs.append(
            Tensor.build(
                trial.shapes[i] if trial.shapes else shape,
                lambda _: rng.randint(low, high),
            )
        )
    return inputs


def matches(wanted, found):
    """A halo may hold anything where it reaches past the end of the tensor."""
    return wanted.shape == found.shape and all(
        x in (None, found.data[point]) for point, x in wanted.data.items()
    )


def run_trials(trials, rng, flags):
    """Gives each trial its errors, or else says whether it is right."""
    trials = advance(trials, "text", "generic", GENERIC)
    for trial in trials:
        trial.annotated, trial.stripped = trial.text, strip_annotations(trial.generic)
    sparse = [trial for trial in trials if trial.propagate]
    advance(sparse, "text", "annotated", GENERIC, PROPAGATE, *flags)
    trials = [trial for trial in trials if not trial.errors]
    trials = advance(trials, "annotated", "lowered", LOWER, *flags)
    # A repair may annotate an argument, so the layouts are read after the repairs.
    trials = advance(trials, "annotated", "prepared", GENERIC, PREPARE, *flags)
    trials = advance(trials, "stripped", "whole", "--canonicalize")

    calls, layouts = [], [Distribution(trial) for trial in trials]
    for trial, layout in zip(trials, layouts):
        inputs = make_inputs(trial, len(layout.machine.devices), rng)
        shards = layout.split(inputs, layout.arguments, 7)
        calls += [ranks.Call(trial.whole, [inputs]), ranks.Call(trial.lowered, shards)]
    results = iter(ranks.run(calls))
    for trial, layout in zip(trials, layouts):
        [whole], shards = next(results), next(results)
        trial.is_right = all(
            matches(*pair)
            for wanted, found in zip(layout.split(whole, layout.results, None), shards)
            for pair in zip(wanted, found)
        )


def main():
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("file", type=pathlib.Path, help="programs, split by // -----")
    cli.add_argument(
        "--propagate", action="store_true", help="run sharding-propagation first"
    )
    args, flags = cli.parse_known_args()
    texts = args.file.read_text().split("\n// -----\n")
    trials = [Trial(text, args.propagate) for text in texts if "func.func @" in text]
    run_trials(trials, random.Random(0), flags)
    for index, trial in enumerate(trials):
        verdict = "right" if trial.is_right else "; ".join(trial.errors) or "wrong"
        print(f"program {index}: {verdict}")
    sys.exit(not all(trial.is_right for trial in trials))


if __name__ == "__main__":
    main()

"""Checks that random annotated programs give the unsharded result on real ranks."""
import argparse
import collections
import random
import re

from programs import Program
from run_sharded import Trial, run_trials

GRIDS = [(2,), (2,), (4,), (2, 2), (2, 2), (1, 2)]


def make_trial(rng, propagate):
    while True:
        density = rng.choice([0.3, 0.6] if propagate else [1, 1, 0.95])
        program = Program(rng, density, GRIDS, spare=rng.randint(0, 2))
        # Stock's propagation refuses these ops with an error of its own.
        opaque = re.search(r"^  %\w+ = (tosa.reverse|arith.addi)", program.text, re.M)
        if propagate and opaque:
            continue
        shapes = [s if isinstance(s, list) else [] for _, _, s in program.arguments]
        return Trial(program.text, propagate, program.grid, shapes)


def main():
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--seed", type=int, default=0)
    cli.add_argument("--count", type=int, default=20, help="accepted programs to run")
    cli.add_argument("--batch", type=int, default=200, help="programs in one MPI run")
    args, flags = cli.parse_known_args()

    rng = random.Random(args.seed)
    right, wrong, refused = 0, 0, collections.Counter()
    while right + wrong < args.count:
        trials = [make_trial(rng, i % 2) for i in range(args.batch)]
        run_trials(trials, rng, flags)
        for trial in trials:
            if trial.errors:
                refused[re.search(r"\[(lower-[a-z-]+)\]$", trial.errors[0])[1]] += 1
            elif trial.is_right:
                right += 1
            else:
                wrong += 1
                print(trial.text, flush=True)
    total = right + wrong + refused.total()
    for rule, count in refused.most_common():
        print(f"{count:5} {count / total:6.1%} {rule}")
    print(f"{right} right, {refused.total()} refused, {wrong} wrong")


if __name__ == "__main__":
    main()

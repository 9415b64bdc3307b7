#!/usr/bin/env python3
"""Runs upstream's lit tests with harden-opt in the place of mlir-opt.

Exactly the tests in the list of differences must fail, and with --report-only,
none. The suite's lit.cfg.py takes the tool as -Dopt=, and passes HARDEN_OPTIONS on.
"""

import argparse
import json
import os
import pathlib
import subprocess
import sys
import tempfile

ROOT = pathlib.Path(__file__).resolve().parent.parent
PASSING = {"PASS", "XFAIL", "UNSUPPORTED"}
# Stock reads out of bounds in this test, and crashes now and then. No other test
# may need a second try.
FLAKY = "SparseTensor/one_shot_bufferize_tensor_copy_insertion.mlir"
RETRIES = "--max-retries-per-test=4"


def read_differences(path: pathlib.Path) -> set[str]:
    tests = set()
    for number, line in enumerate(path.read_text().splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        test, *reason = line.split()
        if not reason:
            sys.exit(f"{path}:{number}: {test} has no reason")
        tests.add(test)
    return tests


def find_failures(args: argparse.Namespace, options: str) -> dict[str, str]:
    """Returns the output of each test that fails, by its path in the suite."""
    suite = args.suite.resolve()
    with tempfile.TemporaryDirectory() as directory:
        results = pathlib.Path(directory, "results.json")
        run = subprocess.run(
            [args.lit, RETRIES, f"-Dopt={args.tool}", "-o", results, suite],
            env={**os.environ, "HARDEN_OPTIONS": options},
            stdout=subprocess.DEVNULL,
        )
        if not results.exists():
            sys.exit(f"{args.lit} ran no tests, and exited with {run.returncode}")
        tests = json.loads(results.read_text())["tests"]
    failures = {
        test["name"].split(" :: ")[1]: test.get("output", "")
        for test in tests
        if test["code"] not in PASSING
        and not (test["code"] == "FLAKYPASS" and test["name"].endswith(FLAKY))
    }
    print(f"{len(tests) - len(failures)} of {len(tests)} pass {options}".rstrip())
    return failures


def compare(failures: dict[str, str], listed: set[str]) -> bool:
    """Prints how the failures differ from the list, and returns whether they do."""
    for test in sorted(failures.keys() - listed):
        print(f"fails, and is not listed: {test}\n{failures[test]}")
    for test in sorted(listed - failures.keys()):
        print(f"is listed, and does not fail: {test}")
    return failures.keys() != listed


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("suite", type=pathlib.Path)
    cli.add_argument("--tool", default=ROOT / "build/bin/harden-opt")
    cli.add_argument("--lit", default="lit-22")
    cli.add_argument(
        "--differences",
        type=pathlib.Path,
        default=ROOT / "test/upstream-differences.txt",
    )
    cli.add_argument("--report-only", action="store_true")
    args = cli.parse_args()

    options = "--harden-report-only" if args.report_only else ""
    listed = set() if args.report_only else read_differences(args.differences)
    sys.exit(1 if compare(find_failures(args, options), listed) else 0)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Runs clang-tidy on each source file of a Ninja build that is complete.

A file is skipped if it has passed before with the same command, the same
configuration and the same content in every file that it includes.

Nearly all of a run is spent on MLIR's headers. So files of one directory whose
private names differ are first checked as one, and apart only if that fails.
"""

import argparse
import concurrent.futures
import functools
import hashlib
import json
import os
import pathlib
import re
import shlex
import subprocess
import sys
import tempfile
from dataclasses import dataclass

CLANG_TIDY = "clang-tidy-22"
SOURCES = (".c", ".cpp")
ROOT = pathlib.Path(__file__).resolve().parent.parent
CONFIG = ROOT / ".clang-tidy"
CACHE = pathlib.Path.home() / ".cache" / "mlir-harden" / "tidy"
MAX_BATCH = 24
PRIVATE_NAME = re.compile(
    r"^(?:static|constexpr)\b[^;=({]*?(\w+)(?:\[\])?\s*[({=;]"
    r"|^(?:struct|class|enum class|using) (?!namespace)(\w+)",
    re.M,
)


@dataclass(frozen=True)
class Source:
    path: pathlib.Path
    flags: tuple[str, ...]
    stamp: pathlib.Path


@functools.cache
def digest(path: pathlib.Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def read_includes(build: pathlib.Path) -> dict[pathlib.Path, list[pathlib.Path]]:
    """Returns what each source file includes, and the file itself."""
    log = subprocess.check_output(["ninja", "-C", build, "-t", "deps"], text=True)
    includes = {}
    for record in log.strip().split("\n\n"):
        paths = [build / line.strip() for line in record.splitlines()[1:]]
        texts = [path for path in paths if path.suffix != ".pch"]
        includes.update({path: texts for path in texts if path.suffix in SOURCES})
    return includes


def get_stamp(command: str, includes: list[pathlib.Path]) -> pathlib.Path:
    key = hashlib.sha256(command.replace(str(ROOT), "").encode())
    for path in [CONFIG, *includes]:
        if not path.name.startswith("cmake_pch"):  # It names the checkout.
            key.update(digest(path))
    return CACHE / key.hexdigest()


def get_flags(command: str) -> tuple[str, ...]:
    """Drops the compiler from the start, and the files from the end."""
    words = shlex.split(command)
    return tuple(words[1:words.index("-o")])


def make_batches(sources: list[Source]) -> list[list[Source]]:
    batches: list[tuple[object, set[str], list[Source]]] = []
    for source in sources:
        text = source.path.read_text()
        names = {"".join(groups) for groups in PRIVATE_NAME.findall(text)}
        kind = (source.path.parent, source.flags)
        for its_kind, taken, batch in batches:
            if its_kind == kind and len(batch) < MAX_BATCH and not names & taken:
                taken |= names
                batch.append(source)
                break
        else:
            batches.append((kind, names, [source]))
    return [batch for _, _, batch in batches]


def run_tidy(path: pathlib.Path, like: Source) -> subprocess.CompletedProcess[str]:
    flags = [*like.flags, "-iquote", str(like.path.parent)]
    return subprocess.run(
        [CLANG_TIDY, "--quiet", f"--config-file={CONFIG}", path, "--", *flags],
        capture_output=True,
        text=True,
    )


def tidy(batch: list[Source]) -> int:
    """Returns how many files of the batch are clean."""
    if len(batch) == 1:
        done = run_tidy(batch[0].path, batch[0])
        if done.returncode != 0:
            print(done.stdout + done.stderr, flush=True)
            return 0
    else:
        with tempfile.NamedTemporaryFile("w", suffix=batch[0].path.suffix) as whole:
            whole.writelines(source.path.read_text() for source in batch)
            whole.flush()
            done = run_tidy(pathlib.Path(whole.name), batch[0])
        if done.returncode != 0:
            half = len(batch) // 2
            return tidy(batch[:half]) + tidy(batch[half:])
    for source in batch:
        source.stamp.touch()
    return len(batch)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("build", type=pathlib.Path)
    build = cli.parse_args().build.resolve()

    CACHE.mkdir(parents=True, exist_ok=True)
    version = subprocess.check_output([CLANG_TIDY, "--version"], text=True)
    includes = read_includes(build)
    sources = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        path, command = pathlib.Path(entry["file"]), entry["command"]
        if not path.is_relative_to(build):
            stamp = get_stamp(version + command, includes[path])
            sources.append(Source(path, get_flags(command), stamp))

    pending = [source for source in sources if not source.stamp.exists()]
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        faulty = len(pending) - sum(pool.map(tidy, make_batches(pending)))
    print(f"clang-tidy: {len(sources) - faulty} of {len(sources)} files are clean")
    sys.exit(0 if sources and not faulty else 1)


if __name__ == "__main__":
    main()

# SPDX-License-Identifier: LGPL-2.1-or-later
"""Runs clang-format, clang-tidy, flake8, mypy and shellcheck on the given paths, or on the whole project."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROJECT = [ROOT / name for name in ("src", "tests", "docs", "tools", "run", ".ci")]

Command = list[str | Path]


def find_files(paths: list[Path]) -> list[Path]:
    found = (file for path in paths for file in (path.rglob("*") if path.is_dir() else [path]))
    return sorted({file.resolve() for file in found if not file.is_dir()})


def is_shell_script(file: Path) -> bool:
    return file.suffix == ".sh" or (not file.suffix and file.read_bytes().startswith(b"#!/usr/bin/env bash"))


def write_database(build: Path, folder: Path) -> set[Path]:
    """Keeps one command for each source, where a kernel has one for each instruction set. Returns the sources."""
    entries = json.loads((build / "compile_commands.json").read_text())
    by_source = {Path(entry["directory"], entry["file"]).resolve(): entry for entry in entries}
    (folder / "compile_commands.json").write_text(json.dumps(list(by_source.values())))
    return set(by_source)


def list_checks(files: list[Path], build: Path, scratch: Path) -> Iterator[Command]:
    c_files = [file for file in files if file.suffix in (".c", ".h")]
    python_files = [file for file in files if file.suffix == ".py"]
    # Test cases go without annotations; what they import has them.
    typed_files = [file for file in python_files if not file.name.startswith(("test-", "test_"))]
    shell_files = list(filter(is_shell_script, files))

    tools: list[tuple[Command, list[Path]]] = [
        (["mypy", "--scripts-are-modules"], typed_files),
        (["flake8"], python_files),
        (["shellcheck", "--external-sources"], shell_files),
        (["clang-format-22", "--dry-run", "--Werror"], c_files),
    ]
    for tool, inputs in tools:
        if inputs:
            yield [*tool, *inputs]

    compiled = write_database(build, scratch)
    for source in sorted(compiled.intersection(files)):
        yield ["clang-tidy-22", "--quiet", "-p", scratch, source]


def passes(command: Command) -> bool:
    result = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode != 0:
        print(f"{command[0]} failed:\n{result.stdout}", flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a configured build folder")
    parser.add_argument("paths", type=Path, nargs="*", default=PROJECT)
    arguments = parser.parse_args()
    files = find_files(arguments.paths)

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(passes, list_checks(files, arguments.build, Path(scratch))))

    print(f"Lint: {results.count(False)} of {len(results)} checks found something")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

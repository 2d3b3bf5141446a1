# SPDX-License-Identifier: LGPL-2.1-or-later
"""Builds and runs benchmarks one after another, and prints their rows as one table.

A benchmark prints a line of tab-separated fields for each case: its name, Goop's figure, the baseline's name and
figure, the unit (s or B), the least baseline / Goop that meets the target (or 0), and a note.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

UNITS = {
    "s": [(1, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")],
    "B": [(1e9, "GB"), (1e6, "MB"), (1e3, "kB"), (1, "B")],
}


def print_row(case: str, goop: str, baseline_name: str, baseline: str, ratio: str, target: str, note: str) -> None:
    print(f"{case:<52} {goop:>9}  {baseline_name:<22} {baseline:>9} {ratio:>8} {target:>7}  {note}".rstrip(),
          flush=True)


def format_number(value: float) -> str:
    return f"{value:.0f}" if value >= 100 else f"{value:.3g}"


def format_figure(value: float, unit: str) -> str:
    size, name = next((choice for choice in UNITS[unit] if abs(value) >= choice[0]), UNITS[unit][-1])
    return f"{format_number(value / size)} {name}"


def print_case(fields: list[str]) -> None:
    case, goop_text, baseline_name, baseline_text, unit, target_text, note = fields
    goop, baseline, target = float(goop_text), float(baseline_text), float(target_text)
    if not baseline_name:
        print_row(case, format_figure(goop, unit), "", "", "", "", note)
        return

    verdict = "MISSED " if baseline < goop * target else ""
    print_row(case, format_figure(goop, unit), baseline_name, format_figure(baseline, unit),
              f"{format_number(baseline / goop)}x" if goop > 0 else "",
              f"{format_number(target)}x" if target else "", verdict + note)


def run_benchmark(benchmark: dict[str, Any], build: Path) -> bool:
    print(f"\n{benchmark['name']}", flush=True)
    with subprocess.Popen(benchmark["cmd"], env=os.environ | benchmark["env"], cwd=build, stdout=subprocess.PIPE,
                          text=True) as process:
        for line in process.stdout or []:
            fields = line.rstrip("\n").split("\t")
            if len(fields) == 7:
                print_case(["  " + fields[0], *fields[1:]])
            else:
                print(" ", line, end="")
    if process.returncode != 0:
        print(f"  FAILED with status {process.returncode}")
    return process.returncode == 0


def build_needs(benchmarks: list[dict[str, Any]], build: Path) -> None:
    needed = {target for benchmark in benchmarks for target in benchmark["depends"]}
    targets = json.loads((build / "meson-info/intro-targets.json").read_text())
    files = [os.path.relpath(target["filename"][0], build) for target in targets if target["id"] in needed]
    if files and subprocess.run(["ninja", "-C", build, *files], stdout=sys.stderr).returncode != 0:
        sys.exit(1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=lambda path: Path(path).resolve(), help="a configured build folder")
    parser.add_argument("names", nargs="*", help="the benchmarks to run, if not all")
    arguments = parser.parse_args()

    benchmarks = json.loads((arguments.build / "meson-info/intro-benchmarks.json").read_text())
    known = [benchmark["name"] for benchmark in benchmarks]
    for name in set(arguments.names) - set(known):
        parser.error(f"there is no benchmark named {name}; there are: {' '.join(known)}")
    chosen = [benchmark for benchmark in benchmarks if benchmark["name"] in (arguments.names or known)]

    build_needs(chosen, arguments.build)
    print_row("Case", "Goop", "Baseline", "", "Ratio", "Target", "")
    return 0 if all([run_benchmark(benchmark, arguments.build) for benchmark in chosen]) else 1


if __name__ == "__main__":
    sys.exit(main())

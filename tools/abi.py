# SPDX-License-Identifier: LGPL-2.1-or-later
"""Compares a built library with the baseline in abi/, or records it as the new baseline.

abidiff sees the soname, the functions and the types that they take. Properties, signals and error codes are in no
function's signature, so they are listed from the GIR.
"""

import argparse
import difflib
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
BASELINE = ROOT / "abi"
FUNCTIONS = "libgoop-1.abi"
TYPES = "gobject.txt"

# The record holds the public types alone, and nothing that depends on the machine or on line numbers.
ABIDW = ["abidw", "--exported-interfaces-only", "--drop-private-types", "--drop-undefined-syms", "--no-architecture",
         "--no-comp-dir-path", "--no-corpus-path", "--no-elf-needed", "--no-parameter-names", "--no-show-locs",
         "--short-locs", "--type-id-style", "hash"]


def name_type(typed: ElementTree.Element) -> str:
    array = typed.find("{*}array")
    return typed.findall("{*}type")[0].attrib["name"] if array is None else f"{name_type(array)}[]"


def list_gobject_abi(gir: Path) -> Iterator[str]:
    for owner in ElementTree.parse(gir).iterfind("{*}namespace/*"):
        name = owner.attrib["name"]
        if "parent" in owner.attrib:
            yield f"{name} extends {owner.attrib['parent']}"
        for interface in owner.iterfind("{*}implements"):
            yield f"{name} implements {interface.attrib['name']}"
        for member in owner.iterfind("{*}member"):
            yield f"{name}.{member.attrib['name']} = {member.attrib['value']}"
        for node in owner.iterfind("{*}property"):
            flags = "".join(f", {flag}" for flag in ("writable", "construct-only") if node.get(flag) == "1")
            yield f"{name}:{node.attrib['name']} {name_type(node)}{flags}"
        for signal in owner.iterfind("{*}signal"):
            parameters = ", ".join(map(name_type, signal.iterfind("{*}parameters/{*}parameter")))
            yield f"{name}::{signal.attrib['name']} ({parameters}) {name_type(signal.findall('{*}return-value')[0])}"


def record(build: Path, folder: Path) -> None:
    subprocess.run([*ABIDW, "--headers-dir", str(ROOT / "src/include"), "--out-file", str(folder / FUNCTIONS),
                    str(build / "src/libgoop-1.so")], check=True)
    (folder / TYPES).write_text("".join(sorted(f"{line}\n" for line in list_gobject_abi(build / "src/Goop-1.gir"))))


def matches_baseline(folder: Path) -> bool:
    # An addition counts too. If it went unrecorded, so would its removal.
    functions = subprocess.run(["abidiff", "--no-default-suppression", BASELINE / FUNCTIONS, folder / FUNCTIONS])
    old, new = ((place / TYPES).read_text().splitlines(keepends=True) for place in (BASELINE, folder))
    sys.stdout.writelines(difflib.unified_diff(old, new, f"abi/{TYPES}", "this build", n=0))
    return functions.returncode == 0 and old == new


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder with debug information and the GIR")
    parser.add_argument("--renew", action="store_true", help="record the build as the new baseline")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        record(arguments.build, Path(scratch))
        # Without debug information abidiff compares the names alone, and passes a changed signature.
        if "<function-decl" not in Path(scratch, FUNCTIONS).read_text():
            sys.exit(f"The library in {arguments.build} has no debug information.")

        if arguments.renew:
            for name in FUNCTIONS, TYPES:
                (BASELINE / name).write_text(Path(scratch, name).read_text())
        elif not matches_baseline(Path(scratch)):
            sys.exit("The ABI differs from the baseline. If you mean it to, see \"The ABI\" in docs/testing.md.")
    return 0


if __name__ == "__main__":
    sys.exit(main())

# SPDX-License-Identifier: LGPL-2.1-or-later
"""What every test script needs: write unittest cases, and end the script with gooptest.main()."""

import os
import re
import subprocess
import sys
import time
import unittest
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

SOURCE_DIR = Path(__file__).resolve().parents[2]
BUILD_DIR = Path(os.environ.get("GOOP_BUILD_DIR", SOURCE_DIR / "build"))
PATIENCE_SECONDS = 30

T = TypeVar("T")


def _poll(condition: Callable[[], T | None]) -> T | None:
    try:
        return condition()
    except Exception as error:
        # An object on the accessibility bus can go away between two questions about it.
        if getattr(error, "domain", None) == "atspi_error":
            return None
        raise


def wait_until(condition: Callable[[], T | None], what: str = "a condition") -> T:
    """Polls until the condition returns something true, and returns that."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := _poll(condition)):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return result


def run(*command: str | Path, env: Mapping[str, str] = {}, cwd: Path | None = None) -> str:
    """Runs a command that must succeed, with further environment variables, and returns its output."""
    result = subprocess.run(command, env={**os.environ, **env}, cwd=cwd, capture_output=True, text=True)
    if result.returncode != 0:
        words = " ".join(map(str, command))
        raise AssertionError(f"{words} exited with {result.returncode}:\n{result.stdout}{result.stderr}")
    return result.stdout


def read_examples(page: str, language: str) -> list[str]:
    """The blocks of code in one language on a page of the manual, so that tests run what readers copy."""
    text = (SOURCE_DIR / "docs" / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


class _TapResult(unittest.TestResult):
    """Reports each case to Meson as it ends. A skipped case has failed."""

    def __init__(self, *runner_arguments: object, **runner_options: object) -> None:
        super().__init__()
        self.count = 0
        self.failed = False

    def report(self, name: str) -> None:
        problems = self.errors + self.failures + self.skipped
        self.count += 1
        print("not ok" if problems else "ok", self.count, name, flush=True)
        for _, text in problems:
            print(text, file=sys.stderr)
            self.failed = True
        self.errors, self.failures, self.skipped = [], [], []

    def stopTest(self, test: unittest.TestCase) -> None:
        self.report(test.id().removeprefix("__main__."))

    def stopTestRun(self) -> None:
        if self.errors or self.skipped or not self.count:
            self.failed = True
            self.errors.append((unittest.TestCase(), "The cases could not be set up or torn down."))
            self.report("fixtures")
        print(f"1..{self.count}")
        sys.exit(self.failed)


def main() -> None:
    """Runs the script's cases, or those named on its command line."""
    unittest.main(testRunner=unittest.TextTestRunner(resultclass=_TapResult))

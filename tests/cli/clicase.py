# SPDX-License-Identifier: LGPL-2.1-or-later
"""What the tests of goop-filter share."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

import gooptest
import numpy
import pngfile
from numpy.typing import NDArray

Samples = NDArray[Any]

PROGRAM = gooptest.BUILD_DIR / "src/cli/goop-filter"
UNCHANGED = ["--sigma", "0", "-k", "1", "-b", "0", "--composite", "none"]
LIMIT = 16384
OLD = b"the old output"


def make_discs() -> Samples:
    """A red disc and a blue one that nearly touch, and that reach the edges."""
    y, x = numpy.mgrid[:48, :102] + 0.5
    picture = numpy.zeros((48, 102, 4), int)
    picture[numpy.hypot(x - 24, y - 24) < 24] = 255, 0, 0, 255
    picture[numpy.hypot(x - 78, y - 24) < 24] = 0, 0, 255, 255
    return picture


def make_black_on_white() -> Samples:
    """Two discs, 6 px apart, with smooth edges."""
    y, x = numpy.mgrid[:120, :206] + 0.5
    distance = numpy.minimum(numpy.hypot(x - 60, y - 60), numpy.hypot(x - 146, y - 60))
    return numpy.dstack([numpy.rint(255 * numpy.clip(distance - 39.5, 0, 1)).astype(int)] * 3)


def premultiply(picture: Samples) -> Samples:
    return numpy.dstack([picture[..., :3] * picture[..., 3:] / 255, picture[..., 3:]])


def convert(*arguments: str | Path, input: bytes = b"") -> bytes:
    """Runs ImageMagick, which makes and reads the formats that are too long to write by hand."""
    return subprocess.run(["convert", *arguments], input=input, stdout=subprocess.PIPE, check=True).stdout


def read_samples(picture: bytes, depth: int = 8) -> Samples:
    """The straight red, green, blue and alpha that a file stores."""
    width, height = map(int, convert("-", "-format", "%w %h", "info:", input=picture).split())
    data = convert("-", "-depth", str(depth), "-endian", "MSB", "rgba:-", input=picture)
    return numpy.frombuffer(data, f">u{depth // 8}").reshape(height, width, 4).astype(int)


DISCS = pngfile.encode(make_discs())
ON_WHITE = pngfile.encode(make_black_on_white(), 8, pngfile.RGB)


class Case(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.input = self.folder / "in.png"
        self.output = self.folder / "out.png"
        self.input.write_bytes(DISCS)
        self.output.write_bytes(OLD)

    def start(self, *arguments: Any, env: Any = {}, stdout: Any = subprocess.PIPE, input: bytes | None = b"",
              **options: Any) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run([PROGRAM, *arguments], env={**os.environ, "TMPDIR": str(self.folder), **env},
                              input=input, stdout=stdout, stderr=subprocess.PIPE, cwd=self.folder, **options)

    def succeed(self, *arguments: Any, **options: Any) -> bytes:
        result = self.start(*arguments, **options)
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        return result.stdout

    def filter(self, picture: bytes, *arguments: Any, **options: Any) -> Samples:
        return pngfile.decode(self.succeed(*arguments, "-", "-", input=picture, **options))

    def assert_fails(self, status: int, message: str, *arguments: Any, **options: Any) -> None:
        """It prints one line, and leaves the old output and nothing new."""
        files = sorted(self.folder.iterdir())
        result = self.start(*arguments, **options)
        printed = re.sub(r"==\d+==WARNING: AddressSanitizer failed to allocate .*\n", "", result.stderr.decode())
        self.assertRegex(printed, rf"\Agoop-filter: [^\n\x1b]*{message}[^\n\x1b]*\n\Z")
        self.assertEqual(result.returncode, status)
        self.assertFalse(result.stdout)
        self.assertEqual(self.output.read_bytes(), OLD)
        self.assertEqual(sorted(self.folder.iterdir()), files)

    def assert_warns(self, message: str, *arguments: Any, **options: Any) -> bytes:
        result = self.start(*arguments, **options)
        self.assertRegex(result.stderr.decode(), r"\A(goop-filter: Warning: .*\n)+\Z")
        self.assertRegex(result.stderr.decode(), message)
        self.assertEqual(result.returncode, 0)
        return result.stdout

    def assert_stays(self, message: str, name: str, picture: bytes, *arguments: str) -> None:
        """It refuses to replace the input."""
        (self.folder / name).write_bytes(picture)
        self.assert_fails(1, f"would lose.*{message}", *arguments, name, name)
        self.assertEqual((self.folder / name).read_bytes(), picture)

    def assert_close(self, picture: Samples, expected: Samples, tolerance: float) -> None:
        self.assertEqual(picture.shape, expected.shape)
        self.assertLessEqual(abs(picture - expected).max(), tolerance)

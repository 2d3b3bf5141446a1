# SPDX-License-Identifier: LGPL-2.1-or-later
"""goop-filter as a user runs it."""

import math
import os
import pty
import re
import resource
import stat
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

import gooptest
import numpy
import pngfile

PROGRAM = gooptest.BUILD_DIR / "src/cli/goop-filter"
UNCHANGED = ["--sigma", "0", "-k", "1", "-b", "0", "--composite", "none"]
LIMIT = 16384
OLD = b"the old output"


def make_discs():
    """A red disc and a blue one that nearly touch, and that reach the edges."""
    y, x = numpy.mgrid[:48, :102] + 0.5
    picture = numpy.zeros((48, 102, 4), int)
    picture[numpy.hypot(x - 24, y - 24) < 24] = 255, 0, 0, 255
    picture[numpy.hypot(x - 78, y - 24) < 24] = 0, 0, 255, 255
    return picture


def make_jpeg():
    return subprocess.check_output(["convert", "-size", "20x10", "xc:#3060c0", "jpeg:-"])


def premultiply(picture):
    return numpy.dstack([picture[..., :3] * picture[..., 3:] / 255, picture[..., 3:]])


def filter_exactly(picture, sigma=12, k=20, b=9, composite="atop"):
    def blur_matrix(size):
        offsets = numpy.subtract.outer(range(size), range(size))
        return numpy.exp(-offsets**2 / (2 * sigma**2)) / (sigma * math.sqrt(2 * math.pi))

    source = premultiply(picture) / 255
    blurred = numpy.einsum("ij,jkc,kl->ilc", blur_matrix(len(source)), source, blur_matrix(len(source[0])),
                           optimize=True)
    cut = numpy.clip(k * blurred[..., 3:] - b, 0, 1)
    goo = blurred / numpy.maximum(blurred[..., 3:], 1e-30) * cut
    below = goo * (1 - source[..., 3:])
    return 255 * {"atop": source * cut + below, "over": source + below, "none": goo}[composite]


DISCS = pngfile.encode(make_discs())


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.input = self.folder / "in.png"
        self.output = self.folder / "out.png"
        self.input.write_bytes(DISCS)
        self.output.write_bytes(OLD)

    def start(self, *arguments, env={}, stdout=subprocess.PIPE, input=b"", **options):
        return subprocess.run([PROGRAM, *arguments], env={**os.environ, "TMPDIR": self.folder, **env}, input=input,
                              stdout=stdout, stderr=subprocess.PIPE, cwd=self.folder, **options)

    def succeed(self, *arguments, **options):
        result = self.start(*arguments, **options)
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        return result.stdout

    def filter(self, picture, *arguments, **options):
        return pngfile.decode(self.succeed(*arguments, "-", "-", input=picture, **options))

    def assert_fails(self, status, message, *arguments, **options):
        """It prints one line, and leaves the old output and nothing new."""
        files = sorted(self.folder.iterdir())
        result = self.start(*arguments, **options)
        self.assertRegex(result.stderr.decode(), rf"\Agoop-filter: [^\n\x1b]*{message}[^\n\x1b]*\n\Z")
        self.assertEqual(result.returncode, status)
        self.assertFalse(result.stdout)
        self.assertEqual(self.output.read_bytes(), OLD)
        self.assertEqual(sorted(self.folder.iterdir()), files)

    def assert_close(self, picture, expected, tolerance):
        self.assertEqual(picture.shape, expected.shape)
        self.assertLessEqual(abs(picture - expected).max(), tolerance)


class Filtering(Case):
    def test_defaults(self):
        self.assertEqual(self.succeed("in.png", "out.png"), b"")
        result = pngfile.decode(self.output.read_bytes())
        self.assert_close(result, filter_exactly(make_discs()), 3)
        self.assertEqual(result[24, 51, 3], 255)

    def test_settings(self):
        for composite in "atop", "over", "none":
            result = self.filter(DISCS, "--sigma", "5.5", "-k", "12", "-b", "7", "--composite", composite)
            self.assert_close(result, filter_exactly(make_discs(), 5.5, 12, 7, composite), 3)

        result = self.filter(DISCS, "--sharpness=8", "--offset=2")
        self.assert_close(result, filter_exactly(make_discs(), k=8, b=2), 3)

    def test_linear_light(self):
        # Half of full red is 188 in sRGB's encoding.
        bridge = self.filter(DISCS, "--color-space", "linear-rgb")[24, 50:52].mean(axis=0)
        self.assert_close(bridge, numpy.array([188, 0, 188, 255]), 2)

    def test_padding(self):
        padded = numpy.pad(make_discs(), [(7, 7), (7, 7), (0, 0)])
        self.assert_close(self.filter(DISCS, "-b", "2", "--padding", "7"), filter_exactly(padded, b=2), 3)

    def test_automatic_padding_holds_all_the_goo(self):
        square = pngfile.encode(numpy.full((90, 90, 4), 255))
        tight = self.filter(square, "-b", "2", "--padding", "auto")
        roomy = self.filter(square, "-b", "2", "--padding", "60")
        self.assertAlmostEqual(len(tight), numpy.count_nonzero(roomy[105, :, 3]), delta=4)
        self.assertAlmostEqual(tight[..., 3].sum() / roomy[..., 3].sum(), 1, delta=0.001)


class Formats(Case):
    def test_every_png(self):
        random = numpy.random.default_rng(1)
        kinds = [(pngfile.GREY, [1, 2, 4, 8, 16], [0, 0, 0]), (pngfile.GREY_ALPHA, [8, 16], [0, 0, 0, 1]),
                 (pngfile.RGB, [8, 16], [0, 1, 2]), (pngfile.RGBA, [8, 16], [0, 1, 2, 3])]

        for color_type, depths, channels in kinds:
            for depth in depths:
                samples = random.integers(0, 2**depth, (9, 13, max(channels) + 1))
                expected = numpy.full((9, 13, 4), 255.0)
                expected[..., :len(channels)] = samples[..., channels] * 255 / (2**depth - 1)
                for interlaced in False, True:
                    result = self.filter(pngfile.encode(samples, depth, color_type, interlaced), *UNCHANGED)
                    self.assert_close(result, premultiply(expected), 2.5 if depth == 16 else 0.5)

    def test_palettes(self):
        random = numpy.random.default_rng(2)
        for depth in 1, 2, 4, 8:
            palette = random.integers(0, 256, (2**depth, 4))
            indices = random.integers(0, 2**depth, (9, 13, 1))
            chunks = [pngfile.chunk(b"PLTE", bytes(list(palette[:, :3].flat))),
                      pngfile.chunk(b"tRNS", bytes(list(palette[:, 3])))]
            result = self.filter(pngfile.encode(indices, depth, pngfile.PALETTE, chunks=chunks), *UNCHANGED)
            self.assert_close(result, premultiply(palette[indices[..., 0]]), 0.5)

    def test_transparent_color(self):
        picture = pngfile.encode(numpy.array([[[7], [9]]]), 8, pngfile.GREY, chunks=[pngfile.chunk(b"tRNS", b"\0\7")])
        self.assertEqual(self.filter(picture, *UNCHANGED).tolist(), [[[0, 0, 0, 0], [9, 9, 9, 255]]])

    def test_jpeg(self):
        self.assert_close(self.filter(make_jpeg(), *UNCHANGED), numpy.full((10, 20, 4), [0x30, 0x60, 0xc0, 255]), 3)

    def test_orientation(self):
        # One tag, 0x112, which says to turn the picture a quarter clockwise.
        exif = b"Exif\0\0MM" + struct.pack(">HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, 6, 0, 0)
        turned = b"\xff\xd8\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + make_jpeg()[2:]
        self.assertEqual(self.filter(turned).shape, (20, 10, 4))

    def test_largest_sides(self):
        for shape in (1, LIMIT, 4), (LIMIT, 1, 4):
            self.assertEqual(self.filter(pngfile.encode(numpy.full(shape, 255))).shape, shape)


class Files(Case):
    def test_streams_and_files_agree(self):
        self.succeed("in.png", "out.png")
        expected = self.output.read_bytes()
        self.assertEqual(self.succeed("-", "-", input=DISCS), expected)
        self.assertEqual(self.succeed("/dev/stdin", "/dev/stdout", input=DISCS), expected)
        self.succeed("in.png", "in.png")
        self.assertEqual(self.input.read_bytes(), expected)
        self.assertEqual(sorted(self.folder.iterdir()), [self.input, self.output])

    def test_odd_names(self):
        self.input.rename(self.folder / os.fsdecode(b"-\xff \n"))
        self.succeed("--", b"-\xff \n", "-größe.jpg")
        self.assertEqual(pngfile.decode((self.folder / "-größe.jpg").read_bytes()).shape, (48, 102, 4))

    def test_links_and_permissions_stay(self):
        link = self.folder / "link.png"
        link.symlink_to("out.png")
        self.output.chmod(0o664)
        self.succeed("in.png", link, umask=0o027)
        self.succeed("in.png", "new.png", umask=0o027)
        self.assertTrue(link.is_symlink())
        self.assertEqual(self.output.read_bytes(), (self.folder / "new.png").read_bytes())
        self.assertEqual(stat.S_IMODE(self.output.stat().st_mode), 0o664)
        self.assertEqual(stat.S_IMODE((self.folder / "new.png").stat().st_mode), 0o640)

    def test_named_pipe_stays(self):
        pipe = self.folder / "pipe"
        os.mkfifo(pipe)
        with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
            self.succeed("in.png", pipe)
            self.assertEqual(reader.read(), self.succeed("in.png", "-"))
        self.assertTrue(pipe.is_fifo())


class BadInput(Case):
    def assert_refuses(self, picture, message):
        self.input.write_bytes(picture)
        self.assert_fails(1, f"“in.png”: .*{message}", "in.png", "out.png")
        self.assert_fails(1, f"“-”: .*{message}", "-", "out.png", input=picture)

    def test_missing(self):
        self.assert_fails(1, "No such file", "absent\n\x1b[2J.png", "out.png")
        self.assert_fails(1, "“größe.png”", "größe.png", "out.png", env={"LC_ALL": "C"})
        self.assert_fails(1, "Is a directory", ".", "out.png")

    def test_damaged(self):
        flipped = DISCS[:60] + bytes([DISCS[60] ^ 1]) + DISCS[61:]
        for picture in b"", b"text", DISCS[:8], DISCS[:40], DISCS[:len(DISCS) // 2], DISCS[:-30], flipped:
            self.assert_refuses(picture, "damaged")

    def test_other_formats_cut_short(self):
        for name in "whole.gif", "whole.tiff", "whole.jpeg", "whole.pjpeg", "whole.bmp":
            gooptest.run("convert", "-size", "99x99", "gradient:red-blue", self.folder / name)
            whole = (self.folder / name).read_bytes()
            self.assertEqual(self.filter(whole).shape, (99, 99, 4))
            self.assert_refuses(whole[:len(whole) * 3 // 4], "damaged")

    def test_oversized_is_refused_from_its_header(self):
        few_pixels = pngfile.chunk(b"IDAT", zlib.compress(bytes(100))) + pngfile.chunk(b"IEND", b"")
        for width, height in (LIMIT + 1, 1), (1, LIMIT + 1), (900_000, 900_000):
            self.assert_refuses(pngfile.header(width, height) + few_pixels, f"{width} by {height} .* {LIMIT}")
        jpeg = make_jpeg().replace(struct.pack(">BHH", 8, 10, 20), struct.pack(">BHH", 8, 30000, 40000))
        self.assert_refuses(jpeg, f"40000 by 30000 .* {LIMIT}")

    def test_bad_options(self):
        for value in "", "x", "1x", "-1", "501", "nan", "inf", "1e999", "1,5":
            self.assert_fails(2, "--sigma takes a number from 0 to 500", "--sigma", value, "in.png", "out.png")
        self.assert_fails(2, "-k takes a number from 0 to 1000", "-k", "1001", "in.png", "out.png")
        self.assert_fails(2, "--padding takes a number from 0 to 2000", "--padding=-1", "in.png", "out.png")
        self.assert_fails(2, "one of atop, over, none", "--composite", "under", "in.png", "out.png")
        self.assert_fails(2, "one of srgb, linear-rgb", "--color-space", "a\nb", "in.png", "out.png")
        self.assert_fails(2, "--blur", "--blur", "in.png", "out.png")
        self.assert_fails(2, "-b", "in.png", "out.png", "-b")
        for paths in [], ["in.png"], ["in.png", "out.png", "more.png"]:
            self.assert_fails(2, "one input and one output", *paths)

    def test_failed_writes(self):
        def limit_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        self.assert_fails(1, "“out.png”: .*too large", "in.png", "out.png", preexec_fn=limit_files)
        self.assert_fails(1, "No such file", "in.png", "absent/out.png")
        self.assert_fails(1, "Is a directory", "in.png", ".")
        with tempfile.TemporaryFile() as redirected:
            self.assert_fails(1, "too large", "in.png", "-", stdout=redirected, preexec_fn=limit_files)

    def test_interruption(self):
        with subprocess.Popen([PROGRAM, "-", self.output], stdin=subprocess.PIPE,
                              env={**os.environ, "TMPDIR": self.folder}) as process:
            # More than a pipe holds, so it is being read by the time this returns.
            process.stdin.write(bytes(2**21))
            process.stdin.flush()
            process.terminate()
            process.wait()
        self.assertEqual(self.output.read_bytes(), OLD)
        self.assertEqual(sorted(self.folder.iterdir()), [self.input, self.output])

    def test_terminal(self):
        descriptors = pty.openpty()
        for descriptor in descriptors:
            self.addCleanup(os.close, descriptor)
        self.assert_fails(2, "terminal", "in.png", "-", stdout=descriptors[1])


class Interface(Case):
    def test_decimal_comma(self):
        gooptest.run("localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.folder / "de_DE")
        german = {"LOCPATH": str(self.folder), "LC_ALL": "de_DE"}
        self.assertEqual(gooptest.run("locale", "decimal_point", env=german), ",\n")

        arguments = ["--sigma", "2.5", "-b", "8.5", "in.png", "-"]
        self.assertEqual(self.succeed(*arguments, env=german), self.succeed(*arguments))
        self.assertEqual(self.start("--sigma", "2,5", "in.png", "-", env=german).returncode, 2)

    def test_version(self):
        version = re.search(r"version: '(.*)'", (gooptest.SOURCE_DIR / "meson.build").read_text())[1]
        self.assertEqual(self.succeed("--version").decode(), f"goop-filter {version}\n")

    def test_manual_page_agrees_with_help(self):
        help_text = self.succeed("--help").decode()
        page = (gooptest.SOURCE_DIR / "src/cli/goop-filter.1").read_text().replace("\\-", "-")
        self.assertEqual(set(re.findall(r"--[a-z-]+", page)), set(re.findall(r"--[a-z-]+", help_text)))
        self.assertIn(str(LIMIT), help_text)
        self.assertIn(str(LIMIT), page)


gooptest.main()

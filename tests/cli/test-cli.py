# SPDX-License-Identifier: LGPL-2.1-or-later
"""goop-filter as a user runs it: its options, its defaults and its files."""

import io
import math
import os
import pty
import re
import resource
import shutil
import stat
import subprocess
import tempfile

import cairo
import gooptest
import numpy
import pngfile
from clicase import DISCS, LIMIT, OLD, ON_WHITE, PROGRAM, Case, convert, make_black_on_white, make_discs, premultiply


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
        tight = self.filter(square, "-b", "2", "--background", "none", "--padding", "auto")
        roomy = self.filter(square, "-b", "2", "--background", "none", "--padding", "60")
        self.assertAlmostEqual(len(tight), numpy.count_nonzero(roomy[105, :, 3]), delta=4)
        self.assertAlmostEqual(tight[..., 3].sum() / roomy[..., 3].sum(), 1, delta=0.001)

    def test_outline(self):
        arguments = ["--padding", "10", "--outline-width", "4"]
        plain = self.filter(DISCS, "--padding", "10")[:, 34]
        for color, options in ((0, 0, 0), []), ((255, 215, 0), ["--outline-color", "gold"]):
            column = self.filter(DISCS, *arguments, *options)[:, 34]
            self.assertIn([*color, 255], column[:34].tolist())
            # It is centred on the edge, above and below.
            self.assertAlmostEqual((column - plain)[:, 3].sum() / 255, 4, delta=0.5)

        column = self.filter(DISCS, *arguments, "--outline-color", "#00ff0080")[:, 34]
        self.assertAlmostEqual(column[:, 1].max(), 128, delta=1)


def draw_text(size=96):
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, 520, 160)
    context = cairo.Context(surface)
    context.set_font_size(size)
    context.move_to(20, 110)
    context.show_text("Goo is fit!")
    file = io.BytesIO()
    surface.write_to_png(file)
    return file.getvalue()


class Defaults(Case):
    def test_text_stays_and_melts(self):
        for size in 32, 96:
            before = pngfile.decode(draw_text(size))[..., 3] > 127
            after = self.filter(draw_text(size))[..., 3] > 127
            self.assertGreater((before & after).sum(), 0.7 * before.sum())
            self.assertGreater((before ^ after).sum(), 0.03 * before.sum())

    def test_a_small_shape_beside_large_ones_stays(self):
        picture = numpy.pad(make_discs(), [(0, 60), (0, 0), (0, 0)])
        picture[80:90, 40:50] = 255
        self.assertGreater(self.filter(pngfile.encode(picture))[80:90, 40:50, 3].mean(), 0.6 * 255)

    def test_dust_does_not_hold_back_the_goo(self):
        picture = numpy.pad(make_discs(), [(0, 60), (0, 0), (0, 0)])
        picture[80:82, 40:42] = 255
        self.assert_close(self.filter(pngfile.encode(picture)), filter_exactly(picture), 3)

    def test_offset_follows_sharpness(self):
        self.assert_close(self.filter(DISCS, "-k", "8"), filter_exactly(make_discs(), k=8, b=3.3), 3)
        edge = self.filter(DISCS)[..., 3] > 127
        for sharpness in "2", "8", "100", "1000":
            self.assertLess(((self.filter(DISCS, "-k", sharpness)[..., 3] > 127) ^ edge).sum(), 0.01 * edge.sum())

    def test_settings_that_erase_everything(self):
        for picture, arguments in [(DISCS, ["-k", "8", "-b", "9"]), (draw_text(), ["--sigma", "30"]),
                                   (ON_WHITE, ["--sigma", "99"])]:
            self.assert_warns("erase the whole picture", *arguments, "-", "-", input=picture)
            self.assert_stays("erase", "in.png", picture, *arguments)

        self.assertFalse(self.filter(pngfile.encode(numpy.zeros((9, 9, 4), int))).any())

    def test_translucent_shapes_melt_at_their_alpha(self):
        result = self.filter(pngfile.encode(make_discs() * [3, 3, 3, 1] // 3))
        self.assert_close(result, filter_exactly(make_discs()) / 3, 2)

    def test_faint_shapes_beside_opaque_ones(self):
        picture = make_discs()
        picture[:, 51:, 3] //= 3
        self.assert_warns("half transparent", "-", "-", input=pngfile.encode(picture))
        self.assertEqual(self.filter(pngfile.encode(picture), "--composite", "over")[24, 78, 3], 85)


class Backgrounds(Case):
    def test_shapes_melt_as_on_a_clear_background(self):
        coverage = 1 - make_black_on_white()[..., :1] / 255
        cut = filter_exactly(numpy.dstack([0 * coverage] * 3 + [255 * coverage]))[..., 3:] / 255
        for ink, paper in [((0, 0, 0), (255, 255, 255)), ((255, 255, 255), (0, 0, 0)),
                           ((255, 245, 215), (255, 255, 255)), ((220, 40, 40), (40, 120, 100))]:
            picture = numpy.rint(coverage * ink + (1 - coverage) * paper).astype(int)
            result = self.filter(pngfile.encode(picture, 8, pngfile.RGB))
            self.assert_close(result[..., :3], cut * ink + (1 - cut) * paper, 8)
            self.assert_close(result[60, 103], numpy.array([*ink, 255]), 1)
            self.assertTrue((result[:10] == [*paper, 255]).all())

    def test_the_noise_of_a_jpeg_is_no_shape(self):
        for colors in "black,white", "#2030b0,white", "#fff0b0,#308060":
            clean = convert("-", "+level-colors", colors, "png24:-", input=ON_WHITE)
            for quality in "50", "75", "95":
                result = self.filter(convert("-", "-quality", quality, "jpeg:-", input=clean))
                self.assertLess(abs(result - self.filter(clean)).mean(), 1.5)
                self.assert_close(result[60, 103], result[60, 60], 30)

    def test_padding_has_the_same_color(self):
        result = self.filter(ON_WHITE, "--padding", "9")
        self.assertEqual(result.shape, (138, 224, 4))
        self.assertTrue((result[:19] == 255).all())

    def test_photograph(self):
        photograph = convert("-seed", "1", "-size", "160x120", "plasma:", "-depth", "8", "png:-")
        warned = self.assert_warns("Nothing can melt.*plain background", "-", "-", input=photograph)
        self.assertEqual(warned, self.succeed("--background", "none", "-", "-", input=photograph))

    def test_named_background(self):
        # The discs take up most of this border.
        crowded = pngfile.encode(make_black_on_white()[40:80, 50:156], 8, pngfile.RGB)
        result = self.filter(crowded, "--background", "white", "--sigma", "8")
        self.assertEqual(result[20, 53].tolist(), [0, 0, 0, 255])
        self.assertEqual(self.filter(ON_WHITE, "--background", "none")[60, 103].tolist(), [255] * 4)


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
        self.succeed("--", b"-\xff \n", "-größe[Q=1].png")
        self.assertEqual(pngfile.decode((self.folder / "-größe[Q=1].png").read_bytes()).shape, (48, 102, 4))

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

    def test_owner_stays(self):
        """Only root can give a file away, so anyone else has only the group to try."""
        is_root = os.geteuid() == 0
        owner = (1234, 5678) if is_root else (os.geteuid(), max(os.getgroups(), default=os.getegid()))
        expected = self.succeed("in.png", "-")

        # Without this capability, root is like a user who may write to someone else's file.
        for prefix in [[], [shutil.which("setpriv"), "--bounding-set=-chown"]] if is_root else [[]]:
            self.output.write_bytes(OLD * 1000)
            os.chown(self.output, *owner)
            gooptest.run(*prefix, PROGRAM, self.input, self.output)
            self.assertEqual((self.output.stat().st_uid, self.output.stat().st_gid), owner)
            self.assertEqual(self.output.read_bytes(), expected)
            self.assertEqual(sorted(self.folder.iterdir()), [self.input, self.output])

    def test_descriptor_that_leads_to_a_file(self):
        expected = self.succeed("in.png", "-")
        for name in "/dev/stdout", "/proc/self/fd/1", "/dev/fd/{}":
            self.output.write_bytes(OLD)
            with open(self.output, "a+b") as file:
                self.succeed("in.png", name.format(file.fileno()), pass_fds=[file.fileno()],
                             stdout=subprocess.PIPE if "{}" in name else file)
                file.seek(0)
                self.assertEqual(file.read(), OLD + expected)

    def test_named_pipe_stays(self):
        pipe = self.folder / "pipe"
        os.mkfifo(pipe)
        with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
            self.succeed("in.png", pipe)
            self.assertEqual(reader.read(), self.succeed("in.png", "-"))
        self.assertTrue(pipe.is_fifo())


class BadInput(Case):
    def test_missing(self):
        self.assert_fails(1, "No such file", "absent\n\x1b[2J.png", "out.png")
        self.assert_fails(1, "“größe.png”", "größe.png", "out.png", env={"LC_ALL": "C"})
        self.assert_fails(1, "Is a directory", ".", "out.png")

    def test_bad_options(self):
        for value in "", "x", "1x", "-1", "501", "nan", "inf", "1e999", "1,5":
            self.assert_fails(2, "--sigma takes a number from 0 to 500", "--sigma", value, "in.png", "out.png")
        self.assert_fails(2, "-k takes a number from 0 to 1000", "-k", "1001", "in.png", "out.png")
        self.assert_fails(2, "--padding takes a number from 0 to 2000", "--padding=-1", "in.png", "out.png")
        self.assert_fails(2, "one of atop, over, none", "--composite", "under", "in.png", "out.png")
        self.assert_fails(2, "one of srgb, linear-rgb", "--color-space", "a\nb", "in.png", "out.png")
        self.assert_fails(2, "from 0 to 100", "--outline-width", "101", "in.png", "out.png")
        self.assert_fails(2, "takes a colour", "--outline-color", "goo", "in.png", "out.png")
        self.assert_fails(2, "takes an opaque colour", "--background", "#0008", "in.png", "out.png")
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

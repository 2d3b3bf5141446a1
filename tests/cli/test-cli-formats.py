# SPDX-License-Identifier: LGPL-2.1-or-later
"""goop-filter keeps or applies all that a file says about its pixels, or tells what it cannot."""

import os
import resource
import struct
import zlib

import gooptest
import numpy
import pngfile
from clicase import DISCS, LIMIT, ON_WHITE, UNCHANGED, Case, convert, make_discs, premultiply, read_samples

# White, then red, green and blue, as a profile has them: in XYZ under D50.
ADOBE_RGB = [(0.9642, 1, 0.8249), (0.60974, 0.31111, 0.01947), (0.20528, 0.62567, 0.06087), (0.14919, 0.06322, 0.74457)]
ADOBE_GAMMA = 563 / 256

# One colour in both spaces, by the published matrices.
IN_ADOBE_RGB, IN_SRGB = (200, 60, 60), (231, 57, 57)


def make_profile(gamma, primaries=None):
    """An ICC profile of version 2, for grey if there are no primaries."""
    def xyz(values):
        return struct.pack(">3i", *(round(65536 * value) for value in values))

    curve = b"curv" + struct.pack(">IIHH", 0, 1, round(256 * gamma), 0)
    tags = {b"wtpt": b"XYZ \0\0\0\0" + xyz(ADOBE_RGB[0])}
    for letter, values in zip([b"r", b"g", b"b"], primaries[1:] if primaries else []):
        tags |= {letter + b"XYZ": b"XYZ \0\0\0\0" + xyz(values), letter + b"TRC": curve}
    if not primaries:
        tags[b"kTRC"] = curve

    start, table, data = 132 + 12 * len(tags), b"", b""
    for name, value in tags.items():
        table += name + struct.pack(">II", start + len(data), len(value))
        data += value
    header = struct.pack(">I4xI4s4s4s12x4s28x", start + len(data), 0x02100000, b"mntr",
                         b"RGB " if primaries else b"GRAY", b"XYZ ", b"acsp") + xyz(ADOBE_RGB[0])
    return header.ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + data


def profile_chunk(profile):
    return pngfile.chunk(b"iCCP", b"profile\0\0" + zlib.compress(profile, 0))


def make_exif(orientation):
    return b"MM" + struct.pack(">HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, orientation, 0, 0)


def make_patch(color, *chunks, depth=8):
    color_type = {1: pngfile.GREY, 3: pngfile.RGB, 4: pngfile.RGBA}[len(color)]
    return pngfile.encode(numpy.full((16, 16, len(color)), color), depth, color_type, chunks=chunks)


def make_gif(width, height, n_frames=1, painted=1):
    """Each frame is a square with a side of `painted`, of which only the first pixel is stored."""
    frame = b"," + struct.pack("<4HB", 0, 0, painted, painted, 0) + b"\2\2\x44\1\0"
    return b"GIF89a" + struct.pack("<HHBBB", width, height, 0x80, 0, 0) + bytes(6) + frame * n_frames + b";"


def describe(picture, fields):
    return convert("-", "-format", fields, "info:", input=picture).decode()


class FormatCase(Case):
    def copy(self, picture, suffix="png", *arguments):
        self.succeed(*UNCHANGED, *arguments, "-", f"copy.{suffix}", input=picture)
        return (self.folder / f"copy.{suffix}").read_bytes()

    def copy_with_warning(self, message, picture, suffix="png"):
        self.assert_warns(message, *UNCHANGED, "-", f"copy.{suffix}", input=picture)
        return (self.folder / f"copy.{suffix}").read_bytes()


class Reading(FormatCase):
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
                    result = self.copy(pngfile.encode(samples, depth, color_type, interlaced))
                    visible = expected[..., 3] >= 0.5
                    self.assert_close(read_samples(result, 16)[visible], 257 * expected[visible], 0.01)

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

    def test_largest_sides(self):
        for shape in (1, LIMIT, 4), (LIMIT, 1, 4):
            self.assertEqual(self.filter(pngfile.encode(numpy.full(shape, 255)), "--background", "none").shape, shape)

    def test_other_formats_from_a_file_and_a_pipe(self):
        expected = self.filter(ON_WHITE)
        for name in "jpeg pjpeg webp tiff gif bmp bmp3 avif heic jp2 ppm pgm pam tga ico xpm xbm".split():
            with self.subTest(name):
                self.input.write_bytes(convert("-", "-quality", "90", f"{name}:-", input=ON_WHITE))
                result = self.succeed("in.png", "-")
                self.assertEqual(self.succeed("-", "-", input=self.input.read_bytes()), result)
                self.assertLess(abs(read_samples(result) - expected).mean(), 1)

    def test_greatest_value_of_a_pgm(self):
        self.assertEqual(read_samples(self.copy(b"P2 2 1 15 5 15\n"))[0, :, 0].tolist(), [85, 255])

    def test_translucent_tiff(self):
        patch = numpy.full((99, 99, 4), [220, 40, 40, 200])
        premultiplied = numpy.full((99, 99, 4), [173, 31, 31, 200])
        unassociated, associated = (struct.pack("<HHIH", 338, 3, 1, kind) for kind in (2, 1))
        # ImageMagick 7 would multiply the alpha by itself too, so the tag is changed afterwards.
        for samples, tag, tolerance in (patch, unassociated, 0), (premultiplied, associated, 1):
            tiff = convert("-", "-type", "TrueColorAlpha", "-define", "tiff:alpha=unassociated", "-define",
                           "tiff:endian=lsb", "tiff:-", input=pngfile.encode(samples)).replace(unassociated, tag)
            self.assert_close(read_samples(self.copy(tiff)), patch, tolerance)
            melted = read_samples(self.succeed("-", "-", input=tiff))
            self.assert_close(melted[50, 50, :3], patch[50, 50, :3], tolerance)

    def test_drawing(self):
        svg = b'<svg xmlns="http://www.w3.org/2000/svg" width="80" height="80"><circle cx="40" cy="40" r="30"/></svg>'
        self.assertEqual(self.filter(svg)[40, 40].tolist(), [0, 0, 0, 255])
        self.assert_stays("turned into pixels", "drawing", svg)


class Colors(FormatCase):
    ADOBE = make_patch(IN_ADOBE_RGB, profile_chunk(make_profile(ADOBE_GAMMA, ADOBE_RGB)))

    def assert_shows(self, picture, color, tolerance=2):
        """Writing a BMP applies whatever profile there is, as test_profile_is_applied shows."""
        self.start(*UNCHANGED, "-", "shown.bmp", input=picture).check_returncode()
        shown = read_samples((self.folder / "shown.bmp").read_bytes())
        self.assert_close(shown[8, 8, :3], numpy.array(color), tolerance)

    def test_profile_is_kept(self):
        for suffix in "png", "jpg", "webp", "tif", "avif", "heic":
            with self.subTest(suffix):
                result = self.copy(self.copy(self.ADOBE, suffix))
                self.assertEqual(convert("-", "icc:-", input=result), make_profile(ADOBE_GAMMA, ADOBE_RGB))
                self.assert_close(read_samples(result)[8, 8, :3], numpy.array(IN_ADOBE_RGB), 2)
        self.assert_shows(self.copy(self.ADOBE, "jxl"), IN_SRGB)

    def test_profile_is_applied(self):
        for suffix in "gif", "bmp":
            result = self.copy_with_warning("converted to sRGB", self.ADOBE, suffix)
            self.assert_close(read_samples(result)[8, 8, :3], numpy.array(IN_SRGB), 2)

    def test_colors_in_options_are_srgb(self):
        result = self.copy(self.ADOBE, "png", "--padding", "1", "--background", "#%02x%02x%02x" % IN_SRGB)
        self.assert_close(read_samples(result)[0, 0, :3], numpy.array(IN_ADOBE_RGB), 1)

    def test_grey_profile(self):
        # Half of full light is 188 in sRGB.
        for value, depth in (128, 8), (32768, 16):
            linear = pngfile.chunk(b"gAMA", struct.pack(">I", 100000))
            result = self.copy(make_patch([value], linear, profile_chunk(make_profile(1)), depth=depth))
            self.assertNotIn(b"iCCP", result)
            self.assert_close(read_samples(result)[8, 8], numpy.array([188, 188, 188, 255]), 1)

    def test_gamma_and_chromaticities(self):
        def gamma(value):
            return pngfile.chunk(b"gAMA", struct.pack(">I", round(1e5 / value)))

        adobe = pngfile.chunk(b"cHRM", struct.pack(">8I", 31270, 32900, 64000, 33000, 21000, 71000, 15000, 6000))
        self.assert_shows(self.copy(make_patch([128], gamma(1))), [188] * 3)
        self.assert_shows(self.copy(make_patch(IN_ADOBE_RGB, gamma(ADOBE_GAMMA), adobe)), IN_SRGB)
        self.assert_shows(self.copy(make_patch([128], pngfile.chunk(b"sRGB", b"\0"), gamma(1))), [128] * 3, 0)
        self.assertNotIn(b"iCCP", self.copy(make_patch([128], gamma(2.2))))

    def test_code_points(self):
        display_p3, high_range = bytes([12, 13, 0, 1]), bytes([9, 16, 0, 1])
        self.assert_shows(self.copy(make_patch([200, 60, 60], pngfile.chunk(b"cICP", display_p3))), [217, 42, 52])
        self.copy_with_warning("colours may be wrong", make_patch([9], pngfile.chunk(b"cICP", high_range)))

        avif = convert("-", "-quality", "95", "-define", "heic:cicp=1/13/6/1", "avif:-",
                       input=make_patch([200, 60, 60]))
        start = avif.index(b"colrnclx") + 8
        self.assert_shows(self.copy(avif[:start] + struct.pack(">HH", 12, 13) + avif[start + 4:]), [217, 42, 52], 3)

    def test_unusable_profile(self):
        marker = b"ICC_PROFILE\0\1\1" + bytes(200)
        jpeg = convert("-", "jpeg:-", input=make_patch([9, 99, 9]))
        segment = b"\xff\xe2" + struct.pack(">H", len(marker) + 2) + marker
        self.copy_with_warning("profile", jpeg[:2] + segment + jpeg[2:])

    def test_cmyk(self):
        for name, depth in ("jpg", "8"), ("tif", "8"), ("tif", "16"):
            cyan = convert("-size", "16x16", "xc:cyan", "-colorspace", "CMYK", "-depth", depth, f"{name}:-")
            # Cyan ink is far darker than the cyan of a screen.
            self.assert_close(read_samples(self.copy(cyan))[8, 8], numpy.array([0, 165, 230, 255]), 20)
            self.assert_stays("converted to sRGB", f"cyan.{name}", cyan, *UNCHANGED)

    def test_sixteen_bits(self):
        deep = make_discs() * 257
        deep[..., 1] = 12345
        picture = pngfile.encode(deep, 16)
        self.assert_close(read_samples(self.succeed("-", "-", input=picture), 16)[24, 20], deep[24, 20], 0)
        for suffix in "tif", "jxl":
            self.assertEqual(read_samples(self.copy(self.copy(picture, suffix)), 16)[24, 20, 1], 12345)
        reduced = self.copy_with_warning("8 bits", picture, "webp")
        self.assertEqual(read_samples(reduced)[24, 20].tolist(), [255, 48, 0, 255])

    def test_floating_point(self):
        tiff = convert("-", "-type", "TrueColorAlpha", "-define", "quantum:format=floating-point", "-depth", "32",
                       "-compress", "zip", "tiff:-", input=DISCS)
        self.assert_close(pngfile.decode(self.copy_with_warning("8 bits", tiff)), make_discs(), 1)
        grey = convert("-size", "9x9", "xc:gray(50%)", "-define", "quantum:format=floating-point", "-depth", "32",
                       "-compress", "zip", "tiff:-")
        self.assert_close(read_samples(self.copy_with_warning("8 bits", grey))[4, 4, :3], numpy.full(3, 188), 1)


class Geometry(FormatCase):
    def test_every_orientation(self):
        stored = numpy.random.default_rng(3).integers(0, 256, (4, 6, 4)) | [0, 0, 0, 255]
        across = stored.transpose(1, 0, 2)
        uprights = [stored, stored[:, ::-1], stored[::-1, ::-1], stored[::-1],
                    across, across[:, ::-1], across[::-1, ::-1], across[::-1]]

        for orientation, upright in enumerate(uprights, 1):
            exif, plain = pngfile.chunk(b"eXIf", make_exif(orientation)), pngfile.encode(stored)
            for picture in pngfile.encode(stored, chunks=[exif]), plain[:-12] + exif + plain[-12:]:
                # The second run would turn it again if the tag had stayed.
                self.assert_close(pngfile.decode(self.copy(self.copy(picture))), upright, 0)

    def test_orientation_in_other_formats(self):
        exif = b"Exif\0\0" + make_exif(6)
        jpeg = convert("-size", "20x10", "xc:red", "jpeg:-")
        jpeg = jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]
        tiff = convert("-size", "20x10", "xc:red", "-depth", "8", "-orient", "RightTop", "tiff:-")
        for picture in jpeg, tiff, convert("-", "webp:-", input=jpeg):
            self.assertEqual(self.filter(self.copy(picture, "jpg"), *UNCHANGED).shape, (20, 10, 4))

    def test_gif_that_paints_part_of_its_canvas(self):
        for width, height in (20, 10), (640, 480), (3000, 10):
            self.assertEqual(self.filter(make_gif(width, height), *UNCHANGED).shape, (height, width, 4))

    def test_density(self):
        def read_density(png):
            return struct.unpack_from(">II", png, png.index(b"pHYs") + 4)

        density = pngfile.chunk(b"pHYs", struct.pack(">IIB", 11811, 5906, 1))
        for suffix in "png", "jpg", "tif", "webp":
            result = self.copy(self.copy(make_patch([9], density), suffix), "png", "--padding", "0")
            self.assert_close(numpy.array(read_density(result)), numpy.array([11811, 5906]), 1)

        turned = make_patch([9], density, pngfile.chunk(b"eXIf", make_exif(6)))
        self.assertEqual(read_density(self.copy(turned, "png", "--padding", "3")), (5906, 11811))
        self.copy_with_warning("density", make_patch([9], density), "bmp")


class Frames(FormatCase):
    def make_frames(self, name):
        """The discs, and then their mirror image."""
        (self.folder / "flopped.png").write_bytes(pngfile.encode(make_discs()[:, ::-1]))
        return convert("-dispose", "background", "-loop", "3", "-delay", "7", self.input, "-delay", "20",
                       self.folder / "flopped.png", f"{name}:-")

    def test_every_frame_melts(self):
        expected = self.filter(DISCS, "--padding", "5")
        sources = {name: self.make_frames(name) for name in ("gif", "tiff")}
        sources["webp"] = self.copy(sources["gif"], "webp")
        for source, target in ("gif", "gif"), ("gif", "webp"), ("webp", "webp"), ("tiff", "tiff"):
            with self.subTest(source=source, target=target):
                self.succeed("--padding", "5", "-", f"frames.{target}", input=sources[source])
                result = (self.folder / f"frames.{target}").read_bytes()
                # ImageMagick would blend a WebP's frames, so it gets them as pages.
                pages = self.copy_with_warning("timing", result, "tif") if target == "webp" else result
                whole = ["-coalesce"] if target == "gif" else []
                frames = numpy.frombuffer(convert("-", *whole, "-depth", "8", "rgba:-", input=pages), "u1")
                first, second = frames.reshape(2, *expected.shape).astype(int)
                for frame in first, second[:, ::-1]:
                    self.assertLess(((frame[..., 3] > 127) ^ (expected[..., 3] > 127)).mean(), 0.002)
                    self.assertLess(abs(frame - expected)[expected[..., 3] == 255].mean(), 1)
                if target != "tiff":
                    self.assertEqual(describe(result, "%T "), "7 20 ")

    def test_number_of_loops(self):
        gif = self.make_frames("gif")
        start = gif.index(b"NETSCAPE2.0")
        self.assertIn(gif[start:start + 15], self.copy(gif, "gif"))

    def test_formats_that_hold_less(self):
        first = self.copy_with_warning("first frame", self.make_frames("gif"))
        self.assert_close(pngfile.decode(first), make_discs(), 0)
        self.copy_with_warning("timing", self.make_frames("gif"), "tif")
        self.assert_stays("first frame", "frames", self.make_frames("gif"))

    def test_pages_of_different_sizes(self):
        pages = convert(self.input, "-size", "9x9", "xc:red", "tiff:-")
        self.copy_with_warning("pages differ", pages, "tif")
        self.assert_stays("pages differ", "pages.tif", pages)

    def test_animated_png(self):
        animated = pngfile.encode(make_discs(), chunks=[pngfile.chunk(b"acTL", struct.pack(">II", 2, 0))])
        self.copy_with_warning("first frame", animated)
        self.assert_stays("first frame", "in.png", animated)


class Writing(FormatCase):
    def test_the_name_picks_the_format(self):
        signatures = {"png": b"PNG", "jpg": b"\xff\xd8", "JPEG": b"\xff\xd8", "webp": b"WEBP", "tiff": b"^II",
                      "avif": b"ftypavif", "heic": b"ftyphei", "jxl": b"\xff\x0a|JXL", "bmp": b"BM",
                      "Xq81LmPa0Z": b"PNG"}
        for suffix, signature in signatures.items():
            with self.subTest(suffix):
                result = self.copy(ON_WHITE, suffix)
                self.assertRegex(result[:12], signature)
                self.assertLess(abs(self.filter(result, *UNCHANGED) - read_samples(ON_WHITE)).mean(), 1)

        self.assertIn(b"GIF8", self.copy_with_warning("256 colours", ON_WHITE, "gif"))
        self.assertIn(b"PNG", self.copy_with_warning("is a PNG", ON_WHITE, "tmp"))
        self.assert_fails(1, "cannot be written", "in.png", "out.svg")

    def test_transparency(self):
        for suffix in "webp", "tif", "avif", "heic", "jxl", "bmp":
            with self.subTest(suffix):
                self.assertLess(abs(self.filter(self.copy(DISCS, suffix), *UNCHANGED) - make_discs()).mean(), 2)

        result = read_samples(self.copy_with_warning("turn white", DISCS, "jpg"))
        self.assert_close(result[0, 51], numpy.full(4, 255), 3)

    def test_jpeg_replaces_itself(self):
        photo = self.folder / "photo.jpg"
        photo.write_bytes(convert("-", "jpeg:-", input=ON_WHITE))
        self.succeed(photo, photo)
        self.assertEqual(describe(photo.read_bytes(), "%m"), "JPEG")
        self.assertLess(read_samples(photo.read_bytes())[60, 103, 0], 20)

    def test_jpeg_that_would_lose_its_round_corners(self):
        jpeg = convert("-seed", "1", "-size", "160x120", "plasma:", "jpeg:-")
        self.assert_stays("no transparency", "photo.jpg", jpeg)

        (self.folder / "link.jpg").symlink_to("photo.jpg")
        self.assert_fails(1, "would lose", "photo.jpg", "link.jpg")
        with open(self.folder / "photo.jpg", "rb") as file:
            self.assert_fails(1, "would lose", "-", "photo.jpg", input=None, stdin=file)


def cap(megabytes, seconds=2):
    """Limits the memory and the processor time of a run. AddressSanitizer maps terabytes, so it is told instead."""
    is_sanitized = "name-leaks" in os.environ.get("LD_PRELOAD", "")

    def set_limits():
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        if not is_sanitized:
            resource.setrlimit(resource.RLIMIT_AS, (megabytes * 10**6,) * 2)

    options = f":max_allocation_size_mb={megabytes // 2}"
    return {"preexec_fn": set_limits, "env": {"ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + options}}


class BadPictures(FormatCase):
    def assert_refuses(self, picture, message, **options):
        self.input.write_bytes(picture)
        self.assert_fails(1, f"“in.png”: .*{message}", "in.png", "out.png", **options)
        self.assert_fails(1, f"“-”: .*{message}", "-", "out.png", input=picture, **options)

    def test_unknown_format_is_not_called_damaged(self):
        script = b"push graphic-context\nviewbox 0 0 9 9\ncircle 4,4 4,8\npop graphic-context\n"
        for picture in b"", b"text", b"2 2\n1 2\n3 4\n", script, convert("-", "pcx:-", input=DISCS):
            self.assert_refuses(picture, "not a picture in a format that can be read")

    def test_damaged(self):
        flipped = DISCS[:60] + bytes([DISCS[60] ^ 1]) + DISCS[61:]
        for picture in DISCS[:8], DISCS[:40], DISCS[:len(DISCS) // 2], DISCS[:-30], flipped:
            self.assert_refuses(picture, "damaged")

    def test_other_formats_cut_short(self):
        for name in "gif", "tiff", "jpeg", "pjpeg", "bmp", "webp", "avif", "ppm":
            with self.subTest(name):
                whole = convert("-", f"{name}:-", input=ON_WHITE)
                self.assert_refuses(whole[:len(whole) * 3 // 4], "damaged")

    def test_jpeg_with_a_hole(self):
        whole = convert("-", "jpeg:-", input=ON_WHITE)
        self.assert_refuses(whole[:len(whole) // 2] + whole[-99:], "damaged")

    def test_oversized_is_refused_from_its_header(self):
        few_pixels = pngfile.chunk(b"IDAT", zlib.compress(bytes(100))) + pngfile.chunk(b"IEND", b"")
        for width, height in (LIMIT + 1, 1), (1, LIMIT + 1), (900_000, 900_000):
            self.assert_refuses(pngfile.header(width, height) + few_pixels, f"{width} by {height} .* {LIMIT}",
                                **cap(400))

        jpeg = convert("-size", "20x10", "xc:red", "jpeg:-")
        tiff = convert("-size", "21x11", "xc:red", "-endian", "LSB", "-compress", "zip", "tiff:-")
        bmp = convert("-size", "20x10", "xc:red", "bmp3:-")
        pictures = {
            "jpeg": jpeg.replace(struct.pack(">BHH", 8, 10, 20), struct.pack(">BHH", 8, 30000, 40000)),
            "tiff": tiff.replace(struct.pack("<HHII", 256, 3, 1, 21), struct.pack("<HHII", 256, 3, 1, 40000)),
            "bmp": bmp[:18] + struct.pack("<II", 20000, 20000) + bmp[26:] + bytes(2000),
            "gif": make_gif(20000, 20000),
            "widest gif": make_gif(65535, 65535),
            "pgm": b"P5 20000 2 255 " + bytes(40000),
            "svg": b'<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000"/>',
        }
        for name, picture in pictures.items():
            with self.subTest(name):
                self.assert_refuses(picture, f"limit is {LIMIT}", **cap(400))

        self.assert_fails(1, f"frames together.*{LIMIT}", "-", "out.gif", input=make_gif(2000, 2000, 99), **cap(400))

    def test_too_little_memory(self):
        for painted in 1, 9000:
            self.input.write_bytes(make_gif(9000, 9000, painted=painted))
            for megabytes in 300, 400, 500, 600:
                self.assert_fails(1, "Cannot allocate memory", "in.png", "out.png", **cap(megabytes, 20))


gooptest.main()

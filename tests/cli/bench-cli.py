# SPDX-License-Identifier: LGPL-2.1-or-later
"""goop-filter as a process, beside rsvg-convert: each reads a PNG, applies the same filter and writes a PNG."""

import math
import random
import tempfile
import time
from pathlib import Path

import cairo
import gooptest
import pngfile

ROUNDS = 9

SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">
  <filter id="goo" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
    <feGaussianBlur stdDeviation="12"/>
    <feColorMatrix values="1 0 0 0 0  0 1 0 0 0  0 0 1 0 0  0 0 0 20 -9" result="goo"/>
    <feComposite in="SourceGraphic" in2="goo" operator="atop"/>
  </filter>
  <image href="in.png" width="{width}" height="{height}" filter="url(#goo)"/>
</svg>"""


def draw_discs(path: Path, width: int, height: int, count: int) -> None:
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, width, height)
    context = cairo.Context(surface)
    dice = random.Random(count)
    radius = math.sqrt(0.3 * width * height / (math.pi * count))
    for _ in range(count):
        context.set_source_rgb(dice.random(), dice.random(), dice.random())
        context.arc(dice.uniform(0, width), dice.uniform(0, height), dice.uniform(0.6, 1.4) * radius, 0, math.tau)
        context.fill()
    surface.write_to_png(str(path))


def time_process(output: Path, *command: str | Path) -> float:
    output.unlink(missing_ok=True)
    start = time.perf_counter()
    gooptest.run(*command, output)
    return time.perf_counter() - start


def compare(folder: Path, width: int, height: int, count: int, target: float) -> None:
    source, svg, ours, theirs = (folder / name for name in ("in.png", "in.svg", "ours.png", "theirs.png"))
    draw_discs(source, width, height, count)
    svg.write_text(SVG.format(width=width, height=height))

    program = gooptest.BUILD_DIR / "src/cli/goop-filter"
    rounds = [(time_process(ours, program, source), time_process(ours, program, "--sigma", "12", source),
               time_process(theirs, "rsvg-convert", svg, "-o")) for _ in range(ROUNDS)]
    fitted, goop, baseline = map(min, zip(*rounds))

    difference = abs(pngfile.decode(ours.read_bytes()) - pngfile.decode(theirs.read_bytes())).mean()
    assert difference < 5, "the two did not do the same job"
    note = f"{ours.stat().st_size / 1000:.1f} kB against {theirs.stat().st_size / 1000:.1f} kB"
    name = f"{width}x{height}, {count} discs"
    print(name, goop, "rsvg-convert", baseline, "s", target, note, sep="\t", flush=True)
    print(f"{name}, finding its sigma", fitted, "rsvg-convert", baseline, "s", target, "", sep="\t", flush=True)


with tempfile.TemporaryDirectory() as name:
    # The small picture shows what starting libvips costs, and has no target.
    for case in (64, 64, 1, 0), (1920, 1080, 24, 1), (1920, 1080, 1000, 1), (3840, 2160, 24, 1):
        compare(Path(name), *case)

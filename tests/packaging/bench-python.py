# SPDX-License-Identifier: LGPL-2.1-or-later
"""Whole frames from Python: of widgets that a Python program holds and moves, and of the renderers that it calls."""

import ctypes
import math
import random
import statistics
import time
import timeit
from collections.abc import Callable
from typing import Any

import cairo
import gi

gi.require_versions({"Gdk": "4.0", "Goop": "1", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Goop, Gtk

WIDTH, HEIGHT = 1920, 1080
WARM_FRAMES, TIMED_FRAMES = 5, 40

dice = random.Random(1)
libgoop = ctypes.CDLL("libgoop-1.so")


def report(case: str, seconds: float, baseline_name: str, baseline: float) -> None:
    print(case, seconds, baseline_name, baseline, "s", 0, "", sep="\t", flush=True)


class Stopwatch(Gtk.Window):
    """Times each frame from its first tick to the end of its snapshot, which leaves out GTK's renderer."""

    def __init__(self, **properties: object) -> None:
        super().__init__(decorated=False, **properties)
        self.start = 0.0
        self.times: list[float] = []

    def do_snapshot(self, snapshot: Gtk.Snapshot) -> None:
        Gtk.Window.do_snapshot(self, snapshot)
        self.times.append(time.perf_counter() - self.start)


def time_frames(case: str, widget: Gtk.Widget, step: Callable[[int], object] = int,
                size: tuple[int, int] = (WIDTH, HEIGHT)) -> None:
    window = Stopwatch(child=widget, default_width=size[0], default_height=size[1])

    def begin_frame(clock: Gdk.FrameClock) -> None:
        window.start = time.perf_counter()
        step(len(window.times))
        window.queue_draw()

    window.present()
    clock = window.get_frame_clock()
    handler = clock.connect("before-paint", begin_frame)
    clock.begin_updating()
    deadline = time.monotonic() + 60
    while len(window.times) < WARM_FRAMES + TIMED_FRAMES:
        assert time.monotonic() < deadline, f"{case} stopped drawing"
        GLib.MainContext.default().iteration(True)
    clock.disconnect(handler)
    window.destroy()

    report(case, statistics.median(window.times[WARM_FRAMES:]), "a frame at 60 Hz", 1 / 60)


def scatter(count: int) -> list[tuple[float, float, float]]:
    """Discs that cover about a third of the picture."""
    radius = math.sqrt(0.3 * WIDTH * HEIGHT / (math.pi * count))
    return [(dice.uniform(0, WIDTH), dice.uniform(0, HEIGHT), radius) for _ in range(count)]


def time_menu() -> None:
    menu = Goop.Menu(halign=Gtk.Align.CENTER, valign=Gtk.Align.CENTER)
    for number in range(6):
        menu.append(Goop.MenuItem(title=str(number), icon_name="list-add-symbolic"))
    time_frames("GoopMenu, 6 items", menu, lambda frame: menu.set_open(frame // 15 % 2 == 0), (480, 480))


def time_blob_field(count: int) -> None:
    discs = scatter(count)
    field = Goop.BlobField(n_drifters=0, interactive=False)
    color = Gdk.RGBA()
    color.parse("teal")
    blobs = [(field.add_blob(x, y, radius, color), x, y) for x, y, radius in discs]

    time_frames(f"GoopBlobField, {count} blobs, each moved by Python", field,
                lambda frame: [field.move_blob(blob, x + frame, y) for blob, x, y in blobs])


def time_bin() -> None:
    fixed = Gtk.Fixed()
    buttons = [Gtk.Button(width_request=64, height_request=64) for _ in range(6)]
    for button in buttons:
        fixed.put(button, 0, 0)

    def move(frame: int) -> None:
        for index, button in enumerate(buttons):
            fixed.move(button, 70 * index, 100 + round(60 * math.sin(frame / 5 + index)))

    time_frames("GoopBin, 6 buttons moved by Python", Goop.Bin(child=fixed), move, (480, 270))


def time_liquid() -> None:
    liquid = Goop.Liquid()
    time_frames("GoopLiquid, tilted by Python", liquid, lambda frame: liquid.set_tilt(frame / 2))


def time_box(count: int) -> None:
    box = Goop.Box(spacing=12, valign=Gtk.Align.CENTER)
    buttons = [Gtk.Button(icon_name="edit-copy-symbolic") for _ in range(count)]
    for button in buttons:
        box.append(button)

    time_frames(f"GoopBox, {count} buttons", Gtk.ScrolledWindow(child=box),
                lambda frame: buttons[0].set_visible(frame // 5 % 2 == 0), (min(60 * count, WIDTH), 80))


def time_switcher(count: int) -> None:
    model = Gtk.SingleSelection(model=Gtk.StringList.new([f"Tab {number}" for number in range(count)]))
    time_frames(f"GoopSwitcher, {count} tabs", Goop.Switcher(model=model, valign=Gtk.Align.CENTER),
                lambda frame: model.set_selected(frame // 5 % 2 * (count - 1)), (90 * count, 80))


def time_dots(count: int) -> None:
    dots = Goop.Dots(n_pages=count)
    time_frames(f"GoopDots, {count} pages", dots, lambda frame: dots.set_position(frame / 10), (20 * count, 80))


def time_spinner(size: int) -> None:
    time_frames(f"GoopSpinner, {size} px", Goop.Spinner(width_request=size, height_request=size), size=(size, size))


def compare_with_c(case: str, renderer: Goop.MetaballRenderer | Goop.LiquidRenderer, prefix: str,
                   *arrays: list[Any]) -> None:
    """Times render() on lists, beside the C function on arrays that are ready."""
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, WIDTH, HEIGHT)
    create_surface, create_renderer = libgoop["cairo_image_surface_create"], libgoop[f"{prefix}_new"]
    create_surface.restype = create_renderer.restype = ctypes.c_void_p
    arguments: list[object] = [ctypes.c_void_p(create_renderer()), ctypes.c_void_p(create_surface(0, WIDTH, HEIGHT))]
    for values in arrays:
        floats = [number for value in values for number in
                  ((value.red, value.green, value.blue, value.alpha) if isinstance(value, Gdk.RGBA) else (value,))]
        arguments += [(ctypes.c_float * len(floats))(*floats), ctypes.c_size_t(len(values))]

    render = libgoop[f"{prefix}_render"]
    assert render(*arguments, None)
    report(case, min(timeit.repeat(lambda: renderer.render(surface, *arrays), number=1, repeat=15)),
           "the same from C", min(timeit.repeat(lambda: render(*arguments, None), number=1, repeat=15)))


def main() -> None:
    time_menu()
    for count in 24, 2000:
        time_blob_field(count)
    time_bin()
    time_frames("GoopMetaballs", Goop.Metaballs())
    time_liquid()
    for time_control, small, large in ((time_box, 5, 200), (time_switcher, 4, 16), (time_dots, 6, 60),
                                       (time_spinner, 32, 512)):
        time_control(small)
        time_control(large)

    red = Gdk.RGBA()
    red.parse("red")
    balls = [value for disc in scatter(150) for value in disc]
    compare_with_c("GoopMetaballRenderer, 150 balls", Goop.MetaballRenderer(), "goop_metaball_renderer", balls,
                   [red] * 150)
    for count in 10_000, 100_000:
        positions = [value for x, y, _ in scatter(count) for value in (x, y)]
        compare_with_c(f"GoopLiquidRenderer, {count} droplets", Goop.LiquidRenderer(), "goop_liquid_renderer",
                       positions, [])


if __name__ == "__main__":
    main()

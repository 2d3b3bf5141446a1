# SPDX-License-Identifier: LGPL-2.1-or-later
"""goop-demo, used as a person would use it."""

import contextlib
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import cairo
import numpy

import gooptest
from goopdesktop import Application, press, xdotool
from gooptest import BUILD_DIR, run, wait_until

DEMO = BUILD_DIR / "src/demo/goop-demo"
WARNINGS_ARE_FATAL = {"G_DEBUG": "fatal-warnings"}

# Rows and columns of the window. The bounds that GTK 4.22 gives over AT-SPI leave out CSS padding.
STAGE_MIDDLE = numpy.s_[150:-240, 400:700]

PRINT_CLIPBOARD = """
import gi
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk
loop = GLib.MainLoop()
def done(clipboard, result):
    print(clipboard.read_text_finish(result))
    loop.quit()
Gdk.Display.get_default().get_clipboard().read_text_async(None, done)
loop.run()
"""


def to_array(picture):
    rows = numpy.frombuffer(picture.get_data(), numpy.uint8).reshape(picture.get_height(), -1, 4)
    return rows[:, :picture.get_width(), :3].astype(int)


def wait_for_stillness(demo):
    """Returns the window's picture, once it has stopped changing."""
    def find_still_picture():
        before = to_array(demo.screenshot())
        time.sleep(0.3)
        return [before] if (before == to_array(demo.screenshot())).all() else None

    return wait_until(find_still_picture, "the picture to hold still")[0]


def wait_for_new_stage(demo, seen):
    """Waits until the stage holds still on a picture that is not in `seen`, and adds that.

    Stillness alone proves no change: a busy program shows its old picture for any length of time.
    """
    def find_new_picture():
        picture = wait_for_stillness(demo)[STAGE_MIDDLE].tobytes()
        return None if picture in seen else picture

    seen.add(wait_until(find_new_picture, "a picture unlike the earlier ones"))


@contextlib.contextmanager
def open_page(title, **options):
    """Starts the demo, and chooses a page from its list."""
    with Application(DEMO, **options) as demo:
        rows = demo.find("Pages", "list")
        assert rows.accessible.select_child([row.name for row in rows.children].index(title))
        wait_until(lambda: demo.find("Reset").bounds[2] > 0, "the page to be laid out")
        yield demo


def set_slider(demo, name, value):
    slider = demo.find(name, "slider")
    slider.accessible.set_current_value(value)
    wait_until(lambda: slider.value == value)


def choose_next(demo, name):
    choice = demo.find(name, "combo box")
    button = choice.children[0]
    button.activate()
    choice.find(role="list item", state="focused")
    press("Down", "Return")
    wait_until(lambda: "pressed" not in button.states)


class CommandLine(unittest.TestCase):
    def fail_with(self, *arguments):
        result = subprocess.run([DEMO, *arguments], capture_output=True, text=True)
        self.assertEqual(result.returncode, 1)
        return result.stderr

    def test_every_page_has_a_screenshot(self):
        pages = self.fail_with("--page=nowhere").rsplit(": ", 1)[1].strip().split(", ")
        self.assertLessEqual({"filter", "menu", "tasks", "bin"}, set(pages))

        with tempfile.TemporaryDirectory() as folder:
            for index, page in enumerate(pages):
                with self.subTest(page):
                    path = Path(folder, f"{page}.png")
                    dark = index % 2 == 1
                    run(DEMO, "--page", page, "--screenshot", path, *["--dark"] * dark, env=WARNINGS_ARE_FATAL)
                    picture = to_array(cairo.ImageSurface.create_from_png(path))
                    self.assertEqual(picture[-60, 60].mean() < 128, dark)
                    self.assertGreater(picture[150:-50, 250:-350].std(), 5)

    def test_unwritable_screenshot(self):
        with tempfile.TemporaryDirectory() as folder:
            self.assertIn("missing", self.fail_with("--screenshot", Path(folder, "missing/demo.png")))


class FilterPage(unittest.TestCase):
    def setUp(self):
        self.demo = self.enterContext(open_page("The filter"))
        press("alt+p")
        self.demo.find("Pause", state="pressed")

    def test_k_keeps_the_ratio_until_unlinked(self):
        offset = self.demo.find("Offset, b", "slider")
        set_slider(self.demo, "Sharpness, k", 40)
        self.assertAlmostEqual(offset.value, 18)

        self.demo.find("Link b to k", state="checked").activate()
        wait_until(lambda: not self.demo.find_all("Link b to k", state="checked"))
        set_slider(self.demo, "Sharpness, k", 30)
        self.assertAlmostEqual(offset.value, 18)

        press("alt+r")
        wait_until(lambda: offset.value == 9)
        self.assertEqual(self.demo.find("Sharpness, k", "slider").value, 20)
        self.demo.find("Link b to k", state="checked")

    def measure_flat_side(self):
        """The length of the open menu's topmost row of goo, or 0 if none has been drawn yet."""
        toggle = self.demo.find("Actions")
        if "expanded" not in toggle.states:
            toggle.activate()
        wait_until(lambda: "expanded" in toggle.states)

        picture = wait_for_stillness(self.demo)[STAGE_MIDDLE]
        rows = (picture.max(axis=2) < 100).sum(axis=1)
        return next(iter(rows[rows > 0]), 0)

    def test_no_padding_slices_the_menu_flat(self):
        set_slider(self.demo, "Blobs", 0)
        set_slider(self.demo, "Offset, b", 4)
        wait_until(lambda: 0 < self.measure_flat_side() < 16, "a round side")

        set_slider(self.demo, "Padding", 1)
        set_slider(self.demo, "Padding", 0)
        wait_until(lambda: self.measure_flat_side() > 24, "a flat side")

    def test_stages_differ(self):
        pictures = set()
        for name in "1. Source", "2. Blur", "3. Cut", "4. Result":
            self.demo.find(name).activate()
            self.demo.find(name, state="pressed")
            wait_for_new_stage(self.demo, pictures)


class OtherPages(unittest.TestCase):
    def copy(self, title, slider, value, mnemonic):
        # GTK leaks its list of X11 targets whenever the clipboard is read. test-copies.c checks our side for leaks.
        with open_page(title, env={"LSAN_OPTIONS": "detect_leaks=0"}) as demo:
            # A page in motion answers so slowly that the search could outlast the message.
            for pause in demo.find_all("Pause", limit=1):
                pause.activate()
            set_slider(demo, slider, value)
            press("alt+c")
            demo.find(role="menu")
            press(mnemonic)
            demo.find("Copied to the clipboard")
            return run(sys.executable, "-c", PRINT_CLIPBOARD, env={"LD_PRELOAD": ""})

    def test_copy_as(self):
        self.assertIn('<property name="sigma">7.5</property>', self.copy("The menu", "Sigma", 7.5, "x"))

        copied = self.copy("Metaballs", "Speed", 2.5, "b")
        self.assertIn("speed: 2.5;", copied)
        self.assertIn("style: bands;", copied)

        self.assertIn('"spacing", 3', self.copy("Toolkit", "Spacing", 3, "c"))

    def test_menu_page(self):
        with Application(DEMO, "--page=menu") as demo:
            set_slider(demo, "Items", 12)
            demo.find("12").activate()
            demo.find("12", "status bar")

    def test_tasks_page(self):
        with Application(DEMO, "--page=tasks") as demo:
            demo.find("Finished: 1 of 6")
            demo.find("New Task").activate()
            demo.find("Errand", "push button").activate()
            demo.find("Finished: 1 of 7")
            xdotool("type", "Buy glue")
            press("Return")
            demo.find("Buy glue", "check box", "focused")
            press("space")
            demo.find("Finished: 2 of 7")

            press("F10")
            # The rows of GTK 4.22's popover menus have no name of their own, so this takes the last.
            demo.find(role="menu item")
            press("Up", "Return")
            demo.find("Finished: 0 of 5")

            demo.find("Task Actions").activate()
            demo.find("Delete").activate()
            demo.find("Finished: 0 of 4")

    def test_sketch_page(self):
        def count_pixels(blue, green, red):
            return (to_array(demo.screenshot())[STAGE_MIDDLE] == (blue, green, red)).all(axis=2).sum()

        with Application(DEMO, "--page=sketch") as demo:
            demo.hover(demo.find("Sketch Pad"))
            xdotool("click", 3)
            demo.find("Teal").activate()
            wait_until(lambda: not demo.find_all("Teal"), "the ring to close")
            wait_for_stillness(demo)
            before = count_pixels(0xa8, 0xc7, 0x1f)

            demo.move_pointer(450, 200)
            xdotool("mousedown", 1)
            demo.move_pointer(650, 200)
            xdotool("mouseup", 1)
            wait_until(lambda: count_pixels(0xa8, 0xc7, 0x1f) > before + 200, "a teal stroke")

    def test_new_task_scrolls_into_view(self):
        with Application(DEMO, "--page=tasks") as demo:
            for count in range(7, 14):
                demo.find("New Task", "push button").activate()
                demo.find("Errand", "push button").activate()
                demo.find(f"Finished: 1 of {count}")

            button = demo.find("New Task", "push button")
            task = demo.find_all("New Task", "check box")[-1]
            wait_until(lambda: 0 < task.bounds[1] < button.bounds[1])

    def test_metaballs_page(self):
        with open_page("Metaballs") as demo:
            press("alt+p")
            demo.find("Pause", state="pressed")
            pictures = set()
            wait_for_new_stage(demo, pictures)

            for name in "Composition", "Composition", "Kernel", "Colours", "Screen":
                choose_next(demo, name)
                wait_for_new_stage(demo, pictures)

            press("alt+r")
            demo.find("Composition", "combo box").find("Welcome")

    def test_bin_page_pauses(self):
        with open_page("Goo on any widget") as demo:
            first = to_array(demo.screenshot())
            wait_until(lambda: (to_array(demo.screenshot()) != first).any())
            press("alt+p")
            wait_for_stillness(demo)


gooptest.main()

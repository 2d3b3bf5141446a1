# SPDX-License-Identifier: LGPL-2.1-or-later
"""The demo's ferrofluid page, used over AT-SPI."""

import unittest
from pathlib import Path

import gi

import gooptest
from goopdesktop import Application, press
from gooptest import BUILD_DIR, wait_until

gi.require_version("Gst", "1.0")
from gi.repository import Gst


def start_demo(*, has_microphone):
    """A test must never open a real microphone, so GStreamer's test tone stands in for one."""
    Gst.init(None)
    sources = Gst.ElementFactory.list_get_elements(Gst.ELEMENT_FACTORY_TYPE_SRC, Gst.Rank.MARGINAL)
    ranks = [f"{source.get_name()}:NONE" for source in sources] + ["audiotestsrc:PRIMARY"] * has_microphone
    return Application(BUILD_DIR / "src/demo/goop-demo", "--page", "ferrofluid",
                       env={"GST_PLUGIN_FEATURE_RANK": ",".join(ranks)})


def is_listening(demo):
    """GStreamer names the thread that reads a source after it."""
    def name(thread):
        try:
            return (thread / "comm").read_text()
        except OSError:
            return ""

    return any(name(thread).startswith("source") for thread in Path(f"/proc/{demo.process.pid}/task").iterdir())


def wait_for_excitement(demo, value):
    slider = demo.find("Excitement", "slider")
    wait_until(lambda: abs(slider.value - value) < 0.011, f"an excitement of {value}")


class PageTest(unittest.TestCase):
    def test_microphone_is_off_at_first_and_after_leaving(self):
        with start_demo(has_microphone=True) as demo:
            demo.find("Move", "push button")
            press("alt+p")
            self.assertFalse(is_listening(demo))

            press("alt+i")
            wait_for_excitement(demo, 0.4)
            self.assertTrue(is_listening(demo))

            demo.click(demo.find(role="list item"))
            wait_until(lambda: not is_listening(demo), "the microphone to be released")
            press("End", "Return")
            wait_for_excitement(demo, 0)

    def test_tone_stands_in_for_a_missing_microphone(self):
        with start_demo(has_microphone=False) as demo:
            demo.find("Move", "push button")
            press("alt+p", "alt+i")
            demo.find("No microphone was found. The pitch slider drives a silent tone instead.")
            wait_for_excitement(demo, 0.6)

            press("alt+h", "End")
            wait_for_excitement(demo, 1)


if __name__ == "__main__":
    gooptest.main()

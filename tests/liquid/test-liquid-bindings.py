# SPDX-License-Identifier: LGPL-2.1-or-later
"""The liquid renderer from Python, with no display."""

import unittest

import cairo
import gi

import gooptest

gi.require_version("Goop", "1")
from gi.repository import GLib, Goop


class Renderer(unittest.TestCase):
    def test_render(self):
        surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, 100, 100)
        renderer = Goop.LiquidRenderer(radius=10, color=Goop.Color.new(1, 0, 0, 1), meniscus_width=0)

        renderer.render(surface, [40, 50, 60, 50], None)
        pixels = surface.get_data().cast("I")
        self.assertEqual((pixels[0], pixels[50 * 100 + 50]), (0, 0xFFFF0000))

        with self.assertRaisesRegex(GLib.Error, "tint"):
            renderer.render(surface, [40, 50, 60, 50], [1])


gooptest.main()

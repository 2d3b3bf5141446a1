# SPDX-License-Identifier: LGPL-2.1-or-later
"""The manual's Python examples for the effects run as they are, after the usual imports."""

import contextlib
import tempfile
import unittest

import cairo

import goopbindings  # noqa: F401
import gooptest

from gi.repository import Gdk, Goop, Gtk


class Examples(unittest.TestCase):
    def run_page(self, page):
        """Returns the variables that the page's examples leave."""
        names = {"cairo": cairo, "Gdk": Gdk, "Goop": Goop, "Gtk": Gtk}
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            for block in gooptest.read_examples(page, "python"):
                exec(block, names)
        return names

    def test_blobs(self):
        names = self.run_page("blobs.md")
        self.assertGreater(names["blob"], 0)
        self.assertEqual(names["field"].get_n_blobs(), 0)

    def test_metaballs(self):
        names = self.run_page("metaballs.md")
        self.assertEqual(names["background"].get_n_balls(), 2)
        self.assertTrue(any(names["surface"].get_data()))

    def test_liquid(self):
        self.assertTrue(any(self.run_page("liquid.md")["surface"].get_data()))


gooptest.main()

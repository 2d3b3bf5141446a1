# SPDX-License-Identifier: LGPL-2.1-or-later
"""What a screen reader finds in the box, the switcher, the dots and the spinner, beside GTK's own widgets."""

import unittest

import gooptest
from goopdesktop import Application
from gooptest import BUILD_DIR, wait_until


def describe(node):
    return node.role, node.states, [(child.role, child.name, child.states) for child in node.children]


class Toolkit(unittest.TestCase):
    def setUp(self):
        self.program = self.enterContext(Application(BUILD_DIR / "tests/toolkit/toolkit-app"))
        self.program.find("First", state="focused")

    def test_switcher(self):
        goop, stock = self.program.find("Goop switcher"), self.program.find("Stock switcher")
        self.assertEqual([tab.name for tab in goop.children], ["One", "Two", "Three"])

        for name in "Two", "One":
            goop.find(name, "page tab").activate()
            goop.find(name, "page tab", "selected")
            self.assertEqual((goop.role, goop.states - {"horizontal"}), (stock.role, stock.states - {"horizontal"}))
            for ours, theirs in zip(goop.children, stock.children, strict=True):
                self.assertEqual((ours.role, ours.states), (theirs.role, theirs.states))
                self.assertEqual(ours.related("controller-for"), theirs.related("controller-for"))
                self.assertEqual(len(ours.related("controller-for")), 1)
                self.assertEqual(ours.children, [])

    def test_box(self):
        # Newer versions of GTK give a box no name, so it is found by its children.
        def find_boxes():
            return [node for node in self.program.walk() if [child.name for child in node.children][:1] == ["Stay"]
                    and node.name != "Stay"]

        stock, goop = find_boxes()
        self.assertEqual(describe(goop), describe(stock))
        goop.find("Leave", "push button").activate()
        wait_until(lambda: [child.name for child in goop.children] == ["Stay"])

    def test_spinner(self):
        goop, stock = self.program.find("Goop spinner"), self.program.find("Stock spinner")
        self.assertEqual((goop.role, goop.states - {"busy"}), (stock.role, stock.states - {"busy"}))
        self.assertIn("busy", goop.states)
        self.assertNotIn("busy", self.program.find("Goop level").states)

    def test_dots_add_no_stops(self):
        column = next(node for node in self.program.walk() if [child.name for child in node.children][:1] == ["First"])
        dots = column.children[-1]
        self.assertEqual(dots.children, [])
        self.assertNotIn("focusable", dots.states)


gooptest.main()

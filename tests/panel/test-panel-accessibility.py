# SPDX-License-Identifier: LGPL-2.1-or-later
"""The panel and the context menu as a screen reader meets them."""

import unittest

import gooptest
from goopdesktop import Application, press
from gooptest import BUILD_DIR, wait_until


class PanelTest(unittest.TestCase):
    def setUp(self):
        self.app = self.enterContext(Application(BUILD_DIR / "tests/panel/panel-app"))

    def find_toggle(self, name):
        return wait_until(lambda: self.app.find_all(name, state="focusable"), f"the toggle {name}")[-1]

    def read_menu(self, name):
        toggle = self.find_toggle(name)
        self.app.click(toggle)
        menu = self.app.find(role="menu")
        self.app.locate(menu.find(role="menu item"))
        press("Down", "Down")
        wait_until(lambda: any("focused" in node.states for node in menu.find_all(role="menu item")), "a focused row")
        self.app.locate(menu)
        title, tree = menu.name, "".join(child.dump() for child in menu.children)

        press("Escape")
        wait_until(lambda: "focused" in toggle.states and not self.app.find_all(role="menu"), "the menu to close")
        return title, tree

    def test_same_tree_as_gtk(self):
        _, stock = self.read_menu("Stock")
        for word in "menu item", "Reset Zoom":
            self.assertIn(word, stock)
        self.assertEqual(self.read_menu("Goop"), ("Goop", stock))

    def test_toggle(self):
        toggle = self.find_toggle("Goop")
        # GTK 4.8 does not pass this state on, for its own button either.
        self.assertEqual("has-popup" in toggle.states, bool(self.app.find_all("Stock", state="has-popup")))
        self.app.click(toggle)
        self.app.find(role="menu")
        self.assertIn("expanded", toggle.states)
        self.app.find("Reset Zoom", state="focusable").activate()
        wait_until(lambda: self.app.output == "6\n", "the action")
        press("Escape")
        wait_until(lambda: "expanded" not in toggle.states, "the menu to close")

    def test_ring(self):
        toggle = self.find_toggle("Stock")
        wait_until(lambda: "focused" in toggle.states, "the focus")
        self.assertEqual(self.app.find_all("Close Menu"), [])

        press("shift+F10")
        self.assertEqual(self.app.find("Close Menu", state="focused").role, "push button")
        self.app.find("Thick", "check box", "checked")
        pencil = self.app.find("Pencil")
        self.assertEqual(pencil.role, "push button")

        # The title in the hub is not said a second time.
        press("Home")
        wait_until(lambda: "focused" in pencil.states, "the focus")
        self.assertEqual(self.app.find_all("Pencil"), [pencil])
        self.assertEqual(len(self.app.find_all("Close Menu")), 1)

        pencil.activate()
        wait_until(lambda: self.app.output == "7\n", "the action")
        wait_until(lambda: "focused" in toggle.states and not self.app.find_all("Close Menu"), "the ring to close")


gooptest.main()

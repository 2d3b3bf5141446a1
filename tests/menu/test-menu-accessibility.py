# SPDX-License-Identifier: LGPL-2.1-or-later
"""The menu as a screen reader meets it."""

import os
import unittest

import gooptest
from goopdesktop import ON_MUTTER, Application, press
from gooptest import BUILD_DIR, wait_until

BUTTONS = ("push button", "check box", "radio button")


class MenuTest(unittest.TestCase):
    def setUp(self):
        self.app = self.enterContext(Application(BUILD_DIR / "tests/menu/menu-app"))
        self.toggle = self.app.find("Create", state="expandable")

    def wait_for_buttons(self, *names):
        def list_buttons():
            return tuple(node.name for node in self.app.walk() if node.role in BUTTONS)

        wait_until(lambda: list_buttons() == names, f"the buttons {names}")

    def open(self):
        self.toggle.activate()
        self.wait_for_buttons("Create", "Copy", "Bold", "Missing", "Size")

    def test_disclosure(self):
        self.wait_for_buttons("Create")
        self.assertIn(self.toggle.role, BUTTONS[:2])
        self.assertNotIn("expanded", self.toggle.states)

        self.open()
        self.assertIn("expanded", self.toggle.states)
        [group] = self.toggle.related("controller-for")
        self.assertEqual([item.name for item in group.children], ["Copy", "Bold", "Missing", "Size"])
        self.assertEqual([item.children for item in group.children], [[]] * 4)
        self.assertNotIn("sensitive", self.app.find("Missing").states)
        self.assertEqual([node.name for node in self.app.find_all() if node.name.startswith("Goop")], [])

        press("Home")
        self.app.find("Copy", state="focused")
        press("Escape")
        self.wait_for_buttons("Create")
        self.assertIn("focused", self.toggle.states)
        self.assertNotIn("expanded", self.toggle.states)

    def test_pointing(self):
        for use in [self.app.click, self.app.tap] if ON_MUTTER else [self.app.click]:
            closed = self.app.screenshot()
            use(self.toggle)
            self.app.locate(self.app.find("Copy"))
            self.assertNotEqual(bytes(self.app.screenshot().get_data()), bytes(closed.get_data()))
            use(self.app.find("Copy"))
            self.wait_for_buttons("Create")

        self.assertEqual(self.app.output.split(), ["Copy", "Copy"] if ON_MUTTER else ["Copy"])

    def test_check(self):
        self.open()
        bold = self.app.find("Bold", "check box")
        self.assertNotIn("checked", bold.states)
        bold.activate()
        self.wait_for_buttons("Create")
        self.assertEqual(self.app.output, "_Bold\n")

        self.open()
        self.app.find("Bold", "check box", "checked")

    def test_radio_in_submenu(self):
        self.open()
        size = self.app.find("Size", state="expandable")
        size.activate()
        self.wait_for_buttons("Create", "Size", "Small", "Large")
        self.assertIn("expanded", size.states)
        [group] = size.related("controller-for")
        self.assertEqual([(item.role, "checked" in item.states) for item in group.children],
                         [("radio button", True), ("radio button", False)])

        press("Escape")
        self.wait_for_buttons("Create", "Copy", "Bold", "Missing", "Size")
        self.assertNotIn("expanded", size.states)


# Before GTK 4.10, a widget cannot tell AT-SPI other bounds than its own.
if tuple(map(int, os.environ["GOOP_GTK_VERSION"].split("."))) >= (4, 10):
    class HitTest(unittest.TestCase):
        def test_open_menu(self):
            app = self.enterContext(Application(BUILD_DIR / "tests/menu/menu-app"))
            toggle = app.find("Create", state="expandable")
            toggle.activate()
            [window] = app.children
            for node in app.find("Copy"), app.find("Size"), toggle:
                self.assertEqual(window.pick(*app.locate(node)), node)
            self.assertEqual(window.pick(20, 20), app.find("Notes"))


gooptest.main()

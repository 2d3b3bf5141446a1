# SPDX-License-Identifier: LGPL-2.1-or-later
"""goop-demo on a screen that is 360 pixels wide. On Mutter it is used by touch."""

import unittest

import gooptest
from goopdesktop import ON_MUTTER, Application
from gooptest import BUILD_DIR, wait_until

WIDTH, HEIGHT = 360, 720


class Phone(unittest.TestCase):
    def setUp(self):
        self.demo = self.enterContext(Application(BUILD_DIR / "src/demo/goop-demo"))
        self.press = self.demo.tap if ON_MUTTER else self.demo.click

    def wait_until_it_fits(self, page):
        """The page's frame would stick out of the page if it needed more room."""
        frame = page.children[0].children[0]
        wait_until(lambda: 0 < frame.bounds[2] <= page.bounds[2] <= WIDTH and frame.bounds[3] < HEIGHT,
                   f"{page} to fit the screen")

    def test_every_page_fits(self):
        # Its role differs between versions of GTK.
        button = wait_until(lambda: [node for node in self.demo.find_all("Pages") if "button" in node.role])[0]
        self.press(button)
        titles = [row.name for row in self.demo.find("Pages", "list").children]
        self.assertEqual(titles[:3], ["The menu", "Context menu", "Toolkit"])

        for title in titles:
            self.press(self.demo.find(title, "list item"))
            wait_until(lambda: "pressed" not in button.states, "the list to make way")
            page = self.demo.find(title)
            self.wait_until_it_fits(page)
            self.press(button)

    def test_tuning_the_menu(self):
        self.press(self.demo.find("Tune"))
        self.demo.find("Items", "slider")
        self.wait_until_it_fits(self.demo.find("The menu"))
        self.press(self.demo.find("Create"))
        self.press(self.demo.find("Record"))
        self.demo.find("Record", "status bar")


gooptest.main()

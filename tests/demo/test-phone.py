# SPDX-License-Identifier: LGPL-2.1-or-later
"""goop-demo on a screen that is 360 pixels wide. On Mutter it is used by touch."""

import math
import unittest

import gooptest
from goopdesktop import ON_MUTTER, Application, press
from gooptest import BUILD_DIR, wait_until

WIDTH, HEIGHT = 360, 720


class Phone(unittest.TestCase):
    def setUp(self):
        self.demo = self.enterContext(Application(BUILD_DIR / "src/demo/goop-demo"))
        self.push = self.demo.tap if ON_MUTTER else self.demo.click

    def wait_until_it_fits(self, page):
        """The page's frame would stick out of the page if it needed more room."""
        frame = page.children[0].children[0]
        wait_until(lambda: 0 < frame.bounds[2] <= page.bounds[2] <= WIDTH and frame.bounds[3] < HEIGHT,
                   f"{page} to fit the screen")

    def choose_page(self, title, is_first):
        """By touch on Mutter, and by keys on X11."""
        rows = self.demo.find("Pages", "list")
        rows.find(role="list item", state="focused")
        # Until the list is laid out again, its rows are reported from the top of the window.
        wait_until(lambda: rows.bounds[1] > 20 and rows.bounds[2] > 0, "the list to be laid out")
        if ON_MUTTER:
            self.demo.tap(rows.find(title, "list item"))
        else:
            press(*[] if is_first else ["Down"], "Return")

    def test_every_page_fits(self):
        # Its role differs between versions of GTK.
        button = wait_until(lambda: [node for node in self.demo.find_all("Pages") if "button" in node.role])[0]
        wait_until(lambda: button.bounds[2] > 0, "the header bar to be laid out")
        self.push(button)
        titles = [row.name for row in self.demo.find("Pages", "list").children]
        self.assertEqual(titles[:3], ["The menu", "Context menu", "Toolkit"])

        for title in titles:
            self.choose_page(title, is_first=title == titles[0])
            wait_until(lambda: "pressed" not in button.states, "the list to make way")
            page = self.demo.find(title)
            self.wait_until_it_fits(page)
            self.push(button)

    def test_tuning_the_menu(self):
        tune = self.demo.find("Tune")
        wait_until(lambda: tune.bounds[2] > 0, "the page to be laid out")
        self.push(tune)
        slider = self.demo.find("Items", "slider")
        wait_until(lambda: slider.bounds[2] > 0, "the controls to be laid out")
        self.wait_until_it_fits(self.demo.find("The menu"))
        toggle = self.demo.find("Create")
        self.push(toggle)
        item = self.demo.find("Record")
        wait_until(lambda: item.bounds[2] > 0 and math.dist(self.demo.locate(item), self.demo.locate(toggle)) > 70,
                   "the item to come out")
        self.push(item)
        self.demo.find("Record", "status bar")


gooptest.main()

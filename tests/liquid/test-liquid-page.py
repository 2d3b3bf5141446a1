# SPDX-License-Identifier: LGPL-2.1-or-later
"""What a screen reader finds on the demo's liquid page."""

import unittest

import gooptest
from goopdesktop import Application, press
from gooptest import BUILD_DIR, wait_until


class LiquidPage(unittest.TestCase):
    def test_controls(self):
        demo = self.enterContext(Application(BUILD_DIR / "src/demo/goop-demo", "--page", "liquid"))
        tilt = demo.find("Tilt", "slider")
        move = next(button for button in demo.find_all("Move", "push button") if "stir" in button.description)
        press("alt+p", "Tab")
        wait_until(lambda: "focused" in move.states)
        press("Tab", "Right")
        wait_until(lambda: tilt.value == 5)

        press("alt+r")
        wait_until(lambda: tilt.value == 0)


gooptest.main()

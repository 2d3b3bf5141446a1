# SPDX-License-Identifier: LGPL-2.1-or-later
"""What a screen reader finds in a GoopBlobField and a GoopBin."""

import unittest

import gooptest
from goopdesktop import Application, press
from gooptest import BUILD_DIR, wait_until


class Blobs(unittest.TestCase):
    def setUp(self):
        self.program = self.enterContext(Application(BUILD_DIR / "tests/blobs/show-blobs"))

    def test_field_holds_only_its_button(self):
        field = self.program.find("Field")
        self.assertEqual([(child.role, child.name) for child in field.children], [("push button", "Move")])

        move = field.children[0]
        self.assertIn("Arrow keys", move.description)
        self.assertLessEqual({"focusable", "sensitive"}, move.states)

        self.program.find("Inside", state="focused")
        press("Tab")
        wait_until(lambda: "focused" in move.states)
        press("Right", "shift+Down")
        move.activate()
        wait_until(lambda: "dropped 256 224" in self.program.output)

    def test_bin_exposes_its_child(self):
        self.program.find("Inside", "push button").activate()
        wait_until(lambda: "clicked" in self.program.output)


gooptest.main()

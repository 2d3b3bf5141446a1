# SPDX-License-Identifier: LGPL-2.1-or-later
"""The context menu in a program that is written in Vala."""

import unittest

import gooptest
from gooptest import BUILD_DIR, run


class Vala(unittest.TestCase):
    def test_context_menu(self):
        self.assertEqual(run(BUILD_DIR / "tests/panel/context-menu-vala", env={"G_DEBUG": "fatal-warnings"}),
                         "20 30\nclosed\nNote\n")


gooptest.main()

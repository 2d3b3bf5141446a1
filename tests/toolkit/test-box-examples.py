# SPDX-License-Identifier: LGPL-2.1-or-later
"""The manual's examples of GoopBox are short, and are the code that test-box.c runs."""

import re
import textwrap
import unittest

import gooptest
from gooptest import SOURCE_DIR


class Examples(unittest.TestCase):
    def test_examples(self):
        source = (SOURCE_DIR / "src/demo/toolkit/demo-box-examples.c").read_text()
        manual = (SOURCE_DIR / "docs/box.md").read_text()
        bodies = dict(re.findall(r"^(\w+) \(.*\)\n\{\n((?:.*\n)*?)(?:  return \w+;\n)?\}", source, re.MULTILINE))

        for parts in ["demo_create_search"], ["demo_create_toolbar"], ["add_chip", "demo_create_chips"], \
                ["demo_create_player"]:
            with self.subTest(parts[-1]):
                lines = [line for part in parts for line in bodies[part].splitlines() if line]
                self.assertLessEqual(len(lines), 10)
                self.assertIn(textwrap.dedent(bodies[parts[-1]]), manual)


gooptest.main()

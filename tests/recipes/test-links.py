# SPDX-License-Identifier: LGPL-2.1-or-later
"""Every link and picture in the manual leads to a file, and to a heading if it names one."""

import re
import unittest

import gooptest
from gooptest import SOURCE_DIR


def list_anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


class Links(unittest.TestCase):
    def test_links(self):
        links = [(page, name, anchor) for page in [SOURCE_DIR / "README.md", *SOURCE_DIR.glob("docs/*.md")]
                 for name, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8"))]
        self.assertTrue(links)

        for page, name, anchor in links:
            target = page.parent / name if name else page
            self.assertTrue(target.exists(), f"{page.name} links to {name}")
            if anchor:
                self.assertIn(anchor, list_anchors(target), f"{page.name} links to {name}")


gooptest.main()

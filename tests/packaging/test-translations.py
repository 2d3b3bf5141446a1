# SPDX-License-Identifier: LGPL-2.1-or-later
"""The catalogues are complete, and a running program shows them."""

import gettext
import tempfile
import unittest
from pathlib import Path

import gooptest
from goopdesktop import Application
from gooptest import BUILD_DIR, SOURCE_DIR, run

LOCALES = {"de": "de_DE", "ar": "ar_EG"}


def load_catalogue(language):
    return gettext.translation("goop", BUILD_DIR / "po", [language])


class Translations(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start_demo(self, language):
        locale = f"{LOCALES[language]}.UTF-8"
        run("localedef", "--inputfile", LOCALES[language], "--charmap", "UTF-8", self.folder / locale)
        return Application(BUILD_DIR / "src/demo/goop-demo", "--page=filter",
                           env={"LOCPATH": str(self.folder), "LC_ALL": locale})

    def test_catalogues_are_complete(self):
        # Every source, whether or not POTFILES has it.
        sources = [path for pattern in ("src/**/*.[ch]", "src/**/*.ui", "data/demo/*.in")
                   for path in SOURCE_DIR.glob(pattern)]
        template = self.folder / "goop.pot"
        run("xgettext", "--from-code=UTF-8", "-k_", "-kN_", "-kC_:1c,2", "-kNC_:1c,2", "-kg_dngettext:2,3",
            "--output", template, *sources)

        for language in LOCALES:
            with self.subTest(f"{language}: run `./run translations`, then translate what is new"):
                catalogue = SOURCE_DIR / f"po/{language}.po"
                run("msgcmp", "--no-fuzzy-matching", catalogue, template)
                run("msgfmt", "--check", "--output-file=/dev/null", catalogue)
                self.assertIn("Machine-translated", load_catalogue(language).info()["last-translator"])

    def test_german_demo(self):
        with self.start_demo("de") as demo:
            demo.find("Bewegen", state="focusable")  # The library names this button.
            demo.find("Quellfarben behalten")

    def test_arabic_demo_is_mirrored(self):
        translate = load_catalogue("ar").gettext
        with self.start_demo("ar") as demo:
            stage = demo.find(translate("Move"), state="focusable")
            controls = demo.find(translate("Keep source colours"))
            self.assertLess(controls.bounds[0], stage.bounds[0])


gooptest.main()

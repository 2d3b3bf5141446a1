# SPDX-License-Identifier: LGPL-2.1-or-later
"""Runs gi-docgen on the GIR and on the manual's pages, which are written to be read in the repository too."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from string import Template

DOCS = Path(__file__).resolve().parents[1]

# Other pages follow these, in alphabetical order.
FIRST_PAGES = ["installing", "recipes", "menu", "panel", "context-menu", "styling", "accessibility", "box", "switcher",
               "dots", "spinner", "tuning", "blobs", "metaballs", "liquid", "ferrofluid", "performance"]


def list_pages() -> list[Path]:
    ranks = {name: rank for rank, name in enumerate(FIRST_PAGES)}
    return sorted(DOCS.glob("*.md"), key=lambda page: (ranks.get(page.stem, len(ranks)), page.name))


def convert_page(text: str) -> str:
    """gi-docgen takes a page's title from a header field, and links between pages lead to HTML."""
    text = re.sub(r"\A# (.*)", r"Title: \1", text)
    return re.sub(r"\]\(([\w-]+)\.md(#[^)]*)?\)", r"](\1.html\2)", text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gi_docgen")
    parser.add_argument("version")
    for name in "gir", "config", "output", "depfile":
        parser.add_argument(name, type=Path)
    parser.add_argument("--strict", action="store_true", help="fail on a warning or an undocumented symbol")
    arguments = parser.parse_args()
    pages = list_pages()

    shutil.rmtree(arguments.output, ignore_errors=True)
    with tempfile.TemporaryDirectory() as folder:
        for page in pages:
            Path(folder, page.name).write_text(convert_page(page.read_text("utf-8")), "utf-8")
        shutil.copy(DOCS / "urlmap.js", folder)
        config = Path(folder, "goop.toml")
        config.write_text(Template(arguments.config.read_text()).substitute(
            version=arguments.version, pages=json.dumps([page.name for page in pages])))

        options = ["--quiet", "--config", config, *(["--fatal-warnings"] if arguments.strict else []), arguments.gir]
        commands = [["generate", "--no-namespace-dir", "--content-dir", folder,
                     "--output-dir", arguments.output]]
        for command in [["check"], *commands] if arguments.strict else commands:
            if subprocess.run([arguments.gi_docgen, *command, *options]).returncode != 0:
                return 1

    for name in "images", "examples":
        shutil.copytree(DOCS / name, arguments.output / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(DOCS.parent / "data/demo/org.goop.Demo.svg", arguments.output)

    inputs = [DOCS, *pages, *DOCS.glob("images/*"), *DOCS.glob("examples/*")]
    arguments.depfile.write_text(f"{arguments.output}: " + " ".join(str(path).replace(" ", r"\ ") for path in inputs))
    return 0


if __name__ == "__main__":
    sys.exit(main())

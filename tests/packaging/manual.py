# SPDX-License-Identifier: LGPL-2.1-or-later
"""The code in the manual, so that tests run what readers copy."""

from gooptest import SOURCE_DIR


def read_snippet(language: str) -> str:
    """The first block in this language on the page about installing."""
    return (SOURCE_DIR / "docs/installing.md").read_text().split(f"```{language}\n")[1].split("```")[0]

# SPDX-License-Identifier: LGPL-2.1-or-later
"""The examples on the page about installing."""

from gooptest import read_examples


def read_snippet(language: str) -> str:
    """The first one in this language."""
    return read_examples("installing.md", language)[0]

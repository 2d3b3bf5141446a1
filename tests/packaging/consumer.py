# SPDX-License-Identifier: LGPL-2.1-or-later
"""Uses Goop as an application's author would: from outside the checkout, with a copy of the examples."""

import json
import os
import shutil
import sys
import tempfile
import unittest
from collections.abc import Mapping
from pathlib import Path

import cairo

from goopdesktop import Application
from gooptest import SOURCE_DIR, run

# Meson's test runner leads the tests to the build folder. These must not find it.
for variable in "GI_TYPELIB_PATH", "GOOP_LOCALEDIR", "LD_LIBRARY_PATH":
    os.environ.pop(variable, None)


def commit_sources(repository: Path) -> None:
    """Makes a Git repository of the sources as they are now, whether or not they are a checkout themselves."""
    run("git", "init", "--quiet", repository)
    git = ["git", f"--git-dir={repository}/.git", "-c", "user.name=Test", "-c", "user.email=", "-c",
           "commit.gpgsign=false"]
    run(*git, f"--work-tree={SOURCE_DIR}", "add", "--all")
    run(*git, "commit", "--quiet", "--message=Sources")
    run("git", "reset", "--quiet", "--hard", cwd=repository)


class ConsumerCase(unittest.TestCase):
    """Cases with a temporary folder that holds the examples."""

    folder: Path
    examples: Path
    env: Mapping[str, str] = {}

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="goop-")))
        cls.examples = cls.folder / "examples"
        shutil.copytree(SOURCE_DIR / "docs/examples", cls.examples)

    @classmethod
    def build_examples(cls, *options: str) -> None:
        run("meson", "setup", "build", *options, cwd=cls.examples, env=cls.env)
        run("ninja", "-C", "build", cwd=cls.examples, env=cls.env)

    def check_menu(self, *command: str) -> None:
        with Application(*command, env=self.env, cwd=self.examples) as program:
            program.click(program.find("Create", state="focusable"))
            program.click(program.find("Photo", state="focusable"))
            program.find("A new photo")

    def check_picture(self) -> None:
        run("build/hello-cairo", env={**self.env, "DISPLAY": ""}, cwd=self.examples)
        picture = cairo.ImageSurface.create_from_png(str(self.examples / "hello.png"))
        alphas = picture.get_data()[3::4]

        # The middle of the picture lies between the discs, so only the goo can cover it.
        self.assertEqual(alphas[picture.get_height() // 2 * picture.get_width() + picture.get_width() // 2], 255)
        self.assertEqual(alphas[0], 0)


class InstalledCase(ConsumerCase):
    """Cases that run the examples against one prefix. A subclass installs Goop there, then calls use_prefix()."""

    prefix: Path
    libraries: Path

    @classmethod
    def use_prefix(cls, prefix: Path, libraries: Path) -> None:
        cls.prefix, cls.libraries = prefix, libraries
        cls.env = {
            "PKG_CONFIG_PATH": str(libraries / "pkgconfig"),
            "LD_LIBRARY_PATH": str(libraries),
            "GI_TYPELIB_PATH": str(libraries / "girepository-1.0"),
            "XDG_DATA_DIRS": f"{prefix}/share:/usr/share",
        }
        cls.build_examples()

    @classmethod
    def install_module(cls, sources: Path) -> None:
        """Installs from these sources with the options of their Flatpak module, and then deletes them."""
        prefix = cls.folder / "prefix"
        options = json.loads((sources / "flatpak/libgoop.json").read_text())["config-opts"]

        run("meson", "setup", "build", f"--prefix={prefix}", "--buildtype=plain", *options, cwd=sources)
        run("meson", "install", "-C", "build", cwd=sources)
        shutil.rmtree(sources)
        cls.use_prefix(prefix, prefix / "lib")

    def test_c(self) -> None:
        self.check_menu("build/hello-c")

    def test_vala(self) -> None:
        self.check_menu("build/hello-vala")

    def test_python(self) -> None:
        self.check_menu(sys.executable, "hello.py")

    def test_gjs(self) -> None:
        self.check_menu("gjs", "-m", "hello.js")

    def test_cairo(self) -> None:
        self.check_picture()

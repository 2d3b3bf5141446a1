# SPDX-License-Identifier: LGPL-2.1-or-later
"""Builds the examples with Goop as a Meson subproject, from the manual's wrap file and a Git URL."""

import json
import re

import consumer
import gooptest
from gooptest import run
from manual import read_snippet


class Subproject(consumer.ConsumerCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        repository = cls.folder / "repository"
        consumer.commit_sources(repository)

        wrap = read_snippet("ini")
        (cls.examples / "subprojects").mkdir()
        (cls.examples / "subprojects/goop.wrap").write_text(re.sub("url = .*", f"url = {repository.as_uri()}", wrap))
        run("meson", "setup", "build", "--force-fallback-for=libgoop-1", "--buildtype=plain", cwd=cls.examples)

    def build(self, kind):
        run("meson", "configure", "build", f"-Dgoop:default_library={kind}", cwd=self.examples)
        run("ninja", "-C", "build", cwd=self.examples)
        return run("readelf", "--dynamic", self.examples / "build/hello-c")

    def test_shared(self):
        self.assertIn("libgoop-1.so", self.build("shared"))
        self.check_menu("build/hello-c")
        self.check_menu("build/hello-vala")
        self.check_picture()

    def test_only_public_headers_are_in_reach(self):
        commands = json.loads((self.examples / "build/compile_commands.json").read_text())
        command = next(entry["command"] for entry in commands if entry["file"].endswith("/hello-cairo.c"))
        self.assertEqual(set(re.findall(r"-I\S*subprojects/goop/(\S+)", command)), {"src/include"})

    def test_static(self):
        self.assertNotIn("libgoop", self.build("static"))
        self.check_menu("build/hello-c")
        self.check_picture()


gooptest.main()

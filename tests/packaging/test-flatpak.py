# SPDX-License-Identifier: LGPL-2.1-or-later
"""What can be tried of the Flatpak files with no SDK: flatpak-builder reads and fetches, and Meson builds outside."""

import configparser
import json
import tempfile
import unittest
from pathlib import Path

import consumer
import gooptest
from gooptest import run
from manual import read_snippet


def build_flatpak(*arguments, cwd):
    """An unknown key in a manifest is only a warning."""
    return run("flatpak-builder", *arguments, cwd=cwd, env={"G_DEBUG": "fatal-warnings"})


def fetch(manifest, destination):
    """Has flatpak-builder fetch a manifest's one Git source, and checks out what it fetched."""
    state = destination.with_name("state")
    build_flatpak("--download-only", f"--state-dir={state}", destination.with_name("app"), manifest,
                  cwd=destination.parent)
    mirror, = state.glob("git/*")
    run("git", "init", "--quiet", destination)
    run("git", "pull", "--quiet", "--update-shallow", mirror.as_uri(), "refs/heads/HEAD", cwd=destination)


class Module(consumer.InstalledCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        repository, manifest = cls.folder / "repository", cls.examples / "org.example.Hello.json"
        consumer.commit_sources(repository)

        run("git", "init", "--quiet", cls.examples)
        run("git", "-c", "protocol.file.allow=always", "submodule", "add", repository.as_uri(), "goop",
            cwd=cls.examples)
        run("git", "checkout", "--quiet", "--detach", cwd=cls.examples / "goop")
        manifest.write_text(read_snippet("json"))

        cls.module = json.loads(build_flatpak("--show-manifest", manifest, cwd=cls.examples))["modules"][0]
        fetch(manifest, cls.folder / "sources")
        cls.install_module(cls.folder / "sources")

    def test_only_the_library_is_left_after_cleanup(self):
        cleaned = [self.prefix / pattern.lstrip("/") for pattern in self.module["cleanup"]]
        left = {file.name for file in self.prefix.rglob("*")
                if not file.is_dir() and not any(map(file.is_relative_to, cleaned))}

        self.assertEqual([path for path in cleaned if not path.exists()], [])
        self.assertEqual(left, {"libgoop-1.so", "libgoop-1.so.0", "libgoop-1.so.0.0.0", "Goop-1.typelib", "goop.mo"})


class Demo(unittest.TestCase):
    def test_manifest_matches_what_its_options_install(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="goop-")))
        path, sources = folder / "repository/flatpak/org.goop.Demo.json", folder / "sources"
        consumer.commit_sources(folder / "repository")
        manifest = json.loads(build_flatpak("--show-manifest", path, cwd=folder))
        fetch(path, sources)

        run("meson", "setup", "build", "--prefix=/app", *manifest["modules"][0]["config-opts"], cwd=sources)
        installed = json.loads(run("meson", "introspect", "--installed", "build", cwd=sources)).values()
        name, command = manifest["id"], manifest["command"]
        for file in (f"bin/{command}", f"share/applications/{name}.desktop", f"share/metainfo/{name}.metainfo.xml",
                     f"share/icons/hicolor/scalable/apps/{name}.svg", "lib/libgoop-1.so.0.0.0"):
            self.assertIn(f"/app/{file}", installed)

        launcher = configparser.ConfigParser(interpolation=None)
        launcher.read(sources / f"data/demo/{name}.desktop.in")
        self.assertEqual(launcher["Desktop Entry"]["Exec"], command)


gooptest.main()

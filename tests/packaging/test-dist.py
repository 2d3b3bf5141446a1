# SPDX-License-Identifier: LGPL-2.1-or-later
"""Makes a release tarball, installs the library from it, and uses that alone."""

import shutil

import consumer
import gooptest
from gooptest import run


class Dist(consumer.InstalledCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        repository, unpacked, prefix = cls.folder / "repository", cls.folder / "unpacked", cls.folder / "prefix"

        consumer.commit_sources(repository)
        run("meson", "setup", "build", cwd=repository)
        run("meson", "dist", "-C", "build", "--no-tests", "--formats=gztar", cwd=repository)
        shutil.unpack_archive(next(repository.glob("build/meson-dist/*.tar.gz")), unpacked)
        shutil.rmtree(repository)

        sources = next(unpacked.iterdir())
        run("meson", "setup", "build", f"--prefix={prefix}", "--libdir=lib", "--buildtype=plain", "-Ddemo=false",
            "-Dtests=false", cwd=sources)
        run("meson", "install", "-C", "build", cwd=sources)
        shutil.rmtree(unpacked)

        cls.use_prefix(prefix, prefix / "lib")


gooptest.main()

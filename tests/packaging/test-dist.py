# SPDX-License-Identifier: LGPL-2.1-or-later
"""Makes a release tarball, installs the library from it with the Flatpak module's options, and uses that alone."""

import shutil

import consumer
import gooptest
from gooptest import run


class Dist(consumer.InstalledCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        repository, unpacked = cls.folder / "repository", cls.folder / "unpacked"

        consumer.commit_sources(repository)
        run("meson", "setup", "build", cwd=repository)
        run("meson", "dist", "-C", "build", "--no-tests", "--formats=gztar", cwd=repository)
        shutil.unpack_archive(next(repository.glob("build/meson-dist/*.tar.gz")), unpacked)
        shutil.rmtree(repository)

        cls.install_module(next(unpacked.iterdir()))


gooptest.main()

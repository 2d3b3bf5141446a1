# SPDX-License-Identifier: LGPL-2.1-or-later
"""The Rust crates: that they are what gir generates, their own tests, and the manual's application."""

import re
import shutil

import consumer
import gooptest
from gooptest import BUILD_DIR, SOURCE_DIR, run
from manual import read_snippet


class Rust(consumer.ConsumerCase):
    maxDiff = None
    # One target folder serves every case and the next run, because gtk-rs takes minutes to compile.
    env = {
        "CARGO_TARGET_DIR": str(BUILD_DIR / "cargo"),
        "CARGO_PROFILE_DEV_DEBUG": "false",
        "LD_LIBRARY_PATH": str(BUILD_DIR / "src"),
        "PKG_CONFIG_PATH": str(BUILD_DIR / "meson-uninstalled"),
        "RUSTFLAGS": "--deny=warnings",
    }

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.repository = cls.folder / "repository"
        cls.crates = cls.repository / "rust"
        consumer.commit_sources(cls.repository)

    def test_generated_files_are_up_to_date(self):
        """If this fails, run `./run rust`. It also formats the rest."""
        self.addCleanup(run, "git", "reset", "--quiet", "--hard", cwd=self.repository)
        run(SOURCE_DIR / "tools/generate-rust", BUILD_DIR / "src/Goop-1.gir", self.crates)
        run("rustfmt", "--check", "--edition=2024", self.examples / "hello.rs")
        self.assertEqual(run("git", "status", "--porcelain", cwd=self.repository), "")

    def test_every_function_has_a_safe_binding(self):
        exported = run("nm", "--dynamic", "--defined-only", "--just-symbols", BUILD_DIR / "src/libgoop-1.so").split()
        code = "".join(re.sub("//.*", "", file.read_text()) for file in self.crates.glob("src/**/*.rs"))

        self.assertIn("goop_init", exported)
        self.assertEqual(set(exported) - set(re.findall(r"ffi::(goop_\w+)", code)), set())

    def test_crates(self):
        output = run("cargo", "test", "--workspace", "--all-features", cwd=self.crates, env=self.env)
        for case in "cross_validate_layout_with_c", "filter_joins_shapes", "signals_carry_their_arguments":
            self.assertIn(f"test {case} ... ok", output)

    def test_application_in_the_manual(self):
        shutil.copytree(self.repository, self.examples / "goop")
        (self.examples / "Cargo.toml").write_text(read_snippet("toml") + """
            [[bin]]
            name = "hello"
            path = "hello.rs"

            [[bin]]
            name = "menu"
            path = "menu.rs"
            """)
        (self.examples / "menu.rs").write_text(f"""
            use gtk::prelude::*;
            fn main() {{
                gtk::init().unwrap();
                {read_snippet("rust")}
                menu.item(0).unwrap().emit_clicked();
            }}""")
        run("cargo", "build", cwd=self.examples, env=self.env)

        self.check_menu(str(BUILD_DIR / "cargo/debug/hello"))
        self.assertEqual(run(BUILD_DIR / "cargo/debug/menu", env={**self.env, "G_DEBUG": "fatal-warnings"}), "Note\n")


gooptest.main()

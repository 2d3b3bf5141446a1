# SPDX-License-Identifier: LGPL-2.1-or-later
"""Installs this build into a temporary prefix, and uses that alone."""

import json
import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import consumer
import gooptest
from gooptest import BUILD_DIR, run
from manual import read_snippet


class Install(consumer.InstalledCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        options = {option["name"]: option["value"]
                   for option in json.loads(run("meson", "introspect", "--buildoptions", BUILD_DIR))}
        run("meson", "install", "-C", BUILD_DIR, "--destdir", cls.folder)

        prefix = Path(f"{cls.folder}{options['prefix']}")
        libraries = prefix / options["libdir"]
        package = libraries / "pkgconfig/libgoop-1.pc"
        package.write_text(package.read_text().replace(f"prefix={options['prefix']}", f"prefix={prefix}", 1))
        cls.use_prefix(prefix, libraries)

        cls.flags = shlex.split(run("pkg-config", "--cflags", "--libs", "libgoop-1", env=cls.env))

    def test_library_exports_what_the_headers_declare(self):
        library = self.libraries / "libgoop-1.so"
        exported = set(run("nm", "--dynamic", "--defined-only", "--just-symbols", library).split())
        source = run("cc", "-E", "-P", self.prefix / "include/libgoop-1/goop.h", *self.flags)
        declared = set(re.findall(r'visibility \("default"\)\)\)[^(;]*?(\w+) ?\(', source))

        self.assertIn("goop_filter_apply", exported)
        self.assertEqual(exported, {name for name in declared if name.startswith("goop_")})
        self.assertIn("Library soname: [libgoop-1.so.0]", run("readelf", "--dynamic", library))
        self.assertNotIn("vips", run("readelf", "--dynamic", library))

    def test_each_header_compiles_alone(self):
        sources = []
        for header in self.prefix.glob("include/libgoop-1/*.h"):
            sources.append(self.folder / f"{header.stem}.c")
            sources[-1].write_text(f"#include <{header.name}>\n")

        self.assertGreater(len(sources), 10)
        run("cc", "-fsyntax-only", "-std=c99", "-Wall", "-Werror", "-DGOOP_COMPILATION", *sources, *self.flags)

    def test_only_goop_h_can_be_included(self):
        source = self.folder / "direct.c"
        source.write_text("#include <goop-menu.h>\n")
        with self.assertRaisesRegex(AssertionError, "Only <goop.h> can be included"):
            run("cc", "-fsyntax-only", source, *self.flags)

    def test_version_from_cplusplus(self):
        version = run("pkg-config", "--modversion", "libgoop-1", env=self.env).strip()
        major, minor, micro = map(int, version.split("."))
        source = self.folder / "version.cc"
        source.write_text(f"""
            #include <goop.h>
            #if !GOOP_CHECK_VERSION ({major}, {minor}, {micro}) || !GOOP_CHECK_VERSION ({major - 1}, 99, 99)
            #error too old
            #endif
            #if GOOP_CHECK_VERSION ({major}, {minor}, {micro + 1}) || GOOP_CHECK_VERSION ({major}, {minor + 1}, 0)
            #error too new
            #endif
            int main () {{
              g_print ("%s %u.%u.%u", GOOP_VERSION_S,
                       goop_get_major_version (), goop_get_minor_version (), goop_get_micro_version ());
            }}""")
        run("c++", "-Wall", "-Werror", source, "-o", self.folder / "version", *self.flags)
        self.assertEqual(run(self.folder / "version", env=self.env), f"{version} {version}")

    def test_blueprint_in_the_manual(self):
        source, interface = self.folder / "menu.blp", self.folder / "menu.ui"
        source.write_text(read_snippet("blueprint"))
        run("blueprint-compiler", "compile", "--output", interface, source, env=self.env)

        (self.examples / "blueprint").mkdir()
        interface.rename(self.examples / "blueprint/hello.ui")
        (self.examples / "blueprint/hello.js").write_text((self.examples / "hello.js").read_text())
        self.check_menu("gjs", "-m", "blueprint/hello.js")

    def test_vala_api(self):
        """Vala writes its own calls of the accessors, which the C compiler then checks against the headers."""
        namespace = ElementTree.parse(self.prefix / "share/gir-1.0/Goop-1.gir").find("{*}namespace")
        lines = [read_snippet("vala"), 'menu.get_item (0).clicked ();']
        for owner in namespace.findall("{*}class"):
            for node in owner.findall("{*}property[@writable]"):
                class_name, name = owner.get("name"), node.get("name").replace("-", "_")
                lines.append(f"{{ var o = Object.new (typeof (Goop.{class_name})) as Goop.{class_name}; "
                             f"var value = o.{name}; o.{name} = value; }}")

        source = self.folder / "properties.vala"
        source.write_text("void main () {\nGtk.init ();\n" + "\n".join(lines) + "\n}")
        run("valac", "--fatal-warnings", "--pkg=libgoop-1", "--Xcc=-Werror=implicit-function-declaration", source,
            env=self.env, cwd=self.folder)
        self.assertEqual(run(self.folder / "properties", env={**self.env, "G_DEBUG": "fatal-warnings"}), "Note\n")

    def test_programs(self):
        for name in "goop-demo", "goop-filter":
            self.assertIn(name, run(self.prefix / "bin" / name, "--help", env=self.env))
        self.assertIn(".TH", (self.prefix / "share/man/man1/goop-filter.1").read_text())

    def test_desktop_data(self):
        share = self.prefix / "share"
        self.assertEqual(run("desktop-file-validate", share / "applications/org.goop.Demo.desktop"), "")
        # Goop has no home page, and AppStream asks for one from version 1 on.
        options = [] if "version: 0." in run("appstreamcli", "--version") else ["--override=url-homepage-missing=info"]
        run("appstreamcli", "validate", "--no-net", *options, share / "metainfo/org.goop.Demo.metainfo.xml")
        for icon in "scalable/apps/org.goop.Demo.svg", "symbolic/apps/org.goop.Demo-symbolic.svg":
            run("rsvg-convert", "--output", self.folder / "icon.png", share / "icons/hicolor" / icon)

    def test_reference_has_no_broken_link(self):
        reference = self.prefix / "share/doc/libgoop-1"
        links = {(page.name, link) for page in reference.glob("*.html")
                 for link in re.findall(r'(?:href|src)="([^":#]+)[#"]', page.read_text())}

        self.assertIn(("class.Menu.html", "images/menu.png"), links)
        self.assertEqual([(page, link) for page, link in links if not (reference / link).exists()], [])


gooptest.main()

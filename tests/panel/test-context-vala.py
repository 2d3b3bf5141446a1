# SPDX-License-Identifier: LGPL-2.1-or-later
"""The context menu in a program that is written in Vala."""

import tempfile
import unittest
from pathlib import Path

import gooptest
from gooptest import BUILD_DIR, SOURCE_DIR, run


class Vala(unittest.TestCase):
    def test_context_menu(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "menu.vala").write_text("""
            void main () {
                Gtk.init ();
                var model = new Menu ();
                model.append ("Note", null);
                var menu = new Goop.ContextMenu () { child = new Gtk.Label ("") };
                menu.opening.connect ((x, y) => { print ("%g %g\\n", x, y); menu.menu_model = model; });
                menu.closed.connect (() => print ("closed\\n"));
                menu.item_activated.connect (item => print ("%s\\n", item.title));

                var window = new Gtk.Window () { child = menu };
                window.present ();
                menu.popup_at (20, 30);
                window.focus_widget.activate ();
                window.destroy ();
            }""")
        includes = [f"--Xcc=-I{root / 'src/include'}" for root in (SOURCE_DIR, BUILD_DIR)]
        run("valac", f"--vapidir={BUILD_DIR / 'src'}", "--pkg=libgoop-1", "--pkg=gtk4", *includes,
            f"--Xcc=-L{BUILD_DIR / 'src'}", "menu.vala", cwd=folder,
            env={"PKG_CONFIG_PATH": str(BUILD_DIR / "meson-uninstalled")})
        self.assertEqual(run(folder / "menu", env={"G_DEBUG": "fatal-warnings"}), "20 30\nclosed\nNote\n")


gooptest.main()

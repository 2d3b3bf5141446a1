# SPDX-License-Identifier: LGPL-2.1-or-later
"""The API as Python and GJS see it, through the typelib."""

import gc
import os
import tempfile
import unittest
from pathlib import Path

import cairo

import gooptest
from goopbindings import CLASSES, NAMESPACE
from gooptest import BUILD_DIR, run
from manual import read_snippet

from gi.repository import Gdk, Gio, GLib, GObject, Goop, Gtk

GTK_LIBDIR, GTK_VERSION = os.environ["GOOP_GTK_LIBDIR"], os.environ["GOOP_GTK_VERSION"]


def list_properties():
    """The classes' own properties: the class's name and the property's element."""
    return [(name, node) for name, owner in CLASSES.items() for node in owner.findall("{*}property")]


def get_alpha(surface, x, y):
    surface.flush()
    return surface.get_data().cast("I")[y * surface.get_stride() // 4 + x] >> 24


class Annotations(unittest.TestCase):
    def test_everything_can_be_called(self):
        kinds = "function", "method", "constructor", "property", "signal"
        self.assertEqual([node.attrib for kind in kinds for node in NAMESPACE.iterfind(f".//{{*}}{kind}")
                          if node.get("introspectable") == "0"], [])

    def test_only_new_objects_are_owned_by_the_caller(self):
        owned = [method.get("name") for method in NAMESPACE.iterfind(".//{*}method")
                 if method.find("{*}return-value").get("transfer-ownership") != "none"]
        self.assertEqual({name for name in owned if not name.startswith(("copy", "dup_", "to_"))}, set())


class Python(unittest.TestCase):
    def test_gtk_is_the_one_of_the_build(self):
        self.assertEqual(f"{Gtk.get_major_version()}.{Gtk.get_minor_version()}.{Gtk.get_micro_version()}", GTK_VERSION)
        self.assertEqual(f"{Gtk.MAJOR_VERSION}.{Gtk.MINOR_VERSION}.{Gtk.MICRO_VERSION}", GTK_VERSION)

    def test_objects_are_freed(self):
        for name in CLASSES:
            with self.subTest(name):
                reference = GObject.Object.weak_ref(getattr(Goop, name)())
                gc.collect()
                self.assertIsNone(reference())

    def test_filter_takes_pycairo_surfaces(self):
        surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, 200, 100)
        cr = cairo.Context(surface)
        cr.rectangle(20, 10, 77, 80)
        cr.rectangle(103, 10, 77, 80)
        cr.fill()

        Goop.Filter(sigma=10).apply(surface, surface)
        self.assertEqual((get_alpha(surface, 100, 50), get_alpha(surface, 20, 10)), (255, 0))

        with self.assertRaises(GLib.Error) as raised:
            Goop.Filter().apply(surface, cairo.ImageSurface(cairo.FORMAT_ARGB32, 1, 1))
        self.assertEqual(raised.exception.domain, "goop-error-quark")
        self.assertEqual(GLib.quark_from_string(raised.exception.domain), Goop.Error.quark())

    def test_canvas_lends_its_context(self):
        surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, 200, 100)
        canvas = Goop.Canvas()

        canvas.begin(0, 0, 200, 100, 1)
        canvas.add_disc(55, 50, 42)
        context = canvas.get_context()
        context.rectangle(103, 10, 77, 80)
        context.fill()
        canvas.paint(cairo.Context(surface))
        self.assertEqual((get_alpha(surface, 100, 50), get_alpha(surface, 0, 0)), (255, 0))

    def test_renderers_take_lists(self):
        surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, 100, 50)
        red = Gdk.RGBA()
        red.parse("red")

        Goop.MetaballRenderer().render(surface, [25, 25, 10], [red])
        self.assertEqual((get_alpha(surface, 25, 25), get_alpha(surface, 75, 25)), (255, 0))
        Goop.LiquidRenderer(radius=10, color=red).render(surface, [75, 25], None)
        self.assertEqual((get_alpha(surface, 25, 25), get_alpha(surface, 75, 25)), (0, 255))

    def test_menu_in_the_manual(self):
        printed = []
        names = {"Goop": Goop, "print": printed.append}
        exec(read_snippet("python"), names)

        window = Gtk.Window(child=names["menu"])
        names["menu"].get_item(0).emit("clicked")
        self.assertEqual(printed, ["Note"])
        window.destroy()

    def test_context_menu(self):
        log = []
        model = Gio.Menu()
        model.append("Note", None)
        menu = Goop.ContextMenu(child=Gtk.Label())
        menu.connect("opening", lambda menu, x, y: (log.append((x, y)), menu.set_menu_model(model)))
        menu.connect("closed", lambda menu: log.append("closed"))
        menu.connect("item-activated", lambda menu, item: log.append(item.props.title))

        window = Gtk.Window(child=menu)
        window.present()
        menu.popup_at(20, 30)
        self.assertIsInstance(menu.props.popover, Gtk.PopoverMenu)
        window.get_focus().activate()
        self.assertEqual(log, [(20, 30), "closed", "Note"])
        window.destroy()


class Gjs(unittest.TestCase):
    def run_script(self, script):
        # GJS is the system's, even when Goop is built for a GTK from elsewhere.
        env = {"G_DEBUG": "fatal-warnings", "LD_LIBRARY_PATH": f"{BUILD_DIR}/src:{GTK_LIBDIR}"}
        return run("gjs", "-c", f"""
            imports.gi.versions.Gtk = '4.0';
            const {{Gio, Goop, Gtk}} = imports.gi;
            const Cairo = imports.cairo;
            Gtk.init();
            {script}""", env=env)

    def test_gtk_is_the_one_of_the_build(self):
        self.assertEqual(self.run_script("""
            print([Gtk.get_major_version(), Gtk.get_minor_version(), Gtk.get_micro_version()].join('.'));
            print([Gtk.MAJOR_VERSION, Gtk.MINOR_VERSION, Gtk.MICRO_VERSION].join('.'));""").split(), [GTK_VERSION] * 2)

    def test_properties(self):
        names = [[class_name, node.get("name")] for class_name, node in list_properties() if node.get("writable")]
        output = self.run_script(f"""
            for (const [className, name] of {names}) {{
                const instance = new Goop[className]();
                if (instance[name] === undefined)
                    throw new Error(name);
                instance[name] = instance[name];
                print(name);
            }}""")
        self.assertEqual(len(output.split()), len(names))

    def test_canvas(self):
        picture = Path(self.enterContext(tempfile.TemporaryDirectory()), "goo.png")
        self.run_script(f"""
            const surface = new Cairo.ImageSurface(Cairo.Format.ARGB32, 200, 100);
            const canvas = new Goop.Canvas({{filter: new Goop.Filter({{sigma: 10}})}});
            canvas.begin(0, 0, 200, 100, 1);
            canvas.add_disc(55, 50, 43);
            canvas.add_disc(145, 50, 43);
            canvas.paint(new Cairo.Context(surface));
            surface.writeToPNG({str(picture)!r});""")
        self.assertEqual(get_alpha(cairo.ImageSurface.create_from_png(str(picture)), 100, 50), 255)

    def test_menu_in_the_manual(self):
        self.assertEqual(self.run_script(read_snippet("js") + "menu.get_item(0).emit('clicked');"), "Note\n")

    def test_context_menu(self):
        self.assertEqual(self.run_script("""
            const model = new Gio.Menu();
            model.append('Note', null);
            const menu = new Goop.ContextMenu({child: new Gtk.Label()});
            menu.connect('opening', (menu, x, y) => { print(x, y); menu.menuModel = model; });
            menu.connect('closed', () => print('closed'));
            menu.connect('item-activated', (menu, item) => print(item.title));

            const main = new Gtk.Window({child: menu});
            main.present();
            menu.popup_at(20, 30);
            main.get_focus().activate();
            main.destroy();"""), "20 30\nclosed\nNote\n")


gooptest.main()

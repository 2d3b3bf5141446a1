# SPDX-License-Identifier: LGPL-2.1-or-later
"""What holds for every property and call of every public type. The GIR lists them, so that none is forgotten."""

import itertools
import unittest

import cairo

import gooptest
from goopbindings import CLASSES, NAMESPACE

from gi.repository import Gdk, Gio, GLib, GObject, Goop, Gtk


def make_rgba(text):
    color = Gdk.RGBA()
    assert color.parse(text)
    return color


def make_model():
    model = Gio.Menu()
    model.append("Entry")
    return model


def make_surface():
    return cairo.ImageSurface(cairo.FORMAT_ARGB32, 40, 40)


# A new value of each type that is no number, by its name in the GIR.
MAKERS = {
    "gboolean": lambda: True,
    "utf8": lambda: "text",
    "Gdk.RGBA": lambda: make_rgba("gold"),
    "Gio.MenuModel": make_model,
    "Gtk.Widget": Gtk.Label,
    "Gtk.Popover": Gtk.Popover,
    "Gtk.SelectionModel": lambda: Gtk.SingleSelection.new(Gtk.StringList.new(["One", "Two"])),
    "cairo.Surface": make_surface,
    "cairo.Context": lambda: cairo.Context(make_surface()),
    **{name: getattr(Goop, name) for name in CLASSES},
}

# Values for the properties whose type does not say what they hold.
STRUCTURED = {
    "colors": ["gold", "#123456"],
    "obstacles": GLib.Variant("a(ddd)", [(0.5, 0.5, 0.125)]),
    "bands": GLib.Variant("a(ddddd)", [(1, 0, 0.5, 1, 1)]),
}


def list_properties():
    """The classes' own properties: the class, the property's element, and its accessors' elements."""
    for name, owner in CLASSES.items():
        methods = {method.get("name"): method for method in owner.findall("{*}method")}
        for node in owner.findall("{*}property"):
            yield getattr(Goop, name), node, methods


def find_other_value(instance, node):
    """A valid value of a property that differs from the one that it has."""
    spec = instance.find_property(node.get("name"))
    value = instance.get_property(spec.name)

    if spec.name in STRUCTURED:
        return STRUCTURED[spec.name]
    if spec.value_type == GObject.TYPE_BOOLEAN:
        return not value
    if spec.value_type.is_a(GObject.TYPE_ENUM) or spec.value_type.is_a(GObject.TYPE_FLAGS):
        return type(value)(0 if int(value) else 1)
    if hasattr(spec, "maximum"):
        return next(other for other in (type(value)(3), type(value)(1), 0.5, spec.minimum, spec.maximum)
                    if other != value and spec.minimum <= other <= spec.maximum)
    return MAKERS[node.find("{*}type").get("name")]()


def to_plain(value):
    """Boxed values have no equality in Python."""
    return value.to_string() if isinstance(value, Gdk.RGBA) else value


class Properties(unittest.TestCase):
    def test_accessors_match_their_properties(self):
        self.assertGreater(len(list(list_properties())), 50)
        for (kind, node, methods), by_setter in itertools.product(list_properties(), (False, True)):
            name = node.get("name").replace("-", "_")
            with self.subTest(f"{kind.__name__}:{name}", by_setter=by_setter):
                instance = kind()
                get = getattr(instance, f"get_{name}")
                self.assertEqual(to_plain(get()), to_plain(instance.get_property(name)))
                if get() is None:
                    self.assertEqual(methods[f"get_{name}"].find("{*}return-value").get("nullable"), "1")
                if not node.get("writable"):
                    continue

                value = find_other_value(instance, node)
                notified = []
                instance.connect(f"notify::{node.get('name')}", lambda *_: notified.append(1))
                for _ in range(2):
                    if by_setter:
                        getattr(instance, f"set_{name}")(value)
                    else:
                        instance.set_property(name, value)

                self.assertEqual([to_plain(get()), to_plain(instance.get_property(name))], [to_plain(value)] * 2)
                self.assertEqual(len(notified), 1)

    def test_every_color_is_an_rgba(self):
        names = {(node.get("name"), node.find("{*}type").get("name"))
                 for tag in ("property", "parameter") for node in NAMESPACE.iterfind(f".//{{*}}{tag}")
                 if node.get("name").endswith("color")}
        self.assertEqual({kind for _, kind in names}, {"Gdk.RGBA"}, names)


def make_argument(parameter):
    """A plausible argument. A call that is refused with a critical warning has not crashed, which is the point."""
    if parameter.find("{*}array") is not None:
        return STRUCTURED["colors"] if parameter.find("{*}array/{*}type").get("name") == "utf8" else []

    kind = parameter.find("{*}type").get("name")
    if kind == "GLib.Variant":
        return STRUCTURED[parameter.get("name")]
    if kind in MAKERS:
        return MAKERS[kind]()
    if hasattr(Goop, kind) or "." in kind:
        return (getattr(Gtk, kind[4:]) if "." in kind else getattr(Goop, kind))(1)
    return 1


def list_arguments(method):
    parameters = method.findall("{*}parameters/{*}parameter")
    lengths = {int(array.get("length")) for array in method.iterfind(".//{*}array[@length]")}
    return [make_argument(parameter) for place, parameter in enumerate(parameters)
            if place not in lengths and parameter.get("direction") != "out"]


class AfterDispose(unittest.TestCase):
    """A binding can hold an object that has been disposed."""

    def make_disposed(self, kind):
        """One that has never been shown and, if it is a widget, one that has."""
        instances = [kind()]
        if issubclass(kind, Gtk.Widget):
            instances.append(kind())
            window = Gtk.Window(child=instances[-1])
            window.present()
            while not instances[-1].get_mapped() or window.get_width() == 0:
                GLib.MainContext.default().iteration(True)
            window.set_child(None)
            window.destroy()

        for instance in instances:
            instance.run_dispose()
        return instances

    def test_properties(self):
        disposed = {name: self.make_disposed(getattr(Goop, name)) for name in CLASSES}
        for kind, node, _ in list_properties():
            for instance in disposed[kind.__name__]:
                with self.subTest(f"{kind.__name__}:{node.get('name')}"):
                    name = node.get("name").replace("-", "_")
                    if node.get("writable"):
                        instance.set_property(name, find_other_value(instance, node))
                    self.assertEqual(to_plain(getattr(instance, f"get_{name}")()),
                                     to_plain(instance.get_property(name)))

    def test_calls(self):
        """Only Goop's own checks of its arguments may object. Any other warning is fatal."""
        fatal = GLib.LogLevelFlags.LEVEL_WARNING | GLib.LogLevelFlags.LEVEL_CRITICAL
        for domain in "Gtk", "Gdk", "GLib", "GLib-GObject", "GLib-GIO":
            GLib.log_set_fatal_mask(domain, fatal)
        self.addCleanup(GLib.log_set_always_fatal, GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR))

        n_calls = 0
        for name, owner in CLASSES.items():
            for instance, method in itertools.product(self.make_disposed(getattr(Goop, name)),
                                                      owner.findall("{*}method")):
                with self.subTest(f"{name}.{method.get('name')}"):
                    getattr(instance, method.get("name"))(*list_arguments(method))
                    instance.run_dispose()
                    n_calls += 1

        self.assertGreater(n_calls, 300)


gooptest.main()

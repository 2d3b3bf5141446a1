# SPDX-License-Identifier: LGPL-2.1-or-later
"""A libadwaita window from a template, with a menu whose items are widgets rather than a model."""

import sys
from pathlib import Path

import gi

gi.require_versions({"Adw": "1", "Goop": "1", "Gtk": "4.0"})
from gi.repository import Adw, Goop, Gtk

Goop.init()


@Gtk.Template(filename=str(Path(__file__).with_name("hello-adwaita.ui")))
class HelloWindow(Adw.ApplicationWindow):
    __gtype_name__ = "HelloWindow"

    status = Gtk.Template.Child()

    @Gtk.Template.Callback()
    def on_item_activated(self, menu: Goop.Menu, item: Goop.MenuItem) -> None:
        self.status.set_title(f"A new {item.get_title().lower()}")


application = Adw.Application(application_id="org.example.Hello")
application.connect("activate", lambda application: HelloWindow(application=application).present())
sys.exit(application.run(sys.argv))

# SPDX-License-Identifier: LGPL-2.1-or-later
"""Import this before gi.repository. It picks the versions of Goop and GTK, makes warnings fatal, and reads the GIR."""

from xml.etree import ElementTree

import gi

from gooptest import BUILD_DIR

gi.require_versions({"Gdk": "4.0", "Goop": "1", "Gtk": "4.0"})
from gi.repository import GLib

GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_WARNING | GLib.LogLevelFlags.LEVEL_CRITICAL)

[NAMESPACE] = ElementTree.parse(BUILD_DIR / "src/Goop-1.gir").findall("{*}namespace")
CLASSES = {node.attrib["name"]: node for node in NAMESPACE.findall("{*}class")}

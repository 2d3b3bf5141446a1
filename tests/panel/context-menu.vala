/* SPDX-License-Identifier: LGPL-2.1-or-later */

void main () {
    Gtk.init ();
    var model = new Menu ();
    model.append ("Note", null);
    var menu = new Goop.ContextMenu () { child = new Gtk.Label ("") };
    menu.opening.connect ((x, y) => { print ("%g %g\n", x, y); menu.menu_model = model; });
    menu.closed.connect (() => print ("closed\n"));
    menu.item_activated.connect (item => print ("%s\n", item.title));

    var window = new Gtk.Window () { child = menu };
    window.present ();
    menu.popup_at (20, 30);
    window.focus_widget.activate ();
    window.destroy ();
}

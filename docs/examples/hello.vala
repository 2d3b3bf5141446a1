/* SPDX-License-Identifier: LGPL-2.1-or-later */

int main (string[] args) {
    var application = new Gtk.Application ("org.example.Hello", NON_UNIQUE);

    Goop.init ();

    application.activate.connect (() => {
        var builder = new Gtk.Builder.from_resource ("/org/example/Hello/hello.ui");
        var window = (Gtk.Window) builder.get_object ("window");
        var status = (Gtk.Label) builder.get_object ("status");

        var action = new SimpleAction ("create", VariantType.STRING);
        action.activate.connect ((target) => status.label = target.get_string ());
        application.add_action (action);

        window.application = application;
        window.present ();
    });

    return application.run (args);
}

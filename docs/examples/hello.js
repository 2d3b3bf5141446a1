// SPDX-License-Identifier: LGPL-2.1-or-later
// Run it with: gjs -m hello.js

import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import Goop from 'gi://Goop?version=1';
import Gtk from 'gi://Gtk?version=4.0';

const application = new Gtk.Application({
    applicationId: 'org.example.Hello',
    flags: Gio.ApplicationFlags.NON_UNIQUE,
});

Goop.init();

application.connect('activate', () => {
    const folder = Gio.File.new_for_uri(import.meta.url).get_parent();
    const builder = Gtk.Builder.new_from_file(folder.get_child('hello.ui').get_path());
    const window = builder.get_object('window');
    const status = builder.get_object('status');

    const action = Gio.SimpleAction.new('create', new GLib.VariantType('s'));
    action.connect('activate', (_action, target) => status.set_text(target.unpack()));
    application.add_action(action);

    window.application = application;
    window.present();
});

application.run([]);

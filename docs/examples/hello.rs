// SPDX-License-Identifier: LGPL-2.1-or-later

use gtk::{gio, glib, prelude::*};

fn activate(application: &gtk::Application) {
    let builder = gtk::Builder::from_string(include_str!("hello.ui"));
    let window: gtk::Window = builder.object("window").unwrap();
    let status: gtk::Label = builder.object("status").unwrap();

    let action = gio::SimpleAction::new("create", Some(glib::VariantTy::STRING));
    action.connect_activate(move |_, target| status.set_text(target.unwrap().str().unwrap()));
    application.add_action(&action);

    window.set_application(Some(application));
    window.present();
}

fn main() -> glib::ExitCode {
    let application =
        gtk::Application::new(Some("org.example.Hello"), gio::ApplicationFlags::NON_UNIQUE);

    goop::init();
    application.connect_activate(activate);
    application.run()
}

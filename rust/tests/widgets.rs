// SPDX-License-Identifier: LGPL-2.1-or-later

//! Each way in which a value crosses between Rust and a widget. These need a display.

use std::{cell::RefCell, rc::Rc};

use goop::{gdk, gio, gtk};
use gtk::prelude::*;

#[gtk::test]
fn builders_set_properties() {
    let menu = goop::Menu::builder()
        .label("Create")
        .layout(goop::MenuLayout::Ring)
        .halign(gtk::Align::End)
        .build();
    assert_eq!(menu.label().as_deref(), Some("Create"));
    assert_eq!(
        (menu.layout(), menu.halign()),
        (goop::MenuLayout::Ring, gtk::Align::End)
    );

    let shading = goop::FerrofluidShading::SPECULAR | goop::FerrofluidShading::FRESNEL;
    let ferrofluid = goop::Ferrofluid::builder().shading(shading).build();
    assert_eq!(ferrofluid.shading(), shading);
    assert!(ferrofluid.error().is_none());
}

#[gtk::test]
fn lists_and_results_cross() {
    let field = goop::BlobField::new();
    field.set_colors(&["gold", "#123456"]);
    assert_eq!(field.colors(), ["gold", "#123456"]);

    let blob = field.add_blob(10., 20., 30., Some(&gdk::RGBA::RED));
    assert_eq!(field.blob(blob), Some((10., 20., 30.)));
    assert_eq!(field.blob_color(blob), Some(gdk::RGBA::RED));
    assert!(field.remove_blob(blob));
    assert_eq!(field.blob(blob), None);
}

#[gtk::test]
fn signals_carry_their_arguments() {
    let log = Rc::new(RefCell::new(Vec::new()));
    let menu = goop::ContextMenu::builder()
        .child(&gtk::Label::new(None))
        .build();

    let record = log.clone();
    menu.connect_opening(move |menu, x, y| {
        let model = gio::Menu::new();
        model.append(Some("Note"), None);
        menu.set_menu_model(Some(&model));
        record.borrow_mut().push(format!("{x} {y}"));
    });
    let record = log.clone();
    menu.connect_item_activated(move |_, item| {
        record.borrow_mut().push(item.title().unwrap().into())
    });

    let window = gtk::Window::builder().child(&menu).build();
    window.present();
    menu.popup_at(20., 30.);
    GtkWindowExt::focus(&window).unwrap().activate();
    assert_eq!(*log.borrow(), ["20 30", "Note"]);
    window.destroy();
}

#[gtk::test]
fn a_menu_owns_its_items() {
    let menu = goop::Menu::new();
    menu.append(&goop::MenuItem::new(Some("Note"), None));
    let (weak_menu, weak_item) = (menu.downgrade(), menu.item(0).unwrap().downgrade());

    assert!(weak_item.upgrade().is_some() && menu.item(1).is_none());
    drop(menu);
    assert!(weak_menu.upgrade().is_none() && weak_item.upgrade().is_none());
}

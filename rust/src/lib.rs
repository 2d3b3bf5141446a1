// SPDX-License-Identifier: LGPL-2.1-or-later

//! Shapes that melt together, and a gooey menu, for GTK and Cairo.
//!
//! The names follow the C library's, whose reference describes each of them. Widgets need GTK to be initialised.
//! [`Canvas`], [`Filter`], [`LiquidRenderer`] and [`MetaballRenderer`] do not, and work without a display.
//! Call [`init`] before `gtk::Builder` or a template reads a file that names a Goop type.

pub use goop_sys as ffi;
pub use {cairo, gdk, gio, glib, gtk};

// The generated code begins each constructor with one of these two.
macro_rules! assert_initialized_main_thread {
    () => {
        assert!(
            gtk::is_initialized_main_thread(),
            "Goop's widgets can be made only after gtk::init(), and on the thread that called it"
        );
    };
}

macro_rules! skip_assert_initialized {
    () => {};
}

#[allow(unused_imports)]
mod auto;
mod renderers;

pub use auto::functions::*;
pub use auto::*;

/// The types that each widget's `builder()` returns.
pub mod builders {
    pub use crate::auto::builders::*;
}

// SPDX-License-Identifier: LGPL-2.1-or-later

//! C takes the balls and droplets as one flat array of numbers. Here the type says how many belong to each.

use glib::translate::*;

use crate::{LiquidRenderer, MetaballRenderer, ffi};

/// Makes a call that reports its failure in a `GError`.
fn check(call: impl FnOnce(*mut *mut glib::ffi::GError)) -> Result<(), glib::Error> {
    let mut error = std::ptr::null_mut();
    call(&mut error);
    // SAFETY: the call has left the pointer null, or set it to an error that is ours.
    match unsafe { from_glib_full(error) } {
        None => Ok(()),
        Some(error) => Err(error),
    }
}

impl MetaballRenderer {
    /// Replaces every pixel of an ARGB32 surface with a picture of the balls, each of which is `[x, y, radius]`.
    ///
    /// If there are fewer colours than balls they repeat, and with none the balls are black.
    #[doc(alias = "goop_metaball_renderer_render")]
    pub fn render(
        &self,
        surface: &cairo::ImageSurface,
        balls: &[[f32; 3]],
        colors: &[gdk::RGBA],
    ) -> Result<(), glib::Error> {
        let values = balls.as_flattened();

        // SAFETY: each array goes with its own length, and C keeps none of them.
        check(|error| unsafe {
            ffi::goop_metaball_renderer_render(
                self.to_glib_none().0,
                surface.to_raw_none(),
                values.as_ptr(),
                values.len(),
                colors.to_glib_none().0,
                colors.len(),
                error,
            );
        })
    }
}

impl LiquidRenderer {
    /// Replaces every pixel of an ARGB32 surface with a picture of the droplets, each of which is `[x, y]`.
    ///
    /// `tints` is empty, or has a number from -1 to 1 for each droplet.
    #[doc(alias = "goop_liquid_renderer_render")]
    pub fn render(
        &self,
        surface: &cairo::ImageSurface,
        positions: &[[f32; 2]],
        tints: &[f32],
    ) -> Result<(), glib::Error> {
        let values = positions.as_flattened();

        // SAFETY: each array goes with its own length, and C keeps none of them.
        check(|error| unsafe {
            ffi::goop_liquid_renderer_render(
                self.to_glib_none().0,
                surface.to_raw_none(),
                values.as_ptr(),
                values.len(),
                tints.as_ptr(),
                tints.len(),
                error,
            );
        })
    }
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Converts between the public API's GdkRGBA and GoopColor, which the layers without GTK use. */

#pragma once

#include "goop-color.h"

#include <gtk/gtk.h>
#include <math.h>

/* A CSS colour can lie outside sRGB. NaN gives 0. */
static inline GoopColor
goop_color_from_rgba (const GdkRGBA *rgba)
{
  return (GoopColor) { goop_color_clamp_channel (rgba->red), goop_color_clamp_channel (rgba->green),
                       goop_color_clamp_channel (rgba->blue), goop_color_clamp_channel (rgba->alpha) };
}

static inline GdkRGBA
goop_color_to_rgba (GoopColor color)
{
  return (GdkRGBA) { color.red, color.green, color.blue, color.alpha };
}

/* The core of a colour property's setter, for which NULL means the default. Returns whether the field has changed. */
static inline bool
goop_property_store_rgba (GdkRGBA *field, const GdkRGBA *value, const GdkRGBA *default_value)
{
  GdkRGBA wanted = goop_color_to_rgba (goop_color_from_rgba (value ? value : default_value));
  bool changes = !gdk_rgba_equal (field, &wanted);

  *field = wanted;
  return changes;
}

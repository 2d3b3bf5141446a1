/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-filter-enums.h"

#include <cairo-gobject.h>
#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GOOP_TYPE_FILTER (goop_filter_get_type ())

GOOP_API
G_DECLARE_FINAL_TYPE (GoopFilter, goop_filter, GOOP, FILTER, GObject)

GOOP_API
GoopFilter *goop_filter_new (void);

GOOP_API
GoopFilter *goop_filter_copy (GoopFilter *self);

GOOP_API
double goop_filter_get_sigma (GoopFilter *self);
GOOP_API
void goop_filter_set_sigma (GoopFilter *self, double sigma);

GOOP_API
double goop_filter_get_sharpness (GoopFilter *self);
GOOP_API
void goop_filter_set_sharpness (GoopFilter *self, double sharpness);

GOOP_API
double goop_filter_get_offset (GoopFilter *self);
GOOP_API
void goop_filter_set_offset (GoopFilter *self, double offset);

GOOP_API
gboolean goop_filter_get_crisp (GoopFilter *self);
GOOP_API
void goop_filter_set_crisp (GoopFilter *self, gboolean crisp);

GOOP_API
void goop_filter_set_crisp_sigma (GoopFilter *self, double sigma);

GOOP_API
double goop_filter_get_padding (GoopFilter *self);
GOOP_API
void goop_filter_set_padding (GoopFilter *self, double padding);

GOOP_API
GoopComposite goop_filter_get_composite (GoopFilter *self);
GOOP_API
void goop_filter_set_composite (GoopFilter *self, GoopComposite composite);

GOOP_API
GoopColorSpace goop_filter_get_color_space (GoopFilter *self);
GOOP_API
void goop_filter_set_color_space (GoopFilter *self, GoopColorSpace color_space);

GOOP_API
double goop_filter_get_outline_width (GoopFilter *self);
GOOP_API
void goop_filter_set_outline_width (GoopFilter *self, double outline_width);

GOOP_API
const GdkRGBA *goop_filter_get_outline_color (GoopFilter *self);
GOOP_API
void goop_filter_set_outline_color (GoopFilter *self, const GdkRGBA *outline_color);

GOOP_API
double goop_filter_get_reach (GoopFilter *self);

GOOP_API
double goop_filter_get_source_radius (GoopFilter *self, double radius);

GOOP_API
gboolean
goop_filter_apply (GoopFilter *self, cairo_surface_t *source, cairo_surface_t *destination, GError **error);

G_END_DECLS

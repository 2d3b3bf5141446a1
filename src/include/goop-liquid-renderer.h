/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-api.h"

#include <cairo-gobject.h>
#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * GOOP_LIQUID_MAX_DROPLETS:
 *
 * The most droplets in one picture or widget.
 */
#define GOOP_LIQUID_MAX_DROPLETS 250000

#define GOOP_TYPE_LIQUID_RENDERER (goop_liquid_renderer_get_type ())

GOOP_API
G_DECLARE_FINAL_TYPE (GoopLiquidRenderer, goop_liquid_renderer, GOOP, LIQUID_RENDERER, GObject)

GOOP_API
GoopLiquidRenderer *goop_liquid_renderer_new (void);

GOOP_API
double goop_liquid_renderer_get_radius (GoopLiquidRenderer *self);
GOOP_API
void goop_liquid_renderer_set_radius (GoopLiquidRenderer *self, double radius);

GOOP_API
const GdkRGBA *goop_liquid_renderer_get_color (GoopLiquidRenderer *self);
GOOP_API
void goop_liquid_renderer_set_color (GoopLiquidRenderer *self, const GdkRGBA *color);

GOOP_API
const GdkRGBA *goop_liquid_renderer_get_meniscus_color (GoopLiquidRenderer *self);
GOOP_API
void goop_liquid_renderer_set_meniscus_color (GoopLiquidRenderer *self, const GdkRGBA *meniscus_color);

GOOP_API
double goop_liquid_renderer_get_meniscus_width (GoopLiquidRenderer *self);
GOOP_API
void goop_liquid_renderer_set_meniscus_width (GoopLiquidRenderer *self, double meniscus_width);

GOOP_API
gboolean goop_liquid_renderer_render (GoopLiquidRenderer *self,
                                      cairo_surface_t *surface,
                                      const float *positions,
                                      gsize n_position_values,
                                      const float *tints,
                                      gsize n_tints,
                                      GError **error);

G_END_DECLS

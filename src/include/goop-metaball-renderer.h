/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-api.h"
#include "goop-metaball-types.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GOOP_TYPE_METABALL_KERNEL (goop_metaball_kernel_get_type ())
#define GOOP_TYPE_METABALL_BLEND (goop_metaball_blend_get_type ())
#define GOOP_TYPE_METABALL_STYLE (goop_metaball_style_get_type ())
#define GOOP_TYPE_METABALL_RENDERER (goop_metaball_renderer_get_type ())

GOOP_API
GType goop_metaball_kernel_get_type (void);

GOOP_API
GType goop_metaball_blend_get_type (void);

GOOP_API
GType goop_metaball_style_get_type (void);

GOOP_API
G_DECLARE_FINAL_TYPE (GoopMetaballRenderer, goop_metaball_renderer, GOOP, METABALL_RENDERER, GObject)

GOOP_API
GoopMetaballRenderer *goop_metaball_renderer_new (void);

GOOP_API
GoopMetaballKernel goop_metaball_renderer_get_kernel (GoopMetaballRenderer *self);
GOOP_API
void goop_metaball_renderer_set_kernel (GoopMetaballRenderer *self, GoopMetaballKernel kernel);

GOOP_API
GoopMetaballBlend goop_metaball_renderer_get_blend (GoopMetaballRenderer *self);
GOOP_API
void goop_metaball_renderer_set_blend (GoopMetaballRenderer *self, GoopMetaballBlend blend);

GOOP_API
GoopMetaballStyle goop_metaball_renderer_get_style (GoopMetaballRenderer *self);
GOOP_API
void goop_metaball_renderer_set_style (GoopMetaballRenderer *self, GoopMetaballStyle style);

GOOP_API
double goop_metaball_renderer_get_outline_width (GoopMetaballRenderer *self);
GOOP_API
void goop_metaball_renderer_set_outline_width (GoopMetaballRenderer *self, double outline_width);

GOOP_API
GVariant *goop_metaball_renderer_get_bands (GoopMetaballRenderer *self);
GOOP_API
void goop_metaball_renderer_set_bands (GoopMetaballRenderer *self, GVariant *bands);

GOOP_API
void goop_metaball_renderer_add_band (GoopMetaballRenderer *self, double level, const GdkRGBA *color);

GOOP_API
gboolean goop_metaball_renderer_render (GoopMetaballRenderer *self,
                                        cairo_surface_t *surface,
                                        const float *balls,
                                        gsize n_ball_values,
                                        const GdkRGBA *colors,
                                        gsize n_colors,
                                        GError **error);

G_END_DECLS

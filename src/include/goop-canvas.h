/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-filter.h"

G_BEGIN_DECLS

#define GOOP_TYPE_CANVAS (goop_canvas_get_type ())

GOOP_API
G_DECLARE_FINAL_TYPE (GoopCanvas, goop_canvas, GOOP, CANVAS, GObject)

GOOP_API
GoopCanvas *goop_canvas_new (GoopFilter *filter);

GOOP_API
GoopFilter *goop_canvas_get_filter (GoopCanvas *self);
GOOP_API
void goop_canvas_set_filter (GoopCanvas *self, GoopFilter *filter);

GOOP_API
gboolean goop_canvas_begin (GoopCanvas *self,
                            double x,
                            double y,
                            double width,
                            double height,
                            double scale,
                            GError **error);

GOOP_API
void goop_canvas_set_color (GoopCanvas *self, double red, double green, double blue, double alpha);

GOOP_API
void goop_canvas_add_disc (GoopCanvas *self, double x, double y, double radius);

GOOP_API
void goop_canvas_add_pill (GoopCanvas *self,
                           double start_x,
                           double start_y,
                           double end_x,
                           double end_y,
                           double radius);

GOOP_API
cairo_t *goop_canvas_get_context (GoopCanvas *self);

GOOP_API
gboolean goop_canvas_paint (GoopCanvas *self, cairo_t *cr, GError **error);

G_END_DECLS

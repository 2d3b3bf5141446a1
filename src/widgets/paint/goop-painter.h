/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns a widget's goo into render nodes: at the device's scale, on its pixel grid, from pooled buffers. */

#pragma once

#include "goop-filter.h"
#include "goop-shape.h"

#include <gtk/gtk.h>

typedef struct _GoopPainter GoopPainter;

/* Draws every pixel of an ARGB32 surface that holds old data. The surface's device scale and offset map the
 * widget's coordinates to its pixels. */
typedef gboolean (*GoopPaintFunc) (gpointer data, cairo_surface_t *surface, GError **error);

/* Holds no reference to the widget, and no buffer before the first frame. */
GoopPainter *goop_painter_new (GtkWidget *widget);

/* The same for goo that the caller scales up. It stays in one piece, since the joins would show. */
GoopPainter *goop_painter_new_magnified (GtkWidget *widget);

void goop_painter_free (GoopPainter *self);

/* Gives all buffers back. Call it when the widget is closed or goes out of sight. */
void goop_painter_release (GoopPainter *self);

/* Device pixels in one of the widget's. */
double goop_painter_get_scale (GoopPainter *self);

/* The functions below take the widget's coordinates. Each reuses the last frame while its arguments, the
 * filter's settings and the scale are unchanged, and otherwise the parts of it that are still right. So a painter
 * serves one layer of goo. */

/* Draws shapes in order and filters them; with a NULL filter, or without memory, they are left unfiltered.
 * A shape is cut as if it were opaque, and its alpha is applied afterwards, to the goo and not to the outline. Alphas
 * blend as colours do, so shapes of one alpha have one opacity where they overlap. A clear shape is left out.
 * Only `visible` (or everything, if NULL) has to be shown; shapes beyond it still pull on the goo. */
void goop_painter_append_shapes (GoopPainter *self,
                                 GtkSnapshot *snapshot,
                                 GoopFilter *filter,
                                 const GoopShape *shapes,
                                 guint n_shapes,
                                 const graphene_rect_t *visible);

/* The same for a node from gtk_widget_snapshot_child(), which may be NULL. It is cut as it is drawn, unless
 * there is a `coverage`, which goop-opacity.h describes. Apart from colours, its nodes may change only where those of `node` do.
 * Where its shapes overlap, `LIGHTEN` leaves the greatest of their limits. `OVER` leaves the last, and is much faster. */
void goop_painter_append_node (GoopPainter *self,
                               GtkSnapshot *snapshot,
                               GoopFilter *filter,
                               GskRenderNode *node,
                               GskRenderNode *coverage,
                               cairo_operator_t coverage_operator,
                               const graphene_rect_t *visible);

/* Fills `area` by calling `func`. Change `serial` whenever the picture changes. Returns FALSE, having drawn
 * nothing, if `func` or an allocation failed. */
gboolean goop_painter_append_pixels (GoopPainter *self,
                                     GtkSnapshot *snapshot,
                                     const graphene_rect_t *area,
                                     guint64 serial,
                                     GoopPaintFunc func,
                                     gpointer data);

/* How many frames were drawn rather than reused. */
guint64 goop_painter_get_frame_count (GoopPainter *self);

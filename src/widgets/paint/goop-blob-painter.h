/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws the goo behind a control: its blobs at their true size, the necks between them, one shadow and an outline.
 * A frame is begun, given its shapes in the widget's coordinates, and appended. Later shapes lie on earlier ones. */

#pragma once

#include "goop-capsule.h"
#include "goop-goo-style.h"

typedef struct _GoopBlobPainter GoopBlobPainter;

/* Holds no reference to the widget. */
GoopBlobPainter *goop_blob_painter_new (GtkWidget *widget);

void goop_blob_painter_free (GoopBlobPainter *self);

/* Gives all buffers back. */
void goop_blob_painter_release (GoopBlobPainter *self);

void goop_blob_painter_begin (GoopBlobPainter *self, GoopFilter *filter, const GoopGooStyle *style);

/* A disc or a pill, and a rounded rectangle. Each is drawn as much larger as the cut will shrink it. The filter
 * rounds every corner by about 1.5 sigmas. */
void goop_blob_painter_add_capsule (GoopBlobPainter *self, const GoopCapsule *capsule, const GdkRGBA *color);
void
goop_blob_painter_add_box (GoopBlobPainter *self, const GoopBounds *box, double radius, const GdkRGBA *color);

/* A line that is drawn as it is given, so the cut thins it, and snaps it once it is thin enough. */
void goop_blob_painter_add_neck (GoopBlobPainter *self,
                                 graphene_point_t start,
                                 graphene_point_t end,
                                 double radius,
                                 const GdkRGBA *color);

/* Only `visible`, or everything if it is NULL, has to be shown. An unchanged frame costs nothing. */
void goop_blob_painter_append (GoopBlobPainter *self, GtkSnapshot *snapshot, const graphene_rect_t *visible);

/* Draws a node, which may be NULL, only where the frame's goo lies, however translucent that is. */
void goop_blob_painter_append_inside (GoopBlobPainter *self,
                                      GtkSnapshot *snapshot,
                                      GskRenderNode *node,
                                      const graphene_rect_t *visible);

/* One blob looks the same without the filter, and then needs no painter and no buffer. */
void goop_snapshot_append_lone_blob (GtkSnapshot *snapshot,
                                     const GoopCapsule *capsule,
                                     const GdkRGBA *color,
                                     const GoopGooStyle *style);

/* The least gap at which the filter leaves two blobs round and apart. */
double goop_filter_get_parting_gap (GoopFilter *filter);

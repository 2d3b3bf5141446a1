/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A childless widget above all else in a window or a popover, which draws and takes the pointer for an anchor widget.
 * So no ancestor of the anchor clips the drawing and no sibling covers it, while the anchor's children stay its own,
 * with their actions, their style and their place in the focus order. All coordinates are the anchor's. */

#pragma once

#include "goop-capsule.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE (GoopOverlay, goop_overlay, GOOP, OVERLAY, GtkWidget)

typedef struct
{
  /* The window has been laid out. It may destroy the overlay. */
  void (*layout) (gpointer data);

  void (*snapshot) (gpointer data, GtkSnapshot *snapshot);

  /* Whether the overlay takes the pointer at a point. If this is NULL, it never does. */
  bool (*contains) (gpointer data, double x, double y);
} GoopOverlayFuncs;

/* The anchor is mapped, and destroys the overlay when it is unmapped. */
GoopOverlay *goop_overlay_new (GtkWidget *anchor, const GoopOverlayFuncs *funcs, gpointer data);

void goop_overlay_destroy (GoopOverlay *self);

/* The room in the window or the popover. */
GoopBounds goop_overlay_get_bounds (GoopOverlay *self);

/* Finds out whether a dialog or a sheet covers a shape of the anchor's, or the anchor is out of sight. Call it after a
 * layout. A covered overlay neither draws nor takes the pointer, so the anchor has to draw, in its own place. */
void goop_overlay_update_covered (GoopOverlay *self, const GoopCapsule *shape);

bool goop_overlay_is_covered (GoopOverlay *self);

/* Whether neither the widget nor an ancestor in its window turns the pointer away, as what lies under a dialog does. */
bool goop_widget_can_be_targeted (GtkWidget *widget);

/* Whether an ancestor turns away both the pointer and the focus, which is how libadwaita makes a dialog modal. */
bool goop_widget_is_under_dialog (GtkWidget *widget);

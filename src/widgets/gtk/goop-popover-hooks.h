/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a GtkPopover has no calls for: finding its place and its colour, drawing in its stead, and learning which entry
 * was clicked. */

#pragma once

#include "goop-capsule.h"

#include <gtk/gtk.h>

/* Finds the popover's body, without its arrow and its shadow, in the coordinates of its parent. Returns false until
 * the compositor has placed it. */
[[nodiscard]] bool goop_popover_compute_body (GtkPopover *popover, GoopBounds *body);

/* The widget that draws that body. */
GtkWidget *goop_popover_get_body (GtkPopover *popover);

GdkRGBA goop_popover_get_background (GtkPopover *popover);

/* Draws in place of a popover. `picture` is what the popover would have shown, and may be NULL. Both are in the
 * coordinates of the popover's parent. */
typedef void (*GoopPopoverDrawFunc) (gpointer data, GtkSnapshot *snapshot, GskRenderNode *picture);

typedef struct _GoopPopoverTakeover GoopPopoverTakeover;

/* Takes over the drawing of a visible popover's surface, and nothing else: its input, style and size stay as they are. */
GoopPopoverTakeover *goop_popover_takeover_new (GtkPopover *popover, GoopPopoverDrawFunc draw, gpointer data);

void goop_popover_takeover_queue_draw (GoopPopoverTakeover *self);

void goop_popover_takeover_free (GoopPopoverTakeover *self);

/* An entry of a GtkPopoverMenu was clicked, and its action is about to fire. `submenu_label` is NULL on the first page.
 * `n_earlier` counts the entries before it on its page that have the same label. Labels are as they are shown. */
typedef void (*GoopPopoverEntryFunc) (gpointer data,
                                      const char *submenu_label,
                                      const char *label,
                                      guint n_earlier);

/* A popover has one such function, or none if it is NULL. */
void goop_popover_set_entry_func (GtkPopover *popover, GoopPopoverEntryFunc func, gpointer data);

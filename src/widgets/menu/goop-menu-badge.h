/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The mark on an item that shows its state, or that it has a submenu. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  GOOP_BADGE_NONE,
  GOOP_BADGE_CHECK,   /* a square on its shoulder, with a tick while it is set */
  GOOP_BADGE_RADIO,   /* a circle there, with a dot while it is set */
  GOOP_BADGE_SUBMENU, /* a chevron inside its rim */
} GoopBadge;

/* Draws it for the button's parent, in the button's ink and its blob's colour. On a disc, a chevron points along
 * `heading`, in radians from up, and back while it is set. */
void goop_badge_snapshot (GoopBadge badge,
                          bool is_set,
                          GtkWidget *button,
                          const GdkRGBA *blob_color,
                          double heading,
                          GtkSnapshot *snapshot);

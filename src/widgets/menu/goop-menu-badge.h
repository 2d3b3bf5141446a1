/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The small mark on an item's shoulder that shows its state, or that it has a submenu. */

#pragma once

#include "goop-menu-util.h"

typedef enum
{
  GOOP_BADGE_NONE,
  GOOP_BADGE_UNSET,
  GOOP_BADGE_CHECK,
  GOOP_BADGE_RADIO,
  GOOP_BADGE_SUBMENU,
} GoopBadge;

/* Draws it for the button's parent, within the button's bounds, in its ink and its blob's colour. */
void
goop_badge_snapshot (GoopBadge badge, GtkWidget *button, const GdkRGBA *blob_color, GtkSnapshot *snapshot);

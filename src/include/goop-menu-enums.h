/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-api.h"

#include <glib-object.h>

G_BEGIN_DECLS

/**
 * GoopMenuLayout:
 * @GOOP_MENU_LAYOUT_LINE: a straight line that leads away from the toggle
 * @GOOP_MENU_LAYOUT_ARC: a fan beside the toggle
 * @GOOP_MENU_LAYOUT_RING: a full circle around the toggle
 * @GOOP_MENU_LAYOUT_PANEL: GTK's own popover menu, into which the toggle melts
 * @GOOP_MENU_LAYOUT_AUTO: blobs for a few entries with icons, and otherwise a panel
 *
 * How a [class@Menu] or a [class@ContextMenu] arranges its items.
 */
typedef enum
{
  GOOP_MENU_LAYOUT_LINE,
  GOOP_MENU_LAYOUT_ARC,
  GOOP_MENU_LAYOUT_RING,
  GOOP_MENU_LAYOUT_PANEL,
  GOOP_MENU_LAYOUT_AUTO,
} GoopMenuLayout;

/**
 * GoopMenuDirection:
 * @GOOP_MENU_DIRECTION_AUTO: towards the side that has space
 * @GOOP_MENU_DIRECTION_UP: upwards
 * @GOOP_MENU_DIRECTION_DOWN: downwards
 * @GOOP_MENU_DIRECTION_START: towards the side where lines of text start
 * @GOOP_MENU_DIRECTION_END: towards the side where lines of text end
 * @GOOP_MENU_DIRECTION_UP_START: diagonally, up and to the start
 * @GOOP_MENU_DIRECTION_UP_END: diagonally, up and to the end
 * @GOOP_MENU_DIRECTION_DOWN_START: diagonally, down and to the start
 * @GOOP_MENU_DIRECTION_DOWN_END: diagonally, down and to the end
 *
 * Where a [class@Menu] opens, seen from its toggle.
 */
typedef enum
{
  GOOP_MENU_DIRECTION_AUTO,
  GOOP_MENU_DIRECTION_UP,
  GOOP_MENU_DIRECTION_DOWN,
  GOOP_MENU_DIRECTION_START,
  GOOP_MENU_DIRECTION_END,
  GOOP_MENU_DIRECTION_UP_START,
  GOOP_MENU_DIRECTION_UP_END,
  GOOP_MENU_DIRECTION_DOWN_START,
  GOOP_MENU_DIRECTION_DOWN_END,
} GoopMenuDirection;

#define GOOP_TYPE_MENU_LAYOUT (goop_menu_layout_get_type ())
#define GOOP_TYPE_MENU_DIRECTION (goop_menu_direction_get_type ())

GOOP_API
GType goop_menu_layout_get_type (void);

GOOP_API
GType goop_menu_direction_get_type (void);

G_END_DECLS

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-enums.h"

G_DEFINE_ENUM_TYPE (GoopMenuLayout,
                    goop_menu_layout,
                    G_DEFINE_ENUM_VALUE (GOOP_MENU_LAYOUT_LINE, "line"),
                    G_DEFINE_ENUM_VALUE (GOOP_MENU_LAYOUT_ARC, "arc"),
                    G_DEFINE_ENUM_VALUE (GOOP_MENU_LAYOUT_RING, "ring"),
                    G_DEFINE_ENUM_VALUE (GOOP_MENU_LAYOUT_PANEL, "panel"),
                    G_DEFINE_ENUM_VALUE (GOOP_MENU_LAYOUT_AUTO, "auto"))

G_DEFINE_ENUM_TYPE (GoopMenuDirection,
                    goop_menu_direction,
                    G_DEFINE_ENUM_VALUE (GOOP_MENU_DIRECTION_AUTO, "auto"),
                    G_DEFINE_ENUM_VALUE (GOOP_MENU_DIRECTION_UP, "up"),
                    G_DEFINE_ENUM_VALUE (GOOP_MENU_DIRECTION_DOWN, "down"),
                    G_DEFINE_ENUM_VALUE (GOOP_MENU_DIRECTION_START, "start"),
                    G_DEFINE_ENUM_VALUE (GOOP_MENU_DIRECTION_END, "end"),
                    G_DEFINE_ENUM_VALUE (GOOP_MENU_DIRECTION_UP_START, "up-start"),
                    G_DEFINE_ENUM_VALUE (GOOP_MENU_DIRECTION_UP_END, "up-end"),
                    G_DEFINE_ENUM_VALUE (GOOP_MENU_DIRECTION_DOWN_START, "down-start"),
                    G_DEFINE_ENUM_VALUE (GOOP_MENU_DIRECTION_DOWN_END, "down-end"))

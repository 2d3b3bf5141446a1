/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* An entry's `submenu-action`: a boolean state that is true while the submenu shows, so that it can be filled late. */

#pragma once

#include "goop-menu-reading.h"

#include <gtk/gtk.h>

typedef struct _GoopSubmenuAction GoopSubmenuAction;

/* The state changes before the next event, and never from within these calls. Returns NULL if `entry` is NULL or has no
 * such action. */
GoopSubmenuAction *goop_submenu_action_begin (GtkWidget *anchor, const GoopMenuEntry *entry);

void goop_submenu_action_end (GoopSubmenuAction *self);

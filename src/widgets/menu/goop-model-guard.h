/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Keeps a GtkPopoverMenu safe from what its model may later become. */

#pragma once

#include <gtk/gtk.h>

/* `model` is within the limits. If it passes one later, the popover closes and has no model from then on. The popover
 * also closes when it is left with no entries. */
GtkWidget *goop_guarded_popover_menu_new (GMenuModel *model);

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A notes application on libadwaita, with a menu in each kind of place. scene.ui describes it. */

#pragma once

#include "goop-menu-rows.h"

#include <adwaita.h>

/* Shows it as the fixture's window. Its menus have the fixture's `menu_type` and, outside the list, its model. */
void scene_show (Fixture *fixture);

/* An object of scene.ui by its id, or the list as "rows". */
gpointer scene_get (Fixture *fixture, const char *id);

/* The menu in one of the places "header", "corner", "sidebar", "card", "form" and "sheet". */
GtkWidget *scene_get_menu (Fixture *fixture, const char *place);

/* These return once the dialog or the bottom sheet has come or gone. */
void scene_set_dialog_open (Fixture *fixture, gboolean open);
void scene_set_sheet_open (Fixture *fixture, gboolean open);

/* Waits for the window to take a width. At 360 px and below, the sidebar folds away. */
void scene_set_width (Fixture *fixture, int width);

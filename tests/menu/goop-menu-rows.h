/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A list of a thousand rows, each with a menu. As in many applications, the rows share one model, and a row's action
 * reads the row's item when it fires. */

#pragma once

#include "goop-menu-fixture.h"

/* Makes a scrolled list of rows numbered from 0, whose menus have the fixture's `menu_type`.
 * Their entries are "Star", "Share" and "Delete", which add text such as "delete(12) " to the fixture's `fired`. */
GtkWidget *rows_new (Fixture *fixture);

/* The menu of a row that shows. */
GtkWidget *rows_find_menu (GtkWidget *rows, int number);

/* The number of the row that a menu is in now. */
int rows_get_number (GtkWidget *menu);

GtkAdjustment *rows_get_adjustment (GtkWidget *rows);

/* Scrolls at once by a number of rows. */
void rows_jump (GtkWidget *rows, int distance);

/* Removes rows at a position, and puts in one with a new number. */
void rows_splice (GtkWidget *rows, guint position, guint n_removed, int number);

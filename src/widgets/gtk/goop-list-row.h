/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Which item a row of a list, grid or column view stands for. GTK binds a row to other items as the list scrolls or
 * changes, and does not tell the widgets in it. */

#pragma once

#include <gtk/gtk.h>

/* The model of a view that recycles its rows, or NULL for any other widget. */
GListModel *goop_list_view_get_model (GtkWidget *widget);

/* The item that `row`, a child of such a view, is bound to now, or NULL. The caller owns a reference. */
gpointer goop_list_row_dup_item (GtkWidget *row);

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One task of the small application, with a menu of its own actions. */

#pragma once

#include <gtk/gtk.h>

#define DEMO_TYPE_TASK_ROW (demo_task_row_get_type ())

G_DECLARE_FINAL_TYPE (DemoTaskRow, demo_task_row, DEMO, TASK_ROW, GtkListBoxRow)

/* `kind` is "home", "work" or "errand". Whenever a task changes, it activates the action "tasks.update". */
DemoTaskRow *demo_task_row_new (const char *title, const char *kind, gboolean done, gboolean important);

gboolean demo_task_row_is_done (DemoTaskRow *self);

/* `order` is "age", "name" or "importance". */
int demo_task_row_compare (DemoTaskRow *self, DemoTaskRow *other, const char *order);

void demo_task_row_start_editing (DemoTaskRow *self);

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the tests of panels and context menus add to the menu's fixture. */

#pragma once

#include "goop-menu-fixture.h"

/* Makes a menu with the default layout and springs the fixture's. It takes over the reference to `model`, which may be
 * NULL. */
void panel_use_model (Fixture *f, GMenu *model);

/* Adds "closed " and text such as "item(Open) " to the fixture's `fired`, as a menu of either type emits its signals. */
void panel_log_signals (Fixture *f, gpointer menu);

/* "Entry 0" and so on, which have no icons and fire "test.pick". */
GMenu *create_text_model (int n_entries);

/* Appends an entry with an icon, and takes over the reference to its submenu. */
void model_append_submenu (GMenu *model, const char *label, GMenu *submenu);

/* A GoopMenu or a GtkMenuButton with the menu of rich.ui, and its custom widget. */
GtkWidget *create_rich_menu (GType type);

/* Waits until a popover within `root` has been drawn and nothing moves, and returns it. */
GtkWidget *wait_for_panel (Fixture *f, gpointer root);

/* Waits until nothing moves, and asserts that neither a popover nor an item shows within `root`. */
void assert_nothing_shows (Fixture *f, gpointer root);

/* Asserts what has been logged, and empties the log. */
#define assert_log(fixture, text)                                                                            \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    assert_fired (fixture, text);                                                                            \
    g_string_truncate ((fixture)->fired, 0);                                                                 \
  }                                                                                                          \
  G_STMT_END

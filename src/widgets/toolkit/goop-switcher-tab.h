/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One tab of a GoopSwitcher. It follows the title, icon and visibility of its item, and has its icon and title twice:
 * in the ordinary ink, which it draws itself, and in the ink for the indicator, which the switcher draws. */

#pragma once

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE (GoopSwitcherTab, goop_switcher_tab, GOOP, SWITCHER_TAB, GtkToggleButton)

/* A click does not select it: that is for the model to decide. */
GoopSwitcherTab *goop_switcher_tab_new (GObject *item);

void goop_switcher_tab_set_selected (GoopSwitcherTab *self, bool selected);

/* A compact tab that has an icon leaves its title to a tooltip. Its size request stays the same. */
void goop_switcher_tab_set_compact (GoopSwitcherTab *self, bool compact);

/* Draws the icon and the title in the indicator's ink, in the coordinates of the tab's parent. */
void goop_switcher_tab_snapshot_ink (GoopSwitcherTab *self, GtkSnapshot *snapshot);

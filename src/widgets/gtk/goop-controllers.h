/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Event controllers on a window that is not ours. */

#pragma once

#include <gtk/gtk.h>

/* Adds a controller to a window or a popover, and returns it. It sees each event before any shortcut or widget does,
 * also inside a dialog that limits events, and inside other popovers. */
GtkEventController *goop_native_capture (gpointer native, GtkEventController *controller);

/* Whether the event that such a controller is handling is on its own surface, and not on a popover's. */
bool goop_event_controller_is_on_own_surface (GtkEventController *controller);

/* Turns a controller off, and removes it before the next event. GTK does not survive the removal of one while the
 * one before it is handling an event. */
void goop_event_controller_retire (GtkEventController *controller);

/* The text of the shortcut that fires an action from this widget, such as "Ctrl+S", or NULL. `target` may be NULL. */
char *goop_widget_find_shortcut_label (GtkWidget *widget, const char *action_name, GVariant *target);

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A hidden button through which GTK tells what kind an action is, and its state. No public call does. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  GOOP_ACTION_MISSING = -1,
  GOOP_ACTION_PLAIN,
  GOOP_ACTION_CHECK,
  GOOP_ACTION_RADIO,
} GoopActionKind;

G_DECLARE_FINAL_TYPE (GoopActionProbe, goop_action_probe, GOOP, ACTION_PROBE, GtkButton)

/* Becomes a child of `parent`, and looks the action up from there. It calls `changed`, unless that is NULL, with `data` when the action
 * appears, is enabled or disabled, or changes state. */
GoopActionProbe *goop_action_probe_new (GtkWidget *parent,
                                        const char *action_name,
                                        GVariant *target,
                                        GCallback changed,
                                        gpointer data);

void goop_action_probe_destroy (GoopActionProbe *self);

/* An action that is removed later keeps its kind, and only becomes disabled. */
GoopActionKind goop_action_probe_get_kind (GoopActionProbe *self);

gboolean goop_action_probe_get_active (GoopActionProbe *self);

/* Call this on a new widget whose descendants with actions will come and go. It does not change which actions they find. */
void goop_widget_gather_actions (GtkWidget *widget);

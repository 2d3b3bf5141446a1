/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-submenu-action.h"

#include "goop-action-probe.h"

struct _GoopSubmenuAction
{
  GtkWidget *anchor; /* weak */
  char *name;
  bool is_shown;
  guint idle_id;
};

static void
clear (gpointer data)
{
  GoopSubmenuAction *self = data;

  g_clear_weak_pointer (&self->anchor);
  g_free (self->name);
}

static void
release (gpointer self)
{
  g_rc_box_release_full (self, clear);
}

/* A widget cannot ask for a state, but activating a boolean action toggles it. */
static gboolean
apply (gpointer data)
{
  GoopSubmenuAction *self = data;

  self->idle_id = 0;
  if (!self->anchor)
    return G_SOURCE_REMOVE;

  GoopActionProbe *probe = goop_action_probe_new (self->anchor, self->name, NULL, NULL, NULL);
  bool differs = goop_action_probe_get_active (probe) != self->is_shown;

  goop_action_probe_destroy (probe);
  if (differs)
    gtk_widget_activate_action (self->anchor, self->name, NULL);

  return G_SOURCE_REMOVE;
}

static void
set_shown (GoopSubmenuAction *self, bool is_shown)
{
  self->is_shown = is_shown;
  if (!self->idle_id)
    self->idle_id = g_idle_add_full (G_PRIORITY_HIGH, apply, g_rc_box_acquire (self), release);
}

GoopSubmenuAction *
goop_submenu_action_begin (GtkWidget *anchor, const GoopMenuEntry *entry)
{
  char *name = entry ? goop_menu_entry_dup_action_name (entry, "submenu-action") : NULL;

  if (!name)
    return NULL;

  GoopSubmenuAction *self = g_rc_box_new0 (GoopSubmenuAction);

  g_set_weak_pointer (&self->anchor, anchor);
  self->name = name;
  set_shown (self, true);
  return self;
}

void
goop_submenu_action_end (GoopSubmenuAction *self)
{
  set_shown (self, false);
  release (self);
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-action-probe.h"

#include "goop-property.h"

struct _GoopActionProbe
{
  GtkButton parent_instance;

  GoopActionKind kind;
  gboolean active;
  gpointer listener;
};

enum
{
  PROP_ACTIVE = 1,
  PROP_ROLE,
};

G_DEFINE_FINAL_TYPE (GoopActionProbe, goop_action_probe, GTK_TYPE_BUTTON)

/* GTK sets a `role` property only if it has this private type. The first widget to be given an action registers it. */
static GType
find_role_type (void)
{
  if (!g_type_from_name ("GtkButtonRole"))
    g_object_unref (g_object_ref_sink (g_object_new (GTK_TYPE_BUTTON, "action-name", "any.action", NULL)));

  return g_type_from_name ("GtkButtonRole");
}

static void
goop_action_probe_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GoopActionProbe *self = GOOP_ACTION_PROBE (object);

  if (id == PROP_ACTIVE)
    g_value_set_boolean (value, self->active);
  else
    g_value_set_enum (value, MAX (self->kind, GOOP_ACTION_PLAIN));
}

static void
goop_action_probe_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GoopActionProbe *self = GOOP_ACTION_PROBE (object);
  GoopActionKind old_kind = self->kind;
  gboolean was_active = self->active;

  if (id == PROP_ACTIVE)
    self->active = g_value_get_boolean (value);
  else
    self->kind = g_value_get_enum (value);

  /* GTK repeats itself whenever another widget takes up the same action. */
  if (self->active != was_active || self->kind != old_kind)
    g_object_notify_by_pspec (object, pspec);
}

static void
goop_action_probe_class_init (GoopActionProbeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = GOOP_PARAM_FLAGS;
  GType role_type = find_role_type ();

  object_class->get_property = goop_action_probe_get_property;
  object_class->set_property = goop_action_probe_set_property;

  g_object_class_install_property (object_class, PROP_ACTIVE,
                                   g_param_spec_boolean ("active", NULL, NULL, FALSE, flags));
  if (G_TYPE_IS_ENUM (role_type))
    g_object_class_install_property (object_class, PROP_ROLE,
                                     g_param_spec_enum ("role", NULL, NULL, role_type, 0, flags));

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "probe");
}

static void
goop_action_probe_init (GoopActionProbe *self)
{
  self->kind = GOOP_ACTION_MISSING;
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

GoopActionProbe *
goop_action_probe_new (GtkWidget *parent,
                       const char *action_name,
                       GVariant *target,
                       GCallback changed,
                       gpointer data)
{
  GoopActionProbe *self = g_object_new (goop_action_probe_get_type (), NULL);

  /* GTK reports the role only of an action that appears after it was named, so the parent comes last. */
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (self), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), action_name);
  gtk_widget_set_parent (GTK_WIDGET (self), parent);

  if (!changed)
    return self;

  self->listener = data;
  g_signal_connect_swapped (self, "notify::sensitive", changed, data);
  g_signal_connect_swapped (self, "notify::active", changed, data);
  g_signal_connect_swapped (self, "notify::role", changed, data);
  return self;
}

void
goop_action_probe_destroy (GoopActionProbe *self)
{
  if (self->listener)
    g_signal_handlers_disconnect_by_data (self, self->listener);
  gtk_widget_unparent (GTK_WIDGET (self));
}

GoopActionKind
goop_action_probe_get_kind (GoopActionProbe *self)
{
  gboolean has_target = gtk_actionable_get_action_target_value (GTK_ACTIONABLE (self)) != NULL;

  /* Without a role, a set state still shows a check or a radio, and an enabled action is there. */
  if (self->kind <= GOOP_ACTION_PLAIN && self->active)
    return has_target ? GOOP_ACTION_RADIO : GOOP_ACTION_CHECK;
  if (self->kind == GOOP_ACTION_MISSING && gtk_widget_get_sensitive (GTK_WIDGET (self)))
    return GOOP_ACTION_PLAIN;

  return self->kind;
}

gboolean
goop_action_probe_get_active (GoopActionProbe *self)
{
  return self->active;
}

/* GTK gives a widget a table of actions only if it needs one. For each descendant that watches an action, the nearest
 * table subscribes to the table above it once more, but it unsubscribes only when the last watcher goes. These surplus
 * subscriptions multiply from table to table, until one change of the action takes minutes. A table close to the
 * watchers keeps them from reaching the ancestors. Removing an action group that does not exist creates one. */
void
goop_widget_gather_actions (GtkWidget *widget)
{
  gtk_widget_insert_action_group (widget, "no.prefix.has.dots", NULL);
}

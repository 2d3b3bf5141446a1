/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-controllers.h"

GtkEventController *
goop_native_capture (gpointer native, GtkEventController *controller)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (controller, GTK_LIMIT_NONE);
  gtk_widget_add_controller (native, controller);
  return controller;
}

bool
goop_event_controller_is_on_own_surface (GtkEventController *controller)
{
  GtkWidget *native = gtk_event_controller_get_widget (controller);
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  return event && gdk_event_get_surface (event) == gtk_native_get_surface (GTK_NATIVE (native));
}

static gboolean
remove_controller (gpointer controller)
{
  if (gtk_event_controller_get_widget (controller))
    gtk_widget_remove_controller (gtk_event_controller_get_widget (controller), controller);

  return G_SOURCE_REMOVE;
}

void
goop_event_controller_retire (GtkEventController *controller)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
  g_idle_add_full (G_PRIORITY_HIGH, remove_controller, g_object_ref (controller), g_object_unref);
}

static GtkShortcutTrigger *
find_trigger (GListModel *shortcuts, const char *action_name, GVariant *target)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);
      GtkShortcutAction *action = gtk_shortcut_get_action (shortcut);
      GVariant *arguments = gtk_shortcut_get_arguments (shortcut);

      if (GTK_IS_NAMED_ACTION (action) &&
          g_str_equal (gtk_named_action_get_action_name (GTK_NAMED_ACTION (action)), action_name) &&
          (target && arguments ? g_variant_equal (target, arguments) : target == arguments))
        return gtk_shortcut_get_trigger (shortcut);
    }

  return NULL;
}

/* An application's accelerators are shortcuts of its windows, so one walk finds those too. */
char *
goop_widget_find_shortcut_label (GtkWidget *widget, const char *action_name, GVariant *target)
{
  for (; widget; widget = gtk_widget_get_parent (widget))
    {
      g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

      for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
        {
          g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);
          GtkShortcutTrigger *trigger = GTK_IS_SHORTCUT_CONTROLLER (controller)
                                            ? find_trigger (G_LIST_MODEL (controller), action_name, target)
                                            : NULL;

          while (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
            trigger = gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger));

          if (GTK_IS_KEYVAL_TRIGGER (trigger))
            return gtk_shortcut_trigger_to_label (trigger, gtk_widget_get_display (widget));
        }
    }

  return NULL;
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-submenu-panel.h"

#include "goop-menu-survey.h"
#include "goop-model-popover.h"
#include "goop-panel.h"
#include "goop-submenu-action.h"
#include "goop-widget-utils.h"

struct _GoopSubmenuPanel
{
  GoopMenuItem *owner;
  const GoopSubmenuPanelFuncs *funcs;
  gpointer data;

  GtkWidget *anchor;
  GoopModelPopover *contents;
  GoopPanel *panel;
  GoopSubmenuAction *shown;
};

static GoopHub
get_hub (gpointer data)
{
  GoopSubmenuPanel *self = data;

  return (GoopHub){ goop_widget_get_capsule (self->owner, self->anchor), 0,
                    goop_menu_item_get_current_color (self->owner), GTK_WIDGET (self->owner) };
}

static void
on_dismissed (GoopSubmenuPanel *self)
{
  g_autoptr (GoopPanel) panel = g_object_ref (self->panel);

  goop_menu_item_set_expanded (self->owner, NULL);
  g_clear_pointer (&self->shown, goop_submenu_action_end);
  self->funcs->closed (self->data);
  goop_popup_call (panel, close);
}

bool
goop_submenu_wants_panel (const GoopMenuSettings *settings, GMenuModel *submenu)
{
  GoopMenuSurvey survey = goop_menu_survey (NULL, submenu);

  return goop_menu_survey_wants_panel (&survey, settings);
}

GoopSubmenuPanel *
goop_submenu_panel_new (const GoopMenuPlace *place,
                        GoopMenuItem *owner,
                        const GoopCapsule *slot,
                        const GoopMenuEntry *entry,
                        const GoopSubmenuPanelFuncs *funcs,
                        gpointer data)
{
  GoopSubmenuPanel *self = g_new (GoopSubmenuPanel, 1);
  g_autofree char *action_namespace = entry ? goop_menu_entry_dup_submenu_namespace (entry) : NULL;

  *self = (GoopSubmenuPanel){ g_object_ref (owner),
                              funcs,
                              data,
                              place->anchor,
                              goop_model_popover_new (place->anchor, NULL, funcs->chosen, data),
                              .shown = goop_submenu_action_begin (place->anchor, entry) };

  goop_model_popover_fill (self->contents, NULL, goop_menu_item_get_submenu (owner), action_namespace);

  GtkPopover *popover = goop_model_popover_get_popover (self->contents);
  GoopBounds item = goop_capsule_get_bounds (slot);

  gtk_popover_set_pointing_to (
      popover, &(GdkRectangle){ item.left, item.top, item.right - item.left, item.bottom - item.top });

  /* The panel opens on the side of the item that faces away from the hub. */
  if (item.bottom < goop_widget_get_capsule (goop_menu_place_get_hub (place).button, place->anchor).y)
    gtk_popover_set_position (popover, GTK_POS_TOP);

  self->panel = goop_panel_new (
      &(GoopMenuPlace){ place->anchor, place->nodes, place->settings, false, get_hub, self }, popover);
  g_signal_connect_swapped (self->panel, "dismissed", G_CALLBACK (on_dismissed), self);
  goop_menu_item_set_expanded (owner, GTK_WIDGET (popover));
  return self;
}

void
goop_submenu_panel_open (GoopSubmenuPanel *self)
{
  goop_popup_call (self->panel, open);
}

void
goop_submenu_panel_free (GoopSubmenuPanel *self)
{
  g_signal_handlers_disconnect_by_data (self->panel, self);
  goop_popup_call (self->panel, close);
  goop_popup_call (self->panel, finish);
  goop_menu_item_set_expanded (self->owner, NULL);

  g_clear_pointer (&self->shown, goop_submenu_action_end);
  goop_model_popover_free (self->contents);
  g_object_unref (self->panel);
  g_object_unref (self->owner);
  g_free (self);
}

GoopMenuItem *
goop_submenu_panel_get_owner (GoopSubmenuPanel *self)
{
  return self->owner;
}

bool
goop_submenu_panel_move_focus (GoopSubmenuPanel *self, GtkDirectionType direction)
{
  return goop_popup_call (self->panel, focus, direction);
}

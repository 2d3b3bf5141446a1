/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-model-guard.h"

#include "goop-menu-reading.h"
#include "goop-menu-survey.h"

/* A popover has data under this key while a check of it is due. */
static const char CHECK_KEY[] = "goop-check-is-due";

static gboolean
close_if_empty (gpointer popover)
{
  GoopMenuSurvey survey = goop_menu_survey (NULL, gtk_popover_menu_get_menu_model (popover));

  g_object_set_data (popover, CHECK_KEY, NULL);
  if (goop_menu_survey_is_empty (&survey))
    gtk_popover_popdown (popover);

  return G_SOURCE_REMOVE;
}

static void watch_model (GtkPopoverMenu *popover, GMenuModel *model);

/* With `checks_limits`, returns false if one of the entries leads to a model that is past them. */
static bool
watch_links (GtkPopoverMenu *popover, GMenuModel *model, int position, int count, bool checks_limits)
{
  static const char *const links[] = { G_MENU_LINK_SECTION, G_MENU_LINK_SUBMENU };

  for (int i = position; i < position + count; i++)
    for (gsize link = 0; link < G_N_ELEMENTS (links); link++)
      {
        g_autoptr (GMenuModel) linked = g_menu_model_get_item_link (model, i, links[link]);

        if (linked && checks_limits && !goop_menu_model_is_within_limits (linked))
          return false;
        if (linked)
          watch_model (popover, linked);
      }

  return true;
}

/* This runs before GTK's handler, which would never return from a model that has come to hold itself. `model` may have
 * been taken out of the popover's since it was first watched. */
static void
on_items_changed (GMenuModel *model, int position, int n_removed, int n_added, GtkPopoverMenu *menu)
{
  g_autoptr (GtkPopoverMenu) popover = g_object_ref (menu);
  GMenuModel *whole = gtk_popover_menu_get_menu_model (popover);

  if (!whole)
    return;

  if (!watch_links (popover, model, position, n_added, true) && !goop_menu_model_is_within_limits (whole))
    {
      gtk_popover_popdown (GTK_POPOVER (popover));
      gtk_popover_menu_set_menu_model (popover, NULL);
    }
  else if (n_added == 0 && gtk_widget_get_visible (GTK_WIDGET (popover)) &&
           !g_object_get_data (G_OBJECT (popover), CHECK_KEY))
    {
      /* An application rebuilds a menu by emptying it first, so that alone does not close it. */
      g_object_set_data (G_OBJECT (popover), CHECK_KEY, popover);
      g_idle_add_full (G_PRIORITY_DEFAULT, close_if_empty, g_object_ref (popover), g_object_unref);
    }
}

static void
watch_model (GtkPopoverMenu *popover, GMenuModel *model)
{
  if (!g_signal_handler_find (model, G_SIGNAL_MATCH_FUNC | G_SIGNAL_MATCH_DATA, 0, 0, NULL,
                              (gpointer) on_items_changed, popover))
    g_signal_connect_object (model, "items-changed", G_CALLBACK (on_items_changed), popover,
                             G_CONNECT_DEFAULT);

  watch_links (popover, model, 0, g_menu_model_get_n_items (model), false);
}

GtkWidget *
goop_guarded_popover_menu_new (GMenuModel *model)
{
  GtkWidget *popover = gtk_popover_menu_new_from_model (NULL);

  if (model)
    watch_model (GTK_POPOVER_MENU (popover), model);
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (popover), model);
  return popover;
}

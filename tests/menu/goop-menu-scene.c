/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-scene.h"

gpointer
scene_get (Fixture *f, const char *id)
{
  GObject *object = g_object_get_data (G_OBJECT (f->window), id);

  g_assert_nonnull (object);
  return object;
}

GtkWidget *
scene_get_menu (Fixture *f, const char *place)
{
  return gtk_widget_get_first_child (scene_get (f, place));
}

void
scene_show (Fixture *f)
{
  static const char *const places[] = { "header", "corner", "sidebar", "card", "form", "sheet" };
  GtkBuilder *builder;
  GSList *objects;

  adw_init ();
  builder = gtk_builder_new_from_file (SCENE_UI);
  f->window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  objects = gtk_builder_get_objects (builder);
  for (GSList *link = objects; link; link = link->next)
    if (GTK_IS_WIDGET (link->data) && gtk_buildable_get_buildable_id (link->data))
      g_object_set_data (G_OBJECT (f->window), gtk_buildable_get_buildable_id (link->data), link->data);
  g_slist_free (objects);

  /* Nothing else holds the dialog while it is closed. */
  g_object_set_data_full (G_OBJECT (f->window), "dialog", g_object_ref (scene_get (f, "dialog")),
                          g_object_unref);
  g_object_unref (builder);

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    gtk_box_append (scene_get (f, places[i]), fixture_create_menu (f, G_MENU_MODEL (f->model)));

  g_object_set_data (G_OBJECT (f->window), "rows", rows_new (f));
  gtk_box_append (scene_get (f, "notes"), scene_get (f, "rows"));
  gtk_widget_insert_action_group (GTK_WIDGET (f->window), "test", G_ACTION_GROUP (f->actions));
  goop_test_present (f->window);
  fixture_settle_window (f);
}

void
scene_set_dialog_open (Fixture *f, gboolean open)
{
  GtkWidget *dialog = scene_get (f, "dialog");

  if (open && !gtk_widget_get_parent (dialog))
    adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (f->window));
  else if (!open && gtk_widget_get_parent (dialog))
    adw_dialog_force_close (ADW_DIALOG (dialog));

  fixture_settle_window (f);
}

void
scene_set_sheet_open (Fixture *f, gboolean open)
{
  adw_bottom_sheet_set_open (scene_get (f, "bottom-sheet"), open);
  fixture_settle_window (f);
}

void
scene_set_width (Fixture *f, int width)
{
  /* With the focus inside, a change of breakpoint leaks the window's contents, whichever menus they hold. */
  gtk_window_set_focus (f->window, NULL);
  g_object_set (f->window, "default-width", width, NULL);
  goop_test_wait_until (get_bounds (f->window, f->window).size.width == width);
  fixture_settle_window (f);
}

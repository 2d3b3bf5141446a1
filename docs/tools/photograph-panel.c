/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* photograph-panel FILE makes the manual's filmstrip of a panel. A popover has a surface of its own, so this runs on
 * Mutter and photographs the screen. */

#include "goop-test-gtk.h"
#include "goop.h"

static constexpr int WIDTH = 260;
static constexpr int HEIGHT = 290;

static GMenuModel *
create_model (GtkWidget *widget)
{
  static const char *const sections[][3] = { { "New Window", "Open…", "Save As…" },
                                             { "Preferences", "About Notes" } };
  static const GActionEntry entries[] = { { .name = "choose" } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GMenu *model = g_menu_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), NULL);
  gtk_widget_insert_action_group (widget, "notes", G_ACTION_GROUP (actions));

  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    {
      g_autoptr (GMenu) section = g_menu_new ();

      for (gsize n = 0; n < G_N_ELEMENTS (sections[i]) && sections[i][n]; n++)
        g_menu_append (section, sections[i][n], "notes.choose");
      g_menu_append_section (model, NULL, G_MENU_MODEL (section));
    }

  return G_MENU_MODEL (model);
}

int
main (int argc, char **argv)
{
  static const int frames_between[] = { 4, 2, 2, 4, 30 };

  goop_test_init_gtk (&argc, &argv);
  g_return_val_if_fail (argc == 2, 2);
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11", NULL);

  GtkWidget *menu = g_object_new (GOOP_TYPE_MENU, "icon-name", "open-menu-symbolic", "halign",
                                  GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, "margin-top", 20, NULL);
  g_autoptr (GMenuModel) model = create_model (menu);
  GtkWidget *window = GTK_WIDGET (goop_test_show (menu, WIDTH, HEIGHT));
  graphene_point_t corner = goop_test_locate (window, 0, 0);
  g_autoptr (cairo_surface_t) strip =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH * G_N_ELEMENTS (frames_between), HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (strip);

  goop_menu_set_menu_model (GOOP_MENU (menu), model);
  goop_test_stop_clock ();
  goop_test_click (menu);
  goop_test_wait_until (gtk_widget_get_width (GTK_WIDGET (goop_menu_get_popover (GOOP_MENU (menu)))) > 0);

  for (gsize i = 0; i < G_N_ELEMENTS (frames_between); i++)
    {
      goop_test_step_clock (window, frames_between[i] / 60.0);

      g_autoptr (cairo_surface_t) screen = goop_test_photograph (window);

      cairo_set_source_surface (cr, screen, (double) WIDTH * i - corner.x, -corner.y);
      cairo_rectangle (cr, (double) WIDTH * i, 0, WIDTH, HEIGHT);
      cairo_fill (cr);
    }

  return cairo_surface_write_to_png (strip, argv[1]) != CAIRO_STATUS_SUCCESS;
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* photograph-panel NAME.png makes the manual's filmstrip of a panel, and the animation NAME.gif. A popover has a
 * surface of its own, so this runs on Mutter and photographs the screen. */

#include "film.h"
#include "goop-test-gtk.h"
#include "goop.h"

static constexpr int WIDTH = 360;
static constexpr int HEIGHT = 280;
static constexpr int STRIP_FRAME_WIDTH = 260;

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

/* Photographs the middle of the window into a picture, from `x` on. */
static void
photograph (GtkWidget *window, cairo_surface_t *picture, int x, int width)
{
  g_autoptr (cairo_surface_t) screen = goop_test_photograph (window);
  g_autoptr (cairo_t) cr = cairo_create (picture);
  graphene_point_t corner = goop_test_locate (window, (WIDTH - width) / 2.0, 0);

  cairo_set_source_surface (cr, screen, (double) x - corner.x, -corner.y);
  cairo_rectangle (cr, x, 0, width, HEIGHT);
  cairo_fill (cr);
}

static void
open_panel (GoopMenu *menu)
{
  goop_test_click (GTK_WIDGET (menu));
  goop_test_wait_until (gtk_widget_get_width (GTK_WIDGET (goop_menu_get_popover (menu))) > 0);
}

static void
save_strip (GtkWidget *window, GoopMenu *menu, const char *path)
{
  static const int frames_between[] = { 4, 2, 2, 4, 30 };
  cairo_surface_t *strip = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, STRIP_FRAME_WIDTH * G_N_ELEMENTS (frames_between), HEIGHT);

  open_panel (menu);

  for (int i = 0; i < (int) G_N_ELEMENTS (frames_between); i++)
    {
      goop_test_step_clock (window, frames_between[i] / 60.0);
      photograph (window, strip, STRIP_FRAME_WIDTH * i, STRIP_FRAME_WIDTH);
    }

  film_save_picture (strip, path);
}

/* It photographs `n_moving` frames, and then holds the last one for `n_still` more. */
static void
record (GtkWidget *window, int n_moving, int n_still)
{
  for (int frame = 1; frame <= n_moving; frame++)
    {
      g_autoptr (cairo_surface_t) picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);

      goop_test_step_clock (window, FILM_STEP_SECONDS);
      photograph (window, picture, 0, WIDTH);
      for (int count = frame == n_moving ? n_still : 0; count >= 0; count--)
        film_add_frame (cairo_surface_reference (picture));
    }
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  g_return_val_if_fail (argc == 2 && g_str_has_suffix (argv[1], ".png"), 2);
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11", NULL);

  GoopMenu *menu = g_object_new (GOOP_TYPE_MENU, "icon-name", "open-menu-symbolic", "halign",
                                 GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, "margin-top", 16, NULL);
  g_autoptr (GMenuModel) model = create_model (GTK_WIDGET (menu));
  GtkWidget *window = GTK_WIDGET (goop_test_show (GTK_WIDGET (menu), WIDTH, HEIGHT));
  g_autofree char *animation =
      g_strdup_printf ("%.*s.gif", (int) (strlen (argv[1]) - strlen (".png")), argv[1]);

  goop_menu_set_menu_model (menu, model);
  goop_test_stop_clock ();
  save_strip (window, menu, argv[1]);

  goop_menu_popdown (menu);
  record (window, 22, 30);
  open_panel (menu);
  record (window, 26, 50);
  film_save (animation);
  return 0;
}

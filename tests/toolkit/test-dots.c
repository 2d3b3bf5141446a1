/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-toolkit-fixture.h"

/* The middle of the drop, in pages, for five dots in a row. */
static double
find_drop (GtkWidget *dots)
{
  g_autoptr (cairo_surface_t) picture = goop_test_render_alone (dots);
  double sum = 0;
  int count = 0;

  for (int y = 0; y < cairo_image_surface_get_height (picture); y++)
    for (int x = 0; x < cairo_image_surface_get_width (picture); x++)
      if (toolkit_get_alpha (picture, x, y) > 128)
        {
          sum += x + 0.5;
          count++;
        }

  g_assert_cmpint (count, >, 30);
  return 2 + (sum / count - gtk_widget_get_width (dots) / 2.0) / 15;
}

static void
test_position (void)
{
  GtkWidget *dots = g_object_new (GOOP_TYPE_DOTS, "position", 1.0, "n-pages", 5, NULL);
  GtkWindow *window = toolkit_show (dots);

  g_assert_cmpfloat_with_epsilon (find_drop (dots), 1, 0.05);
  for (int step = 1; step <= 8; step++)
    {
      goop_dots_set_position (GOOP_DOTS (dots), 1 + step / 8.0);
      g_assert_cmpfloat_with_epsilon (find_drop (dots), 1 + step / 8.0, 0.15);
    }

  goop_dots_set_position (GOOP_DOTS (dots), 4);
  g_assert_cmpfloat_with_epsilon (find_drop (dots), 2, 0.05);
  toolkit_step (dots, 0.1);
  g_assert_cmpfloat_with_epsilon (find_drop (dots), 3, 0.6);
  toolkit_settle (dots);
  g_assert_cmpfloat_with_epsilon (find_drop (dots), 4, 0.05);

  goop_test_set_animations (false);
  goop_dots_set_position (GOOP_DOTS (dots), -1e300);
  g_assert_cmpfloat_with_epsilon (find_drop (dots), 0, 0.05);
  gtk_widget_set_direction (dots, GTK_TEXT_DIR_RTL);
  g_assert_cmpfloat_with_epsilon (find_drop (dots), 4, 0.05);
  goop_test_set_animations (true);

  goop_test_assert_refused (goop_dots_set_position (GOOP_DOTS (dots), NAN));
  goop_test_assert_refused (goop_dots_set_n_pages (GOOP_DOTS (dots), 10001));
  goop_test_close (window);
}

static void
test_size (void)
{
  GtkWidget *dots = g_object_new (GOOP_TYPE_DOTS, "n-pages", 5, NULL);
  GtkWindow *window = toolkit_show (dots);

  g_assert_cmpint (gtk_widget_get_width (dots), ==, 87);
  g_assert_cmpint (gtk_widget_get_height (dots), ==, 20);

  goop_test_set_css ("goopdots { font-size: 30px; }");
  gtk_orientable_set_orientation (GTK_ORIENTABLE (dots), GTK_ORIENTATION_VERTICAL);
  goop_test_wait_until (gtk_widget_get_height (dots) == 174);
  g_assert_cmpint (gtk_widget_get_width (dots), ==, 40);
  goop_test_set_css ("");
  goop_test_close (window);
}

static void
store_page (int *stored, guint page)
{
  *stored = (int) page;
}

static void
test_activation (gconstpointer touch)
{
  GtkWidget *dots = g_object_new (GOOP_TYPE_DOTS, "n-pages", 5, "width-request", 200, NULL);
  GtkWindow *window = toolkit_show (dots);
  int page = -1;

  g_signal_connect_swapped (dots, "page-activated", G_CALLBACK (store_page), &page);
  (touch ? goop_test_tap_at : goop_test_click_at) (dots, 20, 10);
  g_assert_cmpint (page, ==, -1);
  (touch ? goop_test_tap_at : goop_test_click_at) (dots, 117, 3);
  g_assert_cmpint (page, ==, 3);
  gtk_widget_set_direction (dots, GTK_TEXT_DIR_RTL);
  (touch ? goop_test_tap_at : goop_test_click_at) (dots, 117, 3);
  g_assert_cmpint (page, ==, 1);
  goop_test_close (window);
}

#ifdef WITH_ADWAITA
static void
test_carousel (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *carousel = g_object_new (ADW_TYPE_CAROUSEL, "width-request", 400, "height-request", 200, NULL);
  GtkWidget *dots = g_object_new (GOOP_TYPE_DOTS, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *stock =
      g_object_new (ADW_TYPE_CAROUSEL_INDICATOR_DOTS, "carousel", carousel, "halign", GTK_ALIGN_CENTER, NULL);

  g_object_bind_property (carousel, "n-pages", dots, "n-pages", G_BINDING_SYNC_CREATE);
  g_object_bind_property (carousel, "position", dots, "position", G_BINDING_SYNC_CREATE);
  for (int i = 0; i < 5; i++)
    adw_carousel_append (ADW_CAROUSEL (carousel), g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (box), carousel);
  gtk_box_append (GTK_BOX (box), dots);
  gtk_box_append (GTK_BOX (box), stock);

  /* libadwaita's own animations must see time pass. */
  goop_test_resume_clock ();

  GtkWindow *window = toolkit_show (box);

  g_assert_cmpint (gtk_widget_get_height (dots), ==, gtk_widget_get_height (stock));
  g_assert_cmpint (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (dots)), ==,
                   gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (stock)));

  goop_test_touch_down (carousel, 380, 100);
  for (int x = 340; x >= 60; x -= 40)
    {
      goop_test_touch_move (carousel, x, 100);
      g_assert_cmpfloat_with_epsilon (find_drop (dots), adw_carousel_get_position (ADW_CAROUSEL (carousel)),
                                      0.15);
    }

  g_assert_cmpfloat_with_epsilon (goop_dots_get_position (GOOP_DOTS (dots)), 0.75, 0.15);
  goop_test_touch_up ();
  goop_test_wait_until (goop_dots_get_position (GOOP_DOTS (dots)) == 1 && !goop_test_is_ticking (dots));
  g_assert_cmpfloat_with_epsilon (find_drop (dots), 1, 0.05);
  goop_test_stop_clock ();
  goop_test_close (window);
}
#endif

int
main (int argc, char **argv)
{
  toolkit_init (&argc, &argv);
  g_test_add_func ("/dots/position", test_position);
  g_test_add_func ("/dots/size", test_size);
  toolkit_add_input_test ("/dots/activation", test_activation);
#ifdef WITH_ADWAITA
  g_test_add_func ("/dots/carousel", test_carousel);
#endif
  return g_test_run ();
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-toolkit-fixture.h"

static double
measure_area (GtkWidget *spinner)
{
  g_autoptr (cairo_surface_t) picture = goop_test_render_alone (spinner);

  return toolkit_measure_area (picture);
}

static bool
moves (GtkWidget *spinner)
{
  g_autoptr (cairo_surface_t) before = goop_test_render_alone (spinner);

  goop_test_step_clock (spinner, 0.1);

  g_autoptr (cairo_surface_t) after = goop_test_render_alone (spinner);

  return goop_test_compare_images (before, after) > 0;
}

/* At every size it is plainly there, in its colour, and stays within its bounds. */
static void
test_sizes (void)
{
  for (int size = 16; size <= 256; size *= 4)
    {
      g_autofree char *css = g_strdup_printf (
          "goopspinner { min-width: %dpx; min-height: %dpx; padding: 2px; color: rgba(255, 0, 0, 0.6); }",
          size, size);
      GtkWidget *spinner = goop_spinner_new ();

      goop_test_set_css (css);

      GtkWindow *window = toolkit_show (spinner);

      for (int step = 0; step < 24; step++)
        {
          g_autoptr (cairo_surface_t) picture = goop_test_render_alone (spinner);
          guint32 strongest = 0;

          for (int y = 0; y < size + 4; y++)
            for (int x = 0; x < size + 4; x++)
              {
                strongest = MAX (strongest, goop_test_get_pixel (picture, x, y));
                if (MIN (x, y) == 0 || MAX (x, y) == size + 3)
                  g_assert_cmpint (toolkit_get_alpha (picture, x, y), ==, 0);
              }

          g_assert_cmphex (strongest, ==, 0x99990000);
          g_assert_cmpfloat (toolkit_measure_area (picture), >, 0.6 * 0.1 * size * size);
          goop_spinner_set_level (GOOP_SPINNER (spinner), step < 16 ? -1 : 1);
          g_assert_true (moves (spinner));
        }

      goop_test_close (window);
    }

  goop_test_set_css ("");
}

static void
test_level (void)
{
  GtkWidget *spinner = g_object_new (GOOP_TYPE_SPINNER, "width-request", 64, "height-request", 64, NULL);
  GtkWindow *window = toolkit_show (spinner);
  double area = 0;

  for (int quarter = 0; quarter <= 4; quarter++)
    {
      goop_spinner_set_level (GOOP_SPINNER (spinner), quarter / 4.0);
      toolkit_step (spinner, 1.5);
      g_assert_cmpfloat (measure_area (spinner), >, 1.1 * area);
      area = measure_area (spinner);
      g_assert_cmpint (moves (spinner), ==, quarter > 0);
      g_assert_cmpint (goop_test_is_ticking (spinner), ==, quarter > 0);
    }

  goop_test_assert_refused (goop_spinner_set_level (GOOP_SPINNER (spinner), 1.5));
  goop_test_assert_refused (goop_spinner_set_level (GOOP_SPINNER (spinner), NAN));
  goop_test_close (window);
}

static void
test_sleeps (void)
{
  GtkWidget *spinner = goop_spinner_new ();
  GtkWindow *window = toolkit_show (spinner);

  gtk_widget_set_opacity (gtk_widget_get_parent (spinner), 0);
  goop_test_wait_until (!goop_test_is_ticking (spinner));
  gtk_widget_set_opacity (gtk_widget_get_parent (spinner), 1);
  goop_test_wait_until (goop_test_is_ticking (spinner));

  goop_test_set_animations (false);
  g_assert_false (goop_test_is_ticking (spinner));
  g_assert_cmpfloat (measure_area (spinner), >, 20);
  goop_test_set_animations (true);
  g_assert_true (moves (spinner));

  gtk_widget_set_visible (spinner, FALSE);
  g_assert_false (goop_test_is_ticking (spinner));
  goop_test_close (window);
}

int
main (int argc, char **argv)
{
  toolkit_init (&argc, &argv);
  g_test_add_func ("/spinner/sizes", test_sizes);
  g_test_add_func ("/spinner/level", test_level);
  g_test_add_func ("/spinner/sleeps", test_sleeps);
  return g_test_run ();
}

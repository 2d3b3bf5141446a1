/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-compat.h"
#include "goop-test-blobs.h"

#include <math.h>

static const GdkRGBA red = { 1, 0, 0, 1 };

static GoopBlobField *
create_empty_field (void)
{
  return g_object_new (GOOP_TYPE_BLOB_FIELD, "n-drifters", 0, "interactive", FALSE, NULL);
}

static gboolean
is_moving (GoopBlobField *field)
{
  cairo_surface_t *first = goop_test_render_alone (GTK_WIDGET (field));
  cairo_surface_t *second;
  int difference;

  goop_test_run_for (60);
  second = goop_test_render_alone (GTK_WIDGET (field));
  difference = goop_test_compare_images (first, second);
  cairo_surface_destroy (first);
  cairo_surface_destroy (second);
  return difference > 0;
}

static void
test_properties (void)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (
      "<interface><object class='GoopBlobField' id='field'>"
      "<property name='n-drifters'>3</property><property name='drifter-radius'>20</property>"
      "<property name='speed'>2</property><property name='paused'>true</property>"
      "<property name='interactive'>false</property><property name='colors'>\n  red\n  #00f\n</property>"
      "<property name='filter'><object class='GoopFilter' id='filter'/></property>"
      "</object></interface>",
      -1);
  GoopBlobField *field = GOOP_BLOB_FIELD (gtk_builder_get_object (builder, "field"));
  guint notifications = 0;

  g_assert_cmpuint (goop_blob_field_get_n_drifters (field), ==, 3);
  g_assert_cmpfloat (goop_blob_field_get_drifter_radius (field), ==, 20);
  g_assert_cmpfloat (goop_blob_field_get_speed (field), ==, 2);
  g_assert_true (goop_blob_field_get_paused (field));
  g_assert_false (goop_blob_field_get_interactive (field));
  g_assert_false (gtk_widget_get_visible (gtk_widget_get_first_child (GTK_WIDGET (field))));
  g_assert_true (G_OBJECT (goop_blob_field_get_filter (field)) == gtk_builder_get_object (builder, "filter"));

  goop_test_count_signal (field, "notify", &notifications);
  for (int i = 0; i < 2; i++)
    g_object_set (field, "n-drifters", 5, "drifter-radius", -1.0, "speed", 0.5, "paused", FALSE,
                  "interactive", TRUE, "colors", NULL, NULL);
  g_assert_cmpuint (notifications, ==, 6);

  /* Its own colours may be handed back to it. */
  goop_blob_field_set_colors (field, goop_blob_field_get_colors (field) + 1);
  g_assert_cmpuint (g_strv_length ((GStrv) goop_blob_field_get_colors (field)), ==, 4);

  goop_blob_field_set_filter (field, NULL);
  g_assert_cmpint (goop_filter_get_composite (goop_blob_field_get_filter (field)), ==, GOOP_COMPOSITE_NONE);
}

static void
test_bad_values (void)
{
  GoopBlobField *field = create_empty_field ();
  guint id = goop_blob_field_add_blob (field, 10, 20, 30, NULL);
  double x;

  for (int i = 0; i < 7; i++)
    g_test_expect_message ("Goop", G_LOG_LEVEL_CRITICAL, "*");
  g_test_expect_message ("Goop", G_LOG_LEVEL_CRITICAL, "*bleu*not a colour*");

  g_assert_cmpuint (goop_blob_field_add_blob (field, NAN, 0, 10, NULL), ==, 0);
  g_assert_cmpuint (goop_blob_field_add_blob (field, 0, 0, -1, NULL), ==, 0);
  g_assert_cmpuint (goop_blob_field_add_blob (field, 0, 0, 10, &(GdkRGBA){ NAN, 0, 0, 1 }), ==, 0);
  g_assert_false (goop_blob_field_move_blob (field, id, 0, INFINITY));
  goop_blob_field_set_speed (field, NAN);
  goop_blob_field_set_drifter_radius (field, NAN);
  goop_blob_field_set_n_drifters (field, 100001);
  goop_blob_field_set_colors (field, (const char *[]){ "red", "bleu", NULL });
  g_test_assert_expected_messages ();

  g_assert_true (goop_blob_field_get_blob (field, id, &x, NULL, NULL));
  g_assert_cmpfloat (x, ==, 10);
  g_assert_cmpuint (goop_blob_field_get_n_blobs (field), ==, 1);
  g_assert_cmpfloat (goop_blob_field_get_speed (field), ==, 1);
  g_assert_cmpstr (goop_blob_field_get_colors (field)[0], !=, "red");
  goop_test_assert_finalized (field);
}

static void
test_add_move_remove (void)
{
  GoopBlobField *field = create_empty_field ();
  GtkWindow *window = goop_test_show (GTK_WIDGET (field), 400, 300);
  guint first, second;
  GdkRGBA css_color;

  goop_blob_field_set_colors (field, (const char *[]){ "blue", NULL });
  first = goop_blob_field_add_blob (field, 100, 150, 40, &red);
  second = goop_blob_field_add_blob (field, 300, 150, 40, NULL);
  wait_for_rest (field);
  g_assert_cmphex (get_pixel (field, 100, 150), ==, RED);
  g_assert_cmphex (get_pixel (field, 300, 150), ==, BLUE);
  g_assert_cmphex (get_pixel (field, 143, 150), ==, 0);

  /* Goo bridges a gap of 6 pixels, unless the filter has no blur. */
  g_assert_true (goop_blob_field_move_blob (field, second, 186, 150));
  g_assert_cmphex (get_pixel (field, 143, 150) >> 24, ==, 0xff);
  g_assert_cmphex (get_pixel (field, 300, 150), ==, 0);
  goop_filter_set_sigma (goop_blob_field_get_filter (field), 0);
  g_assert_cmphex (get_pixel (field, 143, 150), ==, 0);

  g_assert_true (goop_blob_field_remove_blob (field, first));
  g_assert_false (goop_blob_field_remove_blob (field, first));
  g_assert_false (goop_blob_field_move_blob (field, first, 0, 0));
  g_assert_cmpuint (goop_blob_field_get_n_blobs (field), ==, 1);
  wait_for_rest (field);
  g_assert_cmphex (get_pixel (field, 100, 150), ==, 0);
  g_assert_cmphex (get_pixel (field, 186, 150), ==, BLUE);

  goop_blob_field_set_colors (field, (const char *[]){ NULL });
  goop_widget_get_color (GTK_WIDGET (field), &css_color);
  g_assert_cmpuint (get_pixel (field, 186, 150) & 0xff, ==, lroundf (255 * css_color.blue));
  g_assert_cmpuint (get_pixel (field, 186, 150) >> 16 & 0xff, ==, lroundf (255 * css_color.red));

  goop_blob_field_remove_all (field);
  wait_for_rest (field);
  g_assert_cmphex (get_pixel (field, 186, 150), ==, 0);
  goop_test_close (window);
}

static void
test_radius_and_color (void)
{
  GoopBlobField *field = create_empty_field ();
  guint id = goop_blob_field_add_blob (field, 100, 100, 30, NULL);
  GtkWindow *window = goop_test_show (GTK_WIDGET (field), 200, 200);
  double radius;
  GdkRGBA color;

  goop_blob_field_set_colors (field, (const char *[]){ "blue", NULL });
  wait_for_rest (field);
  g_assert_cmphex (get_pixel (field, 150, 100), ==, 0);
  g_assert_true (goop_blob_field_set_blob_radius (field, id, 70));
  g_assert_cmphex (get_pixel (field, 150, 100), ==, BLUE);
  g_assert_true (goop_blob_field_set_blob_color (field, id, &red));
  g_assert_cmphex (get_pixel (field, 150, 100), ==, RED);

  goop_test_assert_refused (goop_blob_field_set_blob_radius (field, id, NAN));
  goop_test_assert_refused (goop_blob_field_set_blob_color (field, id, &(GdkRGBA){ 0, 0, 0, NAN }));
  g_assert_true (goop_blob_field_get_blob (field, id, NULL, NULL, &radius));
  g_assert_cmpfloat (radius, ==, 70);
  g_assert_true (goop_blob_field_get_blob_color (field, id, &color));
  g_assert_true (gdk_rgba_equal (&color, &red));

  g_assert_true (goop_blob_field_set_blob_color (field, id, NULL));
  g_assert_cmphex (get_pixel (field, 150, 100), ==, BLUE);
  g_assert_true (goop_blob_field_get_blob_color (field, id, &color));
  g_assert_true (gdk_rgba_equal (&color, &(GdkRGBA){ 0, 0, 1, 1 }));

  goop_blob_field_remove_blob (field, id);
  g_assert_false (goop_blob_field_set_blob_radius (field, id, 10));
  g_assert_false (goop_blob_field_set_blob_color (field, id, &red));
  g_assert_false (goop_blob_field_get_blob_color (field, id, &color));
  goop_test_close (window);
}

static void
test_colors_in_ui_file (void)
{
  const char *const names[] = { "gold", "#123", "rgba(10, 20, 30, 0.4)", "hsl(120, 50%, 50%)" };
  g_autofree char *ui = g_strdup_printf ("<interface><object class='GoopBlobField' id='field'>"
                                         "<property name='colors'>\n  %s\n  %s\n  %s\n  %s\n</property>"
                                         "</object></interface>",
                                         names[0], names[1], names[2], names[3]);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (ui, -1);
  GoopBlobField *field = GOOP_BLOB_FIELD (gtk_builder_get_object (builder, "field"));

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      GdkRGBA expected, color;

      g_assert_true (gdk_rgba_parse (&expected, names[i]));
      goop_blob_field_get_blob_color (field, goop_blob_field_add_blob (field, 0, 0, 1, NULL), &color);
      g_assert_true (gdk_rgba_equal (&color, &expected));
    }
}

/* The part of the field that is goo. */
static double
measure_coverage (GoopBlobField *field)
{
  g_autoptr (cairo_surface_t) picture = goop_test_render_alone (GTK_WIDGET (field));
  int width = cairo_image_surface_get_width (picture);
  int height = cairo_image_surface_get_height (picture);
  double sum = 0;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      sum += (goop_test_get_pixel (picture, x, y) >> 24) / 255.;

  return sum / (width * height);
}

/* A translucent colour gives the goo of an opaque one, faded, wherever the colour comes from. */
static void
test_translucent_colors (void)
{
  GoopBlobField *field = create_empty_field ();
  guint first = goop_blob_field_add_blob (field, 100, 100, 40, &red);
  guint second = goop_blob_field_add_blob (field, 170, 100, 40, &red);
  GtkWindow *window = goop_test_show (GTK_WIDGET (field), 300, 200);
  double opaque = measure_coverage (field);

  goop_blob_field_set_colors (field, (const char *[]){ "rgba(255, 0, 0, 0.4)", NULL });
  goop_blob_field_set_blob_color (field, first, &(GdkRGBA){ 1, 0, 0, 0.4F });
  goop_blob_field_set_blob_color (field, second, NULL);

  /* In each blob, and where they overlap. */
  for (int x = 100; x <= 170; x += 35)
    g_assert_cmphex (get_pixel (field, x, 100), ==, 0x66660000);
  g_assert_cmpfloat_with_epsilon (measure_coverage (field) / opaque, 0.4, 0.005);

  goop_blob_field_set_blob_color (field, second, &red);
  goop_blob_field_move_blob (field, second, 250, 100);
  g_assert_cmphex (get_pixel (field, 100, 100), ==, 0x66660000);
  g_assert_cmphex (get_pixel (field, 250, 100), ==, RED);
  goop_test_close (window);
}

static void
test_automatic_radius_shows (void)
{
  const int sizes[][2] = { { 480, 320 }, { 40, 40 }, { 600, 30 } };
  const guint counts[] = { 1, 14, 200, 2000, 20000 };
  const double filters[][2] = { { 12, 9 }, { 4, 9 }, { 30, 9 }, { 12, 14 } }; /* sigma and offset */

  goop_test_set_animations (FALSE);

  for (gsize size = 0; size < G_N_ELEMENTS (sizes); size++)
    {
      GoopBlobField *field = create_empty_field ();
      GtkWindow *window = goop_test_show (GTK_WIDGET (field), sizes[size][0], sizes[size][1]);

      for (gsize count = 0; count < G_N_ELEMENTS (counts); count++)
        for (gsize filter = 0; filter < G_N_ELEMENTS (filters); filter++)
          {
            g_object_set (goop_blob_field_get_filter (field), "sigma", filters[filter][0], "offset",
                          filters[filter][1], NULL);
            goop_blob_field_set_n_drifters (field, counts[count]);
            wait_for_rest (field);

            double coverage = measure_coverage (field);

            g_test_message ("%dx%d, %u drifters, sigma %g, offset %g: %.3f", sizes[size][0], sizes[size][1],
                            counts[count], filters[filter][0], filters[filter][1], coverage);
            g_assert_cmpfloat (coverage, >, 0.02);
          }

      goop_test_close (window);
    }

  goop_test_set_animations (TRUE);
}

/* Random edits, seen and unseen, against a plain list of which blobs there should be. */
static void
test_ids_survive_edits (void)
{
  GoopBlobField *field = create_empty_field ();
  GtkWindow *window = goop_test_show (GTK_WIDGET (field), 100, 100);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (guint));

  for (int step = 0; step < 5000; step++)
    {
      guint id;
      double x;

      if (step % 500 == 0)
        {
          gtk_widget_set_visible (GTK_WIDGET (field), step % 1000 == 0);
          goop_test_wait_for_frame (GTK_WIDGET (window));
        }

      if (ids->len == 0 || g_test_rand_bit ())
        {
          id = goop_blob_field_add_blob (field, 0, 0, 5, NULL);
          goop_blob_field_move_blob (field, id, id, 0);
          g_array_append_val (ids, id);
        }
      else
        {
          guint index = g_test_rand_int_range (0, (int) ids->len);

          id = g_array_index (ids, guint, index);
          g_assert_true (goop_blob_field_get_blob (field, id, &x, NULL, NULL));
          g_assert_cmpfloat (x, ==, id);
          g_assert_true (goop_blob_field_remove_blob (field, id));
          g_array_remove_index_fast (ids, index);
        }

      g_assert_cmpuint (goop_blob_field_get_n_blobs (field), ==, ids->len);
    }

  goop_test_close (window);
}

static void
assert_still (GoopBlobField *field)
{
  wait_for_rest (field);
  g_assert_false (is_moving (field));
  goop_test_wait_until (goop_test_count_frames (GTK_WIDGET (field), 100) == 0);
}

static void
test_holds_still (void)
{
  GoopBlobField *field = GOOP_BLOB_FIELD (goop_blob_field_new ());
  GtkWindow *window = goop_test_show (GTK_WIDGET (field), 400, 300);

  g_assert_true (is_moving (field));
  goop_blob_field_set_paused (field, TRUE);
  assert_still (field);
  goop_blob_field_set_paused (field, FALSE);
  g_assert_true (is_moving (field));

  goop_test_set_animations (FALSE);
  assert_still (field);
  goop_test_set_animations (TRUE);
  g_assert_true (is_moving (field));

  goop_blob_field_set_speed (field, 0);
  assert_still (field);
  goop_blob_field_set_speed (field, 1);
  goop_blob_field_set_n_drifters (field, 0);
  assert_still (field);
  goop_test_close (window);
}

static void
test_costs_nothing_unseen (void)
{
  GtkWidget *field = goop_blob_field_new ();
  GtkAdjustment *scroll;
  GtkWindow *window = show_scrolled (field, 2000, &scroll);

  g_assert_cmpuint (goop_memory_get_held (), >, 0);
  gtk_adjustment_set_value (scroll, 1000);
  goop_test_wait_until (goop_memory_get_held () == 0);
  g_assert_false (goop_test_is_ticking (field));

  gtk_adjustment_set_value (scroll, 0);
  g_assert_cmphex (get_pixel (field, 250, 160) >> 24, ==, 0xff);
  g_assert_true (goop_test_is_ticking (field));

  gtk_widget_set_visible (field, FALSE);
  goop_test_wait_until (goop_memory_get_held () == 0);
  g_assert_false (goop_test_is_ticking (field));
  goop_test_close (window);
}

static void
test_steady_frames (void)
{
  GtkWidget *field = goop_blob_field_new ();
  GtkWindow *window = goop_test_show (field, 500, 400);

  assert_steady_frames_allocate_nothing (field);
  goop_test_close (window);
}

static void
test_unfiltered_without_memory (void)
{
  GoopBlobField *field = create_empty_field ();
  GtkWindow *window;

  goop_blob_field_add_blob (field, 100, 100, 60, &red);
  goop_memory_set_limit (4096);
  window = goop_test_show (GTK_WIDGET (field), 200, 200);
  g_assert_cmphex (get_pixel (field, 100, 100), ==, RED);
  goop_memory_set_limit (G_MAXSSIZE);
  goop_test_close (window);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);

  g_test_add_func ("/blob-field/properties", test_properties);
  g_test_add_func ("/blob-field/bad-values", test_bad_values);
  g_test_add_func ("/blob-field/add-move-remove", test_add_move_remove);
  g_test_add_func ("/blob-field/radius-and-color", test_radius_and_color);
  g_test_add_func ("/blob-field/colors-in-ui-file", test_colors_in_ui_file);
  g_test_add_func ("/blob-field/translucent-colors", test_translucent_colors);
  g_test_add_func ("/blob-field/automatic-radius-shows", test_automatic_radius_shows);
  g_test_add_func ("/blob-field/ids-survive-edits", test_ids_survive_edits);
  g_test_add_func ("/blob-field/holds-still", test_holds_still);
  g_test_add_func ("/blob-field/costs-nothing-unseen", test_costs_nothing_unseen);
  g_test_add_func ("/blob-field/steady-frames", test_steady_frames);
  g_test_add_func ("/blob-field/unfiltered-without-memory", test_unfiltered_without_memory);

  return g_test_run ();
}

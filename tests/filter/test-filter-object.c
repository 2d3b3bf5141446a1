/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* GoopFilter as an object: its properties, in code and in UI files, and its life. */

#include "filter-pictures.h"
#include "filter-reference.h"
#include "goop-canvas.h"
#include "goop-filter-private.h"
#include "goop-memory.h"
#include "goop-test-gtk.h"

#include <math.h>

static void
assert_outline_color (GoopFilter *filter, guint32 rrggbbaa)
{
  const GdkRGBA *color = goop_filter_get_outline_color (filter);
  const float channels[] = { color->alpha, color->blue, color->green, color->red };

  for (int i = 0; i < 4; i++)
    g_assert_cmpfloat_with_epsilon (channels[i], (rrggbbaa >> 8 * i & 255) / 255., 1e-6);

  g_assert_cmpmem (&goop_filter_get_settings (filter)->outline_color, sizeof (GoopColor), color,
                   sizeof *color);
}

static void
test_properties (void)
{
  GoopFilter *filter = goop_filter_new ();
  guint n_notified = 0;

  g_assert_cmpfloat (goop_filter_get_sigma (filter), ==, 12);
  g_assert_cmpfloat (goop_filter_get_sharpness (filter), ==, 20);
  g_assert_cmpfloat (goop_filter_get_offset (filter), ==, 9);
  g_assert_cmpfloat (goop_filter_get_padding (filter), ==, -1);
  g_assert_cmpfloat (goop_filter_get_outline_width (filter), ==, 0);
  g_assert_cmpint (goop_filter_get_composite (filter), ==, GOOP_COMPOSITE_ATOP);
  g_assert_cmpint (goop_filter_get_color_space (filter), ==, GOOP_COLOR_SPACE_SRGB);
  assert_outline_color (filter, 0x000000ff);

  goop_test_count_signal (filter, "notify", &n_notified);
  for (int round = 0; round < 2; round++)
    g_object_set (filter, "sigma", 3., "sharpness", 4., "offset", 5., "padding", 6., "outline-width", 7.,
                  "composite", GOOP_COMPOSITE_NONE, "color-space", GOOP_COLOR_SPACE_LINEAR_RGB,
                  "outline-color", &(GdkRGBA){ 1, 0, 0, 0.4F }, NULL);
  g_assert_cmpuint (n_notified, ==, 8);

  GoopFilter *copy = goop_filter_copy (filter);

  g_assert_cmpfloat (goop_filter_get_padding (copy), ==, 6);
  assert_outline_color (copy, 0xff000066);
  goop_filter_set_outline_color (copy, NULL);
  assert_outline_color (copy, 0x000000ff);
  goop_test_assert_finalized (copy);
  goop_test_assert_finalized (filter);
}

static void
test_bad_values (void)
{
  void (*const setters[]) (GoopFilter *,
                           double) = { goop_filter_set_sigma,         goop_filter_set_sharpness,
                                       goop_filter_set_offset,        goop_filter_set_padding,
                                       goop_filter_set_outline_width, goop_filter_set_crisp_sigma };
  const double values[] = { NAN, INFINITY, -2, 2001 };
  g_autoptr (GoopFilter) filter = goop_filter_new ();
  guint n_notified = 0;

  goop_test_count_signal (filter, "notify", &n_notified);

  for (gsize i = 0; i < G_N_ELEMENTS (setters) * G_N_ELEMENTS (values); i++)
    {
      g_test_expect_message ("Goop", G_LOG_LEVEL_CRITICAL, "*");
      setters[i / G_N_ELEMENTS (values)](filter, values[i % G_N_ELEMENTS (values)]);
      g_test_assert_expected_messages ();
    }

  g_assert_cmpuint (n_notified, ==, 0);
}

static void
test_accessors_match_their_properties (void)
{
  const struct
  {
    const char *name;
    double (*get) (GoopFilter *);
    void (*set) (GoopFilter *, double);
  } numbers[] = {
    { "sigma", goop_filter_get_sigma, goop_filter_set_sigma },
    { "sharpness", goop_filter_get_sharpness, goop_filter_set_sharpness },
    { "offset", goop_filter_get_offset, goop_filter_set_offset },
    { "padding", goop_filter_get_padding, goop_filter_set_padding },
    { "outline-width", goop_filter_get_outline_width, goop_filter_set_outline_width },
  };
  g_autoptr (GoopFilter) filter = goop_filter_new ();

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      double value;

      numbers[i].set (filter, 30 + i);
      g_object_get (filter, numbers[i].name, &value, NULL);
      g_assert_cmpfloat (value, ==, 30 + i);
      g_object_set (filter, numbers[i].name, 40. + i, NULL);
      g_assert_cmpfloat (numbers[i].get (filter), ==, 40 + i);
    }

  g_autoptr (GdkRGBA) color = NULL;
  GoopComposite composite;
  GoopColorSpace color_space;

  goop_filter_set_composite (filter, GOOP_COMPOSITE_NONE);
  goop_filter_set_color_space (filter, GOOP_COLOR_SPACE_LINEAR_RGB);
  goop_filter_set_outline_color (filter, &(GdkRGBA){ 0, 1, 0, 1 });
  g_object_get (filter, "composite", &composite, "color-space", &color_space, "outline-color", &color, NULL);
  g_assert_cmpint (composite, ==, GOOP_COMPOSITE_NONE);
  g_assert_cmpint (color_space, ==, GOOP_COLOR_SPACE_LINEAR_RGB);
  g_assert_true (gdk_rgba_equal (color, &(GdkRGBA){ 0, 1, 0, 1 }));
}

static void
test_colors_in_ui_files (void)
{
  const struct
  {
    const char *text;
    guint32 color;
  } cases[] = {
    { "#f80", 0xff8800ff },      { "#F80c", 0xff8800cc }, { "#3584e4", 0x3584e4ff },
    { "#3584E480", 0x3584e480 }, { "gold", 0xffd700ff },  { "rgba(255, 0, 51, 0.4)", 0xff003366 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *xml = g_strdup_printf ("<interface><object class='GoopFilter' id='filter'>"
                                              "<property name='outline-color'>%s</property>"
                                              "</object></interface>",
                                              cases[i].text);
      g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (xml, -1);

      assert_outline_color (GOOP_FILTER (gtk_builder_get_object (builder, "filter")), cases[i].color);
    }
}

/* The builder finds the type by name, so this is free of the warnings of the GTKs that deprecate it. */
static void
test_color_button_binds (void)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_string ("<interface><object class='GtkColorButton' id='button'/></interface>", -1);
  GObject *button = gtk_builder_get_object (builder, "button");
  g_autoptr (GoopFilter) filter = goop_filter_new ();
  g_autoptr (GdkRGBA) shown = NULL;

  g_object_bind_property (filter, "outline-color", button, "rgba", G_BINDING_BIDIRECTIONAL);
  g_object_set (button, "rgba", &(GdkRGBA){ 1, 0, 1, 1 }, NULL);
  assert_outline_color (filter, 0xff00ffff);

  goop_filter_set_outline_color (filter, &(GdkRGBA){ 0, 1, 0, 1 });
  g_object_get (button, "rgba", &shown, NULL);
  g_assert_true (gdk_rgba_equal (shown, &(GdkRGBA){ 0, 1, 0, 1 }));
}

static void
test_apply (void)
{
  GoopFilter *filter = g_object_new (GOOP_TYPE_FILTER, "sigma", 5., "offset", 4., NULL);
  g_autoptr (cairo_surface_t) source = picture_new (PICTURE_SWARM, 90, 100, 1, 5);
  g_autoptr (cairo_surface_t) result = picture_new_guarded (90, 100, 0, FALSE);

  g_assert_true (goop_filter_apply (filter, source, result, NULL));
  g_assert_cmpfloat (reference_measure_error (goop_filter_get_settings (filter), source, result), <=, 3);
  g_assert_cmpuint (goop_memory_get_held (), >, 0);
  goop_test_assert_finalized (filter);
  g_assert_cmpuint (goop_memory_get_held (), ==, 0);
}

/* Along a gently slanted edge, a jagged cut has too few half-covered pixels, and a blurred one too many. */
static void
test_crisp_edge (void)
{
  const double sigmas[] = { 0, 0.3, 1, 2, 3, 6, 12, 40 };
  g_autoptr (GoopFilter) filter = goop_filter_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (sigmas); i++)
    {
      g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 500, 400);
      g_autoptr (cairo_t) cr = cairo_create (surface);
      double width = 0, depth = 0;

      cairo_translate (cr, 250, 200);
      cairo_rotate (cr, 0.1);
      cairo_rectangle (cr, -1000, 0, 2000, 1000);
      cairo_fill (cr);
      goop_filter_set_crisp_sigma (filter, sigmas[i]);
      g_assert_true (goop_filter_apply (filter, surface, surface, NULL));

      for (int x = 200; x < 300; x++)
        for (int y = 180; y < 220; y++)
          {
            double alpha = (goop_test_get_pixel (surface, x, y) >> 24) / 255.;

            /* Across a linear ramp, 6 a (1 - a) adds up to the ramp's width. */
            width += 6 * alpha * (1 - alpha) / 100;
            depth += alpha / 100;
          }

      g_assert_cmpfloat (width, >, 0.95);
      g_assert_cmpfloat (width, <, 2);
      g_assert_cmpfloat_with_epsilon (depth, 20, 0.1);
    }
}

static void
test_crisp_follows_sigma (void)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (
      "<interface><object class='GoopFilter' id='filter'><property name='crisp'>true</property>"
      "<property name='sigma'>3</property></object></interface>",
      -1);
  g_autoptr (GoopFilter) filter = goop_filter_copy (GOOP_FILTER (gtk_builder_get_object (builder, "filter")));
  guint n_notified = 0;

  g_assert_cmpfloat (goop_filter_get_sharpness (filter), ==, 6);
  g_assert_cmpfloat (goop_filter_get_offset (filter), ==, 2.5);

  goop_test_count_signal (filter, "notify", &n_notified);
  for (int round = 0; round < 2; round++)
    goop_filter_set_sigma (filter, 500);
  g_assert_cmpuint (n_notified, ==, 3);
  g_assert_cmpfloat (goop_filter_get_sharpness (filter), ==, 1000);

  goop_filter_set_sharpness (filter, 1000);
  g_assert_true (goop_filter_get_crisp (filter));
  goop_filter_set_offset (filter, 7);
  g_assert_false (goop_filter_get_crisp (filter));
  goop_filter_set_sigma (filter, 4);
  g_assert_cmpfloat (goop_filter_get_offset (filter), ==, 7);
}

static void
rewrite_properties (gpointer object)
{
  guint count;
  g_autofree GParamSpec **properties = g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &count);

  for (guint i = 0; i < count; i++)
    {
      g_auto (GValue) value = G_VALUE_INIT;

      g_object_get_property (object, properties[i]->name, &value);
      g_object_set_property (object, properties[i]->name, &value);
    }
}

static void
test_after_dispose (void)
{
  GoopFilter *filter = goop_filter_new ();
  GoopCanvas *canvas = goop_canvas_new (filter);
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 100, 100);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  g_assert_true (goop_canvas_begin (canvas, 0, 0, 100, 100, 1, NULL));
  g_object_run_dispose (G_OBJECT (filter));
  g_object_run_dispose (G_OBJECT (canvas));
  rewrite_properties (filter);
  rewrite_properties (canvas);

  goop_canvas_set_color (canvas, 1, 0, 0, 1);
  goop_canvas_add_disc (canvas, 50, 50, goop_filter_get_source_radius (filter, 40));
  g_assert_nonnull (goop_canvas_get_context (canvas));
  g_assert_true (goop_canvas_paint (canvas, cr, NULL));
  g_assert_true (goop_canvas_begin (canvas, 0, 0, 100, 100, 1, NULL));
  g_assert_true (goop_filter_apply (filter, surface, surface, NULL));
  g_assert_cmphex (goop_test_get_pixel (surface, 50, 50), ==, 0xffff0000);
  g_assert_cmpfloat (goop_filter_get_reach (filter), >, 0);

  goop_test_assert_finalized (goop_filter_copy (filter));
  goop_test_assert_finalized (canvas);
  goop_test_assert_finalized (filter);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);

  g_test_add_func ("/filter-object/properties", test_properties);
  g_test_add_func ("/filter-object/bad-values", test_bad_values);
  g_test_add_func ("/filter-object/accessors-match-their-properties", test_accessors_match_their_properties);
  g_test_add_func ("/filter-object/colors-in-ui-files", test_colors_in_ui_files);
  g_test_add_func ("/filter-object/color-button-binds", test_color_button_binds);
  g_test_add_func ("/filter-object/apply", test_apply);
  g_test_add_func ("/filter-object/crisp-edge", test_crisp_edge);
  g_test_add_func ("/filter-object/crisp-follows-sigma", test_crisp_follows_sigma);
  g_test_add_func ("/filter-object/after-dispose", test_after_dispose);

  return g_test_run ();
}

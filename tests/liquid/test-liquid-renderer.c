/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The public renderer, with no display. test-liquid-frame.c looks closely at the pictures. */

#include "goop.h"

#include "goop-memory.h"
#include "goop-test.h"

#include <math.h>

static cairo_surface_t *
render_droplet (GoopLiquidRenderer *renderer, float tint)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 41, 41);
  float positions[2 * 20];
  float tints[20];

  /* Twenty in one place are deep enough to show the body's colour. */
  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      positions[i] = 20.5F;
      tints[i / 2] = tint;
    }

  g_assert_true (goop_liquid_renderer_render (renderer, surface, positions, G_N_ELEMENTS (positions), tints,
                                              G_N_ELEMENTS (tints), NULL));
  return surface;
}

/* All but the last two are forms that the first release took, with the pixels that they gave there. */
static void
test_ui_colors (void)
{
  static const struct
  {
    const char *text;
    guint32 pixel;
  } colors[] = {
    { "#f80", 0xffff8800 },      { "#f506", 0x66662200 }, { "#FDB321", 0xfffdb321 },
    { "#ff550066", 0x66662200 }, { "gold", 0xffffd700 },  { "rgba(255,85,0,0.4)", 0x66662200 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (colors); i++)
    for (int meniscus = 0; meniscus <= 1; meniscus++)
      {
        g_autofree char *ui =
            g_markup_printf_escaped ("<interface><object class='GoopLiquidRenderer' id='renderer'>"
                                     "  <property name='%s'>%s</property>"
                                     "</object></interface>",
                                     meniscus ? "meniscus-color" : "color", colors[i].text);
        g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (ui, -1);
        g_autoptr (cairo_surface_t) surface = render_droplet (
            GOOP_LIQUID_RENDERER (gtk_builder_get_object (builder, "renderer")), (float) meniscus);

        g_assert_cmphex (goop_test_get_pixel (surface, 20, 20), ==, colors[i].pixel);
      }
}

static void
test_properties (void)
{
  const double radii[] = { 0, -1, NAN, 201 };
  const GdkRGBA red = { 1, 0, 0, 1 };
  const GdkRGBA glass = { 0, 1, 0, 0.5F };
  GoopLiquidRenderer *renderer = goop_liquid_renderer_new ();
  g_autoptr (cairo_surface_t) before = render_droplet (renderer, 0);
  g_autoptr (GdkRGBA) color = NULL;
  guint n_notifications = 0;

  g_assert_cmphex (goop_test_get_pixel (before, 20, 20), ==, 0xff219ef5);
  goop_test_count_signal (renderer, "notify", &n_notifications);

  for (int i = 0; i < 2; i++)
    g_object_set (renderer, "radius", 7.0, "meniscus-width", 0.25, "color", &red, "meniscus-color", &glass,
                  NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (radii); i++)
    goop_test_assert_refused (goop_liquid_renderer_set_radius (renderer, radii[i]));

  g_object_get (renderer, "meniscus-color", &color, NULL);
  g_assert_cmpuint (n_notifications, ==, 4);
  g_assert_cmpfloat (goop_liquid_renderer_get_radius (renderer), ==, 7);
  g_assert_cmpfloat (goop_liquid_renderer_get_meniscus_width (renderer), ==, 0.25);
  g_assert_true (gdk_rgba_equal (goop_liquid_renderer_get_color (renderer), &red));
  g_assert_true (gdk_rgba_equal (color, &glass));

  g_object_set (renderer, "radius", 3.0, "meniscus-width", 0.5, "color", NULL, "meniscus-color", NULL, NULL);

  g_autoptr (cairo_surface_t) after = render_droplet (renderer, 0);

  g_assert_cmpint (goop_test_compare_images (before, after), ==, 0);
  goop_test_assert_finalized (renderer);
  g_assert_cmpuint (goop_memory_get_held (), ==, 0);
}

static void
test_errors (void)
{
  static const struct
  {
    gsize n_position_values, n_tints;
    int code;
  } cases[] = {
    { 3, 0, GOOP_ERROR_INVALID_VALUE },
    { 4, 1, GOOP_ERROR_INVALID_VALUE },
    { 2 * GOOP_LIQUID_MAX_DROPLETS + 2, 0, GOOP_ERROR_TOO_LARGE },
  };
  g_autoptr (GoopLiquidRenderer) renderer = goop_liquid_renderer_new ();
  g_autoptr (cairo_surface_t) surface = render_droplet (renderer, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree float *values = g_new0 (float, cases[i].n_position_values);
      g_autoptr (GError) error = NULL;

      g_assert_false (goop_liquid_renderer_render (renderer, surface, values, cases[i].n_position_values,
                                                   values, cases[i].n_tints, &error));
      g_assert_error (error, GOOP_ERROR, cases[i].code);
      g_assert_cmphex (goop_test_get_pixel (surface, 20, 20), ==, 0xff219ef5);
    }
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);
  g_type_ensure (GOOP_TYPE_LIQUID_RENDERER);

  g_test_add_func ("/liquid-renderer/ui-colors", test_ui_colors);
  g_test_add_func ("/liquid-renderer/properties", test_properties);
  g_test_add_func ("/liquid-renderer/errors", test_errors);

  return g_test_run ();
}

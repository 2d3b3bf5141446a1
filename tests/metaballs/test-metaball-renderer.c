/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The public renderer, with no display. test-metaball-frame.c and test-metaball-field.c check its pictures. */

#include "goop-memory.h"
#include "goop-test.h"
#include "goop.h"

#include <math.h>

#if __has_feature(address_sanitizer)
#include <sanitizer/lsan_interface.h>
#else
#define __lsan_disable()
#define __lsan_enable()
#endif

static const float balls[] = { 10, 10, 4, 30, 10, 4, 50, 10, 4 };
static const GdkRGBA colors[] = { { 1, 0, 0, 1 }, { 0, 1, 0, 0.2F } };

static void
test_properties (void)
{
  GoopMetaballRenderer *renderer = goop_metaball_renderer_new ();
  guint n_changes = 0;

  goop_test_count_signal (renderer, "notify", &n_changes);

  for (int repeat = 0; repeat < 2; repeat++)
    g_object_set (renderer, "kernel", GOOP_METABALL_KERNEL_OMURA, "blend", GOOP_METABALL_BLEND_PRODUCT,
                  "style", GOOP_METABALL_STYLE_OUTLINE, "outline-width", 3.5, NULL);

  goop_test_assert_refused (goop_metaball_renderer_set_outline_width (renderer, NAN));
  goop_test_assert_refused (goop_metaball_renderer_set_outline_width (renderer, -1));
  goop_test_assert_refused (goop_metaball_renderer_set_kernel (renderer, (GoopMetaballKernel) 4));
  goop_test_assert_refused (goop_metaball_renderer_set_blend (renderer, (GoopMetaballBlend) -1));
  goop_test_assert_refused (goop_metaball_renderer_set_style (renderer, (GoopMetaballStyle) 3));

  g_assert_cmpuint (n_changes, ==, 4);
  g_assert_cmpint (goop_metaball_renderer_get_kernel (renderer), ==, GOOP_METABALL_KERNEL_OMURA);
  g_assert_cmpint (goop_metaball_renderer_get_blend (renderer), ==, GOOP_METABALL_BLEND_PRODUCT);
  g_assert_cmpint (goop_metaball_renderer_get_style (renderer), ==, GOOP_METABALL_STYLE_OUTLINE);
  g_assert_cmpfloat (goop_metaball_renderer_get_outline_width (renderer), ==, 3.5);
  goop_test_assert_finalized (renderer);
}

static void
test_bands (void)
{
  g_autoptr (GoopMetaballRenderer) renderer = goop_metaball_renderer_new ();
  g_autoptr (GVariant) sorted =
      g_variant_ref_sink (g_variant_new_parsed ("[(.5, 0., 0., 1., 1.), (2., 1., 0., 0., .5)]"));
  g_autoptr (GVariant) bands = NULL;
  const GdkRGBA blue = { 0, 0, 1, 1 };
  guint n_changes = 0;

  goop_test_count_signal (renderer, "notify::bands", &n_changes);
  goop_metaball_renderer_set_bands (renderer, g_variant_new_parsed ("[(2., 1., 0., 0., .5)]"));
  goop_metaball_renderer_add_band (renderer, 0.5, &blue);
  g_object_set (renderer, "bands", sorted, NULL);

  goop_test_assert_refused (goop_metaball_renderer_add_band (renderer, 0, &blue));
  goop_test_assert_refused (goop_metaball_renderer_add_band (renderer, NAN, &blue));
  goop_test_assert_refused (goop_metaball_renderer_add_band (renderer, 1, &(GdkRGBA){ NAN, 0, 0, 1 }));

  g_object_get (renderer, "bands", &bands, NULL);
  g_assert_cmpvariant (bands, sorted);
  g_assert_cmpuint (n_changes, ==, 2);

  for (int i = 2; i < GOOP_METABALL_MAX_BANDS; i++)
    goop_metaball_renderer_add_band (renderer, i, &blue);
  goop_test_assert_refused (goop_metaball_renderer_add_band (renderer, 1, &blue));

  goop_metaball_renderer_set_bands (renderer, NULL);
  g_assert_null (goop_metaball_renderer_get_bands (renderer));
}

static GtkBuilder *
build_renderer (const char *contents, GError **error)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();
  g_autofree char *ui = g_strdup_printf (
      "<interface><object class='GoopMetaballRenderer' id='renderer'>%s</object></interface>", contents);

  return gtk_builder_add_from_string (builder, ui, -1, error) ? g_steal_pointer (&builder) : NULL;
}

static GVariant *
get_built_bands (GtkBuilder *builder)
{
  return goop_metaball_renderer_get_bands (
      GOOP_METABALL_RENDERER (gtk_builder_get_object (builder, "renderer")));
}

static void
test_bands_in_ui_file (void)
{
  g_autoptr (GVariant) expected =
      g_variant_ref_sink (g_variant_new_parsed ("[(.5, 0., 0., 1., 1.), (2., 1., 0., 0., .5)]"));
  const char *const forms[] = {
    "<property name='bands'>[(0.5, 0, 0, 1, 1), (2, 1.0, 0, 0, 0.5)]</property>",
    "<bands><band level='2' color='rgba(255, 0, 0, 0.5)'/><band level='0.5' color='blue'/></bands>",
    "<property name='bands'>[(0.5, 0, 0, 1, 1)]</property><bands><band level='2' "
    "color='rgba(100%,0%,0%,0.5)'/></bands>",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GtkBuilder) builder = build_renderer (forms[i], NULL);

      g_assert_cmpvariant (get_built_bands (builder), expected);
    }

  g_autoptr (GtkBuilder) empty = build_renderer ("<property name='bands'>[]</property>", NULL);

  g_assert_null (get_built_bands (empty));
}

static void
test_bad_bands_in_ui_file (void)
{
  g_autoptr (GString) too_many = g_string_new (NULL);

  for (int i = 0; i <= GOOP_METABALL_MAX_BANDS; i++)
    g_string_append (too_many, "<band level='1' color='red'/>");

  const char *const cases[][2] = {
    { "<band level='1' color='bleu'/>", "bleu" },
    { "<band level='0' color='red'/>", "level" },
    { "<band level='1x' color='red'/>", "level" },
    { "<band level='1'/>", "color" },
    { "<stop/>", "<stop>" },
    { too_many->str, "at most 16" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *contents = g_strdup_printf ("<bands>%s</bands>", cases[i][0]);
      g_autoptr (GError) error = NULL;

      /* GtkBuilder leaks its own parser's state when a custom element fails. */
      __lsan_disable ();
      g_assert_null (build_renderer (contents, &error));
      __lsan_enable ();
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_render (void)
{
  g_autoptr (GoopMetaballRenderer) renderer =
      g_object_new (GOOP_TYPE_METABALL_RENDERER, "kernel", GOOP_METABALL_KERNEL_WYVILL, NULL);
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 64, 20);
  g_autoptr (GError) error = NULL;

  g_assert_true (goop_metaball_renderer_render (renderer, surface, balls, 9, colors, 2, NULL));
  g_assert_cmphex (goop_test_get_pixel (surface, 10, 10), ==, 0xffff0000);
  g_assert_cmphex (goop_test_get_pixel (surface, 30, 10), ==, 0x33003300);
  g_assert_cmphex (goop_test_get_pixel (surface, 50, 10), ==, 0xffff0000);

  /* A CSS colour can lie outside sRGB. */
  goop_metaball_renderer_add_band (renderer, 1, &(GdkRGBA){ -0.1F, 0, 1.2F, 1 });
  goop_metaball_renderer_set_style (renderer, GOOP_METABALL_STYLE_BANDS);
  g_assert_true (goop_metaball_renderer_render (renderer, surface, balls, 9, NULL, 0, NULL));
  g_assert_cmphex (goop_test_get_pixel (surface, 30, 10), ==, 0xff0000ff);

  g_assert_false (
      goop_metaball_renderer_render (renderer, surface, balls, 9, &(GdkRGBA){ 0, 0, 0, NAN }, 1, &error));
  g_assert_error (error, GOOP_ERROR, GOOP_ERROR_INVALID_VALUE);
}

static void
test_memory (void)
{
  GoopMetaballRenderer *renderer = goop_metaball_renderer_new ();
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 64, 20);
  gsize held = goop_memory_get_held ();

  g_assert_true (goop_metaball_renderer_render (renderer, surface, balls, 9, colors, 2, NULL));

  gsize allocations = goop_memory_get_allocations ();

  g_assert_true (goop_metaball_renderer_render (renderer, surface, balls, 9, colors, 2, NULL));
  g_assert_cmpuint (goop_memory_get_allocations (), ==, allocations);

  goop_test_assert_finalized (renderer);
  g_assert_cmpuint (goop_memory_get_held (), ==, held);
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);
  goop_init ();

  g_test_add_func ("/metaball-renderer/properties", test_properties);
  g_test_add_func ("/metaball-renderer/bands", test_bands);
  g_test_add_func ("/metaball-renderer/bands-in-ui-file", test_bands_in_ui_file);
  g_test_add_func ("/metaball-renderer/bad-bands-in-ui-file", test_bad_bands_in_ui_file);
  g_test_add_func ("/metaball-renderer/render", test_render);
  g_test_add_func ("/metaball-renderer/memory", test_memory);

  return g_test_run ();
}

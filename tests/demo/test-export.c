/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-export.h"
#include "goop-test-gtk.h"

#include <glib/gstdio.h>

#define SIZE 240

/* x, y and radius: two that bridge, one that stands apart, and one that the cut eats. */
static const int discs[][3] = { { 80, 90, 36 }, { 150, 100, 28 }, { 110, 185, 24 }, { 190, 180, 5 } };

/* Text holds a channel as one of 256 steps. */
static void
assert_same_color (const GdkRGBA *color, const GdkRGBA *copy)
{
  g_assert_cmpfloat_with_epsilon (color->red, copy->red, 0.501 / 255);
  g_assert_cmpfloat_with_epsilon (color->green, copy->green, 0.501 / 255);
  g_assert_cmpfloat_with_epsilon (color->blue, copy->blue, 0.501 / 255);
  g_assert_cmpfloat_with_epsilon (color->alpha, copy->alpha, 0.501 / 255);
}

static void
assert_same_settings (GObject *object, GObject *copy)
{
  guint count;
  g_autofree GParamSpec **properties = g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &count);

  g_assert_cmpstr (G_OBJECT_TYPE_NAME (object), ==, G_OBJECT_TYPE_NAME (copy));

  for (guint i = 0; i < count; i++)
    {
      g_auto (GValue) value = G_VALUE_INIT;
      g_auto (GValue) copied = G_VALUE_INIT;

      if (properties[i]->owner_type != G_OBJECT_TYPE (object))
        continue;

      g_test_message ("%s", properties[i]->name);
      g_object_get_property (object, properties[i]->name, &value);
      g_object_get_property (copy, properties[i]->name, &copied);

      if (G_VALUE_HOLDS_OBJECT (&value) && g_value_get_object (&value))
        assert_same_settings (g_value_get_object (&value), g_value_get_object (&copied));
      else if (G_VALUE_HOLDS (&value, G_TYPE_STRV))
        g_assert_cmpstrv (g_value_get_boxed (&value), g_value_get_boxed (&copied));
      else if (G_VALUE_HOLDS (&value, GDK_TYPE_RGBA) && g_value_get_boxed (&value))
        assert_same_color (g_value_get_boxed (&value), g_value_get_boxed (&copied));
      else
        g_assert_cmpint (g_param_values_cmp (properties[i], &value, &copied), ==, 0);
    }
}

/* The copied C needs only declarations, so it is checked against the headers and not run. */
static void
assert_c_compiles (gpointer widget)
{
  g_autofree char *statements = demo_export_c (widget);
  g_autofree char *code =
      g_strdup_printf ("#include <goop.h>\nvoid create (void) {\n%s(void) goo; }\n", statements);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) compiler =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE, &error, "sh", "-c",
                        "cc -fsyntax-only -Wall -Werror $(pkg-config --cflags gtk4) "
                        "-I \"$0/src/include\" -I \"$GOOP_BUILD_DIR/src/include\" -x c -",
                        SOURCE_DIR, NULL);

  g_assert_no_error (error);
  g_assert_true (g_subprocess_communicate_utf8 (compiler, code, NULL, NULL, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (compiler));
}

static void
assert_copies_work (gpointer widget)
{
  g_autofree char *object = demo_export_xml (widget);
  g_autofree char *xml = g_strconcat ("<interface>", object, "</interface>", NULL);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (xml, -1);

  assert_same_settings (widget, gtk_builder_get_object (builder, "goo"));
  assert_c_compiles (widget);
  goop_test_assert_finalized (widget);
}

static GtkWidget *
create_menu (void)
{
  g_autoptr (GoopFilter) filter =
      g_object_new (GOOP_TYPE_FILTER, "sigma", 7.25, "sharpness", 30.0, "offset", 13.5, "padding", 0.0,
                    "composite", GOOP_COMPOSITE_OVER, "color-space", GOOP_COLOR_SPACE_LINEAR_RGB,
                    "outline-color", &(GdkRGBA){ 1, 0.2F, 0, 0.5F }, NULL);

  return g_object_new (GOOP_TYPE_MENU, "filter", filter, "label", "<b>R&D</b> \"é\"", "direction",
                       GOOP_MENU_DIRECTION_UP_START, "modal", FALSE, "stagger", 0.125, NULL);
}

static void
test_xml_and_c (void)
{
  GtkWidget *metaballs = goop_metaballs_new ();

  g_object_set (goop_metaballs_get_renderer (GOOP_METABALLS (metaballs)), "style",
                GOOP_METABALL_STYLE_OUTLINE, NULL);
  assert_copies_work (metaballs);
  assert_copies_work (g_object_new (GOOP_TYPE_FILTER, "offset", 4.0, NULL));
  assert_copies_work (create_menu ());
  assert_copies_work (g_object_new (GOOP_TYPE_MENU, "close-icon-name", NULL, NULL));
  assert_copies_work (g_object_new (GOOP_TYPE_BIN, "keep-text", TRUE, NULL));
  assert_copies_work (g_object_new (GOOP_TYPE_BLOB_FIELD, "n-drifters", 3, "colors",
                                    (const char *[]){ "red", "#123", NULL }, NULL));
  assert_copies_work (
      g_object_new (GOOP_TYPE_LIQUID, "obstacles", g_variant_new_parsed ("[(0.5, 0.25, 0.1)]"), NULL));
  assert_copies_work (g_object_new (GOOP_TYPE_FERROFLUID, "shading", 5, NULL));
  assert_copies_work (g_object_new (GOOP_TYPE_FERROFLUID, "shading", 0, NULL));
}

static void
test_c (void)
{
  GtkWidget *menu = create_menu ();
  g_autofree char *code = demo_export_c (G_OBJECT (menu));
  static const char *const expected[] = {
    "g_autoptr (GoopFilter) filter = g_object_new (GOOP_TYPE_FILTER,\n",
    "  \"sigma\", 7.25,\n",
    "  \"sharpness\", 30.0,\n",
    "  \"color-space\", GOOP_COLOR_SPACE_LINEAR_RGB,\n",
    "  \"outline-color\", &(GdkRGBA) { 1, 0.2, 0, 0.5 },\n",
    "  NULL);\nGtkWidget *goo = g_object_new (GOOP_TYPE_MENU,\n",
    "  \"label\", \"<b>R&D</b> \\\"é\\\"\",\n",
    "  \"modal\", FALSE,\n",
    "  \"filter\", filter,\n",
  };

  g_test_message ("%s", code);
  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_nonnull (strstr (code, expected[i]));
  g_assert_null (strstr (code, "stiffness"));
  goop_test_assert_finalized (menu);
}

static cairo_surface_t *
render_with_librsvg (const char *filter)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "goo.png", NULL);
  g_autoptr (GString) svg = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) converter =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE, &error, "rsvg-convert", "-o", path, NULL);
  cairo_surface_t *picture;

  g_assert_no_error (error);
  g_string_printf (svg,
                   "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d'>%s<g filter='url(#goo)'>",
                   SIZE, SIZE, filter);
  for (gsize i = 0; i < G_N_ELEMENTS (discs); i++)
    g_string_append_printf (svg, "<circle cx='%d' cy='%d' r='%d'/>", discs[i][0], discs[i][1], discs[i][2]);
  g_string_append (svg, "</g></svg>");

  g_assert_true (g_subprocess_communicate_utf8 (converter, svg->str, NULL, NULL, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (converter));
  picture = cairo_image_surface_create_from_png (path);
  g_remove (path);
  g_remove (folder);
  return picture;
}

static gboolean
is_inside (cairo_surface_t *picture, int x, int y)
{
  return goop_test_get_pixel (picture, CLAMP (x, 0, SIZE - 1), CLAMP (y, 0, SIZE - 1)) >> 24 >= 128;
}

/* Wherever they differ, the edge of ours is at most `reach` pixels away. */
static void
assert_same_silhouette (cairo_surface_t *ours, cairo_surface_t *theirs, int reach)
{
  int side = 2 * reach + 1;
  int area = 0;

  for (int y = 0; y < SIZE; y++)
    for (int x = 0; x < SIZE; x++)
      {
        gboolean matched = FALSE;

        for (int i = 0; i < side * side; i++)
          matched |= is_inside (ours, x + i % side - reach, y + i / side - reach) == is_inside (theirs, x, y);

        if (!matched)
          g_error ("The silhouettes differ at %d, %d", x, y);
        area += is_inside (theirs, x, y);
      }

  g_assert_cmpint (area, >, 5000);
}

static void
test_svg (void)
{
  static const struct
  {
    double sigma, sharpness, offset, padding;
    GoopComposite composite;
    GoopColorSpace space;
  } cases[] = {
    { 12, 20, 9, -1, GOOP_COMPOSITE_ATOP, GOOP_COLOR_SPACE_SRGB },
    { 7.5, 30, 6.5, -1, GOOP_COMPOSITE_NONE, GOOP_COLOR_SPACE_LINEAR_RGB },
    { 12, 20, 9, -1, GOOP_COMPOSITE_OVER, GOOP_COLOR_SPACE_SRGB },
    { 8, 20, 4, 0, GOOP_COMPOSITE_ATOP, GOOP_COLOR_SPACE_SRGB },
  };
  GoopBlobField *field = g_object_new (GOOP_TYPE_BLOB_FIELD, "n-drifters", 0, "interactive", FALSE, NULL);
  GtkWindow *window;

  for (gsize i = 0; i < G_N_ELEMENTS (discs); i++)
    goop_blob_field_add_blob (field, discs[i][0], discs[i][1], discs[i][2], NULL);
  window = goop_test_show (GTK_WIDGET (field), SIZE, SIZE);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *filter = NULL;
      cairo_surface_t *ours, *theirs;

      g_object_set (goop_blob_field_get_filter (field), "sigma", cases[i].sigma, "sharpness",
                    cases[i].sharpness, "offset", cases[i].offset, "padding", cases[i].padding, "composite",
                    cases[i].composite, "color-space", cases[i].space, NULL);
      filter = demo_export_svg (G_OBJECT (field));
      g_test_message ("%s", filter);

      ours = goop_test_render_alone (GTK_WIDGET (field));
      theirs = render_with_librsvg (filter);

      /* librsvg blurs in several passes, and loses what each one spills over a tight region. */
      assert_same_silhouette (ours, theirs, cases[i].padding == 0 ? 2 : 1);
      cairo_surface_destroy (ours);
      cairo_surface_destroy (theirs);
    }

  goop_test_close (window);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);

  g_test_add_func ("/export/xml-and-c", test_xml_and_c);
  g_test_add_func ("/export/c", test_c);
  g_test_add_func ("/export/svg", test_svg);

  return g_test_run ();
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-export.h"
#include "goop-test-gtk.h"

#include <glib/gstdio.h>

#define SIZE 240

/* x, y and radius: two that bridge, one that stands apart, and one that the cut eats. */
static const int discs[][3] = { { 80, 90, 36 }, { 150, 100, 28 }, { 110, 185, 24 }, { 190, 180, 5 } };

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
      filter = demo_export_svg (&(DemoExample){ GTK_WIDGET (field) });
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

  g_test_add_func ("/export/svg", test_svg);

  return g_test_run ();
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The painter: islands and cropping change no pixel, frames are reused, and buffers come and go as they should. */

#include "filter-pictures.h"
#include "goop-canvas.h"
#include "goop-memory.h"
#include "goop-painter.h"
#include "goop-test-gtk.h"

#include <math.h>

#define SIZE 600

typedef struct
{
  GtkWidget *widget;
  GoopPainter *painter;
  GoopFilter *filter;
} Fixture;

static const GoopShape red_disc = { 100, 100, 100, 100, 40, { 1, 0, 0, 1 } };

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->widget = g_object_ref_sink (gtk_fixed_new ());
  fixture->painter = goop_painter_new (fixture->widget);
  fixture->filter = goop_filter_new ();
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  goop_painter_free (fixture->painter);
  g_object_unref (fixture->widget);
  g_object_unref (fixture->filter);
  g_assert_cmpuint (goop_memory_get_held (), ==, 0);
}

static GskRenderNode *
snapshot_shapes (Fixture *fixture, const GoopShape *shapes, guint n_shapes)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  goop_painter_append_shapes (fixture->painter, snapshot, fixture->filter, shapes, n_shapes,
                              &GRAPHENE_RECT_INIT (0, 0, SIZE, SIZE));
  return gtk_snapshot_free_to_node (snapshot);
}

/* Takes the node. */
static cairo_surface_t *
render (GskRenderNode *node)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  if (node)
    {
      gsk_render_node_draw (node, cr);
      gsk_render_node_unref (node);
    }

  return surface;
}

static guint32
get_pixel (GskRenderNode *node, int x, int y)
{
  g_autoptr (cairo_surface_t) surface = render (node);

  return goop_test_get_pixel (surface, x, y);
}

static void
test_same_as_one_canvas (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GoopCanvas) canvas = goop_canvas_new (fixture->filter);
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  guint most_islands = 0;

  for (int round = 0; round < 48; round++)
    {
      g_autoptr (cairo_surface_t) expected = render (NULL);
      g_autoptr (cairo_t) cr = cairo_create (expected);
      GoopShape shapes[14];

      g_object_set (fixture->filter, "sigma", 1.5 + round % 24 / 2., "offset", round % 4 * 3., "composite",
                    round % 3, "color-space", round % 5 == 4, NULL);
      g_assert_true (goop_canvas_begin (canvas, -150, -150, SIZE + 300, SIZE + 300, 1, NULL));

      /* With a context, the canvas is filtered in one piece. */
      goop_canvas_get_context (canvas);

      for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
        {
          float x = (float) g_rand_double_range (random, -60, SIZE + 60);
          float y = (float) g_rand_double_range (random, -60, SIZE + 60);
          GoopShape *shape = &shapes[i];

          *shape = (GoopShape){ x,
                                y,
                                x + (float) (i % 3 * 15),
                                y,
                                (float) (12 + i * 2),
                                { (float) (i % 2), 0.5F, (float) i / 14, 1 } };

          /* The painter then blurs alpha alone, where the canvas blurs every channel. */
          if (round >= 24)
            shape->color = (GoopColor){ 0.9F, 0.4F, 0.2F, 1 };

          goop_canvas_set_color (canvas, shape->color.red, shape->color.green, shape->color.blue,
                                 shape->color.alpha);
          goop_canvas_add_pill (canvas, x, y, shape->end_x, y, shape->radius);
        }

      g_assert_true (goop_canvas_paint (canvas, cr, NULL));

      GskRenderNode *node = snapshot_shapes (fixture, shapes, G_N_ELEMENTS (shapes));

      most_islands = MAX (most_islands, gsk_container_node_get_n_children (node));

      g_autoptr (cairo_surface_t) actual = render (node);

      g_assert_cmpint (goop_test_compare_images (actual, expected), <=, 3);
    }

  g_assert_cmpuint (most_islands, >=, 6);
}

static cairo_surface_t *
render_pair (Fixture *fixture, float distance, float left_alpha, float right_alpha)
{
  const GoopShape shapes[] = { { 200, 200, 200, 200, 50, { 1, 0, 0, left_alpha } },
                               { 200 + distance, 200, 200 + distance, 200, 50, { 1, 0, 0, right_alpha } } };

  return render (snapshot_shapes (fixture, shapes, 2));
}

/* Whether they overlap or only merge, translucent shapes give the opaque picture at their opacity. */
static void
test_one_opacity (Fixture *fixture, gconstpointer data)
{
  for (int round = 0; round < 6; round++)
    {
      float distance = round % 2 ? 60 : 106;

      goop_filter_set_composite (fixture->filter, round / 2);

      g_autoptr (cairo_surface_t) opaque = render_pair (fixture, distance, 1, 1);
      g_autoptr (cairo_surface_t) actual = render_pair (fixture, distance, 0.4F, 0.4F);
      g_autoptr (cairo_surface_t) expected = render (NULL);
      g_autoptr (cairo_t) cr = cairo_create (expected);

      cairo_set_source_surface (cr, opaque, 0, 0);
      cairo_paint_with_alpha (cr, 0.4);
      g_assert_cmpint (goop_test_compare_images (actual, expected), <=, 1);

      for (int x = 200; x < 200 + (int) distance; x++)
        g_assert_cmphex (goop_test_get_pixel (actual, x, 200), ==, 0x66660000);
    }
}

static void
test_opacities_blend (Fixture *fixture, gconstpointer data)
{
  goop_filter_set_composite (fixture->filter, GOOP_COMPOSITE_NONE);

  for (int space = 0; space < 2; space++)
    {
      goop_filter_set_color_space (fixture->filter, space);

      g_autoptr (cairo_surface_t) picture = render_pair (fixture, 105, 0.2F, 1);

      g_assert_cmphex (goop_test_get_pixel (picture, 200, 200), ==, 0x33330000);
      g_assert_cmpfloat_with_epsilon ((double) (goop_test_get_pixel (picture, 252, 200) >> 24), 0.6 * 255,
                                      1.5);
      g_assert_cmphex (goop_test_get_pixel (picture, 305, 200), ==, 0xffff0000);

      for (int x = 200; x < 305; x++)
        {
          int step = (int) (goop_test_get_pixel (picture, x + 1, 200) >> 24) -
                     (int) (goop_test_get_pixel (picture, x, 200) >> 24);

          g_assert_true (step >= 0 && step <= 10);
        }
    }
}

static void
test_outline_does_not_fade (Fixture *fixture, gconstpointer data)
{
  goop_filter_set_outline_width (fixture->filter, 4);

  g_autoptr (cairo_surface_t) picture = render_pair (fixture, 60, 0.4F, 0.4F);

  g_assert_cmphex (goop_test_get_pixel (picture, 151, 200), ==, 0xff000000);
  g_assert_cmphex (goop_test_get_pixel (picture, 230, 200), ==, 0x66660000);
  g_assert_true (picture_is_premultiplied (picture));
}

static void
test_reuse (Fixture *fixture, gconstpointer data)
{
  GoopShape disc = red_disc;

  for (int i = 0; i < 3; i++)
    gsk_render_node_unref (snapshot_shapes (fixture, &disc, 1));
  g_assert_cmpuint (goop_painter_get_frame_count (fixture->painter), ==, 1);

  goop_filter_set_offset (fixture->filter, 4);
  g_assert_cmphex (get_pixel (snapshot_shapes (fixture, &disc, 1), 142, 100), ==, 0xffff0000);
  goop_filter_set_padding (fixture->filter, 0);
  g_assert_cmphex (get_pixel (snapshot_shapes (fixture, &disc, 1), 142, 100), ==, 0);

  gsize n_allocations = goop_memory_get_allocations ();

  for (int i = 0; i < 50; i++)
    {
      disc.end_x += 0.3F;
      gsk_render_node_unref (snapshot_shapes (fixture, &disc, 1));
    }

  g_assert_cmpuint (goop_painter_get_frame_count (fixture->painter), ==, 53);
  g_assert_cmpuint (goop_memory_get_allocations (), ==, n_allocations);
}

static void
test_texture_outlives_painter (Fixture *fixture, gconstpointer data)
{
  GskRenderNode *held = snapshot_shapes (fixture, &red_disc, 1);
  GoopShape blue_disc = { 100, 100, 100, 100, 40, { 0, 0, 1, 1 } };

  g_assert_cmphex (get_pixel (snapshot_shapes (fixture, &blue_disc, 1), 100, 100), ==, 0xff0000ff);
  goop_painter_release (fixture->painter);
  g_assert_cmphex (get_pixel (held, 100, 100), ==, 0xffff0000);
}

/* First the filter's scratch is refused, then the pixels, then the list of shapes. */
static void
test_unfiltered_without_memory (Fixture *fixture, gconstpointer data)
{
  const gsize limits[] = { 8000, 1000, 0 };
  const GoopShape shapes[] = { { 100, 100, 100, 100, 8, { 1, 0, 0, 1 } },
                               { NAN, 0, 0, 0, 8, { 1, 0, 0, 1 } } };

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      goop_memory_set_limit (limits[i]);
      g_assert_cmphex (get_pixel (snapshot_shapes (fixture, shapes, 2), 100, 100), ==, 0xffff0000);
      goop_painter_release (fixture->painter);
    }

  goop_memory_set_limit (G_MAXSSIZE);
  g_assert_cmphex (get_pixel (snapshot_shapes (fixture, shapes, 2), 100, 100), ==, 0);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);

  g_test_add ("/painter/same-as-one-canvas", Fixture, NULL, set_up, test_same_as_one_canvas, tear_down);
  g_test_add ("/painter/one-opacity", Fixture, NULL, set_up, test_one_opacity, tear_down);
  g_test_add ("/painter/opacities-blend", Fixture, NULL, set_up, test_opacities_blend, tear_down);
  g_test_add ("/painter/outline-does-not-fade", Fixture, NULL, set_up, test_outline_does_not_fade, tear_down);
  g_test_add ("/painter/reuse", Fixture, NULL, set_up, test_reuse, tear_down);
  g_test_add ("/painter/texture-outlives-painter", Fixture, NULL, set_up, test_texture_outlives_painter,
              tear_down);
  g_test_add ("/painter/unfiltered-without-memory", Fixture, NULL, set_up, test_unfiltered_without_memory,
              tear_down);

  return g_test_run ();
}

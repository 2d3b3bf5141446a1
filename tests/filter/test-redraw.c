/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Goo that is drawn in parts, through the renderer that GSK_RENDERER names: the parts join without a seam, only what
 * changes is drawn again, and the result is that of a whole frame. */

#include "goop-memory.h"
#include "goop-mosaic.h"
#include "goop-node-change.h"
#include "goop-pipeline.h"
#include "goop-test-gtk.h"
#include "goop.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#if __has_feature(address_sanitizer)
#include <sanitizer/lsan_interface.h>
#else
#define __lsan_disable()
#define __lsan_enable()
#endif

static constexpr int WIDTH = 1000;
static constexpr int HEIGHT = 800;
static constexpr int MAX_SHAPES = 90;

static constexpr double SCALES[] = { 1, 1.25, 1.5, 5 / 3., 2 };

static GskRenderer *renderer;

/* What a painter does, at any scale. */
typedef struct
{
  GoopPipelineSetup setup;
  GoopPipeline *pipeline;
  GoopMosaic *mosaic;

  /* Of the last frame's patches. */
  int n_kept, n_mended, n_cut;
  gsize drawn_area;
} Easel;

static Easel
make_easel (GoopPipelineSetup setup)
{
  return (Easel){ setup, goop_pipeline_new (), goop_mosaic_new () };
}

static void
clear_easel (Easel *self)
{
  goop_pipeline_free (self->pipeline);
  goop_mosaic_free (self->mosaic);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Easel, clear_easel)

static GoopPipelineSetup
make_setup (double scale)
{
  GoopPipelineSetup setup = {
    .space = { scale, remainder (3 * scale, 1), remainder (5 * scale, 1) },
    .region = GOOP_EVERYWHERE,
    .visible = { 0, 0, WIDTH, HEIGHT },
    .is_filtered = true,
    .settings = GOOP_DEFAULT_FILTER_SETTINGS,
    .fades_after_cut = true,
    .draws_coarsely = true,
    .cutting = GSK_IS_CAIRO_RENDERER (renderer) ? GOOP_CUTTING_ABUTTING : GOOP_CUTTING_OVERLAPPING,
  };

  setup.settings.composite = GOOP_COMPOSITE_NONE;
  return setup;
}

static GoopMosaicMode
get_mode (const Easel *self)
{
  return self->setup.cutting == GOOP_CUTTING_ABUTTING ? GOOP_MOSAIC_CAIRO_NODES : GOOP_MOSAIC_TEXTURES;
}

static GskRenderNode *
paint (Easel *self, const GoopShape *shapes, int n_shapes)
{
  int n_patches;

  goop_pipeline_set_up (self->pipeline, &self->setup);
  g_assert_true (goop_pipeline_plan_shapes (self->pipeline, shapes, n_shapes, NULL));

  GoopPatch *patches = goop_pipeline_get_patches (self->pipeline, &n_patches);

  g_assert_true (goop_mosaic_begin (self->mosaic, &self->setup.space, get_mode (self), patches, n_patches));
  g_assert_true (goop_pipeline_run (self->pipeline, NULL));

  *self = (Easel){ self->setup, self->pipeline, self->mosaic };
  for (const GoopPatch *patch = patches; patch < patches + n_patches; patch++)
    {
      self->n_kept += patch->pixels == NULL;
      self->n_mended += patch->mends_twin;
      self->n_cut += patch->is_cut;
      self->drawn_area += goop_rect_get_area (patch->changed);
    }

  return goop_mosaic_finish (self->mosaic, patches);
}

/* The frame in the device's pixels, after it has slid by some of them. */
static cairo_surface_t *
render_node (GskRenderNode *frame, const GoopPixelSpace *space, double slide)
{
  graphene_point_t corner = { (float) (space->offset_x + slide), (float) (space->offset_y + slide) };
  g_autoptr (GskTransform) transform = gsk_transform_scale (
      gsk_transform_translate (gsk_transform_new (), &corner), (float) space->scale, (float) space->scale);
  g_autoptr (GskRenderNode) node = gsk_transform_node_new (frame, transform);
  g_autoptr (GdkTexture) texture =
      gsk_renderer_render_texture (renderer, node, &GRAPHENE_RECT_INIT (0, 0, WIDTH, HEIGHT));
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);

  gdk_texture_download (texture, cairo_image_surface_get_data (surface),
                        cairo_image_surface_get_stride (surface));
  cairo_surface_mark_dirty (surface);
  return surface;
}

static cairo_surface_t *
render (Easel *self, const GoopShape *shapes, int n_shapes)
{
  g_autoptr (GskRenderNode) frame = paint (self, shapes, n_shapes);

  return render_node (frame, &self->setup.space, 0);
}

/* A disc, a pill or a box, somewhere in a picture at that scale. */
static GoopShape
pick_shape (GRand *random, double scale, double greatest_radius)
{
  static constexpr GoopColor colors[] = { { 1, 0.3F, 0.6F, 1 },
                                          { 0.1F, 0.8F, 0.9F, 1 },
                                          { 1, 0.7F, 0.2F, 1 } };
  float x = (float) (g_rand_double_range (random, -20, WIDTH + 20) / scale);
  float y = (float) (g_rand_double_range (random, -20, HEIGHT + 20) / scale);
  float radius = (float) (g_rand_double_range (random, 0.4, 1) * greatest_radius / scale);
  int kind = g_rand_int_range (random, 0, 4);
  float run = kind < 2 ? 0 : radius;

  return (
      GoopShape){ x, y, x + run, y + run / 2, radius, colors[g_rand_int_range (random, 0, 3)], kind == 3 };
}

/* Returns the new number of shapes. */
static int
edit_shapes (GRand *random, GoopShape *shapes, int n_shapes)
{
  GoopShape *shape = &shapes[g_rand_int_range (random, 0, n_shapes)];
  float step = (float) g_rand_double_range (random, -4, 4);

  switch (g_rand_int_range (random, 0, 8))
    {
    case 0:
      shape->color.green = 1 - shape->color.green;
      break;
    case 1:
      shape->color.alpha = shape->color.alpha < 1 ? 1 : 0.5F;
      break;
    case 2:
      *shape = shapes[--n_shapes];
      break;
    case 3:
      shape->radius += step;
      break;
    default:
      shape->start_x += step;
      shape->end_x += step;
    }

  return n_shapes;
}

static void
test_parts_equal_whole (void)
{
  int n_kept = 0;
  int n_mended = 0;
  int n_cut = 0;

  for (int round = 0; round < 15; round++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (round);
      GoopPipelineSetup setup = make_setup (SCALES[round % 5]);
      GoopShape shapes[MAX_SHAPES];
      int n_shapes = round % 2 ? MAX_SHAPES : 14;

      setup.settings.sigma = g_rand_double_range (random, 2, round == 7 ? 30 : 12) / setup.space.scale;
      if (round == 3 || round == 4)
        setup.settings.sigma = 24 * (round - 2) / setup.space.scale; /* so that shapes are drawn coarsely */

      setup.settings.offset = round % 4 ? 9 : 4;
      setup.settings.composite = round < 9 ? GOOP_COMPOSITE_NONE : round % 2;
      setup.settings.color_space = round % 7 == 6;
      setup.settings.outline_width = round % 6 == 5 ? 2 : 0;

      for (int i = 0; i < n_shapes; i++)
        {
          shapes[i] = pick_shape (random, setup.space.scale, 70);
          if (round % 3 == 2)
            shapes[i].color = shapes[0].color;
        }

      g_auto (Easel) running = make_easel (setup);
      g_auto (Easel) fresh = make_easel (setup);

      for (int frame = 0; frame < 8; frame++)
        {
          gsk_render_node_unref (paint (&running, shapes, n_shapes));
          n_kept += running.n_kept;
          n_mended += running.n_mended;
          n_cut += running.n_cut;
          n_shapes = edit_shapes (random, shapes, n_shapes);
        }

      g_autoptr (cairo_surface_t) in_parts = render (&running, shapes, n_shapes);
      g_autoptr (cairo_surface_t) whole = render (&fresh, shapes, n_shapes);

      g_assert_cmpint (goop_test_compare_images (in_parts, whole), ==, 0);
    }

  g_assert_cmpint (n_kept, >, 100);
  g_assert_cmpint (n_mended, >, 30);
  g_assert_cmpint (n_cut, >, 100);
}

/* Patches leave out shapes that are four sigmas away, which may change the rounding. */
static void
test_cutting_leaves_no_seam (void)
{
  for (gsize round = 0; round < G_N_ELEMENTS (SCALES); round++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (round);
      g_auto (Easel) cut = make_easel (make_setup (SCALES[round]));
      g_auto (Easel) uncut = make_easel (cut.setup);
      GoopShape shapes[MAX_SHAPES];

      cut.setup.settings.sigma = uncut.setup.settings.sigma = 10 / SCALES[round];
      uncut.setup.cutting = GOOP_CUTTING_NONE;
      for (int i = 0; i < MAX_SHAPES; i++)
        shapes[i] = pick_shape (random, SCALES[round], 70);

      g_autoptr (cairo_surface_t) actual = render (&cut, shapes, MAX_SHAPES);
      g_autoptr (cairo_surface_t) expected = render (&uncut, shapes, MAX_SHAPES);

      g_assert_cmpint (cut.n_cut, >=, 4);
      g_assert_cmpint (goop_test_compare_images (actual, expected), <=, 1);
    }
}

/* GTK slides a widget's old nodes when it scrolls, and at a fractional scale they then miss the device's pixels. */
static void
test_no_seam_between_pixels (void)
{
  for (gsize round = 0; round < 2 * G_N_ELEMENTS (SCALES); round++)
    {
      g_auto (Easel) easel = make_easel (make_setup (SCALES[round / 2]));
      GoopShape cover = { 0, 0, WIDTH, HEIGHT, 100, { 1, 0, 0, 1 }, TRUE };

      /* The Cairo renderer gets textures too, when everything has moved. */
      if (round % 2)
        easel.setup.cutting = GOOP_CUTTING_OVERLAPPING;

      easel.setup.settings.sigma = 6;

      g_autoptr (GskRenderNode) frame = paint (&easel, &cover, 1);
      g_autoptr (cairo_surface_t) picture =
          render_node (frame, &easel.setup.space, 0.1 + 0.2 * floor ((double) round / 2));

      g_assert_cmpint (easel.n_cut, >=, 4);
      for (int y = 4; y < HEIGHT - 4; y++)
        for (int x = 4; x < WIDTH - 4; x++)
          g_assert_cmphex (goop_test_get_pixel (picture, x, y), ==, 0xffff0000);
    }
}

/* The area of the children of one frame that are not among those of another. */
static double
measure_new_nodes (GskRenderNode *frame, GskRenderNode *last)
{
  double area = 0;

  for (guint i = 0; i < gsk_container_node_get_n_children (frame); i++)
    {
      GskRenderNode *node = gsk_container_node_get_child (frame, i);
      bool is_new = true;
      graphene_rect_t bounds;

      for (guint j = 0; j < gsk_container_node_get_n_children (last); j++)
        is_new &= node != gsk_container_node_get_child (last, j);

      gsk_render_node_get_bounds (node, &bounds);
      area += is_new ? graphene_rect_get_area (&bounds) : 0;
    }

  return area;
}

/* The first of a chain of discs drags the bounds of them all with it. The far end neither shimmers nor, while the
 * bounds stay, is drawn again. */
static void
test_still_goo_stays (void)
{
  for (gsize round = 0; round < G_N_ELEMENTS (SCALES); round++)
    {
      float scale = (float) SCALES[round];
      g_auto (Easel) easel = make_easel (make_setup (scale));
      GoopShape shapes[10];
      int n_mended = 0;

      for (int i = 0; i < 10; i++)
        {
          float x = (100 + 85 * (float) i) / scale;

          shapes[i] = (GoopShape){ x, 200 / scale, x, 200 / scale, 45 / scale, { (float) (i % 2), 0, 1, 1 } };
        }

      g_autoptr (cairo_surface_t) first = render (&easel, shapes, 10);

      for (int frame = 0; frame < 4; frame++)
        {
          shapes[0].start_x = shapes[0].end_x -= 5.3F / scale;
          shapes[0].start_y = shapes[0].end_y -= 1.7F / scale;

          g_autoptr (cairo_surface_t) now = render (&easel, shapes, 10);

          n_mended += easel.drawn_area < (gsize) 300 * 150;
          g_assert_cmpint (goop_test_compare_images (first, now), >, 100);
          for (int y = 100; y < 300; y++)
            for (int x = 300; x < WIDTH; x++)
              g_assert_cmphex (goop_test_get_pixel (now, x, y), ==, goop_test_get_pixel (first, x, y));
        }

      g_assert_cmpint (n_mended, >, 0);
    }
}

static void
test_damage_follows_change (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_auto (Easel) easel = make_easel (make_setup (1));
  GoopShape shapes[MAX_SHAPES];

  for (int i = 0; i < MAX_SHAPES; i++)
    shapes[i] = pick_shape (random, 1, 70);

  shapes[MAX_SHAPES - 1] = (GoopShape){ 150, 150, 150, 150, 25, { 0, 0, 0, 1 } };

  g_autoptr (GskRenderNode) before = paint (&easel, shapes, MAX_SHAPES);

  shapes[MAX_SHAPES - 1].radius = 27;

  g_autoptr (GskRenderNode) after = paint (&easel, shapes, MAX_SHAPES);

  g_assert_cmpuint (easel.drawn_area, <=, (gsize) 192 * 192);
  g_assert_cmpfloat (measure_new_nodes (after, before), >, 0);
  g_assert_cmpfloat (measure_new_nodes (after, before), <, WIDTH * HEIGHT / 5.);
}

/* A tank's worth of opaque pixels, one of which is a drop at that column. */
static GskRenderNode *
paint_drawing (Easel *self, int drop)
{
  int n_patches;

  goop_pipeline_set_up (self->pipeline, &self->setup);
  g_assert_true (goop_pipeline_plan_drawing (self->pipeline, self->setup.visible, GOOP_EVERYWHERE, NULL));

  GoopPatch *patches = goop_pipeline_get_patches (self->pipeline, &n_patches);

  g_assert_true (goop_mosaic_begin (self->mosaic, &self->setup.space, get_mode (self), patches, n_patches));

  GoopGrid grid = goop_pipeline_get_drawing (self->pipeline);

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      *goop_grid_at (&grid, 0, x, y) = x == drop && y == 50 ? 0xffffffff : 0xff000000 + y;

  g_assert_true (goop_pipeline_run (self->pipeline, NULL));
  return goop_mosaic_finish (self->mosaic, patches);
}

/* A drawing has no shapes to compare, so its pixels are. A texture is kept only whole. */
static void
test_still_drawing_stays (void)
{
  g_auto (Easel) easel = make_easel (make_setup (1));

  easel.setup.is_filtered = false;

  g_autoptr (GskRenderNode) before = paint_drawing (&easel, 200);
  g_autoptr (GskRenderNode) same = paint_drawing (&easel, 200);
  g_autoptr (GskRenderNode) after = paint_drawing (&easel, 210);
  g_autoptr (cairo_surface_t) picture = render_node (after, &easel.setup.space, 0);

  g_assert_cmpfloat (measure_new_nodes (same, before), ==, 0);
  g_assert_cmpfloat (measure_new_nodes (after, before), ==,
                     GSK_IS_CAIRO_RENDERER (renderer) ? 130 * 130 : WIDTH * HEIGHT);
  g_assert_cmphex (goop_test_get_pixel (picture, 200, 50), ==, 0xff000032);
  g_assert_cmphex (goop_test_get_pixel (picture, 210, 50), ==, 0xffffffff);
}

/* A row of squares of 10 pixels, 100 apart, at twice the size. Each letter is a colour, and a space leaves a gap. */
static GskRenderNode *
make_squares (const char *colors)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_snapshot_push_opacity (snapshot, 0.5);
  for (int i = 0; colors[i]; i++)
    {
      graphene_rect_t square = GRAPHENE_RECT_INIT (100 * i, 0, 10, 10);
      GskRoundedRect outline;

      if (colors[i] == ' ')
        continue;

      gtk_snapshot_push_rounded_clip (snapshot, gsk_rounded_rect_init_from_rect (&outline, &square, 3));
      gtk_snapshot_append_color (snapshot, &(GdkRGBA){ (float) colors[i] / 128, 0, 0, 1 }, &square);
      gtk_snapshot_pop (snapshot);
    }
  gtk_snapshot_pop (snapshot);

  g_autoptr (GskRenderNode) row = gtk_snapshot_free_to_node (snapshot);
  g_autoptr (GskTransform) twice = gsk_transform_scale (NULL, 2, 2);

  return gsk_transform_node_new (row, twice);
}

static void
test_node_change (void)
{
  static const struct
  {
    const char *before, *after;
    float left, width;
  } cases[] = { { "abcd", "abcd", 0, 0 },    { "abcd", "abxd", 400, 20 }, { "abcd", "xbxd", 0, 420 },
                { "abcd", "a cd", 200, 20 }, { "abc", "abcd", 600, 20 },  { "abcd", "a  d", 200, 220 },
                { "abcd", " bcx", 0, 620 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GskRenderNode) before = make_squares (cases[i].before);
      g_autoptr (GskRenderNode) after = make_squares (cases[i].after);
      graphene_rect_t change = goop_node_find_change (before, after, false);

      g_assert_cmpfloat (change.origin.x, ==, cases[i].left);
      g_assert_cmpfloat (change.size.width, ==, cases[i].width);
    }
}

static void
edit_button (GRand *random, GtkWidget *button)
{
  static const char *const classes[] = { "flat", "suggested-action", "circular", "goop-keep" };
  const char *class = classes[g_rand_int_range (random, 0, G_N_ELEMENTS (classes))];

  switch (g_rand_int_range (random, 0, 5))
    {
    case 0:
      gtk_widget_set_opacity (button, g_rand_int_range (random, 0, 5) / 4.);
      break;
    case 1:
      gtk_widget_set_margin_start (button, g_rand_int_range (random, 0, 9));
      break;
    case 2:
      gtk_widget_set_state_flags (button, GTK_STATE_FLAG_PRELIGHT, FALSE);
      break;
    default:
      (gtk_widget_has_css_class (button, class) ? gtk_widget_remove_css_class
                                                : gtk_widget_add_css_class) (button, class);
    }
}

/* The bin filters again only around what has changed. A change of its filter makes it filter everything. */
static void
test_bin_in_parts (void)
{
  static constexpr int SIDE = 6;

  goop_test_set_css ("button { transition: none; } button:hover { background: alpha(teal, 0.4); }");

  for (int round = 0; round < 6; round++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (round);
      GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE,
                                      "row-spacing", 5, "column-spacing", 5, NULL);
      GtkWidget *bin = g_object_new (GOOP_TYPE_BIN, "child", grid, "keep-text", round % 2, NULL);
      GoopFilter *filter = goop_bin_get_filter (GOOP_BIN (bin));

      for (int i = 0; i < SIDE * SIDE; i++)
        gtk_grid_attach (GTK_GRID (grid),
                         g_object_new (GTK_TYPE_BUTTON, "label", "Goo", "focusable", FALSE, NULL), i % SIDE,
                         i / SIDE, 1, 1);

      g_object_set (filter, "sigma", 2. + round, "composite", round % 3, NULL);

      GtkWindow *window = goop_test_show (bin, 600, 400);
      g_autoptr (cairo_surface_t) first = goop_test_render_alone (bin);

      for (int frame = 0; frame < 10; frame++)
        {
          edit_button (random, gtk_grid_get_child_at (GTK_GRID (grid), g_rand_int_range (random, 0, SIDE),
                                                      g_rand_int_range (random, 0, SIDE)));
          goop_test_wait_for_frame (bin);
        }

      g_autoptr (cairo_surface_t) in_parts = goop_test_render_alone (bin);

      goop_filter_set_sigma (filter, 1);
      goop_test_wait_for_frame (bin);
      goop_filter_set_sigma (filter, 2 + round);

      g_autoptr (cairo_surface_t) whole = goop_test_render_alone (bin);

      g_assert_cmpint (goop_test_compare_images (first, whole), >, 20);
      g_assert_cmpint (goop_test_compare_images (in_parts, whole), ==, 0);
      goop_test_close (window);
    }
}

static cairo_status_t
count_bytes (void *count, const unsigned char *data, unsigned int length)
{
  *(gsize *) count += length;
  return CAIRO_STATUS_SUCCESS;
}

static gsize
measure_export (GskRenderNode *node, typeof (cairo_svg_surface_create_for_stream) *create_surface)
{
  gsize size = 0;
  g_autoptr (cairo_surface_t) surface = create_surface (count_bytes, &size, WIDTH, HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  gsk_render_node_draw (node, cr);
  cairo_surface_finish (surface);
  g_assert_cmpint (cairo_surface_status (surface), ==, CAIRO_STATUS_SUCCESS);
  return size;
}

/* An application may print a widget's nodes. */
static void
test_export (void)
{
  g_auto (Easel) easel = make_easel (make_setup (1));
  g_autoptr (GskRenderNode) empty = paint (&easel, NULL, 0);

  /* Cairo 1.16 leaks any recording that it has written to SVG, and so what a Cairo node holds. */
  __lsan_disable ();

  g_autoptr (GskRenderNode) frame = paint (&easel, &(GoopShape){ 150, 150, 150, 150, 60, { 1, 0, 0, 1 } }, 1);

  g_assert_cmpuint (measure_export (frame, cairo_pdf_surface_create_for_stream), >,
                    measure_export (empty, cairo_pdf_surface_create_for_stream) + 1000);
  g_assert_cmpuint (measure_export (frame, cairo_svg_surface_create_for_stream), >,
                    measure_export (empty, cairo_svg_surface_create_for_stream) + 1000);
  __lsan_enable ();
}

/* What the screen shows has to be what it shows after the widget has been away, and so is drawn afresh. */
static void
assert_screen_is_fresh (GtkWidget *widget)
{
  g_autoptr (cairo_surface_t) in_parts = goop_test_photograph (widget);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));

  gtk_widget_set_opacity (widget, 0);

  g_autoptr (cairo_surface_t) blank = goop_test_photograph (window);

  gtk_widget_set_opacity (widget, 1);

  g_autoptr (cairo_surface_t) whole = goop_test_photograph (window);

  g_assert_cmpint (goop_test_compare_images (blank, whole), >, 100);
  g_assert_cmpint (goop_test_compare_images (in_parts, whole), <=, 1);
}

static void
test_field_on_screen (void)
{
  GoopBlobField *field =
      g_object_new (GOOP_TYPE_BLOB_FIELD, "n-drifters", 40, "paused", TRUE, "interactive", FALSE, NULL);
  guint blob = goop_blob_field_add_blob (field, 300, 300, 40, NULL);
  GtkWindow *window = goop_test_show (GTK_WIDGET (field), WIDTH, HEIGHT);

  /* A frame in which all blobs move is not compared with the last. The next one in which few do has to be right too. */
  goop_test_step_clock (GTK_WIDGET (field), 5);
  for (int frame = 0; frame < 18; frame++)
    {
      goop_blob_field_move_blob (field, blob, 300 + 11.3 * frame, 300 + 8.1 * frame);
      if (frame / 3 == 4)
        goop_blob_field_set_drifter_radius (field, 30 + frame);

      goop_test_wait_for_frame (GTK_WIDGET (field));
      if (frame == 11 || frame == 17)
        assert_screen_is_fresh (GTK_WIDGET (field));
    }

  goop_test_close (window);
  goop_test_resume_clock ();
}

/* All of it would take 64 MB. */
static void
test_tall_metaballs (void)
{
  GtkWidget *metaballs =
      g_object_new (GOOP_TYPE_METABALLS, "paused", TRUE, "width-request", 2000, "height-request", 8000, NULL);
  GtkWidget *view = g_object_new (GTK_TYPE_VIEWPORT, "child", metaballs, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                                      GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
  GtkWindow *window = goop_test_show (scroller, 2000, 300);
  int n_inked = 0;

  for (int top = 0; top < 8000; top += 550)
    {
      gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)), top);

      g_autoptr (cairo_surface_t) picture = goop_test_render_alone (view);
      bool is_inked = false;

      for (int x = 0; x < cairo_image_surface_get_width (picture); x++)
        is_inked |= goop_test_get_pixel (picture, x, 299) != 0;

      n_inked += is_inked;
      g_assert_cmpuint (goop_memory_get_held (), <, (gsize) 24 << 20);
    }

  g_assert_cmpint (n_inked, >=, 4);
  goop_test_close (window);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);

  GdkSurface *surface = gdk_surface_new_toplevel (gdk_display_get_default ());

  renderer = gsk_renderer_new_for_surface (surface);
  g_assert_true (GSK_IS_CAIRO_RENDERER (renderer) == (g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") == 0));

  g_test_add_func ("/redraw/parts-equal-whole", test_parts_equal_whole);
  g_test_add_func ("/redraw/cutting-leaves-no-seam", test_cutting_leaves_no_seam);
  g_test_add_func ("/redraw/no-seam-between-pixels", test_no_seam_between_pixels);
  g_test_add_func ("/redraw/still-goo-stays", test_still_goo_stays);
  g_test_add_func ("/redraw/damage-follows-change", test_damage_follows_change);
  g_test_add_func ("/redraw/still-drawing-stays", test_still_drawing_stays);
  g_test_add_func ("/redraw/node-change", test_node_change);
  g_test_add_func ("/redraw/bin-in-parts", test_bin_in_parts);
  g_test_add_func ("/redraw/export", test_export);
  g_test_add_func ("/redraw/field-on-screen", test_field_on_screen);
  g_test_add_func ("/redraw/tall-metaballs", test_tall_metaballs);

  int status = g_test_run ();

  gsk_renderer_unrealize (renderer);
  g_object_unref (renderer);
  gdk_surface_destroy (surface);
  return status;
}

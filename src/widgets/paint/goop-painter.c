/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-painter.h"

#include "goop-capsule-nodes.h"
#include "goop-compat.h"
#include "goop-filter-private.h"
#include "goop-memory.h"
#include "goop-mosaic.h"
#include "goop-node-change.h"
#include "goop-nodes.h"
#include "goop-pipeline.h"
#include "goop-rgba.h"

#include <math.h>

typedef struct
{
  GskRenderNode *node;
  GskRenderNode *coverage; /* or NULL */
  cairo_operator_t coverage_operator;
} NodeDrawing;

struct _GoopPainter
{
  GtkWidget *widget;
  GoopPipeline *pipeline;
  GoopMosaic *mosaic;
  bool is_magnified;
  guint64 frame_count;

  /* The last frame, and what it was made from. */
  GskRenderNode *frame;
  GoopPixelSpace space;
  GoopCutting cutting;
  GoopScratch shapes;
  guint n_shapes;
  bool is_busy; /* nearly all of them had changed */
  NodeDrawing drawing;
  guint64 serial;
};

/* A texture is sharp only if its pixels fall on the surface's, which at a fractional scale the widget's do not. */
static GoopPixelSpace
find_pixel_space (GtkWidget *widget)
{
  GoopPixelSpace space = { goop_widget_get_device_scale (widget) };
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t corner;
  double x;
  double y;

  if (native && gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &corner))
    {
      gtk_native_get_surface_transform (native, &x, &y);
      space.offset_x = remainder ((x + corner.x) * space.scale, 1);
      space.offset_y = remainder ((y + corner.y) * space.scale, 1);
    }

  return space;
}

/* Cairo draws tiles without a seam only while the widget is neither scaled nor turned. They take a copy, which is
 * wasted if they will not be shown again. */
static GoopCutting
choose_cutting (GoopPainter *self)
{
  GtkNative *native = gtk_widget_get_native (self->widget);
  graphene_matrix_t matrix;
  double xx, yx, xy, yy;

  if (self->is_magnified)
    return GOOP_CUTTING_NONE;

  if (!(self->is_busy && GOOP_CAIRO_COPIES_TEXTURES) && native &&
      GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (native)) &&
      gtk_widget_compute_transform (self->widget, GTK_WIDGET (native), &matrix) &&
      graphene_matrix_to_2d (&matrix, &xx, &yx, &xy, &yy, NULL, NULL) && xx == 1 && yx == 0 && xy == 0 &&
      yy == 1)
    return GOOP_CUTTING_ABUTTING;

  return GOOP_CUTTING_OVERLAPPING;
}

static GoopMosaicMode
choose_mosaic_mode (GoopPainter *self)
{
  if (self->cutting == GOOP_CUTTING_ABUTTING)
    return GOOP_MOSAIC_CAIRO_NODES;

  return self->is_busy ? GOOP_MOSAIC_NEW_TEXTURES : GOOP_MOSAIC_TEXTURES;
}

static GoopRect
cover_rect (const GoopPixelSpace *space, const graphene_rect_t *rect)
{
  return goop_pixel_space_cover (space, rect->origin.x, rect->origin.y, rect->origin.x + rect->size.width,
                                 rect->origin.y + rect->size.height);
}

/* Returns whether there is a last frame, and it had the same set-up. */
static bool
update_setup (GoopPainter *self, GoopFilter *filter, const graphene_rect_t *visible)
{
  self->space = find_pixel_space (self->widget);
  self->cutting = choose_cutting (self);

  GoopPipelineSetup setup = {
    .space = self->space,
    .region = GOOP_EVERYWHERE,
    .visible = visible ? cover_rect (&self->space, visible) : GOOP_EVERYWHERE,
    .is_filtered = filter != NULL,
    .settings = filter ? *goop_filter_get_settings (filter) : (GoopFilterSettings){},
    .fades_after_cut = true,
    .draws_coarsely = true,
    .cutting = self->cutting,
  };

  return !goop_pipeline_set_up (self->pipeline, &setup) && self->frame;
}

static bool
draw (GoopPainter *self, GoopPaintFunc func, gpointer data)
{
  GoopGrid grid = goop_pipeline_get_drawing (self->pipeline);

  if (goop_rect_get_area (grid.bounds) == 0)
    return true;

  cairo_surface_t *surface = goop_pixel_space_create_surface (&self->space, &grid);
  bool done = func (data, surface, NULL);

  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return done;
}

/* Runs the pipeline's plan. `func` is NULL for shapes. Returns NULL on failure. */
static GskRenderNode *
paint_frame (GoopPainter *self, GoopPaintFunc func, gpointer data)
{
  int n_patches;
  GoopPatch *patches = goop_pipeline_get_patches (self->pipeline, &n_patches);

  self->frame_count++;

  if (goop_mosaic_begin (self->mosaic, &self->space, choose_mosaic_mode (self), patches, n_patches) &&
      (!func || draw (self, func, data)) && goop_pipeline_run (self->pipeline, NULL))
    return goop_mosaic_finish (self->mosaic, patches);

  goop_mosaic_release (self->mosaic);
  return NULL;
}

static void
paint_drawing (GoopPainter *self,
               const graphene_rect_t *bounds,
               GoopRect changed,
               GoopPaintFunc func,
               gpointer data)
{
  g_clear_pointer (&self->frame, gsk_render_node_unref);

  if (goop_pipeline_plan_drawing (self->pipeline, cover_rect (&self->space, bounds), changed, NULL))
    self->frame = paint_frame (self, func, data);
}

static bool
append_frame (GoopPainter *self, GtkSnapshot *snapshot)
{
  if (self->frame && gsk_container_node_get_n_children (self->frame) > 0)
    gtk_snapshot_append_node (snapshot, self->frame);

  return self->frame != NULL;
}

static void
clear_drawing (NodeDrawing *drawing)
{
  g_clear_pointer (&drawing->node, gsk_render_node_unref);
  g_clear_pointer (&drawing->coverage, gsk_render_node_unref);
}

GoopPainter *
goop_painter_new (GtkWidget *widget)
{
  GoopPainter *self = g_new0 (GoopPainter, 1);

  self->widget = widget;
  self->pipeline = goop_pipeline_new ();
  self->mosaic = goop_mosaic_new ();
  return self;
}

GoopPainter *
goop_painter_new_magnified (GtkWidget *widget)
{
  GoopPainter *self = goop_painter_new (widget);

  self->is_magnified = true;
  return self;
}

void
goop_painter_free (GoopPainter *self)
{
  goop_painter_release (self);
  goop_pipeline_free (self->pipeline);
  goop_mosaic_free (self->mosaic);
  g_free (self);
}

void
goop_painter_release (GoopPainter *self)
{
  g_clear_pointer (&self->frame, gsk_render_node_unref);
  clear_drawing (&self->drawing);
  goop_mosaic_release (self->mosaic);
  goop_pipeline_release (self->pipeline);
  goop_scratch_clear (&self->shapes);
  self->n_shapes = 0;
}

double
goop_painter_get_scale (GoopPainter *self)
{
  return goop_widget_get_device_scale (self->widget);
}

guint64
goop_painter_get_frame_count (GoopPainter *self)
{
  return self->frame_count;
}

static guint
count_changed_shapes (GoopPainter *self, const GoopShape *shapes, guint n_shapes)
{
  const char *last = self->shapes.data;
  guint n_changed = MAX (n_shapes, self->n_shapes);

  for (guint i = 0; i < MIN (n_shapes, self->n_shapes); i++)
    n_changed -= memcmp (last + i * sizeof *shapes, (const char *) &shapes[i], sizeof *shapes) == 0;

  return n_changed;
}

static void
paint_shapes (GoopPainter *self, const GoopShape *shapes, guint n_shapes)
{
  gsize size = goop_size_multiply (n_shapes, sizeof *shapes);

  g_clear_pointer (&self->frame, gsk_render_node_unref);
  self->n_shapes = 0;

  if (!goop_scratch_grow (&self->shapes, size, NULL) ||
      !goop_pipeline_plan_shapes (self->pipeline, shapes, n_shapes, NULL))
    return;

  memcpy (self->shapes.data, shapes, size);
  self->n_shapes = n_shapes;
  self->frame = paint_frame (self, NULL, NULL);
}

/* GTK's own nodes need no buffer of ours. */
static void
append_plain_shape (GtkSnapshot *snapshot, const GoopShape *shape)
{
  float run_x = shape->end_x - shape->start_x;
  float run_y = shape->end_y - shape->start_y;
  float half_length = hypotf (run_x, run_y) / 2;

  if (!(shape->radius > 0 && isfinite (half_length + shape->radius)))
    return;

  if (shape->is_box)
    {
      graphene_rect_t core = GRAPHENE_RECT_INIT (shape->start_x, shape->start_y, run_x, run_y);
      GdkRGBA color = goop_color_to_rgba (shape->color);
      GskRoundedRect box;

      gsk_rounded_rect_init_from_rect (&box, graphene_rect_inset (&core, -shape->radius, -shape->radius),
                                       shape->radius);
      gtk_snapshot_push_rounded_clip (snapshot, &box);
      gtk_snapshot_append_color (snapshot, &color, &box.bounds);
      gtk_snapshot_pop (snapshot);
      return;
    }

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (shape->start_x, shape->start_y));
  gtk_snapshot_rotate (snapshot, atan2f (run_y, run_x) * (float) (180 / G_PI));
  goop_snapshot_append_capsule (
      snapshot, &(GoopCapsule){ half_length, 0, shape->radius, half_length },
      &(GdkRGBA){ shape->color.red, shape->color.green, shape->color.blue, shape->color.alpha });
  gtk_snapshot_restore (snapshot);
}

void
goop_painter_append_shapes (GoopPainter *self,
                            GtkSnapshot *snapshot,
                            GoopFilter *filter,
                            const GoopShape *shapes,
                            guint n_shapes,
                            const graphene_rect_t *visible)
{
  if (n_shapes == 0)
    return;

  guint n_changed = count_changed_shapes (self, shapes, n_shapes);

  if (n_changed > 0)
    self->is_busy = self->frame && n_changed >= n_shapes - n_shapes / 4;

  if (!update_setup (self, filter, visible) || n_changed > 0)
    paint_shapes (self, shapes, n_shapes);

  if (!append_frame (self, snapshot))
    for (guint i = 0; i < n_shapes; i++)
      append_plain_shape (snapshot, &shapes[i]);
}

static bool
draw_node (GskRenderNode *node, cairo_operator_t operator, cairo_surface_t *surface)
{
  memset (cairo_image_surface_get_data (surface), 0,
          (gsize) cairo_image_surface_get_stride (surface) * cairo_image_surface_get_height (surface));
  cairo_surface_mark_dirty (surface);

  cairo_t *cr = cairo_create (surface);

  cairo_set_operator (cr, operator);
  goop_node_draw_unclipped_part (node, cr);

  bool done = cairo_status (cr) == CAIRO_STATUS_SUCCESS;

  cairo_destroy (cr);
  return done;
}

static gboolean
draw_node_and_coverage (gpointer data, cairo_surface_t *surface, GError **error)
{
  GoopPainter *self = data;
  const NodeDrawing *drawing = &self->drawing;
  GoopGrid grid;

  if (!draw_node (drawing->node, CAIRO_OPERATOR_OVER, surface))
    return FALSE;
  if (!drawing->coverage)
    return TRUE;
  if (!goop_pipeline_add_coverage (self->pipeline, &grid, error))
    return FALSE;

  cairo_surface_t *coverage = goop_pixel_space_create_surface (&self->space, &grid);
  bool done = draw_node (drawing->coverage, drawing->coverage_operator, coverage);

  cairo_surface_finish (coverage);
  cairo_surface_destroy (coverage);
  return done;
}

static GoopRect
find_changed_pixels (GoopPainter *self, GskRenderNode *old, GskRenderNode *node, bool trusts_others)
{
  graphene_rect_t change = goop_node_find_change (old, node, trusts_others);

  /* Glyphs and lines may be smoothed a pixel past their bounds. */
  return change.size.width > 0 ? goop_rect_grow (cover_rect (&self->space, &change), 1) : (GoopRect){};
}

/* Where a drawing differs from the last one. */
static GoopRect
compare_drawing (GoopPainter *self, const NodeDrawing *drawing)
{
  const NodeDrawing *last = &self->drawing;

  if (!last->node || !last->coverage != !drawing->coverage ||
      last->coverage_operator != drawing->coverage_operator)
    return GOOP_EVERYWHERE;

  GoopRect changed = find_changed_pixels (self, last->node, drawing->node, false);

  if (!drawing->coverage)
    return changed;

  return goop_rect_include (changed, find_changed_pixels (self, last->coverage, drawing->coverage, true));
}

void
goop_painter_append_node (GoopPainter *self,
                          GtkSnapshot *snapshot,
                          GoopFilter *filter,
                          GskRenderNode *node,
                          GskRenderNode *coverage,
                          cairo_operator_t coverage_operator,
                          const graphene_rect_t *visible)
{
  if (!node)
    return;

  NodeDrawing drawing = { gsk_render_node_ref (node), coverage ? gsk_render_node_ref (coverage) : NULL,
                          coverage_operator };
  GoopRect changed =
      update_setup (self, filter, visible) ? compare_drawing (self, &drawing) : GOOP_EVERYWHERE;
  graphene_rect_t bounds;

  clear_drawing (&self->drawing);
  self->drawing = drawing;
  gsk_render_node_get_bounds (node, &bounds);

  if (goop_rect_get_area (changed) > 0)
    paint_drawing (self, &bounds, changed, draw_node_and_coverage, self);

  if (!append_frame (self, snapshot))
    gtk_snapshot_append_node (snapshot, node);
}

gboolean
goop_painter_append_pixels (GoopPainter *self,
                            GtkSnapshot *snapshot,
                            const graphene_rect_t *area,
                            guint64 serial,
                            GoopPaintFunc func,
                            gpointer data)
{
  if (!update_setup (self, NULL, area) || serial != self->serial)
    {
      self->serial = serial;
      paint_drawing (self, area, GOOP_EVERYWHERE, func, data);
    }

  return append_frame (self, snapshot);
}

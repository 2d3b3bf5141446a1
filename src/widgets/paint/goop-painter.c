/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-painter.h"

#include "goop-buffer-pool.h"
#include "goop-capsule-nodes.h"
#include "goop-compat.h"
#include "goop-filter-run.h"
#include "goop-islands.h"

#include <math.h>

static const GoopRect everywhere = { -GOOP_MAX_COORDINATE, -GOOP_MAX_COORDINATE, 2 * GOOP_MAX_COORDINATE,
                                     2 * GOOP_MAX_COORDINATE };

/* What a frame depends on, besides its content. */
typedef struct
{
  GoopPixelSpace space;
  GoopRect visible;
  gboolean is_filtered;
  GoopFilterSettings settings;
  int influence, needed_padding; /* in pixels; these follow from the rest */
} Setup;

/* A part of a frame that becomes one texture. What is drawn around it still pulls on the goo. */
typedef struct
{
  GoopRect shown;
  GoopRect drawn;
  const GoopColor *one_color; /* of all that is drawn, or NULL */
} Patch;

typedef gboolean (*DrawFunc) (gpointer data, int patch, const GoopPixelSpace *space, const GoopGrid *grid);

struct _GoopPainter
{
  GtkWidget *widget;
  GoopBufferPool *pool;
  GoopScratch scratch;
  guint64 frame_count;

  /* The last frame, and what it was made from. */
  GskRenderNode *frame;
  Setup setup;
  GoopScratch shapes; /* as given, then placed, then room for sorting them */
  guint n_shapes;
  GskRenderNode *node;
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

static GoopRect
cover_rect (const GoopPixelSpace *space, const graphene_rect_t *rect)
{
  return goop_pixel_space_cover (space, rect->origin.x, rect->origin.y, rect->origin.x + rect->size.width,
                                 rect->origin.y + rect->size.height);
}

static int
to_pixels (const Setup *setup, double length)
{
  return setup->is_filtered ? (int) ceil (length * setup->space.scale) : 0;
}

/* Returns whether the last frame had the same set-up. */
static gboolean
update_setup (GoopPainter *self, GoopFilter *filter, const graphene_rect_t *visible)
{
  Setup old = self->setup;
  Setup *now = &self->setup;

  now->space = find_pixel_space (self->widget);
  now->visible = visible ? cover_rect (&now->space, visible) : everywhere;
  now->is_filtered = filter != NULL;
  now->settings = filter ? *goop_filter_get_settings (filter) : (GoopFilterSettings){ 0 };

  if (old.space.scale != now->space.scale || old.is_filtered != now->is_filtered ||
      !goop_filter_settings_equal (&old.settings, &now->settings))
    {
      GoopFilterSettings automatic = now->settings;

      automatic.padding = -1;
      now->needed_padding = to_pixels (now, goop_filter_settings_get_padding (&automatic));
      now->influence = to_pixels (now, goop_filter_settings_get_influence (&automatic));
      return FALSE;
    }

  return self->frame && old.space.offset_x == now->space.offset_x &&
         old.space.offset_y == now->space.offset_y &&
         memcmp (&old.visible, &now->visible, sizeof old.visible) == 0;
}

/* The padding counts from the bounds of all the content, of which `part` may be some. */
static Patch
plan_patch (const Setup *setup, GoopRect content, GoopRect part)
{
  GoopRect shown = goop_rect_intersect (goop_rect_grow (part, setup->needed_padding), setup->visible);

  if (setup->settings.padding >= 0)
    shown = goop_rect_intersect (shown, goop_rect_grow (content, to_pixels (setup, setup->settings.padding)));

  GoopRect near = goop_rect_intersect (part, goop_rect_grow (shown, setup->influence));

  return (Patch){ shown, goop_rect_get_area (shown) > 0 ? goop_rect_union (shown, near) : shown };
}

static gsize
get_stride (const Patch *patch)
{
  return goop_memory_align (sizeof (uint32_t) * patch->drawn.width);
}

static GskRenderNode *
publish (GBytes *buffer, const GoopGrid *grid, const GoopPixelSpace *space)
{
  const GoopRect *bounds = &grid->bounds;
  gsize offset = (const char *) grid->planes[0] - (const char *) g_bytes_get_data (buffer, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_from_bytes (buffer, offset, g_bytes_get_size (buffer) - offset);
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (bounds->width, bounds->height, GDK_MEMORY_DEFAULT,
                                                           bytes, sizeof (uint32_t) * grid->stride);

  return gsk_texture_node_new (texture, &GRAPHENE_RECT_INIT ((bounds->x - space->offset_x) / space->scale,
                                                             (bounds->y - space->offset_y) / space->scale,
                                                             bounds->width / space->scale,
                                                             bounds->height / space->scale));
}

/* All patches share one buffer. Some renderers read a last row as far as its stride, so one more row follows them. */
static GBytes *
take_buffer (GoopPainter *self, const Patch *patches, int n_patches)
{
  gsize size = 0;
  gsize spare = 1;

  for (int i = 0; i < n_patches; i++)
    {
      if (MAX (patches[i].drawn.width, patches[i].drawn.height) > GOOP_IMAGE_MAX_SIZE)
        return NULL;

      size += get_stride (&patches[i]) * patches[i].drawn.height;
      spare = MAX (spare, get_stride (&patches[i]));
    }

  if (!self->pool)
    self->pool = goop_buffer_pool_new ();

  return goop_buffer_pool_take (self->pool, size + spare);
}

/* Replaces the last frame, with none on failure. A patch that cannot be filtered shows as it was drawn. */
static void
paint_frame (GoopPainter *self, const Patch *patches, int n_patches, DrawFunc draw, gpointer data)
{
  const Setup *setup = &self->setup;
  GskRenderNode *nodes[GOOP_MAX_ISLANDS];
  guint n_nodes = 0;

  g_clear_pointer (&self->frame, gsk_render_node_unref);
  self->frame_count++;

  g_autoptr (GBytes) buffer = take_buffer (self, patches, n_patches);
  char *pixels = buffer ? (char *) g_bytes_get_data (buffer, NULL) : NULL;
  gboolean done = buffer != NULL;

  for (int i = 0; i < n_patches && done; i++)
    {
      if (goop_rect_get_area (patches[i].shown) == 0)
        continue;

      GoopGrid drawn = goop_grid_for_pixels (pixels, patches[i].drawn, (gssize) get_stride (&patches[i]));
      GoopGrid shown = goop_grid_crop (&drawn, patches[i].shown);

      done = draw (data, i, &setup->space, &drawn);
      if (done && setup->is_filtered)
        goop_filter_run (&setup->settings, setup->space.scale, setup->space.scale, patches[i].one_color,
                         &drawn, &shown, &self->scratch, NULL);

      nodes[n_nodes++] = publish (buffer, &shown, &setup->space);
      pixels += get_stride (&patches[i]) * patches[i].drawn.height;
    }

  if (done)
    self->frame = gsk_container_node_new (nodes, n_nodes);

  while (n_nodes > 0)
    gsk_render_node_unref (nodes[--n_nodes]);
}

static gboolean
append_frame (GoopPainter *self, GtkSnapshot *snapshot)
{
  if (self->frame && gsk_container_node_get_n_children (self->frame) > 0)
    gtk_snapshot_append_node (snapshot, self->frame);

  return self->frame != NULL;
}

GoopPainter *
goop_painter_new (GtkWidget *widget)
{
  GoopPainter *self = g_new0 (GoopPainter, 1);

  self->widget = widget;
  return self;
}

void
goop_painter_free (GoopPainter *self)
{
  goop_painter_release (self);
  g_free (self);
}

void
goop_painter_release (GoopPainter *self)
{
  g_clear_pointer (&self->frame, gsk_render_node_unref);
  g_clear_pointer (&self->node, gsk_render_node_unref);
  g_clear_pointer (&self->pool, goop_buffer_pool_close);
  goop_scratch_clear (&self->scratch);
  goop_scratch_clear (&self->shapes);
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

typedef struct
{
  GoopPlacedShape *shapes;
  GoopIsland islands[GOOP_MAX_ISLANDS];
} Archipelago;

static gboolean
draw_island (gpointer data, int patch, const GoopPixelSpace *space, const GoopGrid *grid)
{
  const Archipelago *all = data;

  goop_shapes_draw (all->shapes + all->islands[patch].first, all->islands[patch].n_shapes, grid);
  return TRUE;
}

static void
paint_shapes (GoopPainter *self, const GoopShape *shapes, guint n_shapes)
{
  const Setup *setup = &self->setup;
  gsize size = n_shapes * (sizeof *shapes + 2 * sizeof (GoopPlacedShape));

  g_clear_pointer (&self->frame, gsk_render_node_unref);
  if (!goop_scratch_grow (&self->shapes, size, NULL))
    return;

  memcpy (self->shapes.data, shapes, n_shapes * sizeof *shapes);
  self->n_shapes = n_shapes;

  Archipelago all = { (GoopPlacedShape *) ((GoopShape *) self->shapes.data + n_shapes) };
  GoopRect near = goop_rect_grow (setup->visible, setup->influence);
  GoopRect content = { 0 };
  Patch patches[GOOP_MAX_ISLANDS];
  gsize n_near = 0;

  for (guint i = 0; i < n_shapes; i++)
    {
      GoopPlacedShape *placed = &all.shapes[n_near];

      if (!goop_shape_place (&shapes[i], &setup->space, placed))
        continue;

      content = content.width > 0 ? goop_rect_union (content, placed->bounds) : placed->bounds;
      n_near += goop_rect_get_area (goop_rect_intersect (placed->bounds, near)) > 0;
    }

  int gap = setup->influence + 2 * setup->needed_padding;
  int n_islands = goop_islands_find (all.shapes, all.shapes + n_shapes, n_near, gap, all.islands);
  GoopColor color;
  gboolean has_one_color = goop_shapes_get_one_color (shapes, n_shapes, &color);

  for (int i = 0; i < n_islands; i++)
    {
      patches[i] = plan_patch (setup, content, all.islands[i].bounds);
      patches[i].one_color = has_one_color ? &color : NULL;
    }

  paint_frame (self, patches, n_islands, draw_island, &all);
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

  if (!update_setup (self, filter, visible) || n_shapes != self->n_shapes ||
      memcmp (self->shapes.data, shapes, n_shapes * sizeof *shapes) != 0)
    paint_shapes (self, shapes, n_shapes);

  if (!append_frame (self, snapshot))
    for (guint i = 0; i < n_shapes; i++)
      append_plain_shape (snapshot, &shapes[i]);
}

static gboolean
draw_node (gpointer data, int patch, const GoopPixelSpace *space, const GoopGrid *grid)
{
  goop_shapes_draw (NULL, 0, grid);

  cairo_surface_t *surface = goop_pixel_space_create_surface (space, grid);
  cairo_t *cr = cairo_create (surface);

  gsk_render_node_draw (data, cr);

  gboolean done = cairo_status (cr) == CAIRO_STATUS_SUCCESS;

  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return done;
}

/* An unchanged child gives the node it gave before, inside a new transform node. */
static gboolean
is_same_node (GskRenderNode *a, GskRenderNode *b)
{
  if (a && a != b && gsk_render_node_get_node_type (a) == GSK_TRANSFORM_NODE &&
      gsk_render_node_get_node_type (b) == GSK_TRANSFORM_NODE)
    return gsk_transform_node_get_child (a) == gsk_transform_node_get_child (b) &&
           gsk_transform_equal (gsk_transform_node_get_transform (a), gsk_transform_node_get_transform (b));

  return a == b;
}

void
goop_painter_append_node (GoopPainter *self,
                          GtkSnapshot *snapshot,
                          GoopFilter *filter,
                          GskRenderNode *node,
                          const graphene_rect_t *visible)
{
  if (!node)
    return;

  if (!update_setup (self, filter, visible) || !is_same_node (self->node, node))
    {
      graphene_rect_t bounds;

      gsk_render_node_get_bounds (node, &bounds);

      GoopRect content = cover_rect (&self->setup.space, &bounds);
      Patch patch = plan_patch (&self->setup, content, content);

      gsk_render_node_ref (node);
      g_clear_pointer (&self->node, gsk_render_node_unref);
      self->node = node;
      paint_frame (self, &patch, 1, draw_node, node);
    }

  if (!append_frame (self, snapshot))
    gtk_snapshot_append_node (snapshot, node);
}

typedef struct
{
  GoopPaintFunc func;
  gpointer data;
} Callback;

static gboolean
draw_pixels (gpointer data, int patch, const GoopPixelSpace *space, const GoopGrid *grid)
{
  const Callback *callback = data;
  cairo_surface_t *surface = goop_pixel_space_create_surface (space, grid);
  gboolean done = callback->func (callback->data, surface, NULL);

  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return done;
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
      paint_frame (self, &(Patch){ self->setup.visible, self->setup.visible }, 1, draw_pixels,
                   &(Callback){ func, data });
    }

  return append_frame (self, snapshot);
}

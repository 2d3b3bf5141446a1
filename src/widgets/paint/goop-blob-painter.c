/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-blob-painter.h"

#include "goop-capsule-nodes.h"
#include "goop-filter-private.h"
#include "goop-nodes.h"
#include "goop-painter.h"
#include "goop-rgba.h"

/* The shadow lies this far down, and fades out over this width. */
static constexpr int SHADOW_DROP = 3;
static constexpr double SHADOW_SOFTNESS = 15.0;

/* The shadow is so smooth that it is filtered at a resolution that leaves it this sigma. */
static constexpr double SHADOW_SIGMA = 2.0;

/* Blobs this many sigmas apart bend each other's outline by less than a pixel. Under a cut above one half they
 * are drawn larger, and need more for each sigma that the cut lies inside an edge. */
static constexpr double PARTING_SIGMAS = 2.1;
static constexpr double PARTING_SIGMAS_PER_DEPTH = 1.3;

static constexpr int TABLE_SIZE = 64;

struct _GoopBlobPainter
{
  GArray *shapes;
  GoopGooStyle style;
  GoopFilterSettings settings;
  double source_radii[TABLE_SIZE]; /* for each whole radius; 0 until it is needed */

  /* The widget's filter may be shared, so the outline goes on a copy. */
  GoopFilter *filter, *shadow_filter;
  GoopPainter *painter, *shadow_painter;
  GoopPainter *mask_painter; /* for translucent goo as if it were opaque */
};

/* The blurred alpha at which the cut gives one half, or 1 if it never does. */
static double
get_threshold (const GoopFilterSettings *settings)
{
  double level;

  return goop_filter_settings_get_contour (settings, &level) ? level : 1;
}

/* The half width to draw so that a long band, the difference of two edges, comes out with half width `radius`. */
static double
get_band_radius (const GoopFilterSettings *settings, double radius, double disc_radius)
{
  double sigma = MAX (settings->sigma, 1e-3);
  double threshold = get_threshold (settings);
  double low = MAX (0, radius - 4 * sigma);
  double high = disc_radius;

  for (int i = 0; i < 12; i++)
    {
      double middle = (low + high) / 2;
      double alpha =
          goop_edge_alpha ((middle - radius) / sigma) - goop_edge_alpha ((-middle - radius) / sigma);

      *(alpha < threshold ? &low : &high) = middle;
    }

  return high;
}

/* Solving for it takes microseconds, and it is nearly linear, so blobs of a usual size interpolate it. */
static double
get_disc_radius (GoopBlobPainter *self, double radius)
{
  if (radius < 1 || radius + 1 >= TABLE_SIZE)
    return goop_filter_settings_get_source_radius (&self->settings, radius);

  int below = (int) radius;
  double *ends = &self->source_radii[below];

  for (int i = 0; i < 2; i++)
    if (ends[i] == 0)
      ends[i] = goop_filter_settings_get_source_radius (&self->settings, below + i);

  return ends[0] + (radius - below) * (ends[1] - ends[0]);
}

/* Adds the points within `radius` of a box. */
static void
add_grown_box (GoopBlobPainter *self, GoopBounds box, double radius, const GdkRGBA *color)
{
  GoopShape shape = { box.left, box.top, box.right, box.bottom, radius, goop_color_from_rgba (color), TRUE };

  if (color->alpha > 0)
    g_array_append_val (self->shapes, shape);
}

/* A gentler cut through the same field, at the same threshold, follows the same outline. Scaling the cut by the
 * shadow's alpha spares a pass for opacity: it would exceed that alpha only under the goo. */
static void
append_shadow (GoopBlobPainter *self, GtkSnapshot *snapshot)
{
  GoopColor color = goop_color_from_rgba (&self->style.shadow);
  double sigma = MAX (self->settings.sigma, SHADOW_SOFTNESS / 3);
  double threshold = CLAMP (get_threshold (&self->settings), 0.05, 1);
  double sharpness = MAX (2.5 * sigma / SHADOW_SOFTNESS, 0.5 / threshold);
  float scale = MIN (1, SHADOW_SIGMA / (sigma * goop_painter_get_scale (self->shadow_painter)));
  guint count = self->shapes->len;

  goop_filter_set_sigma (self->shadow_filter, sigma * scale);
  goop_filter_set_sharpness (self->shadow_filter, color.alpha * sharpness);
  goop_filter_set_offset (self->shadow_filter, color.alpha * MAX (0, threshold * sharpness - 0.5));
  color.alpha = 1;

  GoopShape *shapes = &g_array_index (g_array_set_size (self->shapes, 2 * count), GoopShape, 0);

  for (guint i = 0; i < count; i++)
    shapes[count + i] =
        (GoopShape){ shapes[i].start_x * scale, shapes[i].start_y * scale, shapes[i].end_x * scale,
                     shapes[i].end_y * scale,   shapes[i].radius * scale,  color,
                     shapes[i].is_box };

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, SHADOW_DROP));
  gtk_snapshot_scale (snapshot, 1 / scale, 1 / scale);
  goop_painter_append_shapes (self->shadow_painter, snapshot, self->shadow_filter, shapes + count, count,
                              NULL);
  gtk_snapshot_restore (snapshot);
  g_array_set_size (self->shapes, count);
}

static bool
is_translucent (GoopBlobPainter *self)
{
  for (guint i = 0; i < self->shapes->len; i++)
    if (g_array_index (self->shapes, GoopShape, i).color.alpha < 1)
      return true;

  return false;
}

/* The goo with every shape opaque, or NULL if there is none. Opaque goo is its own mask, and is filtered once. */
static GskRenderNode *
create_mask (GoopBlobPainter *self, const graphene_rect_t *visible)
{
  g_autoptr (GArray) shapes = g_array_copy (self->shapes);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  bool needs_own = is_translucent (self);

  for (guint i = 0; i < shapes->len && needs_own; i++)
    g_array_index (shapes, GoopShape, i).color = (GoopColor){ .alpha = 1 };

  goop_painter_append_shapes (needs_own ? self->mask_painter : self->painter, snapshot, self->filter,
                              (const GoopShape *) shapes->data, shapes->len, visible);
  return gtk_snapshot_free_to_node (snapshot);
}

/* Draws a node only inside the goo, or only outside it. */
static void
append_masked (GoopBlobPainter *self,
               GtkSnapshot *snapshot,
               GskRenderNode *node,
               bool inside,
               const graphene_rect_t *visible)
{
  g_autoptr (GskRenderNode) mask = create_mask (self, visible);

  if (mask && node)
    goop_snapshot_append_masked (snapshot, node, mask, inside, visible);
}

/* Like a CSS shadow, it does not show through what casts it. */
static void
append_shadow_outside (GoopBlobPainter *self, GtkSnapshot *snapshot, const graphene_rect_t *visible)
{
  GtkSnapshot *whole = gtk_snapshot_new ();

  append_shadow (self, whole);

  g_autoptr (GskRenderNode) shadow = gtk_snapshot_free_to_node (whole);

  append_masked (self, snapshot, shadow, false, visible);
}

GoopBlobPainter *
goop_blob_painter_new (GtkWidget *widget)
{
  GoopBlobPainter *self = g_new0 (GoopBlobPainter, 1);

  self->shapes = g_array_new (FALSE, FALSE, sizeof (GoopShape));
  self->painter = goop_painter_new (widget);
  self->shadow_painter = goop_painter_new_magnified (widget);
  self->mask_painter = goop_painter_new (widget);
  self->shadow_filter = g_object_new (GOOP_TYPE_FILTER, "composite", GOOP_COMPOSITE_NONE, NULL);
  return self;
}

void
goop_blob_painter_free (GoopBlobPainter *self)
{
  g_array_unref (self->shapes);
  goop_painter_free (self->painter);
  goop_painter_free (self->shadow_painter);
  goop_painter_free (self->mask_painter);
  g_clear_object (&self->filter);
  g_object_unref (self->shadow_filter);
  g_free (self);
}

void
goop_blob_painter_release (GoopBlobPainter *self)
{
  goop_painter_release (self->painter);
  goop_painter_release (self->shadow_painter);
  goop_painter_release (self->mask_painter);
}

void
goop_blob_painter_begin (GoopBlobPainter *self, GoopFilter *filter, const GoopGooStyle *style)
{
  if (!self->filter || !goop_filter_settings_equal (&self->settings, goop_filter_get_settings (filter)))
    {
      g_clear_object (&self->filter);
      self->filter = goop_filter_copy (filter);
      self->settings = *goop_filter_get_settings (filter);
      memset (self->source_radii, 0, sizeof self->source_radii);
    }

  goop_filter_set_outline_width (self->filter, style->outline_width);
  goop_filter_set_outline_color (self->filter, &style->outline);
  self->style = *style;
  g_array_set_size (self->shapes, 0);
}

/* A pill shrinks less along its sides than at its ends. Ends that are half way between a band and a lone disc keep
 * it within half a pixel of its outline. */
void
goop_blob_painter_add_capsule (GoopBlobPainter *self, const GoopCapsule *capsule, const GdkRGBA *color)
{
  double disc_radius = get_disc_radius (self, capsule->radius);
  double length = MIN (1, capsule->half_length / MAX (self->settings.sigma, 1));
  double excess =
      length > 0 ? length * (disc_radius - get_band_radius (&self->settings, capsule->radius, disc_radius))
                 : 0;

  add_grown_box (self,
                 (GoopBounds){ capsule->x - capsule->half_length, capsule->y,
                               capsule->x + capsule->half_length, capsule->y },
                 disc_radius - excess, color);

  for (int side = -1; side <= 1 && length > 0; side += 2)
    {
      double x = capsule->x + side * (capsule->half_length + excess / 2);

      add_grown_box (self, (GoopBounds){ x, capsule->y, x, capsule->y }, disc_radius - excess / 2, color);
    }
}

void
goop_blob_painter_add_box (GoopBlobPainter *self, const GoopBounds *box, double radius, const GdkRGBA *color)
{
  double half_width = (box->right - box->left) / 2;
  double half_height = (box->bottom - box->top) / 2;
  double thickness = MIN (half_width, half_height);

  if (!(thickness > 0))
    return;

  /* Its sides move out as a disc's would while it is nearly square and round, and otherwise as a band's. */
  double disc_radius = get_disc_radius (self, thickness);
  double band_radius = get_band_radius (&self->settings, thickness, disc_radius);
  double straight =
      MIN (1, (MAX (half_width, half_height) - MIN (radius, thickness)) / MAX (2 * self->settings.sigma, 1));
  double growth = disc_radius + straight * (band_radius - disc_radius) - thickness;

  /* The blur rounds a corner further, and the two radii add roughly as squares do. */
  double blur_radius = 1.5 * self->settings.sigma * straight;
  double corner = MIN (radius, thickness);

  corner = sqrt (MAX (corner * corner - blur_radius * blur_radius, 0)) + growth;
  corner = CLAMP (corner, 0.5, MAX (thickness + growth, 0.5));
  add_grown_box (self, goop_bounds_inset (*box, corner - growth), corner, color);
}

void
goop_blob_painter_add_neck (GoopBlobPainter *self,
                            graphene_point_t start,
                            graphene_point_t end,
                            double radius,
                            const GdkRGBA *color)
{
  GoopShape shape = { start.x, start.y, end.x, end.y, radius, goop_color_from_rgba (color) };

  if (radius > 0.1 && color->alpha > 0)
    g_array_append_val (self->shapes, shape);
}

void
goop_blob_painter_append (GoopBlobPainter *self, GtkSnapshot *snapshot, const graphene_rect_t *visible)
{
  if (self->shapes->len == 0)
    return;

  if (self->style.shadow.alpha > 0 && is_translucent (self))
    append_shadow_outside (self, snapshot, visible);
  else if (self->style.shadow.alpha > 0)
    append_shadow (self, snapshot);

  goop_painter_append_shapes (self->painter, snapshot, self->filter,
                              &g_array_index (self->shapes, GoopShape, 0), self->shapes->len, visible);
}

void
goop_blob_painter_append_inside (GoopBlobPainter *self,
                                 GtkSnapshot *snapshot,
                                 GskRenderNode *node,
                                 const graphene_rect_t *visible)
{
  append_masked (self, snapshot, node, true, visible);
}

void
goop_snapshot_append_lone_blob (GtkSnapshot *snapshot,
                                const GoopCapsule *capsule,
                                const GdkRGBA *color,
                                const GoopGooStyle *style)
{
  GskRoundedRect outline = goop_capsule_to_rounded_rect (capsule);
  GoopCapsule rim = *capsule;

  if (color->alpha == 0)
    return;

  if (style->shadow.alpha > 0)
    gtk_snapshot_append_outset_shadow (snapshot, &outline, &style->shadow, 0, SHADOW_DROP, 0,
                                       SHADOW_SOFTNESS * 0.6);
  goop_snapshot_append_capsule (snapshot, capsule, color);

  /* The filter's outline straddles the goo's edge, and so does this one. */
  rim.radius += style->outline_width / 2;
  if (style->outline_width > 0)
    goop_snapshot_append_rim (snapshot, &rim, style->outline_width, &style->outline);
}

double
goop_filter_get_parting_gap (GoopFilter *filter)
{
  const GoopFilterSettings *settings = goop_filter_get_settings (filter);
  double sigmas = PARTING_SIGMAS;
  double level;

  if (goop_filter_settings_get_contour (settings, &level) && level > 0.5)
    sigmas += PARTING_SIGMAS_PER_DEPTH * goop_edge_depth (level);

  return sigmas * settings->sigma;
}

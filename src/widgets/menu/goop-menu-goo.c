/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws a menu's blobs: their goo, its shadow and, under high contrast, its outline. */

#include "goop-filter-private.h"
#include "goop-menu-private.h"
#include "goop-painter.h"

static constexpr int OUTLINE_WIDTH = 2;

/* The shadow lies this far down, and fades out over this width. */
static constexpr int SHADOW_DROP = 3;
static constexpr double SHADOW_SOFTNESS = 15.0;

/* The shadow is so smooth that it is filtered at a resolution that leaves it this sigma. */
static constexpr double SHADOW_SIGMA = 2.0;

static constexpr int TABLE_SIZE = 64;

struct _GoopMenuGoo
{
  GoopMenu *menu;
  GArray *shapes;
  GdkRGBA ground;
  double source_radii[TABLE_SIZE]; /* for each whole radius; 0 until it is needed */

  GoopPainter *painter;
  GoopFilter *outlined_filter;
  GoopPainter *shadow_painter;
  GoopFilter *shadow_filter;
};

/* The blurred alpha at which the cut gives one half, or 1 if it never does. */
static double
get_threshold (GoopFilter *filter)
{
  double level;

  return goop_filter_settings_get_contour (goop_filter_get_settings (filter), &level) ? level : 1;
}

/* The half width to draw so that a long band, the difference of two edges, comes out with half width `radius`. */
static double
get_band_radius (GoopFilter *filter, double radius, double disc_radius)
{
  double sigma = MAX (goop_filter_get_sigma (filter), 1e-3);
  double threshold = get_threshold (filter);
  double low = 0;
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

/* A translucent blob would vanish in the cut, so it gets the colour that it would have on the window. */
static void
add_shape (GoopMenuGoo *self,
           double start_x,
           double start_y,
           double end_x,
           double end_y,
           double radius,
           const GdkRGBA *color)
{
  const GdkRGBA *ground = &self->ground;
  GoopShape shape = { start_x,
                      start_y,
                      end_x,
                      end_y,
                      radius,
                      { ground->red + color->alpha * (color->red - ground->red),
                        ground->green + color->alpha * (color->green - ground->green),
                        ground->blue + color->alpha * (color->blue - ground->blue), 1 } };

  g_array_append_val (self->shapes, shape);
}

/* Solving for it takes microseconds, and it is nearly linear, so blobs of a usual size interpolate it. */
static double
get_source_radius (GoopMenuGoo *self, double radius)
{
  int below = (int) radius;
  double *ends;

  if (below < 1 || below + 1 >= TABLE_SIZE)
    return goop_filter_get_source_radius (self->menu->filter, radius);

  ends = &self->source_radii[below];
  for (int i = 0; i < 2; i++)
    if (ends[i] == 0)
      ends[i] = goop_filter_get_source_radius (self->menu->filter, below + i);

  return ends[0] + (radius - below) * (ends[1] - ends[0]);
}

static void
add_disc (GoopMenuGoo *self, double x, double y, double radius, const GdkRGBA *color)
{
  add_shape (self, x, y, x, y, radius, color);
}

/* Draws it as much larger as the cut will shrink it. A pill shrinks less along its sides than at its ends, and
 * ends half way between a band and a lone disc keep it within half a pixel of its button. */
static void
add_blob (GoopMenuGoo *self, GoopCapsule blob, double swell, const GdkRGBA *color)
{
  GoopFilter *filter = self->menu->filter;
  double radius = blob.radius * (1 + swell);
  double disc_radius = get_source_radius (self, radius);
  double length = MIN (1, blob.half_length / MAX (goop_filter_get_sigma (filter), 1));
  double excess;

  if (length == 0)
    {
      add_disc (self, blob.x, blob.y, disc_radius, color);
      return;
    }

  excess = length * (disc_radius - get_band_radius (filter, radius, disc_radius));
  add_shape (self, blob.x - blob.half_length, blob.y, blob.x + blob.half_length, blob.y, disc_radius - excess,
             color);
  for (int side = -1; side <= 1; side += 2)
    add_disc (self, blob.x + side * (blob.half_length + excess / 2), blob.y, disc_radius - excess / 2, color);
}

static void
add_thread (GoopMenuGoo *self, const GoopBud *bud, const GoopCapsule *outline)
{
  const GoopCapsule *home = &bud->flight.home;
  double radius = goop_flight_get_thread_radius (&bud->flight);
  double start_x = CLAMP (outline->x, home->x - home->half_length, home->x + home->half_length);
  double end_x = CLAMP (start_x, outline->x - outline->half_length, outline->x + outline->half_length);

  if (radius > 0.1)
    add_shape (self, start_x, home->y, end_x, outline->y, radius, &bud->color);
}

static void
add_level (GoopMenuGoo *self, GoopMenuLevel *level)
{
  for (guint i = level->buds->len; i-- > 0;)
    {
      GoopBud *bud = level->buds->pdata[i];
      GoopCapsule outline = goop_menu_level_get_outline (level, bud);

      if (bud->item)
        bud->color = goop_menu_swatch_get_color (bud->item->blob);

      if (bud->flight.growth.value > 0)
        {
          add_thread (self, bud, &outline);
          add_blob (self, outline, bud->flight.swell.value, &bud->color);
        }
    }
}

/* A gentler cut through the same field, at the same threshold, follows the same outline. Scaling the cut by the
 * shadow's alpha spares a pass for opacity: it would exceed that alpha only under the goo. */
static void
snapshot_shadow (GoopMenuGoo *self, GtkSnapshot *snapshot, const GdkRGBA *color)
{
  GoopFilter *filter = self->menu->filter;
  double sigma = MAX (goop_filter_get_sigma (filter), SHADOW_SOFTNESS / 3);
  double threshold = CLAMP (get_threshold (filter), 0.05, 1);
  double sharpness = MAX (2.5 * sigma / SHADOW_SOFTNESS, 0.5 / threshold);
  float scale = MIN (1, SHADOW_SIGMA / (sigma * goop_painter_get_scale (self->shadow_painter)));
  guint count = self->shapes->len;
  GoopShape *shapes;

  goop_filter_set_sigma (self->shadow_filter, sigma * scale);
  goop_filter_set_sharpness (self->shadow_filter, color->alpha * sharpness);
  goop_filter_set_offset (self->shadow_filter, color->alpha * MAX (0, threshold * sharpness - 0.5));

  g_array_set_size (self->shapes, 2 * count);
  shapes = &g_array_index (self->shapes, GoopShape, 0);
  for (guint i = 0; i < count; i++)
    shapes[count + i] =
        (GoopShape){ shapes[i].start_x * scale, shapes[i].start_y * scale,
                     shapes[i].end_x * scale,   shapes[i].end_y * scale,
                     shapes[i].radius * scale,  { color->red, color->green, color->blue, 1 } };

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, SHADOW_DROP));
  gtk_snapshot_scale (snapshot, 1 / scale, 1 / scale);
  goop_painter_append_shapes (self->shadow_painter, snapshot, self->shadow_filter, shapes + count, count,
                              NULL);
  gtk_snapshot_restore (snapshot);
  g_array_set_size (self->shapes, count);
}

/* The filter's own outline, or else the one for high contrast. Returns FALSE if there is neither. */
static gboolean
get_outline (GoopMenu *menu, double *width, GdkRGBA *color)
{
  if (menu->filter && goop_filter_get_outline_width (menu->filter) > 0)
    {
      *width = goop_filter_get_outline_width (menu->filter);
      *color = *goop_filter_get_outline_color (menu->filter);
      return TRUE;
    }

  *width = OUTLINE_WIDTH;
  *color = goop_menu_swatch_get_color (menu->outline);
  return goop_widget_has_high_contrast (GTK_WIDGET (menu));
}

/* The menu's filter may be shared, so an outline goes on a copy. */
static GoopFilter *
get_filter (GoopMenuGoo *self)
{
  GdkRGBA color;
  double width;

  if (!get_outline (self->menu, &width, &color))
    return self->menu->filter;

  if (!self->outlined_filter)
    self->outlined_filter = goop_filter_copy (self->menu->filter);

  goop_filter_set_outline_width (self->outlined_filter, width);
  goop_filter_set_outline_color (self->outlined_filter, &color);
  return self->outlined_filter;
}

void
goop_menu_goo_snapshot (GoopMenuGoo *self, GtkSnapshot *snapshot)
{
  GoopMenu *menu = self->menu;
  const GoopBounds *window = &menu->window;
  GdkRGBA toggle_color = goop_menu_toggle_get_color (menu->toggle);
  GdkRGBA shadow_color = goop_menu_swatch_get_color (menu->shadow);

  /* What a blob buds from lies on top of it. */
  self->ground = goop_menu_swatch_get_color (menu->ground);
  g_array_set_size (self->shapes, 0);
  for (guint i = menu->levels->len; i-- > 0;)
    add_level (self, menu->levels->pdata[i]);
  add_blob (self, menu->hub, menu->swell.value, &toggle_color);

  if (shadow_color.alpha > 0)
    snapshot_shadow (self, snapshot, &shadow_color);

  goop_painter_append_shapes (self->painter, snapshot, get_filter (self),
                              &g_array_index (self->shapes, GoopShape, 0), self->shapes->len,
                              &GRAPHENE_RECT_INIT (window->left, window->top, window->right - window->left,
                                                   window->bottom - window->top));
}

void
goop_menu_snapshot_lone_blob (GoopMenu *self, GtkSnapshot *snapshot)
{
  GoopCapsule blob = goop_widget_get_capsule (self->toggle, self);
  GdkRGBA color = goop_menu_toggle_get_color (self->toggle);
  GdkRGBA shadow_color = goop_menu_swatch_get_color (self->shadow);
  GskRoundedRect outline;
  GdkRGBA rim;
  double width;

  blob.radius *= 1 + self->swell.value;
  outline = goop_capsule_to_rounded_rect (&blob);
  if (shadow_color.alpha > 0)
    gtk_snapshot_append_outset_shadow (snapshot, &outline, &shadow_color, 0, SHADOW_DROP, 0,
                                       SHADOW_SOFTNESS * 0.6);
  if (color.alpha > 0)
    goop_snapshot_append_capsule (snapshot, &blob, &color);

  /* The filter's outline straddles the goo's edge, and so does this one. */
  if (color.alpha > 0 && get_outline (self, &width, &rim))
    {
      blob.radius += width / 2;
      goop_snapshot_append_rim (snapshot, &blob, width, &rim);
    }
}

void
goop_menu_goo_filter_changed (GoopMenuGoo *self)
{
  g_clear_object (&self->outlined_filter);
  memset (self->source_radii, 0, sizeof self->source_radii);
}

GoopMenuGoo *
goop_menu_goo_new (GoopMenu *menu)
{
  GoopMenuGoo *self = g_new0 (GoopMenuGoo, 1);

  goop_menu_get_filter (menu);
  self->menu = menu;
  self->shapes = g_array_new (FALSE, FALSE, sizeof (GoopShape));
  self->painter = goop_painter_new (GTK_WIDGET (menu));
  self->shadow_painter = goop_painter_new (GTK_WIDGET (menu));
  self->shadow_filter = g_object_new (GOOP_TYPE_FILTER, "composite", GOOP_COMPOSITE_NONE, NULL);
  return self;
}

void
goop_menu_goo_free (GoopMenuGoo *self)
{
  g_array_unref (self->shapes);
  goop_painter_free (self->painter);
  goop_painter_free (self->shadow_painter);
  g_clear_object (&self->outlined_filter);
  g_object_unref (self->shadow_filter);
  g_free (self);
}

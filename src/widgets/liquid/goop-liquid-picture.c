/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-liquid-picture.h"

#include "goop-capsule-nodes.h"
#include "goop-compat.h"
#include "goop-liquid-look.h"
#include "goop-painter.h"

#include <math.h>

/* The crop moves in steps of this many pixels, which keeps the coarse grid still under a still liquid. */
static constexpr int CROP_STEP = 64;

struct _GoopLiquidPicture
{
  GtkWidget *widget;
  GoopPainter *painter;
  GoopScratch values;
  GoopScratch frame;

  GoopLiquidLook look;
  GoopDroplets droplets; /* in `values` */
  GoopTankBounds bounds;
  guint64 tank_serial; /* that they were read at; 0 if they were not */
  guint64 serial;
};

static gboolean
paint (gpointer data, cairo_surface_t *surface, GError **error)
{
  GoopLiquidPicture *self = data;

  return goop_liquid_frame_draw (&self->look, &self->frame, surface, &self->droplets, error);
}

static bool
looks_are_equal (const GoopLiquidLook *first, const GoopLiquidLook *second)
{
  return first->radius == second->radius && first->meniscus_width == second->meniscus_width &&
         goop_color_equal (&first->color, &second->color) &&
         goop_color_equal (&first->meniscus_color, &second->meniscus_color);
}

static bool
find_area (GoopLiquidPicture *self, const graphene_rect_t *visible, graphene_rect_t *area)
{
  float reach = (float) self->look.radius * GOOP_DROPLET_REACH;
  float left = floorf (fmaxf (self->bounds.left - reach, visible->origin.x) / CROP_STEP) * CROP_STEP;
  float top = floorf (fmaxf (self->bounds.top - reach, visible->origin.y) / CROP_STEP) * CROP_STEP;
  float right = fminf (ceilf ((self->bounds.right + reach) / CROP_STEP) * CROP_STEP,
                       visible->origin.x + visible->size.width);
  float bottom = fminf (ceilf ((self->bounds.bottom + reach) / CROP_STEP) * CROP_STEP,
                        visible->origin.y + visible->size.height);

  *area = GRAPHENE_RECT_INIT (left, top, right - left, bottom - top);
  return left < right && top < bottom;
}

GoopLiquidPicture *
goop_liquid_picture_new (GtkWidget *widget)
{
  GoopLiquidPicture *self = g_new0 (GoopLiquidPicture, 1);

  self->widget = widget;
  self->painter = goop_painter_new (widget);
  return self;
}

void
goop_liquid_picture_free (GoopLiquidPicture *self)
{
  goop_liquid_picture_release (self);
  goop_painter_free (self->painter);
  g_free (self);
}

void
goop_liquid_picture_release (GoopLiquidPicture *self)
{
  goop_painter_release (self->painter);
  goop_scratch_clear (&self->values);
  goop_scratch_clear (&self->frame);
  self->tank_serial = 0;
}

void
goop_liquid_picture_snapshot (GoopLiquidPicture *self,
                              GtkSnapshot *snapshot,
                              GoopTank *tank,
                              GoopLiquidRenderer *renderer,
                              const graphene_rect_t *visible)
{
  GoopLiquidLook look = goop_liquid_look_from_renderer (renderer);
  guint64 tank_serial = goop_tank_get_serial (tank);
  guint n_obstacles;
  const GoopCircle *obstacles = goop_tank_get_obstacles (tank, &n_obstacles);
  graphene_rect_t area;
  GdkRGBA color;

  self->serial += !looks_are_equal (&look, &self->look);
  self->look = look;

  if (self->tank_serial != tank_serial)
    {
      self->tank_serial =
          goop_tank_read (tank, &self->values, &self->droplets, &self->bounds, NULL) ? tank_serial : 0;
      self->serial++;
    }

  if (self->tank_serial != 0 && find_area (self, visible, &area))
    goop_painter_append_pixels (self->painter, snapshot, &area, self->serial, paint, self);

  goop_widget_get_color (self->widget, &color);
  for (guint i = 0; i < n_obstacles; i++)
    goop_snapshot_append_capsule (
        snapshot, &(GoopCapsule){ obstacles[i].x, obstacles[i].y, obstacles[i].radius }, &color);
}

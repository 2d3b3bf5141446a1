/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-hub-motion.h"

#include "goop-widget-utils.h"

static constexpr double STIFFNESS = 700;
static constexpr double DAMPING = 0.7;

/* Below this presence the hub is not drawn, so that it does not linger as a speck. */
static constexpr double SPECK = 0.08;

/* The radius of the tip's thread, as a share of the hub's. */
static constexpr double LEAN_THICKNESS = 0.62;

bool
goop_hub_motion_advance (GoopHubMotion *self, const GoopSpringParams *spring, double seconds)
{
  GoopSpring *lengths[] = { &self->radius, &self->half_length, &self->lean_x, &self->lean_y };
  bool moving = false;

  if (isinf (seconds))
    goop_spring_arrive (&self->presence);
  else
    moving = goop_progress_advance (&self->presence, spring, seconds);

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    if (isinf (seconds))
      goop_spring_arrive (lengths[i]);
    else
      moving |= goop_spring_move (lengths[i], STIFFNESS, DAMPING, 0.1, seconds);

  return moving;
}

void
goop_hub_motion_place_button (GoopHubMotion *self, GtkWidget *button, const GoopCapsule *center)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (button, NULL, &size);
  size.width = MAX (size.width, size.height);
  goop_widget_allocate_box (button, (int) round (center->x - size.width / 2.0),
                            (int) round (center->y - size.height / 2.0), size.width, size.height);

  self->radius.target = size.height / 2.0;
  self->half_length.target = (size.width - size.height) / 2.0;
  if (self->radius.value == 0)
    goop_spring_arrive (&self->radius);
}

GoopCapsule
goop_hub_motion_get_outline (const GoopHubMotion *self, const GoopCapsule *center)
{
  /* The square root makes it grow quickly, so that it is there before the first item has left it. */
  double size = sqrt (MAX (self->presence.value - SPECK, 0) / (1 - SPECK));

  return (GoopCapsule){ center->x, center->y, size * self->radius.value,
                        size * MAX (self->half_length.value, 0) };
}

void
goop_hub_motion_add_lean (const GoopHubMotion *self,
                          GoopBlobPainter *painter,
                          const GoopCapsule *outline,
                          const GdkRGBA *color)
{
  if (self->lean_x.value != 0 || self->lean_y.value != 0)
    goop_blob_painter_add_neck (
        painter, GRAPHENE_POINT_INIT (outline->x, outline->y),
        GRAPHENE_POINT_INIT (outline->x + self->lean_x.value, outline->y + self->lean_y.value),
        LEAN_THICKNESS * outline->radius, color);
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-drop.h"

static constexpr double HOMEWARD_STIFFNESS = 1.8;
static constexpr double LEAST_DAMPING = 0.82;

static constexpr double HANDOVER_PROGRESS = 0.96;
static constexpr double HANDOVER_SECONDS = 0.14;

/* The drop's radius at home, and the neck's, as shares of the hub's. */
static constexpr double HOME_SIZE = 0.7;
static constexpr double NECK_SIZE = 0.8;

/* The filter would erase a neck that is thinner than this. */
static constexpr double LEAST_NECK_RADIUS = 13;

void
goop_drop_send (GoopDrop *self, bool out)
{
  self->progress.target = out;
  self->handover = 0;
}

bool
goop_drop_advance (GoopDrop *self, const GoopSpringParams *spring, double seconds)
{
  bool is_out = self->progress.target > 0;
  double stiffness = spring->stiffness * (is_out ? 1 : HOMEWARD_STIFFNESS);
  bool moving = goop_spring_move (&self->progress, stiffness, MAX (spring->damping_ratio, LEAST_DAMPING),
                                  0.002, seconds);

  /* The motion can end early, because its last part is hidden: by the hub when closing, and by the panel when
   * opening. */
  if (!is_out)
    return moving && self->progress.value > 0.02;

  if (self->progress.value > HANDOVER_PROGRESS)
    self->handover = MIN (1, self->handover + seconds / HANDOVER_SECONDS);

  return self->handover < 1;
}

void
goop_drop_arrive (GoopDrop *self)
{
  goop_spring_arrive (&self->progress);
  self->handover = self->progress.target;
}

GoopDropShape
goop_drop_get_shape (const GoopDrop *self,
                     const GoopCapsule *hub,
                     const GoopBounds *panel,
                     double corner_radius)
{
  /* It has the panel's size when the panel begins to show, or both their edges would be seen. */
  double progress = CLAMP (self->progress.value / HANDOVER_PROGRESS, 0, 1);
  double half_width = (panel->right - panel->left) / 2;
  double half_height = (panel->bottom - panel->top) / 2;
  double home = HOME_SIZE * hub->radius;

  /* The drop moves faster than it grows, which stretches the neck. It heads for the near end of a large panel. */
  double travel = 1 - pow (1 - progress, 1.6);
  double growth = pow (progress, 1.9);
  double lead = MIN (MIN (half_width, half_height), 4 * hub->radius);
  double x =
      goop_mix (hub->x, goop_clamp_or_center (hub->x, panel->left + lead, panel->right - lead), travel);
  double y =
      goop_mix (hub->y, goop_clamp_or_center (hub->y, panel->top + lead, panel->bottom - lead), travel);
  double radius = goop_mix (home, lead, growth / 2);

  GoopDropShape shape = {
    .neck_x = x,
    .neck_y = y,
    .neck_radius = MAX (NECK_SIZE * hub->radius, LEAST_NECK_RADIUS) *
                   (1 - goop_smoothstep (0.3, 0.92, progress)) * goop_smoothstep (0, 0.1, progress),
    .hub_size = goop_smoothstep (0, 0.06, progress) * (1 - goop_smoothstep (0.55, 0.95, progress)),
    .tint = goop_smoothstep (0.25, 0.8, progress),
    .rows_opacity = goop_smoothstep (0.68, 0.96, progress),
    .handover = goop_smoothstep (0, 0.65, self->handover),
    .goo_opacity = 1 - goop_smoothstep (0.25, 0.85, self->handover),
  };

  /* The edge that faces the hub is the last to arrive. */
  double late = pow (growth, 1.6);

  shape.box = (GoopBounds){ goop_mix (x - radius, panel->left, hub->x < panel->left ? late : growth),
                            goop_mix (y - radius, panel->top, hub->y < panel->top ? late : growth),
                            goop_mix (x + radius, panel->right, hub->x > panel->right ? late : growth),
                            goop_mix (y + radius, panel->bottom, hub->y > panel->bottom ? late : growth) };

  double roundest = MIN (shape.box.right - shape.box.left, shape.box.bottom - shape.box.top) / 2;

  shape.corner_radius =
      goop_mix (roundest, MIN (corner_radius, roundest), goop_smoothstep (0.35, 1, progress));
  return shape;
}

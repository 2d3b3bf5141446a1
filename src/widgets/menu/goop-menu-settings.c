/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Where the items go, and how they move. */

#include "goop-menu-private.h"

/**
 * goop_menu_get_layout:
 * @self: a menu
 *
 * Gets how the items are arranged.
 *
 * Returns: the layout
 */
GoopMenuLayout
goop_menu_get_layout (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->layout;
}

/**
 * goop_menu_set_layout:
 * @self: a menu
 * @layout: the layout
 *
 * Sets how the items are arranged.
 */
void
goop_menu_set_layout (GoopMenu *self, GoopMenuLayout layout)
{
  g_return_if_fail (GOOP_IS_MENU (self));
  g_return_if_fail ((guint) layout <= GOOP_MENU_LAYOUT_RING);

  if (self->layout == layout)
    return;

  self->layout = layout;
  goop_menu_queue_arrange (self);
  goop_menu_notify (self, GOOP_MENU_PROP_LAYOUT);
}

/**
 * goop_menu_get_direction:
 * @self: a menu
 *
 * Gets where the menu opens.
 *
 * Returns: the direction
 */
GoopMenuDirection
goop_menu_get_direction (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->direction;
}

/**
 * goop_menu_set_direction:
 * @self: a menu
 * @direction: the direction
 *
 * Sets where the menu opens.
 */
void
goop_menu_set_direction (GoopMenu *self, GoopMenuDirection direction)
{
  g_return_if_fail (GOOP_IS_MENU (self));
  g_return_if_fail ((guint) direction <= GOOP_MENU_DIRECTION_DOWN_END);

  if (self->direction == direction)
    return;

  self->direction = direction;
  goop_menu_queue_arrange (self);
  goop_menu_notify (self, GOOP_MENU_PROP_DIRECTION);
}

/**
 * goop_menu_get_arc_start:
 * @self: a menu
 *
 * Gets where an arc or a ring begins.
 *
 * Returns: degrees clockwise from up, or -1 to follow the direction
 */
double
goop_menu_get_arc_start (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->arc_start;
}

/**
 * goop_menu_set_arc_start:
 * @self: a menu
 * @arc_start: degrees clockwise from up, or -1 to follow the direction
 *
 * Sets where an arc or a ring begins.
 */
void
goop_menu_set_arc_start (GoopMenu *self, double arc_start)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  goop_menu_set_number (self, GOOP_MENU_PROP_ARC_START, &self->arc_start, arc_start);
}

/**
 * goop_menu_get_arc_sweep:
 * @self: a menu
 *
 * Gets the angle that an arc spans.
 *
 * Returns: degrees up to 360, or -1 for as many as the items need
 */
double
goop_menu_get_arc_sweep (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->arc_sweep;
}

/**
 * goop_menu_set_arc_sweep:
 * @self: a menu
 * @arc_sweep: degrees up to 360, or -1 for as many as the items need
 *
 * Sets the angle that an arc spans.
 */
void
goop_menu_set_arc_sweep (GoopMenu *self, double arc_sweep)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  goop_menu_set_number (self, GOOP_MENU_PROP_ARC_SWEEP, &self->arc_sweep, arc_sweep);
}

/**
 * goop_menu_get_radius:
 * @self: a menu
 *
 * Gets the least distance from the toggle's centre to an item's.
 *
 * Returns: pixels, from 0 to 2000
 */
double
goop_menu_get_radius (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->radius;
}

/**
 * goop_menu_set_radius:
 * @self: a menu
 * @radius: pixels, from 0 to 2000
 *
 * Sets the least distance from the toggle's centre to an item's.
 */
void
goop_menu_set_radius (GoopMenu *self, double radius)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  goop_menu_set_number (self, GOOP_MENU_PROP_RADIUS, &self->radius, radius);
}

/**
 * goop_menu_get_spacing:
 * @self: a menu
 *
 * Gets the least gap between blobs.
 *
 * Returns: pixels up to 200, or -1 for just enough to part them
 */
double
goop_menu_get_spacing (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->spacing;
}

/**
 * goop_menu_set_spacing:
 * @self: a menu
 * @spacing: pixels up to 200, or -1 for just enough to part them
 *
 * Sets the least gap between blobs.
 */
void
goop_menu_set_spacing (GoopMenu *self, double spacing)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  goop_menu_set_number (self, GOOP_MENU_PROP_SPACING, &self->spacing, spacing);
}

/**
 * goop_menu_get_stiffness:
 * @self: a menu
 *
 * Gets the stiffness of the items' springs.
 *
 * Returns: the stiffness, from 1 to 5000
 */
double
goop_menu_get_stiffness (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->params.stiffness;
}

/**
 * goop_menu_set_stiffness:
 * @self: a menu
 * @stiffness: the stiffness, from 1 to 5000
 *
 * Sets the stiffness of the items' springs.
 */
void
goop_menu_set_stiffness (GoopMenu *self, double stiffness)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  goop_menu_set_number (self, GOOP_MENU_PROP_STIFFNESS, &self->params.stiffness, stiffness);
}

/**
 * goop_menu_get_damping:
 * @self: a menu
 *
 * Gets the damping ratio of the items' springs.
 *
 * Returns: the ratio, from 0.1 to 5
 */
double
goop_menu_get_damping (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->params.damping_ratio;
}

/**
 * goop_menu_set_damping:
 * @self: a menu
 * @damping: the ratio, from 0.1 to 5
 *
 * Sets the damping ratio of the items' springs.
 */
void
goop_menu_set_damping (GoopMenu *self, double damping)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  goop_menu_set_number (self, GOOP_MENU_PROP_DAMPING, &self->params.damping_ratio, damping);
}

/**
 * goop_menu_get_stagger:
 * @self: a menu
 *
 * Gets the delay between one item's leaving and the next's.
 *
 * Returns: seconds, from 0 to 1
 */
double
goop_menu_get_stagger (GoopMenu *self)
{
  g_return_val_if_fail (GOOP_IS_MENU (self), 0);

  return self->stagger;
}

/**
 * goop_menu_set_stagger:
 * @self: a menu
 * @stagger: seconds, from 0 to 1
 *
 * Sets the delay between one item's leaving and the next's.
 */
void
goop_menu_set_stagger (GoopMenu *self, double stagger)
{
  g_return_if_fail (GOOP_IS_MENU (self));

  goop_menu_set_number (self, GOOP_MENU_PROP_STAGGER, &self->stagger, stagger);
}

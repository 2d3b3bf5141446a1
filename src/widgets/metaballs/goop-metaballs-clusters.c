/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The methods of GoopMetaballs by which an application lays out a composition. */

#include "goop-metaballs-private.h"

#include <math.h>

/* How far from the view a composition may reach, in its own units. */
static constexpr int GREATEST_LENGTH = 100;

/**
 * goop_metaballs_clear:
 * @self: a metaballs widget
 *
 * Removes all clusters and their balls, and starts the motion again.
 */
void
goop_metaballs_clear (GoopMetaballs *self)
{
  g_return_if_fail (GOOP_IS_METABALLS (self));

  g_array_set_size (self->clusters, 0);
  g_array_set_size (self->members, 0);
  g_array_set_size (self->member_colors, 0);
  self->seconds = 0;
  goop_metaballs_invalidate (self);
}

/**
 * goop_metaballs_reset:
 * @self: a metaballs widget
 *
 * Brings back the default composition. The properties keep their values.
 */
void
goop_metaballs_reset (GoopMetaballs *self)
{
  g_return_if_fail (GOOP_IS_METABALLS (self));

  const GoopComposition *composition = goop_composition_get_default ();

  goop_metaballs_clear (self);
  g_array_append_vals (self->clusters, composition->clusters, composition->n_clusters);

  for (guint i = 0; i < composition->n_members; i++)
    {
      const GoopClusterMember *member = &composition->members[i];

      goop_metaballs_add_ball (self, member->cluster, member->x, member->y, member->radius, NULL);
    }
}

/**
 * goop_metaballs_add_cluster:
 * @self: a metaballs widget
 * @x: its centre, from 0 at the widget's left edge to 1 at the right
 * @y: its centre, from 0 at the widget's top edge to 1 at the bottom
 *
 * Adds an empty cluster, whose balls will drift together around that place.
 *
 * The centre may lie outside the widget, up to 100 times its size away.
 *
 * Returns: the cluster's number, for [method@Goop.Metaballs.add_ball]
 */
guint
goop_metaballs_add_cluster (GoopMetaballs *self, double x, double y)
{
  g_return_val_if_fail (GOOP_IS_METABALLS (self), G_MAXUINT);
  g_return_val_if_fail (fabs (x) <= GREATEST_LENGTH && fabs (y) <= GREATEST_LENGTH, G_MAXUINT);

  GoopCluster cluster = { x, y };

  g_array_append_val (self->clusters, cluster);
  return self->clusters->len - 1;
}

/**
 * goop_metaballs_add_ball:
 * @self: a metaballs widget
 * @cluster: a number from [method@Goop.Metaballs.add_cluster]
 * @x: its offset to the right of the cluster's centre
 * @y: its offset below the cluster's centre
 * @radius: its radius
 * @color: (nullable): its colour, or `NULL` for the next of [property@Goop.Metaballs:colors]
 *
 * Adds a ball to a cluster.
 *
 * Lengths are fractions of the widget's shorter side, and at most 100. Put
 * neighbours about the sum of their radii apart, for a waist that holds as they
 * move. A widget takes up to [const@Goop.METABALL_MAX_BALLS] balls.
 */
void
goop_metaballs_add_ball (GoopMetaballs *self,
                         guint cluster,
                         double x,
                         double y,
                         double radius,
                         const GdkRGBA *color)
{
  g_return_if_fail (GOOP_IS_METABALLS (self));
  g_return_if_fail (cluster < self->clusters->len);
  g_return_if_fail (fabs (x) <= GREATEST_LENGTH && fabs (y) <= GREATEST_LENGTH);
  g_return_if_fail (radius >= 0 && radius <= GREATEST_LENGTH);
  g_return_if_fail (color == NULL ||
                    (isfinite (color->red + color->green + color->blue) && color->alpha >= 0));
  g_return_if_fail (self->members->len < GOOP_METABALL_MAX_BALLS);

  GoopColor own_color = color ? goop_color_from_rgba (color) : (GoopColor){ .alpha = NO_COLOR };
  GoopClusterMember member = { cluster, x, y, radius };

  g_array_append_val (self->members, member);
  g_array_append_val (self->member_colors, own_color);
  goop_metaballs_invalidate (self);
}

/**
 * goop_metaballs_get_n_balls:
 * @self: a metaballs widget
 *
 * Gets how many balls there are in all clusters.
 *
 * Returns: the number of balls
 */
guint
goop_metaballs_get_n_balls (GoopMetaballs *self)
{
  g_return_val_if_fail (GOOP_IS_METABALLS (self), 0);

  return self->members->len;
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A composition of metaballs: clusters that drift as units, and members that wander within them. Positions are
 * a function of the time and of the view's size alone. */

#pragma once

#include <glib.h>

/* In fractions of the view's width and height, so that it stays where it was put at any aspect. */
typedef struct
{
  double x, y;
} GoopCluster;

/* The offset and the radius are in fractions of the view's shorter side, so that they shrink together. */
typedef struct
{
  guint cluster;
  double x, y;
  double radius;
} GoopClusterMember;

typedef struct
{
  const GoopCluster *clusters;
  guint n_clusters;
  const GoopClusterMember *members;
  guint n_members;
} GoopComposition;

/* It leaves the middle of the view free for a title. */
const GoopComposition *goop_composition_get_default (void);

/* Writes the member's x, y and radius. Each seed wanders in its own way. At time 0 it is where it was composed. */
void goop_cluster_member_place (const GoopClusterMember *member,
                                const GoopCluster *clusters,
                                guint seed,
                                double seconds,
                                double width,
                                double height,
                                float ball[3]);

/* A product of inverse squares vanishes between distant balls. This grows all radii by one factor, which brings
 * its contour back to about where the sum's is. */
void goop_balls_grow_for_product (float *balls, guint n_balls);

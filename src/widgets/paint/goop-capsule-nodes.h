/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Unfiltered discs, pills and rings, as GTK's own render nodes. */

#pragma once

#include "goop-capsule.h"

#include <gtk/gtk.h>

static inline GoopBounds
goop_bounds_from_rect (const graphene_rect_t *rect)
{
  return (GoopBounds) { rect->origin.x, rect->origin.y, rect->origin.x + rect->size.width,
                        rect->origin.y + rect->size.height };
}

static inline graphene_rect_t
goop_bounds_to_rect (const GoopBounds *bounds)
{
  return GRAPHENE_RECT_INIT (bounds->left, bounds->top, bounds->right - bounds->left,
                             bounds->bottom - bounds->top);
}

static inline GskRoundedRect
goop_capsule_to_rounded_rect (const GoopCapsule *capsule)
{
  double half_width = capsule->half_length + capsule->radius;
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline,
                                   &GRAPHENE_RECT_INIT (capsule->x - half_width, capsule->y - capsule->radius,
                                                        2 * half_width, 2 * capsule->radius),
                                   capsule->radius);
  return outline;
}

static inline void
goop_snapshot_append_capsule (GtkSnapshot *snapshot, const GoopCapsule *capsule, const GdkRGBA *color)
{
  GskRoundedRect outline = goop_capsule_to_rounded_rect (capsule);

  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, color, &outline.bounds);
  gtk_snapshot_pop (snapshot);
}

/* Draws a line of that width just inside the capsule's outline. */
static inline void
goop_snapshot_append_rim (GtkSnapshot *snapshot,
                          const GoopCapsule *capsule,
                          float width,
                          const GdkRGBA *color)
{
  GskRoundedRect outline = goop_capsule_to_rounded_rect (capsule);

  gtk_snapshot_append_border (snapshot, &outline, (float[]) { width, width, width, width },
                              (GdkRGBA[]) { *color, *color, *color, *color });
}

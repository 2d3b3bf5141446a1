/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The geometry of round buttons. As on a screen, y grows downwards. */

#pragma once

#include <glib.h>
#include <math.h>

/* Every point within `radius` of a horizontal segment: a disc if `half_length` is 0, or else a pill. */
typedef struct
{
  double x, y;
  double radius;
  double half_length;
} GoopCapsule;

/* A rectangle, by its edges. */
typedef struct
{
  double left, top, right, bottom;
} GoopBounds;

static inline bool
goop_bounds_equal (const GoopBounds *first, const GoopBounds *second)
{
  return first->left == second->left && first->top == second->top && first->right == second->right &&
         first->bottom == second->bottom;
}

static inline GoopBounds
goop_bounds_inset (GoopBounds bounds, double margin)
{
  return (GoopBounds) { bounds.left + margin, bounds.top + margin, bounds.right - margin,
                        bounds.bottom - margin };
}

static inline GoopBounds
goop_bounds_intersect (GoopBounds first, GoopBounds second)
{
  return (GoopBounds) { MAX (first.left, second.left), MAX (first.top, second.top),
                        MIN (first.right, second.right), MIN (first.bottom, second.bottom) };
}

static inline GoopBounds
goop_bounds_union (GoopBounds first, GoopBounds second)
{
  return (GoopBounds) { MIN (first.left, second.left), MIN (first.top, second.top),
                        MAX (first.right, second.right), MAX (first.bottom, second.bottom) };
}

static inline GoopBounds
goop_capsule_get_bounds (const GoopCapsule *capsule)
{
  double half_width = capsule->half_length + capsule->radius;

  return (GoopBounds) { capsule->x - half_width, capsule->y - capsule->radius, capsule->x + half_width,
                        capsule->y + capsule->radius };
}

static inline bool
goop_capsule_equal (const GoopCapsule *first, const GoopCapsule *second)
{
  return first->x == second->x && first->y == second->y && first->radius == second->radius &&
         first->half_length == second->half_length;
}

/* Goes from `from` to `to` as `share` goes from 0 to 1. */
static inline double
goop_mix (double from, double to, double share)
{
  return from + share * (to - from);
}

/* Goes smoothly from 0 to 1 as `value` goes from `from` to `to`. */
static inline double
goop_smoothstep (double from, double to, double value)
{
  double t = CLAMP ((value - from) / (to - from), 0, 1);

  return t * t * (3 - 2 * t);
}

/* The capsule that fills a box at least as wide as it is high. */
static inline GoopCapsule
goop_capsule_from_box (double x, double y, double width, double height)
{
  return (GoopCapsule) { x + width / 2, y + height / 2, height / 2, MAX (0, width - height) / 2 };
}

/* The distance between two outlines, negative if they overlap. */
static inline double
goop_capsule_get_gap (const GoopCapsule *first, const GoopCapsule *second)
{
  double across = MAX (0, fabs (first->x - second->x) - first->half_length - second->half_length);
  double down = first->y - second->y;

  return sqrt (across * across + down * down) - first->radius - second->radius;
}

static inline bool
goop_capsule_contains (const GoopCapsule *capsule, double x, double y)
{
  return goop_capsule_get_gap (capsule, &(GoopCapsule) { x, y }) <= 0;
}

/* The value nearest to `value` between two limits, or their middle if they have crossed. */
static inline double
goop_clamp_or_center (double value, double low, double high)
{
  return low > high ? (low + high) / 2 : CLAMP (value, low, high);
}

static inline void
goop_capsule_keep_inside (GoopCapsule *capsule, const GoopBounds *room)
{
  double half_width = capsule->half_length + capsule->radius;

  capsule->x = goop_clamp_or_center (capsule->x, room->left + half_width, room->right - half_width);
  capsule->y = goop_clamp_or_center (capsule->y, room->top + capsule->radius, room->bottom - capsule->radius);
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The pictures that the filter's kernels read and write. */

#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct
{
  int x, y;
  int width, height;
} GoopRect;

typedef enum
{
  /* One plane of Cairo's ARGB32. */
  GOOP_GRID_PIXELS,
  /* The same, to be read as linear light. */
  GOOP_GRID_PIXELS_AS_LINEAR,
  /* Two planes of 16-bit pairs in 0..GOOP_PAIR_MAX: red above blue, then alpha above green. */
  GOOP_GRID_PAIRS,
} GoopGridFormat;

static constexpr int GOOP_PAIR_MAX = 255 << 8;

/* Premultiplied cells, with transparent black beyond the bounds. */
typedef struct
{
  GoopGridFormat format;
  GoopRect bounds;
  uint32_t *planes[2]; /* each points at the first cell of the bounds */
  ptrdiff_t stride;    /* in cells */
} GoopGrid;

static inline uint32_t *
goop_grid_at (const GoopGrid *grid, int plane, int x, int y)
{
  return grid->planes[plane] + (y - grid->bounds.y) * grid->stride + (x - grid->bounds.x);
}

static inline int
goop_grid_has_row (const GoopGrid *grid, int y)
{
  return y >= grid->bounds.y && y < grid->bounds.y + grid->bounds.height;
}

static inline int
goop_min (int a, int b)
{
  return a < b ? a : b;
}

static inline int
goop_max (int a, int b)
{
  return a > b ? a : b;
}

/* Its width or height is 0 where there is none. */
static inline GoopRect
goop_rect_intersect (GoopRect a, GoopRect b)
{
  int x = goop_max (a.x, b.x);
  int y = goop_max (a.y, b.y);

  return (GoopRect) { x, y, goop_max (goop_min (a.x + a.width, b.x + b.width) - x, 0),
                      goop_max (goop_min (a.y + a.height, b.y + b.height) - y, 0) };
}

static inline GoopRect
goop_rect_union (GoopRect a, GoopRect b)
{
  int x = goop_min (a.x, b.x);
  int y = goop_min (a.y, b.y);

  return (GoopRect) { x, y, goop_max (a.x + a.width, b.x + b.width) - x,
                      goop_max (a.y + a.height, b.y + b.height) - y };
}

static inline GoopRect
goop_rect_grow (GoopRect rect, int margin)
{
  return (GoopRect) { rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin };
}

/* The least rectangle around it whose sides lie at multiples of `step`, which is a power of two. */
static inline GoopRect
goop_rect_round_out (GoopRect rect, int step)
{
  int x = rect.x & -step;
  int y = rect.y & -step;

  return (GoopRect) { x, y, (rect.x + rect.width - x + step - 1) & -step,
                      (rect.y + rect.height - y + step - 1) & -step };
}

static inline bool
goop_rect_equal (GoopRect a, GoopRect b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline size_t
goop_rect_get_area (GoopRect rect)
{
  return (size_t) rect.width * rect.height;
}

/* The union, to which an empty rectangle adds nothing. */
static inline GoopRect
goop_rect_include (GoopRect a, GoopRect b)
{
  if (goop_rect_get_area (b) == 0)
    return a;

  return goop_rect_get_area (a) > 0 ? goop_rect_union (a, b) : b;
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Runs the filter: lays out its scratch memory, and deals blocks to the workers. */

#pragma once

#include "goop-filter-plan.h"
#include "goop-grid.h"
#include "goop-image.h"
#include "goop-memory.h"

/* The blur works on coarse cells. They have the same places for all destinations whose corner is a multiple of this,
 * so that such destinations join without a seam, and still shapes do not shimmer when the bounds move. */
static constexpr int GOOP_FILTER_STEP = 16;

/* The bounds of `destination` lie within those of `source`; their pixels may be the same, or overlap.
 * With a shift in `hints`, the source counts in its own pixels and stands apart, and the destination begins at a step.
 * Takes at most twice the source's size plus 1 MB of scratch. On failure no pixel has changed. */
[[nodiscard]] bool goop_filter_run (const GoopFilterSettings *settings,
                                    double scale_x,
                                    double scale_y,
                                    GoopSourceHints hints,
                                    const GoopGrid *source,
                                    const GoopGrid *destination,
                                    GoopScratch *scratch,
                                    GError **error);

static inline GoopGrid
goop_grid_for_pixels (gpointer pixels, GoopRect bounds, gssize stride_in_bytes)
{
  return (GoopGrid) { GOOP_GRID_PIXELS, bounds, { pixels }, stride_in_bytes / (gssize) sizeof (uint32_t) };
}

/* The bytes that goop_grid_for_buffer() takes. */
static inline gsize
goop_grid_measure (GoopRect bounds)
{
  return goop_size_multiply (goop_memory_align (sizeof (uint32_t) * bounds.width), bounds.height);
}

/* Each row starts on a cache line, if the buffer does. */
static inline GoopGrid
goop_grid_for_buffer (gpointer buffer, GoopRect bounds)
{
  return goop_grid_for_pixels (buffer, bounds, (gssize) goop_memory_align (sizeof (uint32_t) * bounds.width));
}

/* Copies all pixels of `from` to the same place in `to`, which has room for them. */
static inline void
goop_grid_copy (const GoopGrid *from, const GoopGrid *to)
{
  const GoopRect area = from->bounds;

  for (int y = area.y; y < area.y + area.height; y++)
    memcpy (goop_grid_at (to, 0, area.x, y), goop_grid_at (from, 0, area.x, y),
            sizeof (uint32_t) * area.width);
}

/* The part of a grid of pixels that lies within `bounds`. */
static inline GoopGrid
goop_grid_crop (const GoopGrid *grid, GoopRect bounds)
{
  return (GoopGrid) { grid->format, bounds, { goop_grid_at (grid, 0, bounds.x, bounds.y) }, grid->stride };
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Discs, pills and rounded rectangles, drawn straight into an image. */

#pragma once

#include "goop-color.h"
#include "goop-raster.h"

#include <cairo.h>
#include <glib.h>

/* Every point within `radius` of the segment from start to end: a disc if the two are the same. For a box,
 * start and end are the top left and the bottom right corner of a rectangle, which stands in for the segment. */
typedef struct
{
  float start_x, start_y;
  float end_x, end_y;
  float radius;
  GoopColor color;
  gboolean is_box; /* not a bool, since shapes are compared with memcmp() and must have no padding */
} GoopShape;

/* Where logical points land among a grid's pixels: point * scale + offset. */
typedef struct
{
  double scale;
  double offset_x, offset_y;
} GoopPixelSpace;

/* Pixel coordinates are kept within this, so that sums of them cannot overflow. */
static constexpr int GOOP_MAX_COORDINATE = 1 << 24;

/* The whole pixels that a logical rectangle touches. */
GoopRect
goop_pixel_space_cover (const GoopPixelSpace *space, double left, double top, double right, double bottom);

/* A surface over a grid's pixels, on which Cairo draws in logical coordinates. */
cairo_surface_t *goop_pixel_space_create_surface (const GoopPixelSpace *space, const GoopGrid *grid);

/* A shape among the pixels. */
typedef struct
{
  GoopPill pill;
  GoopRect bounds;
  GoopColor color; /* the shape's own */
} GoopPlacedShape;

/* Returns false for a shape that draws nothing: one that is clear, has no radius, or is not finite. With `as_opaque`,
 * the pill leaves the colour's alpha out. */
[[nodiscard]] bool goop_shape_place (const GoopShape *shape,
                                     const GoopPixelSpace *space,
                                     bool as_opaque,
                                     GoopPlacedShape *placed);

bool goop_placed_shape_equal (const GoopPlacedShape *a, const GoopPlacedShape *b);

/* Draws a shape over the rows of `band`, which lies within the grid and is as wide. */
void goop_shape_draw (const GoopPlacedShape *shape, const GoopGrid *grid, GoopRect band);

/* The pixels of 2^shift times the size that an area touches. */
GoopRect goop_rect_coarsen (GoopRect area, int shift);

/* Clears the grid and draws shapes in order, with threads if it is large. Its pixels are 2^shift times the size of
 * those that the shapes were placed among. */
void goop_shapes_draw (const GoopPlacedShape *shapes, gsize n_shapes, const GoopGrid *grid, int shift);

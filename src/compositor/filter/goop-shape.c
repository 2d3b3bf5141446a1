/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-shape.h"

#include "goop-workers.h"

#include <math.h>

/* A band stays in the cache from being cleared until its last shape is drawn. */
static constexpr int BAND_ROWS = 32;
static constexpr int PIXELS_PER_WORKER = 256 * 1024;

typedef struct
{
  const GoopPlacedShape *shapes;
  gsize n_shapes;
  const GoopGrid *grid;
  int shift;
  int band_rows;
} Drawing;

/* A conversion and a comparison are several times quicker than floor() without SSE4. NaN gives the least value. */
static int
round_down (double value)
{
  double bounded = value > -GOOP_MAX_COORDINATE ? MIN (value, GOOP_MAX_COORDINATE) : -GOOP_MAX_COORDINATE;
  int whole = (int) bounded;

  return whole - (bounded < whole);
}

GoopRect
goop_pixel_space_cover (const GoopPixelSpace *space, double left, double top, double right, double bottom)
{
  /* An edge that rounding has put a hair over a pixel's border takes no further pixel. */
  const double slack = 1e-3;
  int x = round_down (left * space->scale + space->offset_x + slack);
  int y = round_down (top * space->scale + space->offset_y + slack);
  int end_x = -round_down (slack - right * space->scale - space->offset_x);
  int end_y = -round_down (slack - bottom * space->scale - space->offset_y);

  return (GoopRect){ x, y, MAX (end_x - x, 0), MAX (end_y - y, 0) };
}

cairo_surface_t *
goop_pixel_space_create_surface (const GoopPixelSpace *space, const GoopGrid *grid)
{
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) grid->planes[0], CAIRO_FORMAT_ARGB32, grid->bounds.width, grid->bounds.height,
      (int) (sizeof (uint32_t) * grid->stride));

  cairo_surface_set_device_scale (surface, space->scale, space->scale);
  cairo_surface_set_device_offset (surface, space->offset_x - grid->bounds.x,
                                   space->offset_y - grid->bounds.y);
  return surface;
}

/* Nothing can be thinner or sharper than a pixel. So a box gets rounder corners, and a hairline or a speck gets
 * wider. Returns how much fainter that has to make it. */
static float
blunt (GoopPill *pill)
{
  const float radius = pill->radius;
  const float lack = 1 - 2 * radius;

  if (lack <= 0)
    return 1;

  pill->radius = 0.5F;

  if (!pill->is_box)
    {
      float length = fabsf (pill->run_x) + fabsf (pill->run_y);

      return 2 * radius * (length + 2 * radius) / (length + 1);
    }

  float inset_x = MIN (lack, pill->run_x);
  float inset_y = MIN (lack, pill->run_y);

  pill->x += inset_x / 2;
  pill->y += inset_y / 2;
  pill->run_x -= inset_x;
  pill->run_y -= inset_y;
  return (2 * radius + inset_x) * (2 * radius + inset_y);
}

bool
goop_shape_place (const GoopShape *shape,
                  const GoopPixelSpace *space,
                  bool as_opaque,
                  GoopPlacedShape *placed)
{
  GoopPill *pill = &placed->pill;
  GoopColor color = shape->color;

  if (as_opaque && color.alpha > 0)
    color.alpha = 1;

  pill->x = (float) (shape->start_x * space->scale + space->offset_x);
  pill->y = (float) (shape->start_y * space->scale + space->offset_y);
  pill->run_x = (float) ((shape->end_x - shape->start_x) * space->scale);
  pill->run_y = (float) ((shape->end_y - shape->start_y) * space->scale);
  pill->radius = (float) (shape->radius * space->scale);
  pill->is_box = shape->is_box;

  float length = fabsf (pill->run_x) + fabsf (pill->run_y);

  /* The kernel squares these. The test also fails for NaN. */
  if (!(pill->radius > 0 && fabsf (pill->x) + fabsf (pill->y) + length + pill->radius < 1e18F))
    return false;

  color.alpha *= blunt (pill);
  pill->pixel = goop_color_to_pixel (&color);
  placed->color = shape->color;
  placed->bounds =
      goop_pixel_space_cover (&(GoopPixelSpace){ 1, pill->x, pill->y }, MIN (pill->run_x, 0) - pill->radius,
                              MIN (pill->run_y, 0) - pill->radius, MAX (pill->run_x, 0) + pill->radius,
                              MAX (pill->run_y, 0) + pill->radius);

  return pill->pixel != 0 && placed->bounds.width > 0 && placed->bounds.height > 0;
}

bool
goop_placed_shape_equal (const GoopPlacedShape *a, const GoopPlacedShape *b)
{
  return a->pill.x == b->pill.x && a->pill.y == b->pill.y && a->pill.run_x == b->pill.run_x &&
         a->pill.run_y == b->pill.run_y && a->pill.radius == b->pill.radius &&
         a->pill.is_box == b->pill.is_box && a->pill.pixel == b->pill.pixel &&
         goop_rect_equal (a->bounds, b->bounds) && goop_color_equal (&a->color, &b->color);
}

void
goop_shape_draw (const GoopPlacedShape *shape, const GoopGrid *grid, GoopRect band)
{
  GoopRect area = goop_rect_intersect (shape->bounds, band);

  if (area.height > 0 && area.width > 0)
    goop_raster_kernels ()->draw (grid, area, &shape->pill);
}

GoopRect
goop_rect_coarsen (GoopRect area, int shift)
{
  area = goop_rect_round_out (area, 1 << shift);
  return (GoopRect){ area.x >> shift, area.y >> shift, area.width >> shift, area.height >> shift };
}

static GoopPlacedShape
coarsen (const GoopPlacedShape *shape, int shift)
{
  const GoopPill *fine = &shape->pill;
  const float scale = 1 / (float) (1 << shift);
  GoopPill pill = { fine->x * scale,     fine->y * scale,      fine->run_x * scale,
                    fine->run_y * scale, fine->radius * scale, fine->is_box };

  /* A smooth edge adds a twelfth of a pixel to the square of a disc's radius, and this one is wider. */
  if (pill.run_x == 0 && pill.run_y == 0 && pill.radius > 0.6F)
    pill.radius = sqrtf (pill.radius * pill.radius - (1 - scale * scale) / 12);

  float strength = blunt (&pill);

  for (int bit = 0; bit < 32; bit += 8)
    pill.pixel |= (uint32_t) (strength * (float) (fine->pixel >> bit & 255) + 0.5F) << bit;

  /* A speck that has been widened reaches further. */
  return (GoopPlacedShape){ pill, goop_rect_grow (goop_rect_coarsen (shape->bounds, shift), strength < 1) };
}

static void
draw_band (gpointer data, int task, int worker)
{
  const Drawing *drawing = data;
  const GoopGrid *grid = drawing->grid;
  GoopRect band = { grid->bounds.x, grid->bounds.y + task * drawing->band_rows, grid->bounds.width,
                    drawing->band_rows };

  band = goop_rect_intersect (band, grid->bounds);

  for (int y = band.y; y < band.y + band.height; y++)
    memset (goop_grid_at (grid, 0, band.x, y), 0, sizeof (uint32_t) * band.width);

  for (gsize i = 0; i < drawing->n_shapes; i++)
    {
      GoopPlacedShape shape =
          drawing->shift > 0 ? coarsen (&drawing->shapes[i], drawing->shift) : drawing->shapes[i];

      goop_shape_draw (&shape, grid, band);
    }
}

void
goop_shapes_draw (const GoopPlacedShape *shapes, gsize n_shapes, const GoopGrid *grid, int shift)
{
  int height = grid->bounds.height;
  gsize n_pixels = (gsize) grid->bounds.width * height;

  /* Every band looks at every shape, so there are only so many. */
  Drawing drawing = { shapes, n_shapes, grid, shift, MAX (BAND_ROWS, height / 32) };

  goop_workers_run (draw_band, &drawing, (height + drawing.band_rows - 1) / drawing.band_rows,
                    goop_workers_count_for (n_pixels, PIXELS_PER_WORKER));
}

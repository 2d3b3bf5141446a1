/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "cli-background.h"

#include "cli-error.h"

#include <stdlib.h>

/* How far a channel of a plain background may stray along the border, and beside a shape in a JPEG. */
static constexpr int BORDER_NOISE = 6;
static constexpr int GREATEST_NOISE = 48;

/* The background must cover this much of the border. That lets shapes cross the border, but rejects the plain sky of
 * a photograph, which covers about half. */
static constexpr double LEAST_SHARE_OF_BORDER = 0.6;

/* A shape's edge fades to the background within this many pixels. */
static constexpr int EDGE_WIDTH = 2;

/* What is known about each pixel of a frame. */
typedef struct
{
  GoopRect bounds;
  guint8 *contrast; /* with the background */
  bool *is_inner;   /* no neighbour is background */
  int greatest_contrast;
  int noise; /* up to this contrast, a pixel is background */
} Map;

static int
get_channel (uint32_t pixel, int channel)
{
  return (int) (pixel >> 8 * channel & 255);
}

static int
measure_contrast (uint32_t pixel, uint32_t background)
{
  int contrast = 0;

  for (int channel = 0; channel < 3; channel++)
    contrast = goop_max (contrast, abs (get_channel (pixel, channel) - get_channel (background, channel)));

  return contrast;
}

static uint32_t
find_median (const uint32_t *pixels, int n_pixels)
{
  uint32_t median = 0;

  for (int channel = 0; channel < 4; channel++)
    {
      int counts[256] = {};
      uint32_t value = 0;

      for (int i = 0; i < n_pixels; i++)
        counts[get_channel (pixels[i], channel)]++;

      for (int seen = counts[0]; 2 * seen <= n_pixels; seen += counts[value])
        value++;

      median |= value << 8 * channel;
    }

  return median;
}

uint32_t
cli_background_find (const GoopGrid *frame)
{
  GoopRect bounds = frame->bounds;
  g_autofree uint32_t *border = g_new (uint32_t, 2 * (gsize) (bounds.width + bounds.height));
  int n_border = 0;
  int n_plain = 0;

  for (int y = 0; y < bounds.height; y++)
    {
      int step = y == 0 || y == bounds.height - 1 ? 1 : goop_max (bounds.width - 1, 1);

      for (int x = 0; x < bounds.width; x += step)
        border[n_border++] = *goop_grid_at (frame, 0, x, y);
    }

  uint32_t background = find_median (border, n_border);

  for (int i = 0; i < n_border; i++)
    n_plain += measure_contrast (border[i], background) <= BORDER_NOISE;

  if (n_plain < LEAST_SHARE_OF_BORDER * n_border)
    return 0;

  for (int y = 0; y < bounds.height; y++)
    for (int x = 0; x < bounds.width; x++)
      if (measure_contrast (*goop_grid_at (frame, 0, x, y), background) > BORDER_NOISE)
        return background;

  return 0;
}

static gsize
get_index (const Map *map, int x, int y)
{
  return (gsize) y * map->bounds.width + x;
}

static GoopRect
get_neighbours (const Map *map, int x, int y, int distance)
{
  return goop_rect_intersect (goop_rect_grow ((GoopRect){ x, y, 1, 1 }, distance), map->bounds);
}

/* Whether the counts stay level from here on. They must also be no higher than at the start, because the peak of the
 * noise is level too. The test is looser at higher levels, so that pale shapes survive heavy noise. */
static bool
is_plateau (const double *counts, int level)
{
  double tolerance = 1.02 + 0.003 * level;
  double least = counts[1];
  double greatest = 0;

  for (int i = level; i <= level + BORDER_NOISE; i++)
    {
      least = MIN (least, counts[i]);
      greatest = MAX (greatest, counts[i]);
    }

  return greatest <= tolerance * least;
}

/* Along the rows, a real edge rises through every level of contrast up to the shape's, while noise rises through the
 * lowest levels far more often. So the noise ends where the number of rises levels off, or else is least. */
static int
measure_noise (const Map *map)
{
  double n_rises[256] = {};
  int quietest = 1;

  for (gsize i = 1; i < goop_rect_get_area (map->bounds); i++)
    if (map->contrast[i] > map->contrast[i - 1])
      {
        n_rises[map->contrast[i - 1]]++;
        n_rises[map->contrast[i]]--;
      }

  for (int level = 1; level < 256; level++)
    n_rises[level] += n_rises[level - 1];

  for (int level = 1; level <= goop_min (GREATEST_NOISE, map->greatest_contrast / 2); level++)
    if (is_plateau (n_rises, level))
      return level;
    else if (n_rises[level] < n_rises[quietest])
      quietest = level;

  return quietest;
}

static bool
touches_background (const Map *map, GoopRect area)
{
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if (map->contrast[get_index (map, x, y)] <= map->noise)
        return true;

  return false;
}

/* An edge pixel's coverage is its contrast divided by that of the shape beside it, so pale shapes are as opaque as
 * dark ones. A faint mark with no inside is taken for noise, and stays faint. */
static int
measure_coverage (const Map *map, int x, int y)
{
  GoopRect area = get_neighbours (map, x, y, EDGE_WIDTH);
  bool has_inside = false;
  int full = 1;

  if (!touches_background (map, area))
    return 255;

  for (int row = area.y; row < area.y + area.height; row++)
    for (int column = area.x; column < area.x + area.width; column++)
      {
        full = goop_max (full, map->contrast[get_index (map, column, row)]);
        has_inside |= map->is_inner[get_index (map, column, row)];
      }

  return 255 * map->contrast[get_index (map, x, y)] /
         (has_inside ? full : goop_max (full, map->greatest_contrast / 2));
}

/* What shows of the background's channel through `alpha`. */
static int
show_through (uint32_t background, int channel, int alpha)
{
  return (get_channel (background, channel) * (255 - alpha) + 127) / 255;
}

static uint32_t
subtract_background (uint32_t pixel, uint32_t background, int alpha)
{
  uint32_t result = (uint32_t) alpha << 24;

  for (int channel = 0; channel < 3; channel++)
    {
      int value = get_channel (pixel, channel) - show_through (background, channel, alpha);

      result |= (uint32_t) CLAMP (value, 0, alpha) << 8 * channel;
    }

  return result;
}

bool
cli_background_remove (const GoopGrid *frame, uint32_t background, GError **error)
{
  GoopRect bounds = frame->bounds;
  g_autofree guint8 *contrast = g_try_malloc (goop_rect_get_area (bounds));
  g_autofree bool *is_inner = g_try_new0 (bool, goop_rect_get_area (bounds));
  Map map = { bounds, contrast, is_inner };

  if (!contrast || !is_inner)
    return cli_fail_with_errno (ENOMEM, error);

  cli_background_add (frame, background);

  for (int y = 0; y < bounds.height; y++)
    for (int x = 0; x < bounds.width; x++)
      {
        int value = measure_contrast (*goop_grid_at (frame, 0, x, y), background);

        contrast[get_index (&map, x, y)] = value;
        map.greatest_contrast = goop_max (map.greatest_contrast, value);
      }

  map.noise = measure_noise (&map);

  for (int y = 0; y < bounds.height; y++)
    for (int x = 0; x < bounds.width; x++)
      if (contrast[get_index (&map, x, y)] > map.noise)
        is_inner[get_index (&map, x, y)] = !touches_background (&map, get_neighbours (&map, x, y, 1));

  for (int y = 0; y < bounds.height; y++)
    for (int x = 0; x < bounds.width; x++)
      {
        uint32_t *pixel = goop_grid_at (frame, 0, x, y);

        *pixel = contrast[get_index (&map, x, y)] > map.noise
                     ? subtract_background (*pixel, background, measure_coverage (&map, x, y))
                     : 0;
      }

  return true;
}

void
cli_background_add (const GoopGrid *frame, uint32_t background)
{
  for (int y = 0; y < frame->bounds.height; y++)
    for (int x = 0; x < frame->bounds.width; x++)
      {
        uint32_t *pixel = goop_grid_at (frame, 0, frame->bounds.x + x, frame->bounds.y + y);
        int alpha = get_channel (*pixel, 3);

        if (alpha == 0)
          *pixel = background;
        else if (alpha < 255)
          for (int channel = 0; channel < 4; channel++)
            *pixel += (uint32_t) show_through (background, channel, alpha) << 8 * channel;
      }
}

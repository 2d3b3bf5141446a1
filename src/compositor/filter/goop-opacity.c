/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-opacity.h"

#include "goop-raster.h"
#include "goop-workers.h"

static constexpr int BAND_ROWS = 32;
static constexpr int PIXELS_PER_WORKER = 64 * 1024;

typedef enum
{
  FADE,
  FADE_BY_MAP,
  TAKE_OUT,
  PUT_BACK,
} Step;

typedef struct
{
  Step step;
  const GoopGrid *picture;
  const GoopGrid *map; /* or NULL */
  uint32_t opacity;    /* in 0..255, where there is no map */
  uint32_t outline;    /* an opaque pixel */
} Fade;

/* (first * weight + second * (255 - weight)) / 255, rounded, for two channels at once. Each sum is at most
 * 255 * 255, so with 128 + 254 more it stays within its 16 bits. */
static inline uint32_t
mix_pairs (uint32_t first, uint32_t second, uint32_t weight)
{
  uint32_t sums = (first & 0xff00ff) * weight + (second & 0xff00ff) * (255 - weight) + 0x800080;

  return (sums + (sums >> 8 & 0xff00ff)) >> 8 & 0xff00ff;
}

static inline uint32_t
mix (uint32_t first, uint32_t second, uint32_t weight)
{
  return mix_pairs (first, second, weight) | mix_pairs (first >> 8, second >> 8, weight) << 8;
}

/* A pixel is outline + goo, and is to be outline + goo * opacity. */
static uint32_t
fade_pixel (uint32_t pixel, uint32_t map, uint32_t outline)
{
  uint32_t faded = map >> 16 & 255;
  uint32_t whole = map >> 8 & 255;

  return faded < whole ? mix (pixel, mix (outline, 0, map & 255), (255 * faded + whole / 2) / whole) : pixel;
}

/* Most pixels are like the one before them. */
static void
fade_row_by_map (uint32_t *pixels, const uint32_t *map, int width, uint32_t outline)
{
  for (int x = 0; x < width;)
    {
      uint32_t pixel = pixels[x];
      uint32_t entry = map[x];
      uint32_t result = fade_pixel (pixel, entry, outline);

      for (; x < width && pixels[x] == pixel && map[x] == entry; x++)
        pixels[x] = result;
    }
}

static void
take_out_row (uint32_t *pixels, uint32_t *coverage, int width)
{
  for (int x = 0; x < width;)
    {
      uint32_t pixel = pixels[x];
      uint32_t entry = coverage[x];
      uint32_t alpha = pixel >> 24;

      /* What lies beside the shapes, such as a shadow, has no limit. */
      uint32_t limit = (entry >> 16 & 255) + 255 - (entry >> 24);
      uint32_t limited = alpha > limit + 1 ? mix (pixel, 0, (255 * limit + alpha / 2) / alpha) : pixel;
      uint32_t covered = MAX (entry >> 24, limited >> 24) << 24;

      for (; x < width && pixels[x] == pixel && coverage[x] == entry; x++)
        {
          pixels[x] = covered | (limited & 0xffffff);
          coverage[x] = covered | limited >> 24 << 16;
        }
    }
}

/* Rounding, or another colour space, can leave a channel above its alpha. */
static void
put_back_row (uint32_t *pixels, const uint32_t *alphas, int width)
{
  for (int x = 0; x < width;)
    {
      uint32_t pixel = pixels[x];
      uint32_t entry = alphas[x];
      uint32_t alpha = entry >> 16 & 255;
      uint32_t result = alpha << 24 | MIN (pixel >> 16 & 255, alpha) << 16 |
                        MIN (pixel >> 8 & 255, alpha) << 8 | MIN (pixel & 255, alpha);

      for (; x < width && pixels[x] == pixel && alphas[x] == entry; x++)
        pixels[x] = result;
    }
}

static void
fade_band (gpointer data, int task, int worker)
{
  const Fade *fade = data;
  GoopRect bounds = fade->picture->bounds;
  GoopRect band = goop_rect_intersect (
      bounds, (GoopRect){ bounds.x, bounds.y + task * BAND_ROWS, bounds.width, BAND_ROWS });

  for (int y = band.y; y < band.y + band.height; y++)
    {
      uint32_t *pixels = goop_grid_at (fade->picture, 0, band.x, y);

      switch (fade->step)
        {
        case FADE:
          goop_raster_kernels ()->fade (pixels, band.width, (uint16_t) fade->opacity);
          break;
        case FADE_BY_MAP:
          fade_row_by_map (pixels, goop_grid_at (fade->map, 0, band.x, y), band.width, fade->outline);
          break;
        case TAKE_OUT:
          take_out_row (pixels, goop_grid_at (fade->map, 0, band.x, y), band.width);
          break;
        case PUT_BACK:
        default:
          put_back_row (pixels, goop_grid_at (fade->map, 0, band.x, y), band.width);
        }
    }
}

static void
run (Fade fade)
{
  GoopRect bounds = fade.picture->bounds;

  goop_workers_run (fade_band, &fade, (bounds.height + BAND_ROWS - 1) / BAND_ROWS,
                    goop_workers_count_for (goop_rect_get_area (bounds), PIXELS_PER_WORKER));
}

uint32_t
goop_opacity_map_get_pixel (uint32_t pixel, float opacity)
{
  return goop_color_to_pixel (&(GoopColor){ opacity, 1, 0, (float) (pixel >> 24) / 255 });
}

GoopColor
goop_opacity_map_get_outline (GoopColor outline)
{
  return (GoopColor){ 0, 0, 1, outline.alpha };
}

void
goop_opacity_apply_map (const GoopGrid *picture, const GoopGrid *map, GoopColor outline)
{
  outline.alpha = 1;
  run ((Fade){ FADE_BY_MAP, picture, map, .outline = goop_color_to_pixel (&outline) });
}

void
goop_opacity_apply (const GoopGrid *picture, float opacity)
{
  run ((Fade){ FADE, picture, .opacity = goop_color_to_pixel (&(GoopColor){ .alpha = opacity }) >> 24 });
}

void
goop_opacity_take_out (const GoopGrid *picture, const GoopGrid *coverage)
{
  run ((Fade){ TAKE_OUT, picture, coverage });
}

void
goop_opacity_put_back (const GoopGrid *picture, const GoopGrid *alphas)
{
  run ((Fade){ PUT_BACK, picture, alphas });
}

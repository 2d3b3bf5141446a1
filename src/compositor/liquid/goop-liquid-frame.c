/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-liquid-frame.h"

#include "goop-color.h"
#include "goop-image.h"
#include "goop-surface-kernels.h"
#include "goop-workers.h"

#include <math.h>
#include <string.h>

/* A droplet's field is (1 - q^2)^3, with q = distance / reach, so a lone one peaks at 1. A packed liquid has
 * (pi / 4) reach^2 / (2 sqrt (3) radius^2) = 5.7 within it. */
static constexpr float OUTER_LEVEL = 0.76F;
static constexpr float WIDEST_FILL_LEVEL = 2.5F;
static constexpr float DEEP_LEVEL = 4.9F;

/* The grid is as coarse as it can be without a droplet changing shape as it moves. */
static constexpr double CELLS_PER_REACH = 2.9;

/* In pixels. Smaller droplets are spread wider and thinner, and larger ones are not drawn larger. */
static constexpr double LEAST_REACH = 3.0;
static constexpr double GREATEST_REACH = 4096.0;

/* A band is about this many pixels tall, within limits on its rows of cells: thin bands splat the same sprites
 * many times over, and thick ones leave the cache. */
static constexpr int BAND_HEIGHT = 96;
static constexpr int LEAST_BAND_ROWS = 8;
static constexpr int MOST_BAND_ROWS = 24;

/* Below this much work, waking a thread costs more than it saves. */
static constexpr int PIXELS_PER_WORKER = 100000;
static constexpr int PIXELS_PER_DROPLET = 50;

typedef struct
{
  GoopSurfaceScene scene;
  int n_rows; /* of cells */
  int band_rows;

  /* Sprites are sorted into bins, by the row of samples that they lie in. */
  int margin; /* bins before row 0 */
  int n_bins;
  guint32 *bin_starts;
  GoopSprite *sprites;

  guint8 *bands;
  gsize band_size;
} Frame;

/* Twice the thickness of a coloured liquid lets through the square of the light. */
static GoopColor
deepen (const GoopColor *color)
{
  constexpr float shade = 0.85F;

  return (GoopColor){ shade * color->red * color->red, shade * color->green * color->green,
                      shade * color->blue * color->blue, color->alpha * (2 - color->alpha) };
}

static void
set_scene (GoopSurfaceScene *scene, const GoopLiquidLook *look, const GoopImage *image)
{
  double reach = GOOP_DROPLET_REACH * look->radius * sqrt (fabs (image->scale_x * image->scale_y));
  GoopColor deep_color = deepen (&look->color);

  reach = CLAMP (reach, 1e-3, GREATEST_REACH);

  double drawn_reach = MAX (reach, LEAST_REACH);
  int shift = MIN ((int) log2 (drawn_reach / CELLS_PER_REACH), GOOP_SURFACE_MAX_SHIFT);
  int cell_size = 1 << shift;

  /* A sprite has a variance of reach^2 / 10 along each axis, and the spline adds cell^2 / 3. So it is splatted
   * narrower, and the levels fall with its volume. */
  double splat_reach = sqrt (drawn_reach * drawn_reach - 10 / 3.0 * cell_size * cell_size);
  float volume = (float) (splat_reach * splat_reach / (reach * reach));

  *scene = (GoopSurfaceScene){
    .shift = shift,
    .grid_stride = ((image->width / cell_size + GOOP_SURFACE_HALO) / GOOP_MAX_LANES + 1) * GOOP_MAX_LANES,
    .reach = (float) (splat_reach / cell_size),
    .outer_level = volume * OUTER_LEVEL,
    .fill_level = volume * (OUTER_LEVEL + (float) look->meniscus_width * (WIDEST_FILL_LEVEL - OUTER_LEVEL)),
    .deep_level = volume * DEEP_LEVEL,
    .meniscus_opacity = (float) MIN (5 * look->meniscus_width, 1),
    .pixels = image->data,
    .stride = image->stride,
    .width = image->width,
    .height = image->height,
  };

  goop_color_premultiply (&look->color, scene->color);
  goop_color_premultiply (&look->meniscus_color, scene->meniscus_color);
  goop_color_premultiply (&deep_color, scene->deep_color);
}

/* Maps the droplets to the grid, and leaves out those that reach no sample or are not finite. */
static gsize
place_droplets (const Frame *frame, const GoopImage *image, const GoopDroplets *droplets, GoopSprite *sprites)
{
  double cell_size = 1 << frame->scene.shift;
  float scale_x = (float) (image->scale_x / cell_size);
  float scale_y = (float) (image->scale_y / cell_size);
  float offset_x = (float) (image->offset_x / cell_size + 1);
  float offset_y = (float) (image->offset_y / cell_size + 1);
  float margin = (float) frame->margin;
  float right = (float) frame->scene.grid_stride + margin;
  float bottom = (float) (frame->n_bins - 1) - margin;
  gsize count = 0;

  for (gsize i = 0; i < droplets->count; i++)
    {
      float x = droplets->positions[2 * i] * scale_x + offset_x;
      float y = droplets->positions[2 * i + 1] * scale_y + offset_y;
      float tint = droplets->tints && !isnan (droplets->tints[i]) ? droplets->tints[i] : 0;

      if (x > -margin && x < right && y > -margin && y < bottom)
        sprites[count++] = (GoopSprite){ x, y, CLAMP (tint, -1, 1) };
    }

  return count;
}

/* A counting sort. starts[bin + 1] is first where the bin begins, and moves on to where it ends. */
static void
sort_sprites (const Frame *frame, const GoopSprite *sprites, gsize count)
{
  guint32 *starts = frame->bin_starts;
  float margin = (float) frame->margin;

  memset (starts, 0, (frame->n_bins + 2) * sizeof *starts);

  for (gsize i = 0; i < count; i++)
    starts[(int) (sprites[i].y + margin) + 2]++;

  for (int bin = 2; bin <= frame->n_bins; bin++)
    starts[bin] += starts[bin - 1];

  for (gsize i = 0; i < count; i++)
    frame->sprites[starts[(int) (sprites[i].y + margin) + 1]++] = sprites[i];
}

static int
count_bands (const Frame *frame)
{
  return (frame->n_rows + frame->band_rows - 1) / frame->band_rows;
}

/* From the bottom up: a liquid is usually there, and quick tasks are better last. */
static void
draw_band (gpointer data, int task, int worker)
{
  const Frame *frame = data;
  int first_row = (count_bands (frame) - 1 - task) * frame->band_rows;
  int n_rows = MIN (frame->band_rows, frame->n_rows - first_row);
  guint32 first = frame->bin_starts[first_row];
  guint32 end = frame->bin_starts[first_row + n_rows + GOOP_SURFACE_HALO - 1 + 2 * frame->margin];

  goop_surface_kernels ()->draw_band (&frame->scene, first_row, n_rows, frame->sprites + first,
                                      (int) (end - first),
                                      (float *) (frame->bands + worker * frame->band_size));
}

bool
goop_liquid_frame_draw (const GoopLiquidLook *look,
                        GoopScratch *scratch,
                        cairo_surface_t *surface,
                        const GoopDroplets *droplets,
                        GError **error)
{
  GoopImage image;
  Frame frame;

  if (!goop_image_init (&image, surface, error))
    return false;

  if (image.width == 0 || image.height == 0)
    return true;

  set_scene (&frame.scene, look, &image);
  frame.n_rows = ((image.height - 1) >> frame.scene.shift) + 1;
  frame.band_rows = CLAMP (BAND_HEIGHT >> frame.scene.shift, LEAST_BAND_ROWS, MOST_BAND_ROWS);
  frame.margin = (int) ceilf (frame.scene.reach);
  frame.n_bins = frame.n_rows + GOOP_SURFACE_HALO + 2 * frame.margin;
  frame.band_size =
      goop_memory_align (goop_surface_get_scratch_length (&frame.scene, frame.band_rows) * sizeof (float));

  gsize work = (gsize) image.width * image.height + droplets->count * PIXELS_PER_DROPLET;
  int n_workers = goop_workers_count_for (work, PIXELS_PER_WORKER);
  gsize bands_size = n_workers * frame.band_size;
  gsize bins_size = (frame.n_bins + 2) * sizeof (guint32);

  if (!goop_scratch_grow (scratch, bands_size + bins_size + 2 * droplets->count * sizeof (GoopSprite), error))
    return false;

  frame.bands = scratch->data;
  frame.bin_starts = (guint32 *) (frame.bands + bands_size);
  frame.sprites = (GoopSprite *) (frame.bands + bands_size + bins_size);

  GoopSprite *unsorted = frame.sprites + droplets->count;

  sort_sprites (&frame, unsorted, place_droplets (&frame, &image, droplets, unsorted));
  goop_workers_run (draw_band, &frame, count_bands (&frame), n_workers);
  cairo_surface_mark_dirty (surface);
  return true;
}

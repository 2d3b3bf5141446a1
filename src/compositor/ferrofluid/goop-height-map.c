/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-height-map.h"

#include "goop-relief-kernels.h"
#include "goop-workers.h"

static constexpr int TEXELS_PER_SPACING = 14;

/* The map is stretched beyond about 3,500 particles, whose spikes are only a few pixels wide. */
static constexpr int MAX_SIZE = 896;

/* The sums of one band stay in the cache. A band is higher than a sprite's reach, so only the
 * sprites of the two bands beside it stray in. */
static constexpr int BAND_ROWS = 16;
static constexpr int MAX_BANDS = MAX_SIZE / BAND_ROWS;

/* Waking a thread costs about as much as a few hundred sprites. */
static constexpr int SPRITES_PER_WORKER = 750;

static_assert (BAND_ROWS % GOOP_MAX_LANES == 0 && BAND_ROWS >= TEXELS_PER_SPACING);

typedef struct
{
  int size;
  int n_bands;
  float reach;
  float *sums; /* a band for each worker */
  uint16_t *heights;
  GoopSprite *sprites; /* sorted by band */
  int band_starts[MAX_BANDS + 1];
} Job;

/* Texel i has its centre at i. */
static float
to_texels (const Job *job, float coordinate)
{
  return (coordinate + 1) * (float) job->size / 2 - 0.5F;
}

static int
get_band (const Job *job, float y)
{
  float row = to_texels (job, y);

  return row > 0 ? (int) MIN (row, (float) job->size - 1) / BAND_ROWS : 0;
}

static void
sort_sprites (Job *job, const float *positions, guint count)
{
  for (gsize i = 0; i < count; i++)
    job->band_starts[get_band (job, positions[2 * i + 1])]++;

  for (int band = 1; band <= job->n_bands; band++)
    job->band_starts[band] += job->band_starts[band - 1];

  for (gsize i = 0; i < count; i++)
    {
      float x = positions[2 * i];
      float y = positions[2 * i + 1];

      job->sprites[--job->band_starts[get_band (job, y)]] =
          (GoopSprite){ to_texels (job, x), to_texels (job, y), 1 };
    }
}

static void
draw_band (gpointer data, int band, int worker)
{
  const Job *job = data;
  int n_texels = job->size * BAND_ROWS;
  int first = job->band_starts[MAX (band - 1, 0)];
  int end = job->band_starts[MIN (band + 2, job->n_bands)];
  GoopSplatGrid grid = { job->sums + (gsize) worker * n_texels, job->size, band * BAND_ROWS, BAND_ROWS };

  goop_relief_kernels ()->draw_heights (&grid, job->sprites + first, end - first, job->reach,
                                        GOOP_HEIGHT_MAP_STEEPNESS, job->heights + (gsize) band * n_texels);
}

bool
goop_height_map_update (GoopHeightMap *self,
                        const float *positions,
                        guint count,
                        float spacing,
                        GError **error)
{
  int n_bands = (int) CLAMP (2 / spacing * TEXELS_PER_SPACING / BAND_ROWS, 1, MAX_SIZE / (float) BAND_ROWS);
  int size = n_bands * BAND_ROWS;
  int n_workers = goop_workers_count_for (count, SPRITES_PER_WORKER);
  gsize n_sums = (gsize) n_workers * size * BAND_ROWS;

  if (!goop_scratch_reserve (&self->heights, sizeof (uint16_t) * size * size, error) ||
      !goop_scratch_reserve (&self->work, sizeof (float) * n_sums + sizeof (GoopSprite) * count, error))
    return false;

  Job job = {
    .size = size,
    .n_bands = n_bands,
    .reach = GOOP_HEIGHT_MAP_REACH * spacing * (float) size / 2,
    .sums = self->work.data,
    .heights = self->heights.data,
    .sprites = (GoopSprite *) ((float *) self->work.data + n_sums),
  };

  self->size = size;
  sort_sprites (&job, positions, count);
  goop_workers_run (draw_band, &job, n_bands, n_workers);

  return true;
}

void
goop_height_map_clear (GoopHeightMap *self)
{
  goop_scratch_clear (&self->heights);
  goop_scratch_clear (&self->work);
  self->size = 0;
}

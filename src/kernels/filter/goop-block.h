/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The state of one block while it is composed. Part of goop-compose.c. */

#pragma once

#include "goop-blur.h"
#include "goop-shade.h"

static constexpr int SLAB_ROWS = 4;
static constexpr int SPAN_WORDS = GOOP_COMPOSE_MAX_CELLS / 64 + 1;

/* After the channels comes alpha's slope across. */
static constexpr int SLOPE = N_CHANNELS;

/* One row of cells, expanded across for one vector of pixels. */
typedef struct
{
  VFloat channels[SLOPE + 1];
} Expanded;

/* A few rows of pixels within one row of spans. Rows past the block's end repeat its last. */
typedef struct
{
  int n_rows;
  const uint32_t *from[SLAB_ROWS];
  uint32_t *to[SLAB_ROWS];

  /* Where the field is reduced: the four rows that they lie among. */
  Expanded *expanded[4];
  float weights[4][GOOP_LANES], slopes[4][GOOP_LANES]; /* of each of those, for each row of pixels */

  /* Where it is not: their own cells, between the rows above and below. */
  const float *cells[SLAB_ROWS + 2];
  ptrdiff_t channel_size;
} Slab;

typedef struct
{
  const GoopComposeJob *job;
  GoopRect pixels;   /* the part where there may be goo */
  int before, after; /* the clear pixels beside it */
  Blur blur;
  int margin; /* cells before the first span: 1 where neighbours matter */
  float outline_level;
  Shading shading;
  int n_vectors;

  /* The last four rows of cells, for each vector across the block, and the row that each has got to. */
  Expanded *expanded;
  int *expanded_end;
  VFloat across_weights[4], across_slopes[4];

  Slab slab;
  ptrdiff_t from_ahead, to_ahead; /* bytes from a pixel to the same one in the next slab */
  int first_cell_row;
  uint64_t not_clear[SPAN_WORDS], not_full[SPAN_WORDS];
  uint16_t listed[GOOP_COMPOSE_MAX_WIDTH / GOOP_LANES]; /* where the vectors to shade start */
  int n_listed;
} Block;

/* Beyond `content`, the field is transparent. Returns the bytes of scratch memory that it takes. */
static size_t
block_init (Block *block, const GoopComposeJob *job, GoopRect pixels, GoopRect content, void *scratch)
{
  int shift = job->shift;
  int margin = shift > 0 || job->outline.width > 0;
  int n_vectors = v_round_up (pixels.width) / GOOP_LANES;
  size_t expanded_size = shift > 0 ? 4 * sizeof (Expanded) * n_vectors : 0;
  GoopRect cells = { (pixels.x >> shift) - margin, (pixels.y >> shift) - margin };

  cells.width = ((pixels.x + n_vectors * GOOP_LANES - 1) >> shift) + 1 + 2 * margin - cells.x;
  cells.height = ((pixels.y + pixels.height - 1) >> shift) + 1 + 2 * margin - cells.y;

  size_t blur_size = sizeof (float) * blur_init (&block->blur, job, cells);

  block->job = job;
  block->pixels = pixels;
  block->margin = margin;
  block->n_vectors = n_vectors;

  if (scratch)
    {
      blur_begin (&block->blur, content, scratch);
      block->expanded = (void *) ((char *) scratch + blur_size);
      block->expanded_end = (void *) ((char *) scratch + blur_size + expanded_size);
      memset (block->expanded_end, 0, n_vectors * sizeof (int));
    }

  return blur_size + expanded_size + n_vectors * sizeof (int);
}

V_INLINE int
get_slab_rows (int shift)
{
  return shift == 1 ? 2 : SLAB_ROWS;
}

V_INLINE unsigned
get_span (const Block *block, int x, int shift)
{
  /* A block starts on a span's edge unless spans are wider than the vectors of every variant. */
  return (unsigned) (x + (1 << shift > GOOP_MAX_LANES ? block->pixels.x & ((1 << shift) - 1) : 0)) >> shift;
}

/* Whether the vector at x has a marked span. */
V_INLINE bool
is_marked (const Block *block, const uint64_t *marks, int x, int shift)
{
  unsigned span = get_span (block, x, shift);

  return marks[span / 64] >> (span % 64) & ((2U << ((GOOP_LANES - 1) >> shift)) - 1);
}

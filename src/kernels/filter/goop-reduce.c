/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Rows stream through a cascade of halvings, each of which keeps only the last few that it made.
 * All sums are chains of 16-bit averages: they cannot overflow, and leave a flat colour exactly as it is. */

#include "goop-reduce.h"

#include "goop-light.h"

#define RING_ROWS GOOP_REDUCE_LAST_TAPS

/* One level of the cascade. Level 0 is the input, and has a ring only when it has to become linear light. */
typedef struct
{
  int x, width; /* the cells of a row that the block depends on */
  int stride;
  int first_row, next_row;
  uint32_t *ring;    /* rows of two planes */
  uint32_t *columns; /* two planes: the level, halved downwards but not yet across */
} Level;

typedef struct
{
  const GoopReduceJob *job;
  Level levels[GOOP_REDUCE_MAX_HALVINGS + 1];
  int input_x, input_width; /* the part of level 0 that lies in the input's bounds */
  uint32_t *empty_row;
} Cascade;

/* Returns the cells of scratch memory that it takes. */
static size_t
lay_out (Cascade *cascade, const GoopReduceJob *job, GoopRect block, uint32_t *scratch)
{
  size_t used = 0;

  cascade->job = job;
  cascade->levels[job->n_halvings] = (Level){ .x = block.x, .width = block.width, .next_row = block.y };

  for (int i = job->n_halvings - 1; i >= 0; i--)
    {
      const Level *above = &cascade->levels[i + 1];
      Level *level = &cascade->levels[i];
      int taps = goop_reduce_get_taps (job, i + 1);

      level->x = 2 * above->x + 3 - taps;
      level->width = 2 * above->width + taps - 2;
      level->stride = 2 * v_round_up (above->width) + 2 * GOOP_MAX_LANES;
      level->first_row = level->next_row = 2 * above->next_row + 3 - taps;

      if (scratch)
        {
          level->columns = scratch + used;
          level->ring = level->columns + (size_t) 2 * level->stride;
        }

      used += (size_t) 2 * level->stride;
      if (i > 0 || job->input.format == GOOP_GRID_PIXELS_AS_LINEAR)
        used += (size_t) 2 * RING_ROWS * level->stride;
    }

  cascade->empty_row = scratch ? scratch + used : NULL;
  return used + cascade->levels[0].stride;
}

static size_t
measure_scratch (const GoopReduceJob *job, int block_width)
{
  Cascade cascade = { 0 };

  return sizeof (uint32_t) * lay_out (&cascade, job, (GoopRect){ .width = block_width }, NULL);
}

static uint32_t *
get_ring_row (const Level *level, int y, int plane)
{
  return level->ring + (ptrdiff_t) ((y - level->first_row) % RING_ROWS * 2 + plane) * level->stride;
}

/* Halving a weight at each step builds 3/8, 1/8 or 10/32, 5/32, 1/32 from the means of opposite taps. */
V_INLINE VShort
weigh (const VShort *values, int taps)
{
  VShort inner = v_average (values[taps / 2 - 1], values[taps / 2]);
  VShort outer = v_average (values[0], values[taps - 1]);

  if (taps == GOOP_REDUCE_TAPS)
    return v_average (inner, v_average (inner, outer));

  VShort middle = v_average (values[1], values[4]);

  return v_average (inner, v_average (middle, v_average (inner, v_average (middle, outer))));
}

/* One vector of `taps` rows into one plane or, from pixels, into both. */
V_INLINE void
halve_vector_down (const uint32_t *const *rows, int x, int count, int taps, uint32_t *to, uint32_t *second_to)
{
  VShort values[GOOP_REDUCE_LAST_TAPS];
  VShort high_bytes[GOOP_REDUCE_LAST_TAPS];

#pragma GCC unroll 6
  for (int tap = 0; tap < taps; tap++)
    {
      values[tap] = (VShort) v_load_pixels (rows[tap] + x, count);
      high_bytes[tap] = values[tap] & 0xff00;
      if (second_to)
        values[tap] <<= 8;
    }

  v_store_uint (to + x, (VUint) weigh (values, taps));
  if (second_to)
    v_store_uint (second_to + x, (VUint) weigh (high_bytes, taps));
}

V_INLINE void
halve_down (const uint32_t *const *rows, int width, int taps, uint32_t *to, uint32_t *second_to)
{
  const uint32_t *local_rows[GOOP_REDUCE_LAST_TAPS];
  int x = 0;

  /* A copy that the stores cannot alias stays in registers. */
#pragma GCC unroll 6
  for (int tap = 0; tap < taps; tap++)
    local_rows[tap] = rows[tap];

  for (; x + GOOP_LANES <= width; x += GOOP_LANES)
    halve_vector_down (local_rows, x, GOOP_LANES, taps, to, second_to);

  if (x < width)
    halve_vector_down (local_rows, x, width - x, taps, to, second_to);
}

/* Picking even and odd cells within groups of four lanes is one cheap instruction. It leaves the results out of
 * order, which a single shuffle across the vector mends at the end. */
#define EVEN_CELLS(lane) ((lane) / 4 * 4 + (lane) % 2 * 2 + (lane) / 2 % 2 * GOOP_LANES)
#define ODD_CELLS(lane) (EVEN_CELLS (lane) + 1)
#define IN_ORDER(lane) ((lane) % (GOOP_LANES / 2) / 2 * 4 + (lane) / (GOOP_LANES / 2) * 2 + (lane) % 2)

V_INLINE void
halve_across (const uint32_t *from, int width, int taps, uint32_t *to)
{
  for (ptrdiff_t x = 0; x < width; x += GOOP_LANES)
    {
      VShort values[GOOP_REDUCE_LAST_TAPS];

#pragma GCC unroll 3
      for (int tap = 0; tap < taps; tap += 2)
        {
          VFloat left = (VFloat) v_load_uint (from + 2 * x + tap);
          VFloat right = (VFloat) v_load_uint (from + 2 * x + tap + GOOP_LANES);

          values[tap] = (VShort) V_SHUFFLE (left, right, EVEN_CELLS);
          values[tap + 1] = (VShort) V_SHUFFLE (left, right, ODD_CELLS);
        }

      VUint halved = (VUint) weigh (values, taps);

      v_store_uint (to + x, V_SHUFFLE (halved, halved, IN_ORDER));
    }
}

static void
make_linear_row (const Cascade *cascade, int y)
{
  const GoopGrid *input = &cascade->job->input;
  const uint32_t *pixels =
      goop_grid_has_row (input, y) ? goop_grid_at (input, 0, cascade->input_x, y) : cascade->empty_row;
  uint32_t *red_blue = get_ring_row (&cascade->levels[0], y, 0);
  uint32_t *alpha_green = get_ring_row (&cascade->levels[0], y, 1);

  for (int x = 0, width = cascade->input_width; x < width; x += GOOP_LANES)
    {
      VColor color = v_color_scale (v_color_unpack_linear (v_load_pixels (pixels + x, width - x)), v_splat (256));

      v_store_uint (red_blue + x, (VUint) v_round (color.red) << 16 | (VUint) v_round (color.blue));
      v_store_uint (alpha_green + x, (VUint) v_round (color.alpha) << 16 | (VUint) v_round (color.green));
    }
}

/* Makes row y of level `index` from the level below, which has the rows for it. */
V_INLINE void
make_halved_row (const Cascade *cascade, int index, int y, int taps)
{
  const GoopGrid *input = &cascade->job->input;
  const Level *level = &cascade->levels[index];
  const Level *below = &cascade->levels[index - 1];
  bool from_input = index == 1 && input->format != GOOP_GRID_PIXELS_AS_LINEAR;
  bool from_pixels = from_input && input->format == GOOP_GRID_PIXELS;
  int skipped = index == 1 ? cascade->input_x - below->x : 0;
  int width = index == 1 ? cascade->input_width : v_round_up (below->width);

  for (int plane = 0; plane < 2; plane++)
    {
      uint32_t *columns = below->columns + (ptrdiff_t) plane * below->stride;
      const uint32_t *rows[GOOP_REDUCE_LAST_TAPS];

      for (int tap = 0, row = 2 * y + 3 - taps; tap < taps && !(from_pixels && plane == 1); tap++, row++)
        if (!from_input)
          rows[tap] = get_ring_row (below, row, plane);
        else if (goop_grid_has_row (input, row))
          rows[tap] = goop_grid_at (input, plane, cascade->input_x, row);
        else
          rows[tap] = cascade->empty_row;

      if (!from_pixels)
        halve_down (rows, width, taps, columns + skipped, NULL);
      else if (plane == 0)
        halve_down (rows, width, taps, columns + skipped, columns + skipped + below->stride);

      halve_across (columns, level->width, taps,
                    index == cascade->job->n_halvings ? goop_grid_at (&cascade->job->output, plane, level->x, y)
                                                      : get_ring_row (level, y, plane));
    }
}

/* The recursion is at most GOOP_REDUCE_MAX_HALVINGS deep. */
static void
make_rows (Cascade *cascade, int index, int last_row) // NOLINT(misc-no-recursion)
{
  for (Level *level = &cascade->levels[index]; level->next_row <= last_row; level->next_row++)
    {
      int y = level->next_row;

      if (index == 0)
        {
          make_linear_row (cascade, y);
          continue;
        }

      if (index > 1 || cascade->job->input.format == GOOP_GRID_PIXELS_AS_LINEAR)
        make_rows (cascade, index - 1, 2 * y + 2);

      if (goop_reduce_get_taps (cascade->job, index) == GOOP_REDUCE_TAPS)
        make_halved_row (cascade, index, y, GOOP_REDUCE_TAPS);
      else
        make_halved_row (cascade, index, y, GOOP_REDUCE_LAST_TAPS);
    }
}

static void
reduce_block (const GoopReduceJob *job, GoopRect block, void *scratch)
{
  Cascade cascade = { 0 };
  const Level *first = &cascade.levels[0];
  const GoopRect *bounds = &job->input.bounds;

  lay_out (&cascade, job, block, scratch);
  cascade.input_x = goop_max (first->x, bounds->x);
  cascade.input_width = goop_min (first->x + first->width, bounds->x + bounds->width) - cascade.input_x;

  /* The columns beyond the input's bounds are never written again. */
  memset (first->columns, 0, 2 * sizeof (uint32_t) * first->stride);
  memset (cascade.empty_row, 0, sizeof (uint32_t) * first->stride);

  make_rows (&cascade, job->n_halvings, block.y + block.height - 1);
}

const GoopReduceKernels GOOP_KERNEL (goop_reduce_kernels) = { measure_scratch, reduce_block };

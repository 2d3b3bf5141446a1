/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Each output row is a window of input rows summed downwards, then halved across. Drawn pictures mostly repeat the
 * row above, so the sums are kept, and redone only in the segments where the window holds a change.
 * The arithmetic is in 16 bits, and leaves a flat colour exactly as it is. */

#include "goop-reduce.h"

#include "goop-light.h"

/* A cache line of pixels. One word has a bit for each segment of a block. */
static constexpr int SEGMENT = 16;
static constexpr int ROW_SIZE = 64 * SEGMENT + 5 * GOOP_MAX_LANES;

/* Two halvings, of 4 and 6 taps. */
static constexpr int MAX_TAPS = 14;

/* A block's input rows, with the windows that come before and after it. */
static constexpr int MAX_ROWS = GOOP_REDUCE_MAX_HEIGHT + 3 * MAX_TAPS;

typedef struct
{
  const uint32_t *rows[2][MAX_ROWS]; /* of each plane of the input */
  alignas (VUint) uint32_t empty[ROW_SIZE];
  uint32_t sums[2][ROW_SIZE];
  uint32_t halved[2][ROW_SIZE];
  uint32_t linear[GOOP_REDUCE_MOST_TAPS][2][ROW_SIZE];
} Scratch;

/* Constants, for which the loops are unrolled. */
typedef struct
{
  GoopGridFormat format;
  int step; /* input rows for each output row */
  int last_taps;
  int taps; /* of the halvings together */
} Kind;

/* The input rows of one output row, from the first segment on. */
typedef struct
{
  const uint32_t *const *rows[2];
  uint32_t *linear[2][GOOP_REDUCE_MOST_TAPS];
  ptrdiff_t ahead; /* bytes from a row to the one that will take its place */
} Window;

/* Each mean halves a weight, so nested means build the binomial weights bit by bit. Opposite taps share a weight. */
V_INLINE VShort
weigh (const VShort *values, int taps)
{
  VShort inner = v_average (values[taps / 2 - 1], values[taps / 2]);
  VShort outer = v_average (values[0], values[taps - 1]);

  if (taps == 4)
    return v_average (inner, v_average (inner, outer));

  VShort second = v_average (values[taps / 2 - 2], values[taps / 2 + 1]);

  if (taps == 6)
    return v_average (inner, v_average (second, v_average (inner, v_average (second, outer))));

  VShort third = v_average (values[1], values[6]);
  VShort all = v_average (v_average (inner, second), v_average (third, outer));
  VShort rest = v_average (v_average (all, v_average (inner, third)), v_average (second, third));

  return v_average (inner, v_average (second, rest));
}

/* Pixels are summed exactly: the weights add up to 256, so a channel stays within GOOP_PAIR_MAX. The low bytes need
 * no masking, as what the high ones add to their sum is known, and taken off modulo 2^16. */
V_INLINE void
sum_pixels (const uint32_t *const *rows,
            int x,
            int count,
            int taps,
            uint32_t *red_blue,
            uint32_t *alpha_green)
{
  static const uint16_t half_weights[][MAX_TAPS / 2] = {
    [6] = { 8, 40, 80 },
    [8] = { 2, 14, 42, 70 },
    [10] = { 4, 12, 24, 40, 48 },
    [14] = { 1, 3, 8, 16, 25, 35, 40 },
  };
  VShort whole = { 0 };
  VShort high = { 0 };

#pragma GCC unroll 7
  for (int tap = 0; tap < taps / 2; tap++)
    {
      VShort above = (VShort) v_load_pixels (rows[tap] + x, count);
      VShort below = (VShort) v_load_pixels (rows[taps - 1 - tap] + x, count);
      uint16_t weight = half_weights[taps][tap];

      whole += v_multiply (above + below, weight);
      high += v_multiply ((above >> 8) + (below >> 8), weight);
    }

  v_store_uint (red_blue + x, (VUint) (whole - (high << 8)));
  v_store_uint (alpha_green + x, (VUint) high);
}

V_INLINE void
sum_pairs (const uint32_t *const *rows, int x, int count, int taps, uint32_t *sums)
{
  VShort values[GOOP_REDUCE_MOST_TAPS];

#pragma GCC unroll 8
  for (int tap = 0; tap < taps; tap++)
    values[tap] = (VShort) v_load_pixels (rows[tap] + x, count);

  v_store_uint (sums + x, (VUint) weigh (values, taps));
}

V_INLINE void
make_linear (const Window *window, int tap, int x, int count)
{
  VColor color = v_color_unpack_linear (v_load_pixels (window->rows[0][tap] + x, count));

  color = v_color_scale (color, v_splat (GOOP_PAIR_MAX / 255.F));
  v_store_uint (window->linear[0][tap] + x, (VUint) v_round (color.red) << 16 | (VUint) v_round (color.blue));
  v_store_uint (window->linear[1][tap] + x,
                (VUint) v_round (color.alpha) << 16 | (VUint) v_round (color.green));
}

/* A segment that was left alone had become flat, so the linear rows that it missed are right already. */
V_INLINE void
sum_segment (const Window *window, Kind kind, int first_new_tap, int start, int width, uint32_t *const *sums)
{
#pragma GCC unroll 4
  for (int i = 0; i < width; i += GOOP_LANES)
    {
      int x = start + i;

      if (kind.format == GOOP_GRID_PIXELS)
        {
          sum_pixels (window->rows[0], x, width - i, kind.taps, sums[0], sums[1]);
          continue;
        }

      for (int tap = first_new_tap; kind.format == GOOP_GRID_PIXELS_AS_LINEAR && tap < kind.taps; tap++)
        make_linear (window, tap, x, width - i);

      for (int plane = 0; plane < 2; plane++)
        if (kind.format == GOOP_GRID_PAIRS)
          sum_pairs (window->rows[plane], x, width - i, kind.taps, sums[plane]);
        else
          sum_pairs ((const uint32_t *const *) window->linear[plane], x, GOOP_LANES, kind.taps, sums[plane]);
    }
}

/* Whether the rows that have just entered the window differ from the one before them. */
V_INLINE bool
segment_changes (const Window *window, Kind kind, int start, int width)
{
  VUint difference = { 0 };

#pragma GCC unroll 2
  for (int plane = 0; plane <= (kind.format == GOOP_GRID_PAIRS); plane++)
#pragma GCC unroll 4
    for (int i = 0; i < width; i += GOOP_LANES)
      {
        VUint before = v_load_pixels (window->rows[plane][kind.taps - kind.step - 1] + start + i, width - i);

#pragma GCC unroll 4
        for (int tap = kind.taps - kind.step; tap < kind.taps; tap++)
          {
            difference |= before ^ v_load_pixels (window->rows[plane][tap] + start + i, width - i);
            if (i == 0)
              v_prefetch (window->rows[plane][tap] + start, window->ahead);
          }
      }

  return v_any_bit (difference);
}

V_INLINE uint64_t
find_changes (const Window *window, Kind kind, int width)
{
  uint64_t changes = 0;
  int segment = 0;

  for (; segment < width / SEGMENT; segment++)
    changes |= (uint64_t) segment_changes (window, kind, segment * SEGMENT, SEGMENT) << segment;

  if (width % SEGMENT > 0)
    changes |= (uint64_t) segment_changes (window, kind, segment * SEGMENT, width & (SEGMENT - 1)) << segment;

  return changes;
}

/* Picking even and odd cells within groups of four lanes is one cheap instruction. It leaves the results out of
 * order, which a single shuffle across the vector mends at the end. */
#define EVEN_CELLS(lane) ((lane) / 4 * 4 + (lane) % 2 * 2 + (lane) / 2 % 2 * GOOP_LANES)
#define ODD_CELLS(lane) (EVEN_CELLS (lane) + 1)
#define IN_ORDER(lane) ((lane) % (GOOP_LANES / 2) / 2 * 4 + (lane) / (GOOP_LANES / 2) * 2 + (lane) % 2)

V_INLINE void
halve_across (const uint32_t *from, int width, int taps, uint32_t *to, int room)
{
  for (ptrdiff_t x = 0; x < width; x += GOOP_LANES)
    {
      VShort values[GOOP_REDUCE_MOST_TAPS];

#pragma GCC unroll 4
      for (int tap = 0; tap < taps; tap += 2)
        {
          VFloat left = v_load_shifted ((const float *) from + 2 * x, tap);
          VFloat right = v_load_shifted ((const float *) from + 2 * x + GOOP_LANES, tap);

          values[tap] = (VShort) V_SHUFFLE (left, right, EVEN_CELLS);
          values[tap + 1] = (VShort) V_SHUFFLE (left, right, ODD_CELLS);
        }

      VUint halved = (VUint) weigh (values, taps);

      v_store_pixels (to + x, V_SHUFFLE (halved, halved, IN_ORDER), room - (int) x);
    }
}

/* The first cell of the input, along either axis, that an output cell depends on. */
V_INLINE int
find_first_input (const GoopReduceJob *job, int cell)
{
  int first = goop_reduce_find_first (cell, job->taps, job->is_last);

  return job->is_double ? goop_reduce_find_first (first, GOOP_REDUCE_LEAST_TAPS, false) : first;
}

V_INLINE void
list_rows (const GoopGrid *input, int n_planes, int x, int first_row, int n_rows, Scratch *scratch)
{
  GoopGrid grid = *input;

  for (int plane = 0; plane < n_planes; plane++)
    for (int row = 0; row < n_rows; row++)
      scratch->rows[plane][row] = goop_grid_has_row (&grid, first_row + row)
                                      ? goop_grid_at (&grid, plane, x, first_row + row)
                                      : scratch->empty;
}

/* `row` counts among the listed ones. */
V_INLINE Window
place_window (Kind kind, const GoopGrid *input, int row, Scratch *scratch)
{
  Window window = { { scratch->rows[0] + row, scratch->rows[1] + row },
                    .ahead = input->stride * kind.step * (ptrdiff_t) sizeof (uint32_t) };

  for (int tap = 0; kind.format == GOOP_GRID_PIXELS_AS_LINEAR && tap < kind.taps; tap++)
    for (int plane = 0; plane < 2; plane++)
      window.linear[plane][tap] = scratch->linear[(row + tap) % kind.taps][plane];

  return window;
}

/* Halves the sums across, from the first stale segment to the last, and takes the rest from the row above.
 * `first_sum` is where the block's first input lies, counted from the first segment. */
V_INLINE void
write_row (const GoopGrid *output,
           Kind kind,
           GoopRect block,
           int y,
           uint64_t stale,
           int first_sum,
           Scratch *scratch)
{
  int room = (int) output->stride - (block.x - output->bounds.x);
  int start = 0;
  int end = 0;

  if (stale)
    {
      start =
          goop_max (__builtin_ctzll (stale) * SEGMENT - first_sum - kind.taps, 0) / kind.step & -GOOP_LANES;
      end = v_round_up (((64 - __builtin_clzll (stale)) * SEGMENT - first_sum) / kind.step + 1);
      end = y == block.y ? v_round_up (block.width) : goop_min (end, v_round_up (block.width));
    }

  for (int plane = 0; kind.step == 4 && plane < 2 && stale; plane++)
    halve_across (scratch->sums[plane] + SEGMENT + first_sum + 4 * start,
                  2 * (end - start) + kind.last_taps - 2, GOOP_REDUCE_LEAST_TAPS, scratch->halved[plane],
                  ROW_SIZE);

  for (int plane = 0; plane < 2; plane++)
    {
      uint32_t *row = goop_grid_at (output, plane, block.x, y);

      for (int x = 0; x < start; x += GOOP_LANES)
        v_store_uint (row + x, v_load_uint (row + x - output->stride));
      for (int x = end; x < block.width; x += GOOP_LANES)
        v_store_pixels (row + x, v_load_pixels (row + x - output->stride, room - x), room - x);

      halve_across (kind.step == 4 ? scratch->halved[plane]
                                   : scratch->sums[plane] + SEGMENT + first_sum + 2 * start,
                    end - start, kind.last_taps, row + start, room - start);
    }
}

V_INLINE void
reduce_block_as (const GoopReduceJob *job,
                 GoopRect block,
                 Scratch *scratch,
                 GoopGridFormat format,
                 int step,
                 int last_taps)
{
  const Kind kind = { format, step, last_taps, step == 2 ? last_taps : 2 * last_taps + 2 };
  const GoopRect bounds = job->input.bounds;
  int first = find_first_input (job, block.x);
  int end = find_first_input (job, block.x + block.width - 1) + kind.taps;

  /* Segments line up with the input's rows. The sums have room before them, which stays empty like that after. */
  int x = bounds.x + goop_max (first - bounds.x, 0) / SEGMENT * SEGMENT;
  int width = goop_min (end, bounds.x + bounds.width) - x;
  uint32_t *sums[2] = { scratch->sums[0] + SEGMENT, scratch->sums[1] + SEGMENT };

  /* A change matters from when it enters the window until it has left it. */
  const int n_recent = (kind.taps + 2 * step - 2) / step;
  uint64_t recent[5] = { 0 };
  const int first_y = block.y - n_recent + 2;
  const int end_y = block.y + block.height;

  memset (scratch->empty, 0, sizeof (uint32_t) * width);
  for (int plane = 0; plane < 2; plane++)
    memset (scratch->sums[plane], 0, sizeof (uint32_t) * goop_min (end - x + 4 * GOOP_MAX_LANES, ROW_SIZE));

  list_rows (&job->input, 1 + (format == GOOP_GRID_PAIRS), x, find_first_input (job, first_y),
             (end_y - first_y) * step + kind.taps, scratch);

  Window next = place_window (kind, &job->input, 0, scratch);
  uint64_t changes = find_changes (&next, kind, width);

  for (int y = first_y; y < end_y; y++)
    {
      Window window = next;
      uint64_t stale = changes;

#pragma GCC unroll 4
      for (int i = n_recent - 1; i > 0; i--)
        recent[i] = recent[i - 1];

      recent[0] = stale;
      stale |= recent[1] | recent[2] | recent[3] | recent[4];

      if (y <= block.y)
        stale = y < block.y ? 0 : ((uint64_t) 2 << (width - 1) / SEGMENT) - 1;

      for (uint64_t left = stale; left; left &= left - 1)
        {
          int start = __builtin_ctzll (left) * SEGMENT;
          int first_new_tap = y == block.y ? 0 : kind.taps - step;

          if (start + SEGMENT <= width)
            sum_segment (&window, kind, first_new_tap, start, SEGMENT, sums);
          else
            sum_segment (&window, kind, first_new_tap, start, width & (SEGMENT - 1), sums);
        }

      /* This comes here to give the sums time to reach the cache: the halving's loads straddle them. */
      next = place_window (kind, &job->input, (y + 1 - first_y) * step, scratch);
      changes = y + 1 < end_y ? find_changes (&next, kind, width) : 0;

      if (y >= block.y)
        write_row (&job->output, kind, block, y, stale, first - x, scratch);
    }
}

V_INLINE void
halve_block (const GoopReduceJob *job, GoopRect block, Scratch *scratch, GoopGridFormat format)
{
  if (job->taps == 8)
    reduce_block_as (job, block, scratch, format, 2, 8);
  else if (job->taps == 6 || format == GOOP_GRID_PIXELS)
    reduce_block_as (job, block, scratch, format, 2, 6);
  else
    reduce_block_as (job, block, scratch, format, 2, 4);
}

static void
reduce_block (const GoopReduceJob *job, GoopRect block, void *scratch)
{
  if (job->is_double && job->taps == 6)
    reduce_block_as (job, block, scratch, GOOP_GRID_PIXELS, 4, 6);
  else if (job->is_double)
    reduce_block_as (job, block, scratch, GOOP_GRID_PIXELS, 4, 4);
  else if (job->input.format == GOOP_GRID_PIXELS)
    halve_block (job, block, scratch, GOOP_GRID_PIXELS);
  else if (job->input.format == GOOP_GRID_PIXELS_AS_LINEAR)
    halve_block (job, block, scratch, GOOP_GRID_PIXELS_AS_LINEAR);
  else
    halve_block (job, block, scratch, GOOP_GRID_PAIRS);
}

const GoopReduceKernels GOOP_KERNEL (goop_reduce_kernels) = { sizeof (Scratch), reduce_block };

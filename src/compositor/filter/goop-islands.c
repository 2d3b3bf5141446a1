/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* An island is cut along its widest empty row or column, again and again. That is quick for any number of shapes.
 * Once it has few, they are compared pair by pair, which also parts groups that no straight channel does. */

#include "goop-islands.h"

#include <math.h>

/* Each axis is judged in this many bins, as the bits of a word. */
static constexpr int N_BINS = 64;

/* A set of this many shapes fits a word too. */
static constexpr gsize FEW_SHAPES = 64;

typedef struct
{
  bool is_vertical; /* whether it parts shapes by y */
  int position;
  int width;
} Channel;

static GoopIsland
make_island (const GoopPlacedShape *shapes, gsize first, gsize n_shapes)
{
  GoopIsland island = { first, n_shapes, shapes[first].bounds };

  for (gsize i = first + 1; i < first + n_shapes; i++)
    island.bounds = goop_rect_union (island.bounds, shapes[i].bounds);

  return island;
}

static Channel
find_widest_channel (const GoopPlacedShape *shapes, const GoopIsland *island, bool is_vertical)
{
  int origin = is_vertical ? island->bounds.y : island->bounds.x;
  int length = is_vertical ? island->bounds.height : island->bounds.width;
  int shift = (int) g_bit_storage ((length - 1) / N_BINS);
  Channel widest = { is_vertical };
  guint64 taken = 0;

  for (gsize i = island->first; i < island->first + island->n_shapes; i++)
    {
      const GoopRect *bounds = &shapes[i].bounds;
      int start = (is_vertical ? bounds->y : bounds->x) - origin;
      int last = start + (is_vertical ? bounds->height : bounds->width) - 1;

      taken |= ((guint64) 2 << (last >> shift)) - ((guint64) 1 << (start >> shift));
    }

  for (int bin = 0, n_empty = 0; bin < N_BINS; bin++)
    {
      bool is_taken = (taken >> bin & 1) != 0;

      if (is_taken && n_empty << shift > widest.width)
        widest = (Channel){ is_vertical, origin + (bin << shift), n_empty << shift };

      n_empty = is_taken ? 0 : n_empty + 1;
    }

  return widest;
}

/* The space between the cores of two pills along one axis. */
static float
find_clearance (float start, float run, float other_start, float other_run)
{
  float clearance =
      fabsf (start + run / 2 - other_start - other_run / 2) - (fabsf (run) + fabsf (other_run)) / 2;

  return MAX (clearance, 0);
}

/* A slanted pill counts as the box around it. */
static bool
are_near (const GoopPill *a, const GoopPill *b, int gap)
{
  float across = find_clearance (a->x, a->run_x, b->x, b->run_x);
  float down = find_clearance (a->y, a->run_y, b->y, b->run_y);
  float reach = a->radius + b->radius + (float) gap;

  return across * across + down * down <= reach * reach;
}

/* The shapes that a chain of near neighbours joins to the first. */
static guint64
find_group (const GoopPlacedShape *shapes, gsize n_shapes, int gap)
{
  guint64 group = 1;

  for (guint64 waiting = 1; waiting != 0;)
    {
      int member = __builtin_ctzll (waiting);

      waiting &= waiting - 1;
      for (gsize i = 0; i < n_shapes; i++)
        if (!(group >> i & 1) && are_near (&shapes[member].pill, &shapes[i].pill, gap))
          {
            group |= (guint64) 1 << i;
            waiting |= (guint64) 1 << i;
          }
    }

  return group;
}

/* Moves the shapes that part from the island to its end, and returns how many stay. */
static gsize
part_shapes (GoopPlacedShape *all, GoopPlacedShape *spare, const GoopIsland *island, int gap)
{
  GoopPlacedShape *shapes = all + island->first;
  bool has_few = island->n_shapes <= FEW_SHAPES;
  guint64 group = 0;
  Channel channel = {};
  gsize n_staying = 0;
  gsize n_parting = 0;

  if (has_few)
    group = find_group (shapes, island->n_shapes, gap);
  else
    {
      Channel across = find_widest_channel (all, island, false);
      Channel down = find_widest_channel (all, island, true);

      channel = across.width > down.width ? across : down;
      if (channel.width < gap)
        return island->n_shapes;
    }

  for (gsize i = 0; i < island->n_shapes; i++)
    if (has_few ? group >> i & 1
                : (channel.is_vertical ? shapes[i].bounds.y : shapes[i].bounds.x) < channel.position)
      shapes[n_staying++] = shapes[i];
    else
      spare[n_parting++] = shapes[i];

  memcpy (shapes + n_staying, spare, n_parting * sizeof *spare);
  return n_staying;
}

int
goop_islands_find (GoopPlacedShape *shapes,
                   GoopPlacedShape *spare,
                   gsize n_shapes,
                   int gap,
                   GoopIsland islands[GOOP_MAX_ISLANDS])
{
  int n_islands = 0;

  if (n_shapes > 0)
    islands[n_islands++] = make_island (shapes, 0, n_shapes);

  for (int i = 0; i < n_islands && n_islands < GOOP_MAX_ISLANDS;)
    {
      GoopIsland island = islands[i];
      gsize n_staying = part_shapes (shapes, spare, &island, MAX (gap, 1));

      if (n_staying == island.n_shapes)
        {
          i++;
          continue;
        }

      islands[i] = make_island (shapes, island.first, n_staying);
      islands[n_islands++] = make_island (shapes, island.first + n_staying, island.n_shapes - n_staying);
    }

  return n_islands;
}

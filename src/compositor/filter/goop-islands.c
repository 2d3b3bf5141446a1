/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* An island is cut along its widest empty row or column, again and again. */

#include "goop-islands.h"

/* Each axis is judged in this many bins, as the bits of a word. */
static constexpr int N_BINS = 64;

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

/* Moves the shapes beyond the channel to the end, and returns how many come before it. */
static gsize
part_shapes (GoopPlacedShape *shapes, GoopPlacedShape *spare, gsize n_shapes, Channel channel)
{
  gsize n_before = 0;
  gsize n_beyond = 0;

  for (gsize i = 0; i < n_shapes; i++)
    if ((channel.is_vertical ? shapes[i].bounds.y : shapes[i].bounds.x) < channel.position)
      shapes[n_before++] = shapes[i];
    else
      spare[n_beyond++] = shapes[i];

  memcpy (shapes + n_before, spare, n_beyond * sizeof *spare);
  return n_before;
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
      Channel across = find_widest_channel (shapes, &island, false);
      Channel down = find_widest_channel (shapes, &island, true);
      Channel widest = across.width > down.width ? across : down;

      if (widest.width < MAX (gap, 1))
        {
          i++;
          continue;
        }

      gsize n_before = part_shapes (shapes + island.first, spare, island.n_shapes, widest);

      islands[i] = make_island (shapes, island.first, n_before);
      islands[n_islands++] = make_island (shapes, island.first + n_before, island.n_shapes - n_before);
    }

  return n_islands;
}

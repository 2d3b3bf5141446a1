/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws metaballs by quartering tiles.
 *
 * A tile inherits a list of near balls, and polynomials for the sum of all the others. It drops the balls that
 * cannot reach it and folds those that are smooth at its size into the polynomials, so a pixel sums only a few.
 * It then bounds its field. If no level can cross it and its colour is plain, it is filled at once; and only
 * where a level may cross is the distance to the contour worked out. */

#include "goop-cut.h"
#include "goop-metaball-falloff.h"
#include "goop-metaball-patch.h"

/* A leaf is quartered once more if it has more than FEW_BALLS near it. */
static constexpr int LEAF_SIZE = 32;
static constexpr int FEW_BALLS = 4;

/* What is summed over the balls. The weight is the field, except in a product. */
enum
{
  SUM_FIELD,
  SUM_RED,
  SUM_GREEN,
  SUM_BLUE,
  SUM_ALPHA,
  SUM_WEIGHT,
  N_SUMS,
};

typedef struct
{
  int x, y, size;

  /* The tile's domain is larger than its pixels, by the furthest that a contour can colour one from. */
  float middle_x, middle_y, half_size;

  int n_near; /* the first so many of `order` */
  Patch far[N_SUMS];

  /* The levels before `first_level` hold the whole tile, and those from `end_level` on none of it. */
  int first_level, end_level;
} Tile;

/* `color`, and `mix` times the mixed colour of the balls. */
typedef struct
{
  VColor color;
  VFloat mix;
} VPaint;

typedef struct
{
  VFloat sums[N_SUMS];
  VFloat gradient_x, gradient_y;
} VSample;

/* The far balls' sums down a vector of columns. */
typedef struct
{
  VCubic sums[N_SUMS];
  VCubic slope_x;
} VColumns;

V_INLINE int
count_sums (GoopFalloff falloff)
{
  return falloff == GOOP_FALLOFF_PRODUCT ? N_SUMS : SUM_WEIGHT;
}

V_INLINE void
add_ball (GoopFalloff falloff, const GoopMetaball *ball, VFloat x, VFloat y, VSample *sample)
{
  VFloat across = (x - ball->x) * ball->per_radius_x;
  VFloat down = (y - ball->y) * ball->per_radius_y;
  VFalloff value = falloff_evaluate (falloff, across * across + down * down);

  sample->sums[SUM_FIELD] += value.field;
  sample->sums[SUM_RED] += value.weight * ball->color[0];
  sample->sums[SUM_GREEN] += value.weight * ball->color[1];
  sample->sums[SUM_BLUE] += value.weight * ball->color[2];
  sample->sums[SUM_ALPHA] += value.weight * ball->color[3];
  sample->sums[SUM_WEIGHT] += value.weight;
  sample->gradient_x += value.slope * across * (2 * ball->per_radius_x);
  sample->gradient_y += value.slope * down * (2 * ball->per_radius_y);
}

static Tile
make_tile (const GoopMetaballScene *scene, int x, int y, int size)
{
  /* The estimated distance to a contour can be less than the true one, so leave some to spare. */
  float margin = 1 + scene->outline_width * 0.75F;
  float half = (float) size / 2;

  return (Tile){ x, y, size, (float) x + half, (float) y + half, half + margin };
}

typedef enum
{
  BALL_ABSENT,
  BALL_SMOOTH,
  BALL_NEAR,
} BallPlace;

/* A near ball adds its least and its greatest field in the tile to lanes 0 and 1 of `bounds`. */
V_INLINE BallPlace
place_ball (GoopFalloff falloff, const GoopMetaball *ball, const Tile *tile, VFloat *bounds)
{
  float across = fabsf (ball->x - tile->middle_x) * ball->per_radius_x;
  float down = fabsf (ball->y - tile->middle_y) * ball->per_radius_y;
  float half_width = tile->half_size * ball->per_radius_x;
  float half_height = tile->half_size * ball->per_radius_y;
  const VFloat far_then_near = { 1, -1 };
  VFloat corner_x = v_max (across + half_width * far_then_near, v_splat (0));
  VFloat corner_y = v_max (down + half_height * far_then_near, v_splat (0));
  VFloat squares = corner_x * corner_x + corner_y * corner_y;

  if (squares[1] >= falloff_get_support (falloff))
    return BALL_ABSENT;

  if (falloff_is_smooth (falloff, across * across + down * down,
                         half_width > half_height ? half_width : half_height))
    return BALL_SMOOTH;

  *bounds += falloff_evaluate (falloff, squares).field;
  return BALL_NEAR;
}

V_INLINE void
swap (int32_t *a, int32_t *b)
{
  int32_t kept = *a;

  *a = *b;
  *b = kept;
}

/* Makes the tile's polynomials from its parent's and from the balls in order[first] to order[end - 1]. */
V_INLINE void
fit_far_balls (GoopFalloff falloff,
               const GoopMetaballScene *scene,
               const Tile *parent,
               Tile *tile,
               const int32_t *order,
               int first,
               int end)
{
  float per_size = 1 / parent->half_size;
  Patch along_x =
      patch_get_sampler ((tile->middle_x - parent->middle_x) * per_size, tile->half_size * per_size);
  Patch along_y =
      patch_get_sampler ((tile->middle_y - parent->middle_y) * per_size, tile->half_size * per_size);
  Patch values[N_SUMS];

  for (int sum = 0; sum < count_sums (falloff); sum++)
    values[sum] = patch_transform (&parent->far[sum], &along_x, &along_y);

  for (int cell = 0; cell < 16; cell += GOOP_LANES)
    {
      VFloat x = tile->middle_x + tile->half_size * v_load (&patch_node_x.cells[cell]);
      VFloat y = tile->middle_y + tile->half_size * v_load (&patch_node_y.cells[cell]);
      VSample sample = { 0 };

      for (int i = first; i < end; i++)
        add_ball (falloff, &scene->balls[order[i]], x, y, &sample);

#pragma GCC unroll 6
      for (int sum = 0; sum < count_sums (falloff); sum++)
        v_store (&values[sum].cells[cell], v_load (&values[sum].cells[cell]) + sample.sums[sum]);
    }

  for (int sum = 0; sum < count_sums (falloff); sum++)
    tile->far[sum] = patch_fit (&values[sum]);
}

/* Sorts the parent's near balls into near, smooth and absent ones, and finds the levels that may cross. */
V_INLINE void
narrow_tile (GoopFalloff falloff,
             const GoopMetaballScene *scene,
             const Tile *parent,
             Tile *tile,
             int32_t *order)
{
  VFloat bounds = { 0 };
  int n_present = 0;
  int n_near = 0;

  for (int i = 0; i < parent->n_near; i++)
    {
      BallPlace place = place_ball (falloff, &scene->balls[order[i]], tile, &bounds);

      if (place == BALL_ABSENT)
        continue;

      swap (&order[i], &order[n_present]);
      if (place == BALL_NEAR)
        swap (&order[n_present], &order[n_near++]);
      n_present++;
    }

  tile->n_near = n_near;
  fit_far_balls (falloff, scene, parent, tile, order, n_near, n_present);

  const Patch *field = &tile->far[SUM_FIELD];
  float spread = patch_get_spread (field);
  float least = bounds[0] + field->cells[0] - spread;
  float greatest = bounds[1] + field->cells[0] + spread;

  tile->first_level = parent->first_level;
  tile->end_level = parent->end_level;
  while (tile->first_level < tile->end_level && scene->levels[tile->first_level].field < least)
    tile->first_level++;
  while (tile->end_level > tile->first_level && scene->levels[tile->end_level - 1].field > greatest)
    tile->end_level--;
}

V_INLINE VPaint
add_level (VPaint paint, const GoopMetaballLevel *level, VFloat coverage)
{
  return (VPaint){ v_color_add_scaled (paint.color, v_color_splat (level->color), coverage),
                   paint.mix + level->mix * coverage };
}

/* What the levels that hold the whole tile give to each of its pixels. */
V_INLINE VPaint
get_base_paint (const GoopMetaballScene *scene, const Tile *tile)
{
  VPaint paint = { 0 };

  for (int level = 0; level < tile->first_level && !scene->outlines; level++)
    paint = add_level (paint, &scene->levels[level], v_splat (1));

  return paint;
}

/* Rounding can leave a sum of differences, or of polynomials, just below zero. */
V_INLINE VUint
pack (VColor color)
{
  const VFloat zero = { 0 };

  return v_color_pack ((VColor){ v_max (color.red, zero), v_max (color.green, zero), v_max (color.blue, zero),
                                 v_max (color.alpha, zero) });
}

V_INLINE int
clip (int start, int size, int limit)
{
  return size < limit - start ? size : limit - start;
}

V_INLINE uint32_t *
get_pixel (const GoopMetaballScene *scene, int x, int y)
{
  return (uint32_t *) (scene->pixels + y * scene->stride) + x;
}

static void
fill_tile (const GoopMetaballScene *scene, const Tile *tile, VUint pixels)
{
  int width = clip (tile->x, tile->size, scene->width);
  int height = clip (tile->y, tile->size, scene->height);

  for (int row = 0; row < height; row++)
    {
      uint32_t *to = get_pixel (scene, tile->x, tile->y + row);

      for (int column = 0; column < width; column += GOOP_LANES)
        v_store_pixels (to + column, pixels, width - column);
    }
}

/* `y` is in the tile's domain, from -1 to 1. */
V_INLINE VSample
sample_far_balls (GoopFalloff falloff, const VColumns *columns, float y, float per_size)
{
  VSample sample = { 0 };

#pragma GCC unroll 6
  for (int sum = 0; sum < count_sums (falloff); sum++)
    sample.sums[sum] = cubic_evaluate (&columns->sums[sum], y);

  sample.gradient_x = cubic_evaluate (&columns->slope_x, y) * per_size;
  sample.gradient_y = cubic_evaluate_slope (&columns->sums[SUM_FIELD], y) * per_size;
  return sample;
}

V_INLINE VPaint
cut_levels (GoopFalloff falloff,
            const GoopMetaballScene *scene,
            const Tile *tile,
            const VSample *sample,
            VPaint paint)
{
  VFloat per_gradient =
      1 / v_sqrt (sample->gradient_x * sample->gradient_x + sample->gradient_y * sample->gradient_y + 1e-30F);

  for (int i = tile->first_level; i < tile->end_level; i++)
    {
      const GoopMetaballLevel *level = &scene->levels[i];
      VFloat distance = falloff_straighten (falloff, sample->sums[SUM_FIELD], level->field) * per_gradient;

      paint = add_level (paint, level,
                         scene->outlines ? v_cut_outline (distance, scene->outline_width)
                                         : v_cut_fill (distance));
    }

  return paint;
}

V_INLINE VColor
mix_colors (GoopFalloff falloff, const VSample *sample, VFloat amount)
{
  const VFloat *sums = sample->sums;
  VFloat weight = sums[falloff == GOOP_FALLOFF_PRODUCT ? SUM_WEIGHT : SUM_FIELD];

  return v_color_scale ((VColor){ sums[SUM_RED], sums[SUM_GREEN], sums[SUM_BLUE], sums[SUM_ALPHA] },
                        amount / v_max (weight, v_splat (1e-30F)));
}

/* `crossed` and `mixes` are constants, so that the compiler drops the gradient or the colours where it can. */
V_INLINE void
shade_tile (GoopFalloff falloff,
            bool crossed,
            bool mixes,
            const GoopMetaballScene *scene,
            const Tile *tile,
            const int32_t *order)
{
  int width = clip (tile->x, tile->size, scene->width);
  int height = clip (tile->y, tile->size, scene->height);
  float per_size = 1 / tile->half_size;
  VPaint base = get_base_paint (scene, tile);
  const GoopMetaball *balls = scene->balls;
  int n_near = tile->n_near;

  for (int column = 0; column < width; column += GOOP_LANES)
    {
      VFloat x = v_lane_numbers () + ((float) (tile->x + column) + 0.5F);
      VFloat patch_x = (x - tile->middle_x) * per_size;
      VColumns columns = { .slope_x = patch_slice_slope (&tile->far[SUM_FIELD], patch_x) };

#pragma GCC unroll 6
      for (int sum = 0; sum < count_sums (falloff); sum++)
        columns.sums[sum] = patch_slice (&tile->far[sum], patch_x);

      for (int row = tile->y; row < tile->y + height; row++)
        {
          float y = (float) row + 0.5F;
          VSample sample = sample_far_balls (falloff, &columns, (y - tile->middle_y) * per_size, per_size);

          for (int i = 0; i < n_near; i++)
            add_ball (falloff, &balls[order[i]], x, v_splat (y), &sample);

          VPaint paint = crossed ? cut_levels (falloff, scene, tile, &sample, base) : base;

          v_store_pixels (get_pixel (scene, tile->x + column, row),
                          pack (mixes ? mix_colors (falloff, &sample, paint.mix) : paint.color),
                          width - column);
        }
    }
}

/* Returns false if the tile has to be quartered. */
V_INLINE bool
try_tile_with (GoopFalloff falloff,
               const GoopMetaballScene *scene,
               const Tile *parent,
               Tile *tile,
               int32_t *order)
{
  narrow_tile (falloff, scene, parent, tile, order);

  bool crossed = tile->first_level < tile->end_level;
  VPaint base = get_base_paint (scene, tile);

  if (!crossed && base.mix[0] == 0)
    fill_tile (scene, tile, pack (base.color));
  else if (tile->size > LEAF_SIZE || (tile->size == LEAF_SIZE && tile->n_near > FEW_BALLS))
    return false;
  else if (!crossed)
    shade_tile (falloff, false, true, scene, tile, order);
  else if (scene->mixes)
    shade_tile (falloff, true, true, scene, tile, order);
  else
    shade_tile (falloff, true, false, scene, tile, order);

  return true;
}

static bool
try_tile (const GoopMetaballScene *scene, const Tile *parent, Tile *tile, int32_t *order)
{
  switch (scene->falloff)
    {
    case GOOP_FALLOFF_BLINN:
      return try_tile_with (GOOP_FALLOFF_BLINN, scene, parent, tile, order);
    case GOOP_FALLOFF_OMURA:
      return try_tile_with (GOOP_FALLOFF_OMURA, scene, parent, tile, order);
    case GOOP_FALLOFF_WYVILL:
      return try_tile_with (GOOP_FALLOFF_WYVILL, scene, parent, tile, order);
    case GOOP_FALLOFF_PRODUCT:
      return try_tile_with (GOOP_FALLOFF_PRODUCT, scene, parent, tile, order);
    case GOOP_FALLOFF_INVERSE_SQUARE:
    default:
      return try_tile_with (GOOP_FALLOFF_INVERSE_SQUARE, scene, parent, tile, order);
    }
}

/* A tile only reorders its parent's near balls among themselves, so one list serves the whole tree. */
static void
visit_tile (const GoopMetaballScene *scene,
            const Tile *parent,
            int x,
            int y,
            int size,
            int32_t *order) /* NOLINT(misc-no-recursion): five deep at most */
{
  if (x >= scene->width || y >= scene->height)
    return;

  Tile tile = make_tile (scene, x, y, size);

  if (try_tile (scene, parent, &tile, order))
    return;

  for (int quarter = 0; quarter < 4; quarter++)
    visit_tile (scene, &tile, x + quarter % 2 * size / 2, y + quarter / 2 * size / 2, size / 2, order);
}

static void
draw_tile (const GoopMetaballScene *scene, int x, int y, int32_t *order)
{
  Tile everything = make_tile (scene, x, y, GOOP_METABALL_TILE_SIZE);

  everything.n_near = scene->n_balls;
  everything.end_level = scene->n_levels;
  for (int i = 0; i < scene->n_balls; i++)
    order[i] = i;

  visit_tile (scene, &everything, x, y, GOOP_METABALL_TILE_SIZE, order);
}

const GoopMetaballKernels GOOP_KERNEL (goop_metaball_kernels) = { draw_tile };

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-patches.h"

#include "goop-error.h"
#include "goop-filter-run.h"
#include "goop-i18n.h"
#include "goop-islands.h"

/* Smaller squares draw more of their neighbours' shapes again. Larger ones leave the cache, and a change within one
 * makes a renderer upload more. */
static constexpr int LEAST_SQUARE = 384;

/* The shapes around a square are drawn for its neighbours too, which this keeps to less than twice the work. */
static constexpr int INFLUENCES_PER_SQUARE = 5;

/* An island of fewer squares' area costs less whole. */
static constexpr int LEAST_SQUARES = 4;

static constexpr int OVERLAP = 4;

/* The squares that an island touches, by column and row. */
typedef struct
{
  int side;
  GoopRect squares; /* empty if it is not cut */
} Cut;

static GoopRect
find_shown (const GoopPatchRules *rules, GoopRect bounds)
{
  /* Bounds that move in steps let a renderer compare a patch with the one before it. */
  return goop_rect_intersect (goop_rect_round_out (goop_rect_grow (bounds, rules->padding), GOOP_FILTER_STEP),
                              rules->limit);
}

/* Of the content's `bounds`, it draws what lies within `margin`. */
static GoopPatch
make_patch (GoopRect shown, GoopRect bounds, int margin)
{
  GoopRect filtered = shown;

  if (margin > 0)
    filtered =
        goop_rect_union (shown, (GoopRect){ shown.x & -GOOP_FILTER_STEP, shown.y & -GOOP_FILTER_STEP });

  GoopRect drawn = goop_rect_union (filtered, goop_rect_intersect (bounds, goop_rect_grow (shown, margin)));

  return (GoopPatch){ shown, shown, filtered, drawn, .twin = -1, .changed = shown };
}

static bool
check_size (const GoopPatch *patch, GError **error)
{
  if (patch->drawn.width <= GOOP_IMAGE_MAX_SIZE && patch->drawn.height <= GOOP_IMAGE_MAX_SIZE)
    return true;

  g_set_error (error, GOOP_ERROR, GOOP_ERROR_TOO_LARGE, _ ("A frame can be at most %d pixels a side"),
               GOOP_IMAGE_MAX_SIZE);
  return false;
}

static bool
reserve (GoopPatchList *self, gsize n_patches, gsize n_shapes, GError **error)
{
  if (!goop_scratch_grow (&self->patch_memory, goop_size_multiply (n_patches, sizeof (GoopPatch)), error))
    return false;

  self->patches = self->patch_memory.data;
  return goop_scratch_grow (&self->shape_memory, goop_size_multiply (n_shapes, sizeof (GoopPlacedShape)),
                            error);
}

static int
divide_down (int value, int divisor)
{
  return value / divisor - (value % divisor < 0);
}

static GoopRect
find_squares (GoopRect area, int side)
{
  int column = divide_down (area.x, side);
  int row = divide_down (area.y, side);

  return (GoopRect){ column, row, divide_down (area.x + area.width - 1, side) + 1 - column,
                     divide_down (area.y + area.height - 1, side) + 1 - row };
}

static bool
are_opaque (const GoopPlacedShape *shapes, gsize n_shapes)
{
  for (gsize i = 0; i < n_shapes; i++)
    if (shapes[i].color.alpha < 1)
      return false;

  return true;
}

static Cut
choose_cut (const GoopPatchRules *rules, const GoopPatch *whole)
{
  int side = MAX (LEAST_SQUARE, INFLUENCES_PER_SQUARE * rules->influence & -GOOP_FILTER_STEP);

  if (rules->cutting == GOOP_CUTTING_NONE ||
      goop_rect_get_area (whole->shown) < (gsize) LEAST_SQUARES * side * side ||
      (rules->cutting == GOOP_CUTTING_OVERLAPPING && !are_opaque (whole->shapes, whole->n_shapes)))
    return (Cut){};

  return (Cut){ side, find_squares (whole->shown, side) };
}

/* The squares whose pixels a shape may change. */
static GoopRect
find_squares_near (const GoopPatchRules *rules, const Cut *cut, const GoopPlacedShape *shape)
{
  return goop_rect_intersect (
      find_squares (goop_rect_grow (shape->bounds, rules->influence + OVERLAP), cut->side), cut->squares);
}

static gsize
count_copies (const GoopPatchRules *rules, const Cut *cut, const GoopPatch *whole)
{
  gsize count = 0;

  for (gsize i = 0; i < whole->n_shapes; i++)
    count = goop_size_add (count, goop_rect_get_area (find_squares_near (rules, cut, &whole->shapes[i])));

  return count;
}

/* Counts a shape in each square that it is near, and with `copies`, stores it there. */
static void
deal_shapes (const GoopPatchRules *rules,
             const Cut *cut,
             const GoopPatch *whole,
             GoopPatch *squares,
             GoopPlacedShape *copies)
{
  for (const GoopPlacedShape *shape = whole->shapes; shape < whole->shapes + whole->n_shapes; shape++)
    {
      GoopRect near = find_squares_near (rules, cut, shape);

      for (int row = 0; row < near.height; row++)
        for (int column = 0; column < near.width; column++)
          {
            GoopPatch *square = &squares[(near.y - cut->squares.y + row) * cut->squares.width + near.x -
                                         cut->squares.x + column];

            if (copies)
              copies[square->shapes - copies + square->n_shapes] = *shape;
            square->n_shapes++;
          }
    }
}

/* Returns false if the square has no goo. */
static bool
crop_square (const GoopPatchRules *rules, GoopRect square, GoopPatch *patch)
{
  GoopRect bounds = {};
  GoopRect near = {};

  for (gsize i = 0; i < patch->n_shapes; i++)
    {
      GoopRect shape = patch->shapes[i].bounds;

      bounds = goop_rect_include (bounds, shape);
      near = goop_rect_include (near, goop_rect_intersect (goop_rect_grow (shape, rules->bridging), square));
    }

  GoopRect own =
      goop_rect_intersect (goop_rect_round_out (near, GOOP_FILTER_STEP), find_shown (rules, bounds));
  GoopRect shown = own;

  if (goop_rect_get_area (own) == 0)
    return false;

  if (rules->cutting == GOOP_CUTTING_OVERLAPPING)
    {
      shown.width += own.x + own.width == square.x + square.width ? OVERLAP : 0;
      shown.height += own.y + own.height == square.y + square.height ? OVERLAP : 0;
    }

  GoopPatch cropped = make_patch (goop_rect_intersect (shown, rules->limit), bounds, rules->influence);

  cropped.own = own;
  cropped.shapes = patch->shapes;
  cropped.n_shapes = patch->n_shapes;
  cropped.is_cut = true;
  *patch = cropped;
  return true;
}

/* Returns the end of the copies that it has made. */
static GoopPlacedShape *
add_squares (GoopPatchList *self,
             const GoopPatchRules *rules,
             const Cut *cut,
             const GoopPatch *whole,
             GoopPlacedShape *copies)
{
  GoopPatch *squares = self->patches + self->n_patches;
  int n_squares = (int) goop_rect_get_area (cut->squares);
  GoopPlacedShape *end = copies;

  memset (squares, 0, n_squares * sizeof *squares);
  deal_shapes (rules, cut, whole, squares, NULL);

  for (int i = 0; i < n_squares; i++)
    {
      squares[i].shapes = end;
      end += squares[i].n_shapes;
      squares[i].n_shapes = 0;
    }

  deal_shapes (rules, cut, whole, squares, copies);

  for (int i = 0; i < n_squares; i++)
    {
      GoopRect square = { (cut->squares.x + i % cut->squares.width) * cut->side,
                          (cut->squares.y + i / cut->squares.width) * cut->side, cut->side, cut->side };

      if (crop_square (rules, square, &squares[i]))
        self->patches[self->n_patches++] = squares[i];
    }

  return end;
}

static void
survey_colors (GoopPatch *patch)
{
  const GoopColor *first = &patch->shapes[0].color;

  patch->has_one_color = goop_color_is_valid (first);
  patch->has_one_alpha = true;

  for (gsize i = 1; i < patch->n_shapes; i++)
    {
      const GoopColor *color = &patch->shapes[i].color;

      patch->has_one_color &=
          color->red == first->red && color->green == first->green && color->blue == first->blue;
      patch->has_one_alpha &= color->alpha == first->alpha;
    }
}

void
goop_patch_list_clear (GoopPatchList *self)
{
  goop_scratch_clear (&self->patch_memory);
  goop_scratch_clear (&self->shape_memory);
  *self = (GoopPatchList){};
}

bool
goop_patch_list_plan_shapes (GoopPatchList *self,
                             const GoopPatchRules *rules,
                             GoopPlacedShape *shapes,
                             GoopPlacedShape *spare,
                             gsize n_shapes,
                             GError **error)
{
  GoopIsland islands[GOOP_MAX_ISLANDS];
  int n_islands = goop_islands_find (shapes, spare, n_shapes,
                                     rules->influence + rules->bridging + rules->padding, islands);
  GoopPatch wholes[GOOP_MAX_ISLANDS];
  Cut cuts[GOOP_MAX_ISLANDS];
  int n_wholes = 0;
  gsize n_patches = 0;
  gsize n_copies = 0;

  self->n_patches = 0;

  for (const GoopIsland *island = islands; island < islands + n_islands; island++)
    {
      GoopPatch *whole = &wholes[n_wholes];
      Cut *cut = &cuts[n_wholes];

      *whole = make_patch (find_shown (rules, island->bounds), island->bounds, rules->influence);
      whole->shapes = shapes + island->first;
      whole->n_shapes = island->n_shapes;

      if (goop_rect_get_area (whole->shown) == 0)
        continue;
      if (!check_size (whole, error))
        return false;

      *cut = choose_cut (rules, whole);
      n_patches += cut->side > 0 ? goop_rect_get_area (cut->squares) : 1;
      n_copies = goop_size_add (n_copies, cut->side > 0 ? count_copies (rules, cut, whole) : whole->n_shapes);
      n_wholes++;
    }

  if (!reserve (self, n_patches, n_copies, error))
    return false;

  GoopPlacedShape *copies = self->shape_memory.data;

  for (int i = 0; i < n_wholes; i++)
    if (cuts[i].side > 0)
      copies = add_squares (self, rules, &cuts[i], &wholes[i], copies);
    else
      {
        wholes[i].shapes = memcpy (copies, wholes[i].shapes, wholes[i].n_shapes * sizeof *copies);
        copies += wholes[i].n_shapes;
        self->patches[self->n_patches++] = wholes[i];
      }

  for (int i = 0; i < self->n_patches; i++)
    survey_colors (&self->patches[i]);

  return true;
}

bool
goop_patch_list_plan_drawing (GoopPatchList *self,
                              const GoopPatchRules *rules,
                              GoopRect bounds,
                              GError **error)
{
  GoopPatch patch = make_patch (goop_rect_intersect (goop_rect_grow (bounds, rules->padding), rules->limit),
                                bounds, rules->influence);

  self->n_patches = 0;

  if (goop_rect_get_area (patch.shown) == 0)
    return true;
  if (!check_size (&patch, error) || !reserve (self, 1, 0, error))
    return false;

  self->patches[self->n_patches++] = patch;
  return true;
}

/* Whether they cover the same pixels, and make them in the same way. */
static bool
are_alike (const GoopPatch *a, const GoopPatch *b)
{
  return goop_rect_equal (a->own, b->own) && goop_rect_equal (a->shown, b->shown) &&
         !a->shapes == !b->shapes && a->has_one_color == b->has_one_color &&
         a->has_one_alpha == b->has_one_alpha;
}

/* The bounds of the shapes that do not stand at the same place in both lists. */
static GoopRect
find_changed_shapes (const GoopPatch *a, const GoopPatch *b)
{
  GoopRect bounds = {};

  for (gsize i = 0; i < MAX (a->n_shapes, b->n_shapes); i++)
    {
      if (i < a->n_shapes && i < b->n_shapes && goop_placed_shape_equal (&a->shapes[i], &b->shapes[i]))
        continue;

      if (i < a->n_shapes)
        bounds = goop_rect_include (bounds, a->shapes[i].bounds);
      if (i < b->n_shapes)
        bounds = goop_rect_include (bounds, b->shapes[i].bounds);
    }

  return bounds;
}

static void
find_twin (GoopPatch *patch, GoopPatchList *last, const GoopPatchRules *rules, GoopRect redrawn)
{
  int twin = 0;

  while (twin < last->n_patches && (last->patches[twin].is_taken || !are_alike (patch, &last->patches[twin])))
    twin++;

  if (twin == last->n_patches)
    return;

  GoopRect changed = patch->shapes ? find_changed_shapes (patch, &last->patches[twin]) : redrawn;

  if (goop_rect_get_area (changed) > 0)
    changed = goop_rect_intersect (goop_rect_round_out (goop_rect_grow (changed, rules->support.margin),
                                                        MAX (rules->support.cell, GOOP_FILTER_STEP)),
                                   patch->shown);

  /* Copying the rest has to be worth while. */
  if (4 * goop_rect_get_area (changed) <= 3 * goop_rect_get_area (patch->shown))
    {
      patch->twin = twin;
      patch->changed = changed;
      patch->margin = rules->support.margin + rules->support.cell;
      last->patches[twin].is_taken = true;
    }
}

void
goop_patch_list_find_twins (GoopPatchList *self,
                            GoopPatchList *last,
                            const GoopPatchRules *rules,
                            GoopRect redrawn)
{
  for (int i = 0; i < self->n_patches; i++)
    find_twin (&self->patches[i], last, rules, redrawn);
}

GoopPatch
goop_patch_narrow (const GoopPatch *self)
{
  if (!self->mends_twin)
    return *self;

  GoopPatch part = make_patch (self->changed, self->drawn, self->margin);

  part.own = self->own;
  part.is_cut = self->shapes != NULL;
  part.pixels = self->pixels;
  part.shapes = self->shapes;
  part.n_shapes = self->n_shapes;
  part.has_one_color = self->has_one_color;
  part.has_one_alpha = self->has_one_alpha;
  return part;
}

/* A whole island is filtered in place. */
static GoopRect
get_held_area (const GoopPatch *self)
{
  GoopPatch part = goop_patch_narrow (self);

  return part.is_cut ? part.filtered : part.drawn;
}

/* Some of GTK's renderers read a last row as far as its stride, so one more row follows. */
gsize
goop_patch_get_size (const GoopPatch *self)
{
  GoopRect area = get_held_area (self);

  area.height++;
  return goop_grid_measure (area);
}

GoopGrid
goop_patch_get_grid (const GoopPatch *self)
{
  return goop_grid_for_buffer (self->pixels, get_held_area (self));
}

GoopGrid
goop_patch_get_result (const GoopPatch *self)
{
  GoopGrid grid = goop_patch_get_grid (self);

  return goop_grid_crop (&grid, goop_patch_narrow (self).shown);
}

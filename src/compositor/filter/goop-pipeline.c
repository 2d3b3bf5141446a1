/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-pipeline.h"

#include "goop-error.h"
#include "goop-filter-run.h"
#include "goop-i18n.h"
#include "goop-opacity.h"

#include <math.h>

typedef struct
{
  GoopRect shown;
  GoopRect drawn;          /* what is drawn around the part that is shown still pulls on the goo */
  GoopPlacedShape *shapes; /* NULL for a drawing */
  gsize n_shapes;
  bool has_coverage; /* a drawing's, which is in the opacity map */
} Patch;

struct _GoopPipeline
{
  GoopPipelineSetup setup;
  int influence, needed_padding; /* in pixels; these follow from the set-up */

  Patch patches[GOOP_MAX_PATCHES];
  int n_patches;

  GoopScratch placed_shapes; /* and as many again, for sorting them */
  GoopScratch opacity_map;
  GoopScratch filter_scratch;
};

GoopPipeline *
goop_pipeline_new (void)
{
  return g_new0 (GoopPipeline, 1);
}

void
goop_pipeline_free (GoopPipeline *self)
{
  goop_pipeline_release (self);
  g_free (self);
}

void
goop_pipeline_release (GoopPipeline *self)
{
  self->n_patches = 0;
  goop_scratch_clear (&self->placed_shapes);
  goop_scratch_clear (&self->opacity_map);
  goop_scratch_clear (&self->filter_scratch);
}

static int
to_pixels (const GoopPipelineSetup *setup, double length)
{
  return setup->is_filtered ? (int) MIN (ceil (length * setup->space.scale), GOOP_MAX_COORDINATE) : 0;
}

bool
goop_pipeline_set_up (GoopPipeline *self, const GoopPipelineSetup *setup)
{
  GoopPipelineSetup old = self->setup;

  self->setup = *setup;

  if (old.space.scale != setup->space.scale || old.is_filtered != setup->is_filtered ||
      !goop_filter_settings_equal (&old.settings, &setup->settings))
    {
      GoopFilterSettings automatic = setup->settings;

      automatic.padding = -1;
      self->needed_padding = to_pixels (setup, goop_filter_settings_get_padding (&automatic));
      self->influence = to_pixels (setup, goop_filter_settings_get_influence (&automatic));
      return true;
    }

  return old.space.offset_x != setup->space.offset_x || old.space.offset_y != setup->space.offset_y ||
         old.fades_after_cut != setup->fades_after_cut ||
         memcmp (&old.region, &setup->region, sizeof old.region) != 0 ||
         memcmp (&old.visible, &setup->visible, sizeof old.visible) != 0;
}

/* The padding counts from the bounds of all the content, of which `part` may be some. */
static bool
add_patch (GoopPipeline *self,
           GoopRect content,
           GoopRect part,
           GoopPlacedShape *shapes,
           gsize n_shapes,
           GError **error)
{
  const GoopPipelineSetup *setup = &self->setup;
  GoopRect shown = goop_rect_intersect (goop_rect_grow (part, self->needed_padding), setup->visible);

  if (setup->settings.padding >= 0)
    shown = goop_rect_intersect (shown, goop_rect_grow (content, to_pixels (setup, setup->settings.padding)));

  if (shown.width == 0 || shown.height == 0)
    return true;

  GoopRect drawn =
      goop_rect_union (shown, goop_rect_intersect (part, goop_rect_grow (shown, self->influence)));

  if (drawn.width > GOOP_IMAGE_MAX_SIZE || drawn.height > GOOP_IMAGE_MAX_SIZE)
    {
      g_set_error (error, GOOP_ERROR, GOOP_ERROR_TOO_LARGE, _ ("A frame can be at most %d pixels a side"),
                   GOOP_IMAGE_MAX_SIZE);
      return false;
    }

  self->patches[self->n_patches++] = (Patch){ shown, drawn, shapes, n_shapes };
  return true;
}

bool
goop_pipeline_plan_shapes (GoopPipeline *self, const GoopShape *shapes, gsize n_shapes, GError **error)
{
  const GoopPipelineSetup *setup = &self->setup;

  self->n_patches = 0;
  if (n_shapes == 0)
    return true;

  if (!goop_scratch_grow (&self->placed_shapes, goop_size_multiply (n_shapes, 2 * sizeof (GoopPlacedShape)),
                          error))
    return false;

  GoopPlacedShape *placed = self->placed_shapes.data;
  GoopRect near = goop_rect_intersect (goop_rect_grow (setup->visible, self->influence), setup->region);
  GoopRect content = {};
  gsize n_near = 0;

  for (gsize i = 0; i < n_shapes; i++)
    {
      GoopPlacedShape *shape = &placed[n_near];

      if (!goop_shape_place (&shapes[i], &setup->space, setup->fades_after_cut, shape))
        continue;

      content = content.width > 0 ? goop_rect_union (content, shape->bounds) : shape->bounds;
      shape->bounds = goop_rect_intersect (shape->bounds, near);
      n_near += shape->bounds.width > 0 && shape->bounds.height > 0;
    }

  GoopIsland islands[GOOP_MAX_ISLANDS];
  int gap = self->influence + 2 * self->needed_padding;
  int n_islands = goop_islands_find (placed, placed + n_shapes, n_near, gap, islands);

  for (int i = 0; i < n_islands; i++)
    if (!add_patch (self, content, islands[i].bounds, placed + islands[i].first, islands[i].n_shapes, error))
      return false;

  return true;
}

bool
goop_pipeline_plan_drawing (GoopPipeline *self, GoopRect bounds, GError **error)
{
  self->n_patches = 0;
  return add_patch (self, bounds, goop_rect_intersect (bounds, self->setup.region), NULL, 0, error);
}

static gsize
get_stride (const Patch *patch)
{
  return goop_memory_align (sizeof (uint32_t) * patch->drawn.width);
}

static gsize
get_size (const Patch *patch)
{
  return goop_size_multiply (get_stride (patch), patch->drawn.height);
}

static GoopGrid
get_drawn_grid (const Patch *patch, gpointer pixels)
{
  return goop_grid_for_pixels (pixels, patch->drawn, (gssize) get_stride (patch));
}

/* Some of GTK's renderers read a last row as far as its stride, so one more row follows the patches. */
gsize
goop_pipeline_get_buffer_size (const GoopPipeline *self)
{
  gsize size = 0;
  gsize spare = 1;

  for (int i = 0; i < self->n_patches; i++)
    {
      size = goop_size_add (size, get_size (&self->patches[i]));
      spare = MAX (spare, get_stride (&self->patches[i]));
    }

  return goop_size_add (size, spare);
}

GoopGrid
goop_pipeline_get_drawing (const GoopPipeline *self, gpointer buffer)
{
  return get_drawn_grid (self->n_patches > 0 ? &self->patches[0] : &(Patch){}, buffer);
}

bool
goop_pipeline_add_coverage (GoopPipeline *self, GoopGrid *coverage, GError **error)
{
  Patch *patch = &self->patches[0];

  if (!goop_scratch_grow (&self->opacity_map, get_size (patch), error))
    return false;

  patch->has_coverage = true;
  *coverage = get_drawn_grid (patch, self->opacity_map.data);
  return true;
}

/* The colour that all of a patch has, alpha aside, or NULL. */
static const GoopColor *
find_one_color (const Patch *patch)
{
  if (!patch->shapes)
    return NULL;

  const GoopColor *first = patch->shapes[0].color;

  for (gsize i = 1; i < patch->n_shapes; i++)
    {
      const GoopColor *color = patch->shapes[i].color;

      if (color->red != first->red || color->green != first->green || color->blue != first->blue)
        return NULL;
    }

  return goop_color_is_valid (first) ? first : NULL;
}

static bool
has_one_alpha (const Patch *patch)
{
  for (gsize i = 1; i < patch->n_shapes; i++)
    if (patch->shapes[i].color->alpha != patch->shapes[0].color->alpha)
      return false;

  return true;
}

static bool
draw_and_filter (GoopPipeline *self,
                 const Patch *patch,
                 const GoopFilterSettings *settings,
                 const GoopColor *one_color,
                 gpointer pixels,
                 GoopGrid *shown,
                 GError **error)
{
  GoopGrid drawn = get_drawn_grid (patch, pixels);
  double scale = self->setup.space.scale;

  if (patch->shapes)
    goop_shapes_draw (patch->shapes, patch->n_shapes, &drawn);

  *shown = goop_grid_crop (&drawn, patch->shown);
  return !self->setup.is_filtered ||
         goop_filter_run (settings, scale, scale, one_color, &drawn, shown, &self->filter_scratch, error);
}

static bool
fade_by_map (GoopPipeline *self, const Patch *patch, const GoopGrid *picture, GError **error)
{
  GoopFilterSettings settings = self->setup.settings;
  GoopGrid map;

  /* An opacity is a plain number, with no transfer curve. */
  settings.color_space = GOOP_COLOR_SPACE_SRGB;
  settings.outline_color = goop_opacity_map_get_outline (settings.outline_color);

  for (GoopPlacedShape *shape = patch->shapes; shape < patch->shapes + patch->n_shapes; shape++)
    shape->pill.pixel = goop_opacity_map_get_pixel (shape->pill.pixel, shape->color->alpha);

  if (!goop_scratch_grow (&self->opacity_map, get_size (patch), error) ||
      !draw_and_filter (self, patch, &settings, NULL, self->opacity_map.data, &map, error))
    return false;

  goop_opacity_apply_map (picture, &map, self->setup.settings.outline_color);
  return true;
}

static bool
fade (GoopPipeline *self, const Patch *patch, const GoopGrid *picture, GError **error)
{
  float alpha = patch->shapes[0].color->alpha;

  if (!has_one_alpha (patch) || (alpha < 1 && self->setup.settings.outline_width > 0))
    return fade_by_map (self, patch, picture, error);

  if (alpha < 1)
    goop_opacity_apply (picture, alpha);

  return true;
}

static bool
filter_by_coverage (GoopPipeline *self, const Patch *patch, gpointer pixels, GoopGrid *shown, GError **error)
{
  GoopGrid picture = get_drawn_grid (patch, pixels);
  GoopGrid alphas = get_drawn_grid (patch, self->opacity_map.data);
  GoopFilterSettings settings = self->setup.settings;

  settings.color_space = GOOP_COLOR_SPACE_SRGB;
  settings.outline_color = (GoopColor){ 1, 0, 0, settings.outline_color.alpha };
  goop_opacity_take_out (&picture, &alphas);

  if (!draw_and_filter (self, patch, &self->setup.settings, NULL, pixels, shown, error) ||
      !draw_and_filter (self, patch, &settings, NULL, self->opacity_map.data, &alphas, error))
    return false;

  goop_opacity_put_back (shown, &alphas);
  return true;
}

int
goop_pipeline_run (GoopPipeline *self, gpointer buffer, GoopGrid patches[GOOP_MAX_PATCHES], GError **error)
{
  char *pixels = buffer;

  for (int i = 0; i < self->n_patches; i++)
    {
      const Patch *patch = &self->patches[i];

      bool done = patch->has_coverage ? filter_by_coverage (self, patch, pixels, &patches[i], error)
                                      : draw_and_filter (self, patch, &self->setup.settings,
                                                         find_one_color (patch), pixels, &patches[i], error);

      if (!done)
        return -1;

      if (patch->shapes && self->setup.fades_after_cut && !fade (self, patch, &patches[i], error))
        return -1;

      pixels += get_size (patch);
    }

  return self->n_patches;
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-pipeline.h"

#include "goop-filter-run.h"
#include "goop-opacity.h"
#include "goop-workers.h"

#include <math.h>

/* Where all shapes are d sigmas away, the blurred alpha is below exp (-d^2 / 2). For any alpha, that distance exceeds
 * the one from a straight edge by at most sqrt (2 ln 2). */
static constexpr double BRIDGING_SIGMAS = 1.2;

/* Goo whose edge fades over more logical pixels than this counts as translucent. */
static constexpr double WIDEST_SHARP_EDGE = 4;

/* Waking a thread takes about as long as this many pixels of patches do. */
static constexpr int PIXELS_PER_WORKER = 128 * 1024;

/* What one worker needs for one patch at a time. */
typedef struct
{
  GoopScratch source; /* of a patch that is not filtered in place */
  GoopScratch opacity_map, map_shapes;
  GoopScratch filter;
  GError *error;
} Workspace;

struct _GoopPipeline
{
  GoopPipelineSetup setup;
  GoopPatchRules rules; /* as far as they follow from the set-up */
  int source_shift;     /* of shapes */

  GoopPatchList plan, last_plan;
  bool has_new_setup; /* since the last plan */
  bool has_coverage;  /* a drawing's, which is in the first opacity map */

  GoopScratch placed_shapes; /* and as many again, for sorting them */
  Workspace workspaces[GOOP_MAX_WORKERS];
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
  goop_patch_list_clear (&self->plan);
  goop_patch_list_clear (&self->last_plan);
  goop_scratch_clear (&self->placed_shapes);

  for (Workspace *workspace = self->workspaces; workspace < self->workspaces + GOOP_MAX_WORKERS; workspace++)
    {
      goop_scratch_clear (&workspace->source);
      goop_scratch_clear (&workspace->opacity_map);
      goop_scratch_clear (&workspace->map_shapes);
      goop_scratch_clear (&workspace->filter);
    }
}

static int
to_pixels (const GoopPipelineSetup *setup, double length)
{
  return setup->is_filtered ? (int) MIN (ceil (length * setup->space.scale), GOOP_MAX_COORDINATE) : 0;
}

static bool
change_setup (GoopPipeline *self, const GoopPipelineSetup *setup)
{
  GoopPipelineSetup old = self->setup;

  self->setup = *setup;

  if (old.space.scale != setup->space.scale || old.is_filtered != setup->is_filtered ||
      old.draws_coarsely != setup->draws_coarsely ||
      !goop_filter_settings_equal (&old.settings, &setup->settings))
    {
      GoopFilterSettings automatic = setup->settings;

      automatic.padding = -1;
      self->rules.influence = to_pixels (setup, goop_filter_settings_get_influence (&automatic));
      self->source_shift = setup->is_filtered && setup->draws_coarsely
                               ? goop_filter_find_source_shift (&automatic, setup->space.scale)
                               : 0;
      self->rules.support =
          setup->is_filtered ? goop_filter_find_support (&automatic, setup->space.scale, self->source_shift)
                             : (GoopSupport){};

      /* A speck reaches into one more coarse pixel than its bounds do. */
      self->rules.support.margin += 1 << self->source_shift;
      self->rules.padding = to_pixels (setup, goop_filter_settings_get_padding (&automatic));
      self->rules.bridging = self->rules.padding +
                             to_pixels (setup, BRIDGING_SIGMAS * automatic.sigma + automatic.outline_width);
      return true;
    }

  return old.space.offset_x != setup->space.offset_x || old.space.offset_y != setup->space.offset_y ||
         old.fades_after_cut != setup->fades_after_cut || old.cutting != setup->cutting ||
         !goop_rect_equal (old.region, setup->region) || !goop_rect_equal (old.visible, setup->visible);
}

bool
goop_pipeline_set_up (GoopPipeline *self, const GoopPipelineSetup *setup)
{
  bool has_changed = change_setup (self, setup);

  self->has_new_setup |= has_changed;
  return has_changed;
}

/* Whether opaque shapes give goo that is opaque up to its edge. */
static bool
keeps_opaque (const GoopPipelineSetup *setup)
{
  const GoopFilterSettings *settings = &setup->settings;

  return !setup->is_filtered ||
         (settings->sharpness >= settings->offset + 1 &&
          2.5 * settings->sigma <= WIDEST_SHARP_EDGE * settings->sharpness &&
          (settings->outline_width <= WIDEST_SHARP_EDGE || settings->outline_color.alpha == 1));
}

/* The padding counts from the bounds of all the content. */
static GoopPatchRules
get_rules (const GoopPipeline *self, GoopRect content)
{
  const GoopPipelineSetup *setup = &self->setup;
  GoopPatchRules rules = self->rules;

  rules.limit = setup->visible;
  rules.cutting = setup->cutting;

  if (setup->is_filtered && setup->settings.padding >= 0)
    rules.limit = goop_rect_intersect (rules.limit,
                                       goop_rect_grow (content, to_pixels (setup, setup->settings.padding)));

  if (setup->cutting == GOOP_CUTTING_OVERLAPPING && !keeps_opaque (setup))
    rules.cutting = GOOP_CUTTING_NONE;

  return rules;
}

static void
begin_plan (GoopPipeline *self)
{
  GoopPatchList spare = self->last_plan;

  self->last_plan = self->plan;
  self->plan = spare;
  self->plan.n_patches = 0;

  if (self->has_new_setup)
    self->last_plan.n_patches = 0;

  self->has_new_setup = self->has_coverage = false;
}

bool
goop_pipeline_plan_shapes (GoopPipeline *self, const GoopShape *shapes, gsize n_shapes, GError **error)
{
  const GoopPipelineSetup *setup = &self->setup;

  begin_plan (self);
  if (n_shapes == 0)
    return true;

  if (!goop_scratch_grow (&self->placed_shapes, goop_size_multiply (n_shapes, 2 * sizeof (GoopPlacedShape)),
                          error))
    return false;

  GoopPlacedShape *placed = self->placed_shapes.data;
  GoopRect near = goop_rect_intersect (goop_rect_grow (setup->visible, self->rules.influence), setup->region);
  GoopRect content = {};
  gsize n_near = 0;

  for (gsize i = 0; i < n_shapes; i++)
    {
      GoopPlacedShape *shape = &placed[n_near];

      if (!goop_shape_place (&shapes[i], &setup->space, setup->fades_after_cut, shape))
        continue;

      content = goop_rect_include (content, shape->bounds);
      shape->bounds = goop_rect_intersect (shape->bounds, near);
      n_near += shape->bounds.width > 0 && shape->bounds.height > 0;
    }

  GoopPatchRules rules = get_rules (self, content);

  if (!goop_patch_list_plan_shapes (&self->plan, &rules, placed, placed + n_shapes, n_near, error))
    return false;

  goop_patch_list_find_twins (&self->plan, &self->last_plan, &rules, (GoopRect){});
  return true;
}

bool
goop_pipeline_plan_drawing (GoopPipeline *self, GoopRect bounds, GoopRect changed, GError **error)
{
  GoopPatchRules rules = get_rules (self, bounds);

  begin_plan (self);
  if (!goop_patch_list_plan_drawing (&self->plan, &rules, goop_rect_intersect (bounds, self->setup.region),
                                     error))
    return false;

  goop_patch_list_find_twins (&self->plan, &self->last_plan, &rules, changed);
  return true;
}

GoopPatch *
goop_pipeline_get_patches (GoopPipeline *self, int *n_patches)
{
  *n_patches = self->plan.n_patches;
  return self->plan.patches;
}

bool
goop_pipeline_use_buffer (GoopPipeline *self, GoopScratch *buffer, GError **error)
{
  GoopPatch *patches = self->plan.patches;
  gsize size = 0;

  for (int i = 0; i < self->plan.n_patches; i++)
    size = goop_size_add (size, goop_patch_get_size (&patches[i]));

  if (!goop_scratch_reserve (buffer, size, error))
    return false;

  for (int i = 0; i < self->plan.n_patches; i++)
    patches[i].pixels =
        i == 0 ? buffer->data : (char *) patches[i - 1].pixels + goop_patch_get_size (&patches[i - 1]);

  return true;
}

GoopGrid
goop_pipeline_get_drawing (GoopPipeline *self)
{
  const GoopPatch *patch = self->plan.patches;

  return self->plan.n_patches > 0 && patch->pixels ? goop_patch_get_grid (patch) : (GoopGrid){};
}

/* The patch again, with its pixels in the workspace's opacity map. */
static bool
make_map_patch (Workspace *workspace, const GoopPatch *patch, GoopPatch *map, GError **error)
{
  if (!goop_scratch_grow (&workspace->opacity_map, goop_patch_get_size (patch), error))
    return false;

  *map = *patch;
  map->pixels = workspace->opacity_map.data;
  return true;
}

bool
goop_pipeline_add_coverage (GoopPipeline *self, GoopGrid *coverage, GError **error)
{
  GoopPatch map;

  if (!make_map_patch (self->workspaces, self->plan.patches, &map, error))
    return false;

  self->has_coverage = true;
  *coverage = goop_patch_get_grid (&map);
  return true;
}

static bool
draw_and_filter (const GoopPipeline *self,
                 Workspace *workspace,
                 const GoopPatch *patch,
                 const GoopFilterSettings *settings,
                 const GoopColor *one_color)
{
  GoopGrid source = goop_patch_get_grid (patch);
  GoopGrid destination = goop_grid_crop (&source, patch->filtered);
  GoopSourceHints hints = { one_color, patch->shapes ? self->source_shift : 0 };
  GoopRect drawn = goop_rect_coarsen (patch->drawn, hints.shift);
  double scale = self->setup.space.scale;

  if (hints.shift > 0 || !goop_rect_equal (source.bounds, drawn))
    {
      if (!goop_scratch_grow (&workspace->source, goop_grid_measure (drawn), &workspace->error))
        return false;

      source = goop_grid_for_buffer (workspace->source.data, drawn);
    }

  if (patch->shapes)
    goop_shapes_draw (patch->shapes, patch->n_shapes, &source, hints.shift);

  return !self->setup.is_filtered || goop_filter_run (settings, scale, scale, hints, &source, &destination,
                                                      &workspace->filter, &workspace->error);
}

static bool
fade_by_map (const GoopPipeline *self, Workspace *workspace, const GoopPatch *patch)
{
  GoopFilterSettings settings = self->setup.settings;
  gsize size = patch->n_shapes * sizeof (GoopPlacedShape);
  GoopPatch map;

  if (!make_map_patch (workspace, patch, &map, &workspace->error) ||
      !goop_scratch_grow (&workspace->map_shapes, size, &workspace->error))
    return false;

  GoopPlacedShape *shapes = memcpy (workspace->map_shapes.data, patch->shapes, size);

  for (gsize i = 0; i < patch->n_shapes; i++)
    shapes[i].pill.pixel = goop_opacity_map_get_pixel (shapes[i].pill.pixel, shapes[i].color.alpha);

  /* An opacity is a plain number, with no transfer curve. */
  settings.color_space = GOOP_COLOR_SPACE_SRGB;
  settings.outline_color = goop_opacity_map_get_outline (settings.outline_color);
  map.shapes = shapes;

  if (!draw_and_filter (self, workspace, &map, &settings, NULL))
    return false;

  GoopGrid picture = goop_patch_get_result (patch);
  GoopGrid opacities = goop_patch_get_result (&map);

  goop_opacity_apply_map (&picture, &opacities, self->setup.settings.outline_color);
  return true;
}

static bool
fade (const GoopPipeline *self, Workspace *workspace, const GoopPatch *patch)
{
  GoopGrid picture = goop_patch_get_result (patch);
  float alpha = patch->shapes[0].color.alpha;

  if (!patch->has_one_alpha || (alpha < 1 && self->setup.settings.outline_width > 0))
    return fade_by_map (self, workspace, patch);

  if (alpha < 1)
    goop_opacity_apply (&picture, alpha);

  return true;
}

static bool
filter_by_coverage (const GoopPipeline *self, Workspace *workspace, const GoopPatch *patch)
{
  GoopFilterSettings settings = self->setup.settings;
  GoopPatch map = *patch;

  map.pixels = workspace->opacity_map.data;

  GoopGrid picture = goop_patch_get_grid (patch);
  GoopGrid alphas = goop_patch_get_grid (&map);

  settings.color_space = GOOP_COLOR_SPACE_SRGB;
  settings.outline_color = (GoopColor){ 1, 0, 0, settings.outline_color.alpha };
  goop_opacity_take_out (&picture, &alphas);

  if (!draw_and_filter (self, workspace, patch, &self->setup.settings, NULL) ||
      !draw_and_filter (self, workspace, &map, &settings, NULL))
    return false;

  picture = goop_patch_get_result (patch);
  goop_opacity_put_back (&picture, &alphas);
  return true;
}

/* An opaque pixel looks the same when two patches draw it. Any other is left to the patch that owns it. */
static void
trim_overlap (const GoopPatch *patch)
{
  GoopGrid grid = goop_patch_get_result (patch);
  GoopRect own = goop_rect_intersect (patch->own, patch->shown);

  for (int y = 0; y < patch->shown.height; y++)
    {
      uint32_t *row = grid.planes[0] + y * grid.stride;

      for (int x = y < own.height ? own.width : 0; x < patch->shown.width; x++)
        row[x] = row[x] >> 24 == 255 ? row[x] : 0;
    }
}

static bool
make_pixels (const GoopPipeline *self, Workspace *workspace, const GoopPatch *patch)
{
  const GoopColor *one_color = patch->has_one_color ? &patch->shapes[0].color : NULL;

  if (self->has_coverage)
    return filter_by_coverage (self, workspace, patch);

  return draw_and_filter (self, workspace, patch, &self->setup.settings, one_color) &&
         (!patch->shapes || !self->setup.fades_after_cut || fade (self, workspace, patch));
}

/* Leaves any error in the workspace, which then runs no more patches. */
static void
run_patch (const GoopPipeline *self, Workspace *workspace, const GoopPatch *patch)
{
  GoopPatch part = goop_patch_narrow (patch);

  if (part.pixels && !workspace->error && make_pixels (self, workspace, &part))
    trim_overlap (&part);
}

/* A small patch has one worker to itself. A large one is shared out by the filter. */
static bool
is_small (const GoopPatch *patch)
{
  return patch->is_cut ||
         (patch->shapes && goop_rect_get_area (patch->drawn) < (gsize) 2 * PIXELS_PER_WORKER);
}

static void
run_if_small (gpointer data, int task, int worker)
{
  GoopPipeline *self = data;

  if (is_small (&self->plan.patches[task]))
    run_patch (self, &self->workspaces[worker], &self->plan.patches[task]);
}

bool
goop_pipeline_run (GoopPipeline *self, GError **error)
{
  gsize small_area = 0;
  bool done = true;

  for (const GoopPatch *patch = self->plan.patches; patch < self->plan.patches + self->plan.n_patches;
       patch++)
    if (!is_small (patch))
      run_patch (self, self->workspaces, patch);
    else if (patch->pixels)
      small_area += goop_rect_get_area (patch->changed);

  goop_workers_run (run_if_small, self, self->plan.n_patches,
                    goop_workers_count_for (small_area, PIXELS_PER_WORKER));

  for (int i = 0; i < GOOP_MAX_WORKERS; i++)
    if (self->workspaces[i].error)
      {
        g_propagate_error (done ? error : NULL, g_steal_pointer (&self->workspaces[i].error));
        done = false;
      }

  return done;
}

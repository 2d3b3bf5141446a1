/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* From shapes, or from any drawing, to filtered pixels. A frame takes four steps: set the pipeline up, plan the
 * frame, give pixels to the patches that are wanted, and run it. */

#pragma once

#include "goop-filter-settings.h"
#include "goop-patches.h"

static constexpr GoopRect GOOP_EVERYWHERE = { -GOOP_MAX_COORDINATE, -GOOP_MAX_COORDINATE,
                                              2 * GOOP_MAX_COORDINATE, 2 * GOOP_MAX_COORDINATE };

/* What a frame depends on, besides its content. */
typedef struct
{
  GoopPixelSpace space;
  GoopRect region;  /* nothing is drawn beyond it */
  GoopRect visible; /* the part of the region that has to be shown; the rest still pulls on the goo */
  bool is_filtered;
  GoopFilterSettings settings;

  /* Shapes are cut as if they were opaque, and their alpha is applied afterwards. Otherwise it is part of the source. */
  bool fades_after_cut;

  /* Shapes that are only blurred are drawn with larger pixels. Where the edges of two lie together, that
   * may move the goo by a few thousandths of a sigma. */
  bool draws_coarsely;

  GoopCutting cutting;
} GoopPipelineSetup;

typedef struct _GoopPipeline GoopPipeline;

GoopPipeline *goop_pipeline_new (void);

void goop_pipeline_free (GoopPipeline *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GoopPipeline, goop_pipeline_free)

/* Gives back the memory that is kept from frame to frame. */
void goop_pipeline_release (GoopPipeline *self);

/* Returns whether the set-up differs from the last one. */
bool goop_pipeline_set_up (GoopPipeline *self, const GoopPipelineSetup *setup);

/* Plans patches for the shapes, and finds their twins in the last plan if that had the same set-up. */
[[nodiscard]] bool
goop_pipeline_plan_shapes (GoopPipeline *self, const GoopShape *shapes, gsize n_shapes, GError **error);

/* Plans one patch, for a drawing with those bounds that differs from the last only in `changed`. The caller fills
 * goop_pipeline_get_drawing() before the run. */
[[nodiscard]] bool
goop_pipeline_plan_drawing (GoopPipeline *self, GoopRect bounds, GoopRect changed, GError **error);

/* The planned patches, none of which is empty. They last until the next plan. */
GoopPatch *goop_pipeline_get_patches (GoopPipeline *self, int *n_patches);

/* Gives all of them pixels in one buffer, which grows if it has to. */
[[nodiscard]] bool goop_pipeline_use_buffer (GoopPipeline *self, GoopScratch *buffer, GError **error);

/* Where a planned drawing goes, once it has pixels. It may be empty. */
GoopGrid goop_pipeline_get_drawing (GoopPipeline *self);

/* Makes a planned drawing, which is not empty, keep its translucency through the cut. The caller fills `coverage`
 * before the run, as goop-opacity.h describes. */
[[nodiscard]] bool goop_pipeline_add_coverage (GoopPipeline *self, GoopGrid *coverage, GError **error);

/* Runs each planned patch that has pixels, once. */
[[nodiscard]] bool goop_pipeline_run (GoopPipeline *self, GError **error);

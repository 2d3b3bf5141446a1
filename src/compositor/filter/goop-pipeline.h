/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* From shapes, or from any drawing, to filtered pixels. A frame takes three steps: set the pipeline up, plan the
 * frame, and run it in a buffer of the size that the plan needs. The result is some patches, with no goo between them. */

#pragma once

#include "goop-filter-settings.h"
#include "goop-islands.h"

static constexpr int GOOP_MAX_PATCHES = GOOP_MAX_ISLANDS;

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
} GoopPipelineSetup;

typedef struct _GoopPipeline GoopPipeline;

GoopPipeline *goop_pipeline_new (void);

void goop_pipeline_free (GoopPipeline *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GoopPipeline, goop_pipeline_free)

/* Gives back the memory that is kept from frame to frame. */
void goop_pipeline_release (GoopPipeline *self);

/* Returns whether the set-up differs from the last one. */
bool goop_pipeline_set_up (GoopPipeline *self, const GoopPipelineSetup *setup);

/* Plans a patch for each island of the shapes, which have to last until the frame has run. */
[[nodiscard]] bool
goop_pipeline_plan_shapes (GoopPipeline *self, const GoopShape *shapes, gsize n_shapes, GError **error);

/* Plans one patch, for a drawing with those bounds. The caller fills goop_pipeline_get_drawing() before the run. */
[[nodiscard]] bool goop_pipeline_plan_drawing (GoopPipeline *self, GoopRect bounds, GError **error);

/* The bytes that the planned frame needs, which are never 0. */
gsize goop_pipeline_get_buffer_size (const GoopPipeline *self);

/* Where in the buffer a planned drawing goes. It may be empty. */
GoopGrid goop_pipeline_get_drawing (const GoopPipeline *self, gpointer buffer);

/* Makes a planned drawing, which is not empty, keep its translucency through the cut. The caller fills `coverage`
 * before the run, as goop-opacity.h describes. */
[[nodiscard]] bool goop_pipeline_add_coverage (GoopPipeline *self, GoopGrid *coverage, GError **error);

/* Runs a plan, once. The patches lie in the buffer, and none is empty. Returns their number, or -1 on failure. */
[[nodiscard]] int
goop_pipeline_run (GoopPipeline *self, gpointer buffer, GoopGrid patches[GOOP_MAX_PATCHES], GError **error);

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Divides a frame into patches: rectangles that can each be drawn and filtered alone, with no goo outside them.
 * A patch depends on nothing but its own fields, so what has not changed since the last frame need not be made again. */

#pragma once

#include "goop-filter-plan.h"
#include "goop-memory.h"
#include "goop-shape.h"

/* Whether a large island of shapes is cut into a patch for each square of a fixed grid. */
typedef enum
{
  GOOP_CUTTING_NONE,
  GOOP_CUTTING_ABUTTING,

  /* For a renderer that smooths the edges of what it draws. Where patches miss its pixels, the background would show
   * between them. So the opaque pixels of each reach a little into its neighbours, and translucent goo is not cut. */
  GOOP_CUTTING_OVERLAPPING,
} GoopCutting;

/* In pixels. */
typedef struct
{
  GoopRect limit;      /* nothing beyond it is shown */
  int influence;       /* how far away a shape still changes the result */
  GoopSupport support; /* and how far away it may still change the rounding */
  int padding;         /* how far the goo reaches past a straight edge */
  int bridging;        /* and how far from the nearest of many shapes */
  GoopCutting cutting;
} GoopPatchRules;

typedef struct
{
  GoopRect own;      /* no other patch of the same island has goo here */
  GoopRect shown;    /* the same with its overlap */
  GoopRect filtered; /* the same from the corner that goop_filter_run() needs to keep its cells in place */
  GoopRect drawn;    /* what is drawn around that still pulls on the goo */
  const GoopPlacedShape *shapes; /* NULL for a drawing */
  gsize n_shapes;
  bool is_cut;
  bool has_one_color, has_one_alpha; /* of its shapes */

  /* A patch of the last frame, or -1, whose pixels are right for this one except in `changed`. That may be empty. */
  int twin;
  GoopRect changed;
  int margin;    /* how far around that the shapes have to be drawn */
  bool is_taken; /* as a twin, which it is for at most one patch */

  /* These are for whoever runs the patch to set. */
  bool mends_twin; /* only `changed` is wanted */
  gpointer pixels; /* of goop_patch_get_size() bytes */
} GoopPatch;

/* All zeros is an empty list. */
typedef struct
{
  GoopPatch *patches;
  int n_patches;
  GoopScratch patch_memory, shape_memory;
} GoopPatchList;

void goop_patch_list_clear (GoopPatchList *self);

/* Copies the shapes, which it reorders. `spare` has room for as many. On failure the list is empty. */
[[nodiscard]] bool goop_patch_list_plan_shapes (GoopPatchList *self,
                                                const GoopPatchRules *rules,
                                                GoopPlacedShape *shapes,
                                                GoopPlacedShape *spare,
                                                gsize n_shapes,
                                                GError **error);

/* One patch, or none if nothing of a drawing with those bounds is shown. */
[[nodiscard]] bool goop_patch_list_plan_drawing (GoopPatchList *self,
                                                 const GoopPatchRules *rules,
                                                 GoopRect bounds,
                                                 GError **error);

/* Sets each patch's twin, for lists that were both planned by these rules. Shapes are compared; a drawing is
 * taken to differ only where it is `redrawn`. */
void goop_patch_list_find_twins (GoopPatchList *self,
                                 GoopPatchList *last,
                                 const GoopPatchRules *rules,
                                 GoopRect redrawn);

/* The patch as it is, or if it mends its twin, one that shows only what has changed. */
GoopPatch goop_patch_narrow (const GoopPatch *self);

/* These speak of the narrowed patch. */
gsize goop_patch_get_size (const GoopPatch *self);
GoopGrid goop_patch_get_grid (const GoopPatch *self);   /* all of its pixels */
GoopGrid goop_patch_get_result (const GoopPatch *self); /* those that are shown */

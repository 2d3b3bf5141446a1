/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The blobs of a GoopBlobField: where each is at a given time, and how they swell in and melt away. */

#pragma once

#include "goop-drift.h"
#include "goop-palette.h"
#include "goop-shape.h"
#include "goop-spring.h"

/* What the blobs are laid out in. */
typedef struct
{
  double width, height;
  double time;
  double unit_radius; /* what a relative radius of 1 comes to */
  GoopPalette palette;
} GoopBlobStage;

typedef struct
{
  guint id;
  guint palette_index;
  gboolean has_color; /* or else it takes the palette's */
  GoopColor color;

  float radius;
  gboolean relative; /* the radius is in the stage's units, and all of the blob stays on the stage */
  GoopSpring growth; /* from 0 to 1; a target of 0 means that it has been removed */

  gboolean drifts;
  GoopDrift drift;
  float x, y; /* where it stays if it does not drift */
} GoopBlob;

typedef struct
{
  GArray *blobs; /* in order of id, which is also the order of drawing */
  guint last_id;
  guint n_removed;
  guint n_gone; /* those of them that need not melt first */
  gboolean growing;
} GoopBlobSet;

void goop_blob_set_init (GoopBlobSet *set);

void goop_blob_set_clear (GoopBlobSet *set);

/* How many have not been removed. */
guint goop_blob_set_get_count (const GoopBlobSet *set);

/* Gives a copy of the blob an id, which is never 0, and returns that. */
guint goop_blob_set_add (GoopBlobSet *set, const GoopBlob *blob, gboolean animate);

/* NULL if it has been removed. The pointer lasts until the set next changes. */
GoopBlob *goop_blob_set_find (GoopBlobSet *set, guint id);

void goop_blob_set_remove (GoopBlobSet *set, GoopBlob *blob, gboolean animate);

/* Removes the newest until `count` are left. */
void goop_blob_set_truncate (GoopBlobSet *set, guint count, gboolean animate);

/* Returns FALSE once none is swelling or melting. */
gboolean goop_blob_set_grow (GoopBlobSet *set, double seconds);

/* `shapes` has room for set->blobs->len. Returns how many it wrote. */
guint goop_blob_set_get_shapes (const GoopBlobSet *set, const GoopBlobStage *stage, GoopShape *shapes);

/* At its full size. */
GoopShape goop_blob_get_shape (const GoopBlob *blob, const GoopBlobStage *stage);

/* Sends it on a path that is at (x, y) now. */
void goop_blob_drift_from (GoopBlob *blob, const GoopBlobStage *stage, double x, double y);

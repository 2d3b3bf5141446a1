/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* All that moves in a GoopBlobField, and the shapes that it comes to in a frame. */

#pragma once

#include "goop-blob-set.h"
#include "goop-follower.h"
#include "goop-memory.h"

/* How many of the blobs that the user drops stay, so that they never fill the field. */
static constexpr int GOOP_MAX_DROPPED_BLOBS = 32;

typedef struct
{
  GoopBlobStage stage;
  GoopBlobSet drifters; /* the field's own */
  GoopBlobSet blobs;    /* the application's and the user's */

  double drifter_radius; /* negative to suit the field's size */
  GoopSpring sparseness; /* 1 / sqrt (drifters), eased so that automatic radii do not jump */

  guint dropped[GOOP_MAX_DROPPED_BLOBS]; /* a ring of ids */
  guint n_dropped;                       /* ever */

  GoopFollower follower;
  GoopSpring squeeze; /* the steered blob's radius, in parts of its usual one */

  GoopScratch shapes;
} GoopBlobScene;

/* The stage's size and palette are the caller's to set. */
void goop_blob_scene_init (GoopBlobScene *scene);

void goop_blob_scene_clear (GoopBlobScene *scene);

void goop_blob_scene_set_n_drifters (GoopBlobScene *scene, guint count, gboolean animate);

/* Adds a blob that drifts away from a point, and returns its id. */
guint goop_blob_scene_drop (GoopBlobScene *scene, double x, double y);

/* Lets blobs swell and melt. Returns FALSE when that is over. */
gboolean goop_blob_scene_grow (GoopBlobScene *scene, double seconds);

/* Moves the steered blob towards a point. Returns FALSE once it rests there. */
gboolean goop_blob_scene_steer (GoopBlobScene *scene, double x, double y, gboolean pressed, double seconds);

gboolean goop_blob_scene_is_drifting (GoopBlobScene *scene);

/* The steered blob has the palette's fallback colour. The shapes last until the next call; without memory there are
 * none. */
const GoopShape *goop_blob_scene_get_shapes (GoopBlobScene *scene, gboolean is_steered, guint *n_shapes);

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Blobs by id: where each is at a given time, and how they swell in and melt away. */

#pragma once

#include "goop-palette.h"
#include "goop-shape.h"

typedef struct _GoopBlobSet GoopBlobSet;

/* What blobs need to know of their field in one frame. */
typedef struct
{
  double width, height;
  double time; /* of the drift */
  const GoopPalette *palette;
} GoopBlobView;

/* With `keeps_inside`, the whole of a drifting blob stays in the view, and not only its centre. */
GoopBlobSet *goop_blob_set_new (bool keeps_inside);

void goop_blob_set_free (GoopBlobSet *self);

/* How many have not been removed. */
guint goop_blob_set_get_count (const GoopBlobSet *self);

/* The same with those that are still melting. */
guint goop_blob_set_get_max_shapes (const GoopBlobSet *self);

/* The id that was given last, or 0. Ids count up from 1. */
guint goop_blob_set_get_last_id (const GoopBlobSet *self);

/* Returns the id of a new blob that stays at (x, y). */
guint
goop_blob_set_add (GoopBlobSet *self, double x, double y, double radius, guint palette_index, bool animate);

bool goop_blob_set_contains (const GoopBlobSet *self, guint id);

/* These return whether there is such a blob. A blob that drifts goes on from where it is moved to, and one with a NULL
 * colour takes the palette's. The shape is at its full size. */
bool goop_blob_set_move (GoopBlobSet *self, guint id, const GoopBlobView *view, double x, double y);
bool goop_blob_set_resize (GoopBlobSet *self, guint id, double radius);
bool goop_blob_set_recolor (GoopBlobSet *self, guint id, const GdkRGBA *color);
bool goop_blob_set_remove (GoopBlobSet *self, guint id, bool animate);
bool goop_blob_set_get_shape (const GoopBlobSet *self, guint id, const GoopBlobView *view, GoopShape *shape);

/* Sends a blob on the seed's path, which at `time` is at (x, y) in fractions of the view. */
void goop_blob_set_start_drift (GoopBlobSet *self, guint id, guint seed, double x, double y, double time);

/* Removes the newest until `count` are left. */
void goop_blob_set_truncate (GoopBlobSet *self, guint count, bool animate);

/* Returns false once none is swelling or melting. */
bool goop_blob_set_grow (GoopBlobSet *self, double seconds);

/* Each radius is multiplied by `scale`, and then raised to `min_radius`. Returns how many shapes it wrote. */
guint goop_blob_set_get_shapes (const GoopBlobSet *self,
                                const GoopBlobView *view,
                                double scale,
                                double min_radius,
                                GoopShape *shapes);

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The blobs that a GoopBlobField brings itself: spread evenly, of mixed sizes, and always drifting. */

#pragma once

#include "goop-blob-set.h"
#include "goop-filter.h"

typedef struct _GoopDrifters GoopDrifters;

GoopDrifters *goop_drifters_new (void);

void goop_drifters_free (GoopDrifters *self);

guint goop_drifters_get_count (const GoopDrifters *self);

/* `time` is that of the drift. */
void goop_drifters_set_count (GoopDrifters *self, guint count, double time, bool animate);

/* Returns false once none is changing its size. */
bool goop_drifters_grow (GoopDrifters *self, double seconds);

guint goop_drifters_get_max_shapes (const GoopDrifters *self);

/* `radius` is their average, or negative to suit their number, the view and the filter. Returns how many shapes it
 * wrote. */
guint goop_drifters_get_shapes (const GoopDrifters *self,
                                const GoopBlobView *view,
                                double radius,
                                GoopFilter *filter,
                                GoopShape *shapes);

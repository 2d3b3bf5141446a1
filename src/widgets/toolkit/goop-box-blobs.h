/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The blobs under the children of a GoopBox, and those of children that have gone and are still melting. It learns of
 * every change from the layout, so it does not matter how a child came or went. */

#pragma once

#include "goop-goo-layer.h"

typedef struct _GoopBoxBlobs GoopBoxBlobs;

/* Holds no reference to the box, or to any child. */
GoopBoxBlobs *goop_box_blobs_new (GtkWidget *box);

void goop_box_blobs_free (GoopBoxBlobs *self);

/* Moves every blob, to keep it still on the screen when the box has moved the other way. */
void goop_box_blobs_shift (GoopBoxBlobs *self, double x, double y);

/* Call it once the children have been allocated their final places. It sends the blobs there, and allocates each child
 * again where its blob is now. Returns whether any of them has a way to go. */
bool goop_box_blobs_allocate (GoopBoxBlobs *self, bool animate);

/* Returns whether any still moves. It queues an allocation if one has moved. */
bool goop_box_blobs_advance (GoopBoxBlobs *self, double seconds);

/* Draws the goo and the children. */
void goop_box_blobs_snapshot (GoopBoxBlobs *self, GoopGooLayer *layer, GtkSnapshot *snapshot);

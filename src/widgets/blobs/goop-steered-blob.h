/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The blob that the user steers. It follows a point with a tail behind it, and shrinks while it is pressed. */

#pragma once

#include "goop-follower.h"
#include "goop-shape.h"

#include <graphene.h>

static constexpr int GOOP_STEERED_BLOB_RADIUS = 40;
static constexpr int GOOP_STEERED_BLOB_N_SHAPES = GOOP_FOLLOWER_LINKS;

typedef struct _GoopSteeredBlob GoopSteeredBlob;

GoopSteeredBlob *goop_steered_blob_new (void);

void goop_steered_blob_free (GoopSteeredBlob *self);

/* Puts it on a point at once. */
void goop_steered_blob_place (GoopSteeredBlob *self, graphene_point_t point);

/* Moves it towards a point. Returns false once it rests there. */
bool goop_steered_blob_advance (GoopSteeredBlob *self, graphene_point_t point, bool pressed, double seconds);

/* Returns how many shapes it wrote. */
guint goop_steered_blob_get_shapes (const GoopSteeredBlob *self, GoopColor color, GoopShape *shapes);

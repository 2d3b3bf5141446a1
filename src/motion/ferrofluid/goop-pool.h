/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The motion of the ferrofluid: SPH particles in the unit disc, and the crest that the magnet draws up. */

#pragma once

#include "goop-particles.h"

typedef struct _GoopPool GoopPool;

/* All that a picture of the pool depends on. */
typedef struct
{
  const float *positions; /* x and y of each particle */
  guint count;
  float spacing;    /* between neighbours at rest */
  float crest[2];   /* where the field is strongest */
  float lean[2];    /* from the crest towards the magnet */
  float strength;   /* of the field, about 0 to 1 */
  float excitement; /* about 0 to 1 */
  float phase;      /* of the ripples, in turns */

  /* They rise when anything changes, and when the positions do. */
  guint64 serial, positions_serial;
} GoopPoolShape;

/* It has no particles yet, and the magnet is in the centre at full strength. */
GoopPool *goop_pool_new (GoopParallelFunc parallel);

void goop_pool_free (GoopPool *self);

/* Replaces the particles with a lattice that fills the dish. FALSE, with nothing changed, without memory. */
gboolean goop_pool_fill (GoopPool *self, guint count);

/* These set targets, which the functions below move towards. */
void goop_pool_set_magnet (GoopPool *self, double x, double y, double strength);
void goop_pool_set_excitement (GoopPool *self, double excitement);

/* Puts the crest and the excitement on their targets. */
void goop_pool_skip (GoopPool *self);

/* Moves the crest after the magnet. FALSE once it has arrived. */
gboolean goop_pool_follow (GoopPool *self, double seconds);

/* Moves the particles and the ripples. FALSE once all is calm. */
gboolean goop_pool_advance (GoopPool *self, double seconds);

/* Good until the next call that changes the pool. */
GoopPoolShape goop_pool_get_shape (GoopPool *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GoopPool, goop_pool_free)

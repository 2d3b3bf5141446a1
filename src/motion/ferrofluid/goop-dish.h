/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The motion of the ferrofluid: SPH particles in the unit disc, and the crest that the magnet draws up. */

#pragma once

#include "goop-particles.h"

typedef struct _GoopDish GoopDish;

/* All that a picture of the dish depends on. */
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
} GoopDishShape;

/* It has no particles yet, and the magnet is in the centre at full strength. */
GoopDish *goop_dish_new (void);

void goop_dish_free (GoopDish *self);

/* Replaces the particles with a lattice that fills the dish. False, with nothing changed, without memory. */
[[nodiscard]] bool goop_dish_fill (GoopDish *self, guint count, GError **error);

/* These set targets, which the functions below move towards. */
void goop_dish_set_magnet (GoopDish *self, double x, double y, double strength);
void goop_dish_set_excitement (GoopDish *self, double excitement);

/* Puts the crest and the excitement on their targets. */
void goop_dish_skip (GoopDish *self);

/* Moves the crest after the magnet. False once it has arrived. */
bool goop_dish_follow (GoopDish *self, double seconds);

/* Moves the particles and the ripples. False once all is calm. */
bool goop_dish_advance (GoopDish *self, double seconds);

/* Good until the next call that changes the dish. */
GoopDishShape goop_dish_get_shape (GoopDish *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GoopDish, goop_dish_free)

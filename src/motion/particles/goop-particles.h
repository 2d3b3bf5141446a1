/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Equal particles in a box or a round dish, moved in fixed steps as rigid discs or as an SPH liquid.
 * Lengths are in the caller's unit (pixels, say), with y downwards, and times are in seconds. */

#pragma once

#include "goop-vessel.h"

static constexpr int GOOP_PARTICLES_MAX_COUNT = 1000000;

typedef struct _GoopParticles GoopParticles;

typedef enum
{
  GOOP_PARTICLE_MODEL_SPH,
  GOOP_PARTICLE_MODEL_DISCS,
} GoopParticleModel;

/* A value that is out of range is clamped, and NaN counts as the least. */
typedef struct
{
  GoopParticleModel model;
  float radius;           /* neighbours rest two radii apart, so each takes 2 sqrt (3) radius^2 of area */
  float steps_per_second; /* a particle moves at most one radius in a step */

  /* The box from (0, 0) to (width, height), or the largest dish in its middle. The particles keep their place
   * relative to the box's lower left corner or the dish's centre, and scale with `radius`. Walls close in at a
   * speed that the liquid can bear, and never so far as to crush it: a box overflows at the top. */
  float width, height;
  gboolean round; /* a bool would leave padding, and settings are compared as bytes */

  /* Lessened where the liquid is so deep that its weight would squash it. */
  float gravity_x, gravity_y;

  float stiffness; /* SPH, 0 to 1: lower lets a force crowd the particles */
  float viscosity; /* SPH, 0 to 1 */
  float cohesion;  /* SPH, 0 to 1: surface tension */
  float drag;      /* the rate at which speed decays, a second */

  /* Accelerates towards its centre by pull * 2 q / (1 + q^2), where q = distance / radius. */
  GoopCircle magnet;
  float magnet_pull;

  /* Carries along what is within it. A radius of 0 turns it off. */
  GoopCircle spoon;
  float spoon_velocity_x, spoon_velocity_y;

  /* Pours a stream as wide as itself, while there is room and the count is below `spout_limit`. */
  GoopCircle spout;
  float spout_velocity_x, spout_velocity_y;
  guint spout_limit;

  GoopCircle obstacles[GOOP_VESSEL_MAX_OBSTACLES];
  guint n_obstacles;
} GoopParticleSettings;

/* Water, with no gravity, in a box of no size. */
#define GOOP_PARTICLE_SETTINGS_INIT                                                                          \
  { .radius = 4, .steps_per_second = 480, .stiffness = 1, .viscosity = 0.1F, .cohesion = 0.5F, .drag = 0.1F }

/* The result is the same for any number of threads. */
GoopParticles *goop_particles_new (void);

void goop_particles_free (GoopParticles *self);

/* Cheap enough for every frame. Returns whether anything changed, which unsettles the particles. */
bool goop_particles_configure (GoopParticles *self, const GoopParticleSettings *settings);

/* Replaces the particles with a still lattice, lying level in the box or in the dish's middle, clear of the
 * obstacles. The count is at most GOOP_PARTICLES_MAX_COUNT. Without memory, nothing changes. */
[[nodiscard]] bool goop_particles_fill (GoopParticles *self, guint count, GError **error);

guint goop_particles_get_count (GoopParticles *self);

/* The unit vector that points down, across which goop_particles_fill() lays its rows. */
void goop_particles_get_down (GoopParticles *self, float *down_x, float *down_y);

/* How many particles at rest fill the vessel to the brim, around the obstacles. */
guint goop_particles_get_room (GoopParticles *self);

/* Takes as many steps as fit, and keeps the rest of the time for the next call. A pause of more than a twentieth
 * of a second counts as that. */
void goop_particles_advance (GoopParticles *self, double seconds);

/* Whether nothing has moved visibly for a while, so that there is no need to advance. */
bool goop_particles_is_settled (GoopParticles *self);

/* Writes x and y of the particle with identity i at [2 i] and [2 i + 1]. `velocities` may be NULL. */
void goop_particles_read (GoopParticles *self, float *positions, float *velocities);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GoopParticles, goop_particles_free)

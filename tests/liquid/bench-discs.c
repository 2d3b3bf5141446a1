/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A sixtieth of a second in a settled pile of discs, beside Chipmunk on the same pile. Both use one thread. */

#include "goop-bench.h"
#include "goop-particles.h"
#include "goop-workers.h"

#ifdef HAVE_CHIPMUNK
#include <chipmunk/chipmunk.h>
#include <stdio.h>
#include <unistd.h>
#endif

#define WIDTH 1920
#define HEIGHT 1080
#define RADIUS 6
#define GRAVITY 1500
#define COUNT 5000
#define FRAME (1 / 60.0)

static void
step_goop (gpointer particles)
{
  goop_particles_advance (particles, FRAME);
}

#ifdef HAVE_CHIPMUNK
static void
step_chipmunk (gpointer space)
{
  cpSpaceStep (space, FRAME);
}

/* A debug build greets on standard output, where the results go. */
static cpSpace *
create_space (void)
{
  int output = dup (STDOUT_FILENO);
  cpSpace *space;

  dup2 (STDERR_FILENO, STDOUT_FILENO);
  space = cpSpaceNew ();
  fflush (stdout);
  dup2 (output, STDOUT_FILENO);
  close (output);
  return space;
}

static double
time_chipmunk (const float *positions, gboolean hashed)
{
  const int thickness = 100;
  const cpVect corners[] = { { -thickness, 0 },
                             { -thickness, HEIGHT + thickness },
                             { WIDTH + thickness, HEIGHT + thickness },
                             { WIDTH + thickness, 0 } };
  g_autoptr (GPtrArray) bodies = g_ptr_array_new_with_free_func ((GDestroyNotify) cpBodyFree);
  g_autoptr (GPtrArray) shapes = g_ptr_array_new_with_free_func ((GDestroyNotify) cpShapeFree);
  cpSpace *space = create_space ();
  double seconds;

  cpSpaceSetGravity (space, cpv (0, GRAVITY));
  if (hashed)
    cpSpaceUseSpatialHash (space, 2 * RADIUS, 10 * COUNT);

  for (int i = 0; i < 3; i++)
    g_ptr_array_add (shapes,
                     cpSpaceAddShape (space, cpSegmentShapeNew (cpSpaceGetStaticBody (space), corners[i],
                                                                corners[i + 1], thickness)));

  for (int i = 0; i < COUNT; i++)
    {
      cpBody *body = cpSpaceAddBody (space, cpBodyNew (1, INFINITY));

      cpBodySetPosition (body, cpv (positions[2 * i], positions[2 * i + 1]));
      g_ptr_array_add (bodies, body);
      g_ptr_array_add (shapes, cpSpaceAddShape (space, cpCircleShapeNew (body, RADIUS, cpvzero)));
    }

  /* Until it has found its contacts. */
  for (int i = 0; i < 20; i++)
    step_chipmunk (space);

  seconds = goop_bench_time (step_chipmunk, space);
  cpSpaceFree (space);
  return seconds;
}
#endif

int
main (void)
{
  GoopParticleSettings settings = GOOP_PARTICLE_SETTINGS_INIT;
  g_autoptr (GoopParticles) particles = goop_particles_new ();
  GoopBenchRow row = { "5,000 rigid discs, 1/60 s", .note = "Chipmunk is not installed" };

  settings.model = GOOP_PARTICLE_MODEL_DISCS;
  settings.radius = RADIUS;
  settings.width = WIDTH;
  settings.height = HEIGHT;
  settings.gravity_y = GRAVITY;
  /* Chipmunk has one thread too. */
  goop_workers_set_count (1);
  goop_particles_configure (particles, &settings);

  if (!goop_particles_fill (particles, COUNT, NULL))
    return 1;

  while (!goop_particles_is_settled (particles))
    step_goop (particles);

  row.goop = goop_bench_time (step_goop, particles);

#ifdef HAVE_CHIPMUNK
  g_autofree float *positions = g_new (float, 2 * COUNT);

  goop_particles_read (particles, positions, NULL);
  row.baseline_name = "Chipmunk";
  row.baseline = fmin (time_chipmunk (positions, FALSE), time_chipmunk (positions, TRUE));
  row.target = 10;
  row.note = "the faster of its two spatial indexes";
#endif

  goop_bench_print (&row);
  return 0;
}

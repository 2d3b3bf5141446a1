/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-blob-scene.h"

#include <math.h>

static constexpr int STEERED_RADIUS = 40;
static constexpr double PRESSED_SQUEEZE = 0.8;

/* Each link of the steered blob's tail is thinner by this part of the head. */
static constexpr double TAIL_TAPER = 0.14;

/* The automatic radius, in parts of the distance between drifters: they meet often, and still tear free. */
static constexpr double RADIUS_PER_SPACING = 0.32;

static constexpr int EASING_STIFFNESS = 300;
static constexpr double EASING_TOLERANCE = 0.0001;

/* Salts for goop_drift_random() that its paths do not use. */
static constexpr int SIZE_SALT = 100;

static gboolean
ease (GoopSpring *spring, double damping_ratio, double seconds)
{
  return goop_spring_move (spring, EASING_STIFFNESS, damping_ratio, EASING_TOLERANCE, seconds);
}

void
goop_blob_scene_init (GoopBlobScene *scene)
{
  *scene = (GoopBlobScene){ .drifter_radius = -1, .squeeze = { .value = 1, .target = 1 } };
  goop_blob_set_init (&scene->drifters);
  goop_blob_set_init (&scene->blobs);
}

void
goop_blob_scene_clear (GoopBlobScene *scene)
{
  goop_blob_set_clear (&scene->drifters);
  goop_blob_set_clear (&scene->blobs);
  goop_palette_clear (&scene->stage.palette);
  goop_scratch_clear (&scene->shapes);
}

void
goop_blob_scene_set_n_drifters (GoopBlobScene *scene, guint count, gboolean animate)
{
  goop_blob_set_truncate (&scene->drifters, count, animate);

  for (guint index = goop_blob_set_get_count (&scene->drifters); index < count; index++)
    {
      GoopBlob blob = { .palette_index = index, .relative = TRUE, .drifts = TRUE };
      double x, y;

      blob.radius = (float) (0.6 + 0.8 * goop_drift_random (index, SIZE_SALT));
      goop_drift_spread (index, &x, &y);
      goop_drift_init (&blob.drift, index, x, y, scene->stage.time);
      goop_blob_set_add (&scene->drifters, &blob, animate);
    }

  scene->sparseness.target = 1 / sqrt (MAX (count, 1));
  if (!animate)
    scene->sparseness.value = scene->sparseness.target;
}

guint
goop_blob_scene_drop (GoopBlobScene *scene, double x, double y)
{
  guint *slot = &scene->dropped[scene->n_dropped % GOOP_MAX_DROPPED_BLOBS];
  GoopBlob *oldest = goop_blob_set_find (&scene->blobs, *slot);
  GoopBlob blob = { .palette_index = scene->n_dropped };

  if (oldest)
    goop_blob_set_remove (&scene->blobs, oldest, TRUE);

  /* Larger than the steered blob, under which it would otherwise be hidden. */
  blob.radius = (float) (STEERED_RADIUS * (1.15 + 0.25 * goop_drift_random (scene->n_dropped, SIZE_SALT)));
  scene->n_dropped++;

  *slot = goop_blob_set_add (&scene->blobs, &blob, TRUE);
  goop_blob_drift_from (goop_blob_set_find (&scene->blobs, *slot), &scene->stage, x, y);
  return *slot;
}

gboolean
goop_blob_scene_grow (GoopBlobScene *scene, double seconds)
{
  gboolean moving = ease (&scene->sparseness, 1, seconds);

  moving |= goop_blob_set_grow (&scene->drifters, seconds);
  moving |= goop_blob_set_grow (&scene->blobs, seconds);
  return moving;
}

gboolean
goop_blob_scene_steer (GoopBlobScene *scene, double x, double y, gboolean pressed, double seconds)
{
  gboolean moving = goop_follower_advance (&scene->follower, x, y, seconds);

  scene->squeeze.target = pressed ? PRESSED_SQUEEZE : 1;
  return ease (&scene->squeeze, 0.5, seconds) || moving;
}

gboolean
goop_blob_scene_is_drifting (GoopBlobScene *scene)
{
  gboolean drifting = goop_blob_set_get_count (&scene->drifters) > 0;

  for (guint i = 0; i < GOOP_MAX_DROPPED_BLOBS && !drifting; i++)
    drifting = goop_blob_set_find (&scene->blobs, scene->dropped[i]) != NULL;

  return drifting;
}

/* Each link is a pill that reaches to the one before it, so that a quick move stretches the blob in one piece. */
static guint
get_steered_shapes (GoopBlobScene *scene, GoopShape *shapes)
{
  const GoopFollower *follower = &scene->follower;

  for (int i = 0; i < GOOP_FOLLOWER_LINKS; i++)
    shapes[i] = (GoopShape){
      .start_x = (float) follower->x[MAX (i - 1, 0)].value,
      .start_y = (float) follower->y[MAX (i - 1, 0)].value,
      .end_x = (float) follower->x[i].value,
      .end_y = (float) follower->y[i].value,
      .radius = (float) (STEERED_RADIUS * scene->squeeze.value * (1 - TAIL_TAPER * i)),
      .color = scene->stage.palette.fallback,
    };

  return GOOP_FOLLOWER_LINKS;
}

const GoopShape *
goop_blob_scene_get_shapes (GoopBlobScene *scene, gboolean is_steered, guint *n_shapes)
{
  GoopBlobStage *stage = &scene->stage;
  gsize most = scene->drifters.blobs->len + scene->blobs.blobs->len + GOOP_FOLLOWER_LINKS;
  GoopShape *shapes;

  *n_shapes = 0;

  if (!goop_scratch_grow (&scene->shapes, sizeof (GoopShape) * most, NULL))
    return NULL;

  stage->unit_radius = scene->drifter_radius >= 0 ? scene->drifter_radius
                                                  : RADIUS_PER_SPACING * sqrt (stage->width * stage->height) *
                                                        scene->sparseness.value;

  shapes = scene->shapes.data;
  *n_shapes += goop_blob_set_get_shapes (&scene->drifters, stage, shapes);
  *n_shapes += goop_blob_set_get_shapes (&scene->blobs, stage, shapes + *n_shapes);
  if (is_steered)
    *n_shapes += get_steered_shapes (scene, shapes + *n_shapes);

  return shapes;
}

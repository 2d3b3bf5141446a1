/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-blob-set.h"

#include <stdlib.h>

static constexpr int GROWTH_STIFFNESS = 160;
static constexpr double SWELLING_DAMPING = 0.45;
static constexpr int MELTING_DAMPING = 1;
static constexpr double GROWTH_TOLERANCE = 0.001;

static GoopBlob *
get_blob (const GoopBlobSet *set, guint index)
{
  return &g_array_index (set->blobs, GoopBlob, index);
}

static gboolean
is_removed (const GoopBlob *blob)
{
  return blob->growth.target == 0;
}

/* Drops those that have melted away, all in one pass. */
static void
sweep (GoopBlobSet *set)
{
  guint kept = 0;

  for (guint i = 0; i < set->blobs->len; i++)
    {
      if (is_removed (get_blob (set, i)) && get_blob (set, i)->growth.value <= 0)
        set->n_removed--;
      else
        *get_blob (set, kept++) = *get_blob (set, i);
    }

  g_array_set_size (set->blobs, kept);
  set->n_gone = 0;
}

void
goop_blob_set_remove (GoopBlobSet *set, GoopBlob *blob, gboolean animate)
{
  blob->growth = (GoopSpring){ .value = animate ? blob->growth.value : 0 };
  set->n_removed++;
  set->n_gone += blob->growth.value <= 0;
  set->growing = TRUE;
}

static int
compare_ids (gconstpointer id, gconstpointer blob)
{
  guint wanted = *(const guint *) id;
  guint found = ((const GoopBlob *) blob)->id;

  return (wanted > found) - (wanted < found);
}

void
goop_blob_set_init (GoopBlobSet *set)
{
  *set = (GoopBlobSet){ .blobs = g_array_new (FALSE, FALSE, sizeof (GoopBlob)) };
}

void
goop_blob_set_clear (GoopBlobSet *set)
{
  g_clear_pointer (&set->blobs, g_array_unref);
}

guint
goop_blob_set_get_count (const GoopBlobSet *set)
{
  return set->blobs->len - set->n_removed;
}

guint
goop_blob_set_add (GoopBlobSet *set, const GoopBlob *blob, gboolean animate)
{
  GoopBlob added = *blob;

  /* Out of sight no frame comes to do this. Waiting for half keeps the cost of each removal constant. */
  if (set->n_gone > set->blobs->len / 2)
    sweep (set);

  added.id = ++set->last_id;
  added.growth = (GoopSpring){ .value = animate ? 0 : 1, .target = 1 };
  set->growing |= animate;
  g_array_append_val (set->blobs, added);
  return added.id;
}

GoopBlob *
goop_blob_set_find (GoopBlobSet *set, guint id)
{
  GoopBlob *blob = NULL;

  if (set->blobs->len > 0)
    blob = bsearch (&id, set->blobs->data, set->blobs->len, sizeof (GoopBlob), compare_ids);

  return blob && !is_removed (blob) ? blob : NULL;
}

void
goop_blob_set_truncate (GoopBlobSet *set, guint count, gboolean animate)
{
  for (guint i = set->blobs->len; i > 0 && goop_blob_set_get_count (set) > count; i--)
    if (!is_removed (get_blob (set, i - 1)))
      goop_blob_set_remove (set, get_blob (set, i - 1), animate);
}

gboolean
goop_blob_set_grow (GoopBlobSet *set, double seconds)
{
  if (!set->growing)
    return FALSE;

  set->growing = FALSE;

  for (guint i = 0; i < set->blobs->len; i++)
    {
      GoopSpring *growth = &get_blob (set, i)->growth;
      double damping = growth->target ? SWELLING_DAMPING : MELTING_DAMPING;

      set->growing |= goop_spring_move (growth, GROWTH_STIFFNESS, damping, GROWTH_TOLERANCE, seconds);
    }

  if (set->n_removed > 0)
    sweep (set);

  return set->growing;
}

GoopShape
goop_blob_get_shape (const GoopBlob *blob, const GoopBlobStage *stage)
{
  float radius = blob->relative ? blob->radius * (float) stage->unit_radius : blob->radius;
  float x = blob->x, y = blob->y;

  if (blob->drifts)
    {
      float inset = blob->relative ? MIN (radius, (float) MIN (stage->width, stage->height) / 2) : 0;

      goop_drift_get_position (&blob->drift, stage->time, &x, &y);
      x = inset + x * ((float) stage->width - 2 * inset);
      y = inset + y * ((float) stage->height - 2 * inset);
    }

  return (GoopShape){
    x, y,      x,
    y, radius, blob->has_color ? blob->color : goop_palette_pick (&stage->palette, blob->palette_index),
  };
}

guint
goop_blob_set_get_shapes (const GoopBlobSet *set, const GoopBlobStage *stage, GoopShape *shapes)
{
  guint count = 0;

  for (guint i = 0; i < set->blobs->len; i++)
    {
      const GoopBlob *blob = get_blob (set, i);

      if (blob->growth.value <= 0)
        continue;

      shapes[count] = goop_blob_get_shape (blob, stage);
      shapes[count++].radius *= (float) blob->growth.value;
    }

  return count;
}

void
goop_blob_drift_from (GoopBlob *blob, const GoopBlobStage *stage, double x, double y)
{
  blob->drifts = TRUE;
  goop_drift_init (&blob->drift, blob->id, x / MAX (stage->width, 1), y / MAX (stage->height, 1),
                   stage->time);
}

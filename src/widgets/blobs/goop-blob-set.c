/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-blob-set.h"

#include "goop-drift.h"
#include "goop-spring.h"

#include <stdlib.h>

static constexpr int GROWTH_STIFFNESS = 160;
static constexpr double SWELLING_DAMPING = 0.45;
static constexpr int MELTING_DAMPING = 1;
static constexpr double GROWTH_TOLERANCE = 0.001;

typedef struct
{
  guint id;
  guint palette_index;
  bool has_color; /* or else it takes the palette's */
  GoopColor color;

  float radius;
  GoopSpring growth; /* from 0 to 1; a target of 0 means that it has been removed */

  bool drifts;
  GoopDrift drift;
  float x, y; /* where it stays if it does not drift */
} Blob;

struct _GoopBlobSet
{
  GArray *blobs; /* in order of id, which is also the order of drawing */
  guint last_id;
  guint n_removed;
  guint n_gone; /* those of the removed that need not melt first */
  bool growing;
  bool keeps_inside;
};

static Blob *
get_blob (const GoopBlobSet *self, guint index)
{
  return &g_array_index (self->blobs, Blob, index);
}

static bool
is_removed (const Blob *blob)
{
  return blob->growth.target == 0;
}

/* Drops those that have melted away, all in one pass. */
static void
sweep (GoopBlobSet *self)
{
  guint kept = 0;

  for (guint i = 0; i < self->blobs->len; i++)
    {
      if (is_removed (get_blob (self, i)) && get_blob (self, i)->growth.value <= 0)
        self->n_removed--;
      else
        *get_blob (self, kept++) = *get_blob (self, i);
    }

  g_array_set_size (self->blobs, kept);
  self->n_gone = 0;
}

static void
remove_blob (GoopBlobSet *self, Blob *blob, bool animate)
{
  blob->growth = (GoopSpring){ .value = animate ? blob->growth.value : 0 };
  self->n_removed++;
  self->n_gone += blob->growth.value <= 0;
  self->growing = true;
}

static int
compare_ids (gconstpointer id, gconstpointer blob)
{
  guint wanted = *(const guint *) id;
  guint found = ((const Blob *) blob)->id;

  return (wanted > found) - (wanted < found);
}

/* NULL if it has been removed. */
static Blob *
find_blob (const GoopBlobSet *self, guint id)
{
  Blob *blob = NULL;

  if (self->blobs->len > 0)
    blob = bsearch (&id, self->blobs->data, self->blobs->len, sizeof (Blob), compare_ids);

  return blob && !is_removed (blob) ? blob : NULL;
}

static GoopShape
get_shape (const GoopBlobSet *self, const Blob *blob, const GoopBlobView *view, float radius)
{
  GoopColor color = blob->has_color ? blob->color : goop_palette_pick (view->palette, blob->palette_index);
  float x = blob->x, y = blob->y;

  if (blob->drifts)
    {
      float inset = self->keeps_inside ? MIN (radius, (float) MIN (view->width, view->height) / 2) : 0;

      goop_drift_get_position (&blob->drift, view->time, &x, &y);
      x = inset + x * ((float) view->width - 2 * inset);
      y = inset + y * ((float) view->height - 2 * inset);
    }

  return (GoopShape){ x, y, x, y, radius, color };
}

GoopBlobSet *
goop_blob_set_new (bool keeps_inside)
{
  GoopBlobSet *self = g_new0 (GoopBlobSet, 1);

  self->blobs = g_array_new (FALSE, FALSE, sizeof (Blob));
  self->keeps_inside = keeps_inside;
  return self;
}

void
goop_blob_set_free (GoopBlobSet *self)
{
  g_array_unref (self->blobs);
  g_free (self);
}

guint
goop_blob_set_get_count (const GoopBlobSet *self)
{
  return self->blobs->len - self->n_removed;
}

guint
goop_blob_set_get_max_shapes (const GoopBlobSet *self)
{
  return self->blobs->len;
}

guint
goop_blob_set_get_last_id (const GoopBlobSet *self)
{
  return self->last_id;
}

guint
goop_blob_set_add (GoopBlobSet *self, double x, double y, double radius, guint palette_index, bool animate)
{
  Blob blob = {
    .id = ++self->last_id,
    .palette_index = palette_index,
    .radius = (float) radius,
    .growth = { .value = animate ? 0 : 1, .target = 1 },
    .x = (float) x,
    .y = (float) y,
  };

  /* Out of sight no frame comes to do this. Waiting for half keeps the cost of each removal constant. */
  if (self->n_gone > self->blobs->len / 2)
    sweep (self);

  self->growing |= animate;
  g_array_append_val (self->blobs, blob);
  return blob.id;
}

bool
goop_blob_set_contains (const GoopBlobSet *self, guint id)
{
  return find_blob (self, id) != NULL;
}

bool
goop_blob_set_move (GoopBlobSet *self, guint id, const GoopBlobView *view, double x, double y)
{
  Blob *blob = find_blob (self, id);

  if (!blob)
    return false;

  blob->x = (float) x;
  blob->y = (float) y;
  if (blob->drifts)
    goop_drift_init (&blob->drift, id, x / MAX (view->width, 1), y / MAX (view->height, 1), view->time);

  return true;
}

bool
goop_blob_set_resize (GoopBlobSet *self, guint id, double radius)
{
  Blob *blob = find_blob (self, id);

  if (blob)
    blob->radius = (float) radius;

  return blob != NULL;
}

bool
goop_blob_set_recolor (GoopBlobSet *self, guint id, const GdkRGBA *color)
{
  Blob *blob = find_blob (self, id);

  if (!blob)
    return false;

  blob->has_color = color != NULL;
  if (color)
    blob->color = goop_color_from_rgba (color);

  return true;
}

bool
goop_blob_set_remove (GoopBlobSet *self, guint id, bool animate)
{
  Blob *blob = find_blob (self, id);

  if (blob)
    remove_blob (self, blob, animate);

  return blob != NULL;
}

bool
goop_blob_set_get_shape (const GoopBlobSet *self, guint id, const GoopBlobView *view, GoopShape *shape)
{
  const Blob *blob = find_blob (self, id);

  *shape = blob ? get_shape (self, blob, view, blob->radius) : (GoopShape){};
  return blob != NULL;
}

void
goop_blob_set_start_drift (GoopBlobSet *self, guint id, guint seed, double x, double y, double time)
{
  Blob *blob = find_blob (self, id);

  g_return_if_fail (blob != NULL);

  blob->drifts = true;
  goop_drift_init (&blob->drift, seed, x, y, time);
}

void
goop_blob_set_truncate (GoopBlobSet *self, guint count, bool animate)
{
  for (guint i = self->blobs->len; i > 0 && goop_blob_set_get_count (self) > count; i--)
    if (!is_removed (get_blob (self, i - 1)))
      remove_blob (self, get_blob (self, i - 1), animate);
}

bool
goop_blob_set_grow (GoopBlobSet *self, double seconds)
{
  if (!self->growing)
    return false;

  self->growing = false;

  for (guint i = 0; i < self->blobs->len; i++)
    {
      GoopSpring *growth = &get_blob (self, i)->growth;
      double damping = growth->target > 0 ? SWELLING_DAMPING : MELTING_DAMPING;

      self->growing |= goop_spring_move (growth, GROWTH_STIFFNESS, damping, GROWTH_TOLERANCE, seconds);
    }

  if (self->n_removed > 0)
    sweep (self);

  return self->growing;
}

guint
goop_blob_set_get_shapes (const GoopBlobSet *self,
                          const GoopBlobView *view,
                          double scale,
                          double min_radius,
                          GoopShape *shapes)
{
  guint count = 0;

  for (guint i = 0; i < self->blobs->len; i++)
    {
      const Blob *blob = get_blob (self, i);

      if (blob->growth.value <= 0)
        continue;

      shapes[count] = get_shape (self, blob, view, (float) MAX (blob->radius * scale, min_radius));
      shapes[count++].radius *= (float) blob->growth.value;
    }

  return count;
}

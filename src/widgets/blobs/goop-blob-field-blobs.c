/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The methods of GoopBlobField by which an application adds, moves and removes blobs. */

#include "goop-blob-field-private.h"

#include <math.h>

/* Far outside any window, and still exact to a tenth of a pixel in a float. */
static constexpr double MAX_COORDINATE = 1e6;

/**
 * goop_blob_field_add_blob:
 * @self: a field
 * @x: the centre's distance from the left edge, within a million pixels
 * @y: the centre's distance from the top edge, likewise
 * @radius: its radius before the filter shrinks it, up to 10,000; see [method@Filter.get_source_radius]
 * @color: (nullable): its colour, or `NULL` for the next of [property@BlobField:colors]
 *
 * Adds a blob that stays where it is put. A field holds up to 100,000 of them.
 *
 * Returns: the blob's id, which is never 0
 */
guint
goop_blob_field_add_blob (GoopBlobField *self, double x, double y, double radius, const GdkRGBA *color)
{
  GoopBlob blob;

  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), 0);
  g_return_val_if_fail (fabs (x) <= MAX_COORDINATE && fabs (y) <= MAX_COORDINATE, 0);
  g_return_val_if_fail (radius >= 0 && radius <= MAX_RADIUS, 0);
  g_return_val_if_fail (!color || isfinite (color->red + color->green + color->blue + color->alpha), 0);
  g_return_val_if_fail (goop_blob_field_get_n_blobs (self) < MAX_BLOBS, 0);

  blob = (GoopBlob){ .x = (float) x, .y = (float) y, .radius = (float) radius, .has_color = color != NULL };
  blob.palette_index = self->scene.blobs.last_id;
  if (color)
    blob.color = goop_color_from_rgba (color);

  goop_player_wake (self->player);
  return goop_blob_set_add (&self->scene.blobs, &blob, goop_player_is_seen (self->player));
}

/**
 * goop_blob_field_move_blob:
 * @self: a field
 * @id: a blob that was added or dropped
 * @x: the centre's distance from the left edge, within a million pixels
 * @y: the centre's distance from the top edge, likewise
 *
 * Moves a blob at once. One that the user dropped drifts on from there.
 *
 * Returns: whether there is such a blob
 */
gboolean
goop_blob_field_move_blob (GoopBlobField *self, guint id, double x, double y)
{
  GoopBlob *blob;

  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), FALSE);
  g_return_val_if_fail (fabs (x) <= MAX_COORDINATE && fabs (y) <= MAX_COORDINATE, FALSE);

  blob = goop_blob_set_find (&self->scene.blobs, id);
  if (!blob)
    return FALSE;

  blob->x = (float) x;
  blob->y = (float) y;
  if (blob->drifts)
    goop_blob_drift_from (blob, &self->scene.stage, x, y);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  return TRUE;
}

/**
 * goop_blob_field_get_blob:
 * @self: a field
 * @id: a blob that was added or dropped
 * @x: (out) (optional): the centre's distance from the left edge
 * @y: (out) (optional): the centre's distance from the top edge
 * @radius: (out) (optional): its radius
 *
 * Finds where a blob is now.
 *
 * Returns: whether there is such a blob
 */
gboolean
goop_blob_field_get_blob (GoopBlobField *self, guint id, double *x, double *y, double *radius)
{
  GoopShape shape = { 0 };
  GoopBlob *blob;

  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), FALSE);

  blob = goop_blob_set_find (&self->scene.blobs, id);
  if (blob)
    shape = goop_blob_get_shape (blob, &self->scene.stage);

  if (x)
    *x = shape.start_x;
  if (y)
    *y = shape.start_y;
  if (radius)
    *radius = shape.radius;

  return blob != NULL;
}

/**
 * goop_blob_field_remove_blob:
 * @self: a field
 * @id: a blob that was added or dropped
 *
 * Lets a blob melt away.
 *
 * Returns: whether there was such a blob
 */
gboolean
goop_blob_field_remove_blob (GoopBlobField *self, guint id)
{
  GoopBlob *blob;

  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), FALSE);

  blob = goop_blob_set_find (&self->scene.blobs, id);
  if (!blob)
    return FALSE;

  goop_blob_set_remove (&self->scene.blobs, blob, goop_player_is_seen (self->player));
  goop_player_wake (self->player);
  return TRUE;
}

/**
 * goop_blob_field_remove_all:
 * @self: a field
 *
 * Lets every blob that was added or dropped melt away. The drifters stay.
 */
void
goop_blob_field_remove_all (GoopBlobField *self)
{
  g_return_if_fail (GOOP_IS_BLOB_FIELD (self));

  goop_blob_set_truncate (&self->scene.blobs, 0, goop_player_is_seen (self->player));
  goop_player_wake (self->player);
}

/**
 * goop_blob_field_get_n_blobs:
 * @self: a field
 *
 * Counts the blobs that were added or dropped, and are still there.
 *
 * Returns: their number
 */
guint
goop_blob_field_get_n_blobs (GoopBlobField *self)
{
  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), 0);

  return goop_blob_set_get_count (&self->scene.blobs);
}

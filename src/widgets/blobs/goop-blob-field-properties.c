/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The properties of GoopBlobField, with their getters and setters. */

#include "goop-blob-field-private.h"
#include "goop-property.h"
#include "goop-shared-object.h"

static constexpr int MAX_SPEED = 100;

enum
{
  PROP_FILTER = 1,
  PROP_PAUSED,
  PROP_INTERACTIVE,
  PROP_N_DRIFTERS,
  PROP_DRIFTER_RADIUS,
  PROP_SPEED,
  PROP_COLORS,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static const char *const default_colors[] = { "#ff4f9a", "#ffb834", "#22c7f2", "#a259ff", "#ff7452", NULL };

static void
notify (GoopBlobField *self, guint property)
{
  goop_player_wake (self->player);
  g_object_notify_by_pspec (G_OBJECT (self), props[property]);
}

static void
goop_blob_field_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GoopBlobField *self = GOOP_BLOB_FIELD (object);

  switch (id)
    {
    case PROP_FILTER:
      g_value_set_object (value, self->filter);
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, goop_blob_field_get_paused (self));
      break;
    case PROP_INTERACTIVE:
      g_value_set_boolean (value, goop_blob_field_get_interactive (self));
      break;
    case PROP_N_DRIFTERS:
      g_value_set_uint (value, goop_blob_field_get_n_drifters (self));
      break;
    case PROP_DRIFTER_RADIUS:
      g_value_set_double (value, self->scene.drifter_radius);
      break;
    case PROP_SPEED:
      g_value_set_double (value, self->speed);
      break;
    case PROP_COLORS:
      g_value_set_boxed (value, self->scene.stage.palette.names);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_blob_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GoopBlobField *self = GOOP_BLOB_FIELD (object);

  switch (id)
    {
    case PROP_FILTER:
      goop_blob_field_set_filter (self, g_value_get_object (value));
      break;
    case PROP_PAUSED:
      goop_blob_field_set_paused (self, g_value_get_boolean (value));
      break;
    case PROP_INTERACTIVE:
      goop_blob_field_set_interactive (self, g_value_get_boolean (value));
      break;
    case PROP_N_DRIFTERS:
      goop_blob_field_set_n_drifters (self, g_value_get_uint (value));
      break;
    case PROP_DRIFTER_RADIUS:
      goop_blob_field_set_drifter_radius (self, g_value_get_double (value));
      break;
    case PROP_SPEED:
      goop_blob_field_set_speed (self, g_value_get_double (value));
      break;
    case PROP_COLORS:
      goop_blob_field_set_colors (self, g_value_get_boxed (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

void
goop_blob_field_install_properties (GObjectClass *object_class)
{
  const GParamFlags flags = GOOP_PARAM_FLAGS;

  object_class->get_property = goop_blob_field_get_property;
  object_class->set_property = goop_blob_field_set_property;

  /**
   * GoopBlobField:filter:
   *
   * What melts the blobs together. The field's own has the composite `none`, so that colours blend.
   */
  props[PROP_FILTER] = g_param_spec_object ("filter", NULL, NULL, GOOP_TYPE_FILTER, flags);

  /**
   * GoopBlobField:paused:
   *
   * Whether the drift holds still. The user can go on steering and dropping blobs.
   */
  props[PROP_PAUSED] = goop_player_create_paused_property ();

  /**
   * GoopBlobField:interactive:
   *
   * Whether the field takes input, and shows the steered blob and the “Move” button.
   */
  props[PROP_INTERACTIVE] = g_param_spec_boolean ("interactive", NULL, NULL, TRUE, flags);

  /**
   * GoopBlobField:n-drifters:
   *
   * How many drifting blobs the field brings itself.
   */
  props[PROP_N_DRIFTERS] =
      g_param_spec_uint ("n-drifters", NULL, NULL, 0, MAX_BLOBS, DEFAULT_DRIFTERS, flags);

  /**
   * GoopBlobField:drifter-radius:
   *
   * The drifters' average radius in pixels, or -1 to suit their number and the field's size.
   */
  props[PROP_DRIFTER_RADIUS] = g_param_spec_double ("drifter-radius", NULL, NULL, -1, MAX_RADIUS, -1, flags);

  /**
   * GoopBlobField:speed:
   *
   * How fast blobs drift, as a multiple of the usual pace.
   */
  props[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, 0, MAX_SPEED, 1, flags);

  /**
   * GoopBlobField:colors:
   *
   * The colours that blobs take in turn, as [method@Gdk.RGBA.parse] reads them. In a UI file each has a line.
   *
   * With none, they have the widget's CSS `color`.
   */
  props[PROP_COLORS] = g_param_spec_boxed ("colors", NULL, NULL, G_TYPE_STRV, flags);

  g_object_class_install_properties (object_class, N_PROPS, props);
}

/**
 * goop_blob_field_get_filter:
 * @self: a field
 *
 * Gets what melts the blobs together.
 *
 * Returns: (transfer none): the filter
 */
GoopFilter *
goop_blob_field_get_filter (GoopBlobField *self)
{
  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), NULL);

  return self->filter;
}

/**
 * goop_blob_field_set_filter:
 * @self: a field
 * @filter: (nullable): a filter, or `NULL` for a new one with the field's defaults
 *
 * Sets what melts the blobs together. Several widgets can share a filter.
 */
void
goop_blob_field_set_filter (GoopBlobField *self, GoopFilter *filter)
{
  g_autoptr (GoopFilter) own = NULL;

  g_return_if_fail (GOOP_IS_BLOB_FIELD (self));
  g_return_if_fail (!filter || GOOP_IS_FILTER (filter));

  if (!filter)
    own = g_object_new (GOOP_TYPE_FILTER, "composite", GOOP_COMPOSITE_NONE, NULL);

  if (goop_shared_object_set (&self->filter, filter ? filter : own, G_CALLBACK (gtk_widget_queue_draw), self))
    notify (self, PROP_FILTER);
}

/**
 * goop_blob_field_get_paused:
 * @self: a field
 *
 * Gets whether the drift holds still.
 *
 * Returns: whether it is paused
 */
gboolean
goop_blob_field_get_paused (GoopBlobField *self)
{
  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), FALSE);

  return goop_player_get_paused (self->player);
}

/**
 * goop_blob_field_set_paused:
 * @self: a field
 * @paused: whether to hold still
 *
 * Stops or resumes the drift.
 */
void
goop_blob_field_set_paused (GoopBlobField *self, gboolean paused)
{
  g_return_if_fail (GOOP_IS_BLOB_FIELD (self));

  goop_player_set_paused (self->player, paused);
}

/**
 * goop_blob_field_get_interactive:
 * @self: a field
 *
 * Gets whether the user can steer and drop blobs.
 *
 * Returns: whether it takes input
 */
gboolean
goop_blob_field_get_interactive (GoopBlobField *self)
{
  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), FALSE);

  return goop_steering_get_enabled (self->steering);
}

/**
 * goop_blob_field_set_interactive:
 * @self: a field
 * @interactive: whether to take input
 *
 * Sets whether the user can steer and drop blobs. Turn it off for a background.
 */
void
goop_blob_field_set_interactive (GoopBlobField *self, gboolean interactive)
{
  g_return_if_fail (GOOP_IS_BLOB_FIELD (self));

  if (goop_steering_get_enabled (self->steering) == !!interactive)
    return;

  goop_steering_set_enabled (self->steering, interactive);
  notify (self, PROP_INTERACTIVE);
}

/**
 * goop_blob_field_get_n_drifters:
 * @self: a field
 *
 * Gets how many drifting blobs the field brings itself.
 *
 * Returns: their number
 */
guint
goop_blob_field_get_n_drifters (GoopBlobField *self)
{
  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), 0);

  return goop_blob_set_get_count (&self->scene.drifters);
}

/**
 * goop_blob_field_set_n_drifters:
 * @self: a field
 * @n_drifters: their number, up to 100,000
 *
 * Sets how many drifting blobs the field brings itself.
 */
void
goop_blob_field_set_n_drifters (GoopBlobField *self, guint n_drifters)
{
  g_return_if_fail (GOOP_IS_BLOB_FIELD (self));
  g_return_if_fail (n_drifters <= MAX_BLOBS);

  if (goop_blob_field_get_n_drifters (self) == n_drifters)
    return;

  goop_blob_scene_set_n_drifters (&self->scene, n_drifters, goop_player_is_seen (self->player));
  notify (self, PROP_N_DRIFTERS);
}

/**
 * goop_blob_field_get_drifter_radius:
 * @self: a field
 *
 * Gets the drifters' average radius.
 *
 * Returns: the radius in pixels, or -1 if it is automatic
 */
double
goop_blob_field_get_drifter_radius (GoopBlobField *self)
{
  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), -1);

  return self->scene.drifter_radius;
}

/**
 * goop_blob_field_set_drifter_radius:
 * @self: a field
 * @drifter_radius: up to 10,000 pixels, or -1 to suit their number and the field's size
 *
 * Sets the drifters' average radius.
 */
void
goop_blob_field_set_drifter_radius (GoopBlobField *self, double drifter_radius)
{
  g_return_if_fail (GOOP_IS_BLOB_FIELD (self));

  if (goop_property_store_double (props[PROP_DRIFTER_RADIUS], &self->scene.drifter_radius, drifter_radius))
    notify (self, PROP_DRIFTER_RADIUS);
}

/**
 * goop_blob_field_get_speed:
 * @self: a field
 *
 * Gets how fast blobs drift.
 *
 * Returns: a multiple of the usual pace
 */
double
goop_blob_field_get_speed (GoopBlobField *self)
{
  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), 1);

  return self->speed;
}

/**
 * goop_blob_field_set_speed:
 * @self: a field
 * @speed: a multiple of the usual pace, from 0 to 100
 *
 * Sets how fast blobs drift.
 */
void
goop_blob_field_set_speed (GoopBlobField *self, double speed)
{
  g_return_if_fail (GOOP_IS_BLOB_FIELD (self));

  if (goop_property_store_double (props[PROP_SPEED], &self->speed, speed))
    notify (self, PROP_SPEED);
}

/**
 * goop_blob_field_get_colors:
 * @self: a field
 *
 * Gets the colours that blobs take in turn.
 *
 * Returns: (transfer none) (array zero-terminated=1): the colours
 */
const char *const *
goop_blob_field_get_colors (GoopBlobField *self)
{
  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), NULL);

  return (const char *const *) self->scene.stage.palette.names;
}

/**
 * goop_blob_field_set_colors:
 * @self: a field
 * @colors: (nullable) (array zero-terminated=1): colours such as `#ff4f9a`, or `NULL` for the defaults
 *
 * Sets the colours that blobs take in turn. Blank entries and the spaces around a colour are ignored.
 */
void
goop_blob_field_set_colors (GoopBlobField *self, const char *const *colors)
{
  g_return_if_fail (GOOP_IS_BLOB_FIELD (self));

  if (goop_palette_set (&self->scene.stage.palette, colors ? colors : default_colors))
    notify (self, PROP_COLORS);
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The properties of GoopMetaballs, with their getters and setters. */

#include "goop-metaballs-private.h"
#include "goop-property.h"
#include "goop-shared-object.h"

static const char *const default_colors[] = {
  "#22c7b8", "#2fa4f2", "#5b6cf5", "#a659f0", "#f2509e", "#ff7a5c", "#ffb838", NULL,
};

enum
{
  PROP_RENDERER = 1,
  PROP_COLORS,
  PROP_SPEED,
  PROP_PAUSED,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
notify (GoopMetaballs *self, guint property)
{
  goop_metaballs_invalidate (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
goop_metaballs_get_property (GObject *object, guint property_id, GValue *value, GParamSpec *pspec)
{
  GoopMetaballs *self = GOOP_METABALLS (object);

  switch (property_id)
    {
    case PROP_RENDERER:
      g_value_set_object (value, self->renderer);
      break;
    case PROP_COLORS:
      g_value_set_boxed (value, self->palette.names);
      break;
    case PROP_SPEED:
      g_value_set_double (value, self->speed);
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, goop_metaballs_get_paused (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, property_id, pspec);
    }
}

static void
goop_metaballs_set_property (GObject *object, guint property_id, const GValue *value, GParamSpec *pspec)
{
  GoopMetaballs *self = GOOP_METABALLS (object);

  switch (property_id)
    {
    case PROP_RENDERER:
      goop_metaballs_set_renderer (self, g_value_get_object (value));
      break;
    case PROP_COLORS:
      goop_metaballs_set_colors (self, g_value_get_boxed (value));
      break;
    case PROP_SPEED:
      goop_metaballs_set_speed (self, g_value_get_double (value));
      break;
    case PROP_PAUSED:
      goop_metaballs_set_paused (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, property_id, pspec);
    }
}

void
goop_metaballs_install_properties (GObjectClass *object_class)
{
  const GParamFlags flags = GOOP_PARAM_FLAGS;

  object_class->get_property = goop_metaballs_get_property;
  object_class->set_property = goop_metaballs_set_property;

  /**
   * GoopMetaballs:renderer:
   *
   * The kernel and the style. The widget redraws when they change.
   *
   * At first it is one of the widget's own, which draws bands.
   */
  properties[PROP_RENDERER] =
      g_param_spec_object ("renderer", NULL, NULL, GOOP_TYPE_METABALL_RENDERER, flags);

  /**
   * GoopMetaballs:colors:
   *
   * The palette, as colours that [method@Gdk.RGBA.parse] reads.
   *
   * Balls with no colour of their own take these in turn. With an empty palette
   * they have the widget's CSS `color`. In a UI file, write one on each line.
   */
  properties[PROP_COLORS] = g_param_spec_boxed ("colors", NULL, NULL, G_TYPE_STRV, flags);

  /**
   * GoopMetaballs:speed:
   *
   * How fast the balls move. 1 is calm enough to read over.
   */
  properties[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, 0, 20, 1, flags);

  /**
   * GoopMetaballs:paused:
   *
   * Whether the balls hold still where they are.
   */
  properties[PROP_PAUSED] = goop_player_create_paused_property ();

  g_object_class_install_properties (object_class, N_PROPS, properties);
}

/**
 * goop_metaballs_get_renderer:
 * @self: a metaballs widget
 *
 * Gets the renderer, whose properties set the kernel and the style.
 *
 * Returns: (transfer none): the renderer
 */
GoopMetaballRenderer *
goop_metaballs_get_renderer (GoopMetaballs *self)
{
  g_return_val_if_fail (GOOP_IS_METABALLS (self), NULL);

  return self->renderer;
}

/**
 * goop_metaballs_set_renderer:
 * @self: a metaballs widget
 * @renderer: (nullable): a renderer, which other widgets may share, or `NULL` for a new one that draws bands
 *
 * Sets the renderer.
 */
void
goop_metaballs_set_renderer (GoopMetaballs *self, GoopMetaballRenderer *renderer)
{
  g_return_if_fail (GOOP_IS_METABALLS (self));
  g_return_if_fail (renderer == NULL || GOOP_IS_METABALL_RENDERER (renderer));

  g_autoptr (GoopMetaballRenderer) own =
      renderer ? NULL : g_object_new (GOOP_TYPE_METABALL_RENDERER, "style", GOOP_METABALL_STYLE_BANDS, NULL);

  if (goop_shared_object_set (&self->renderer, renderer ? renderer : own,
                              G_CALLBACK (goop_metaballs_invalidate), self))
    notify (self, PROP_RENDERER);
}

/**
 * goop_metaballs_get_colors:
 * @self: a metaballs widget
 *
 * Gets the palette.
 *
 * Returns: (transfer none) (array zero-terminated=1): the colours
 */
const char *const *
goop_metaballs_get_colors (GoopMetaballs *self)
{
  g_return_val_if_fail (GOOP_IS_METABALLS (self), NULL);

  return (const char *const *) self->palette.names;
}

/**
 * goop_metaballs_set_colors:
 * @self: a metaballs widget
 * @colors: (nullable) (array zero-terminated=1): colours such as `#ff7a5c`, or `NULL` for the default ones
 *
 * Sets the palette. Blank entries and the spaces around a colour are ignored.
 */
void
goop_metaballs_set_colors (GoopMetaballs *self, const char *const *colors)
{
  g_return_if_fail (GOOP_IS_METABALLS (self));

  if (goop_palette_set (&self->palette, colors ? colors : default_colors))
    notify (self, PROP_COLORS);
}

/**
 * goop_metaballs_get_speed:
 * @self: a metaballs widget
 *
 * Gets how fast the balls move.
 *
 * Returns: the speed
 */
double
goop_metaballs_get_speed (GoopMetaballs *self)
{
  g_return_val_if_fail (GOOP_IS_METABALLS (self), 0);

  return self->speed;
}

/**
 * goop_metaballs_set_speed:
 * @self: a metaballs widget
 * @speed: the speed, from 0 to 20
 *
 * Sets how fast the balls move.
 */
void
goop_metaballs_set_speed (GoopMetaballs *self, double speed)
{
  g_return_if_fail (GOOP_IS_METABALLS (self));

  if (goop_property_store_double (properties[PROP_SPEED], &self->speed, speed))
    notify (self, PROP_SPEED);
}

/**
 * goop_metaballs_get_paused:
 * @self: a metaballs widget
 *
 * Gets whether the balls hold still.
 *
 * Returns: whether the widget is paused
 */
gboolean
goop_metaballs_get_paused (GoopMetaballs *self)
{
  g_return_val_if_fail (GOOP_IS_METABALLS (self), FALSE);

  return goop_player_get_paused (self->player);
}

/**
 * goop_metaballs_set_paused:
 * @self: a metaballs widget
 * @paused: whether to pause
 *
 * Holds the balls still where they are, or lets them go on.
 */
void
goop_metaballs_set_paused (GoopMetaballs *self, gboolean paused)
{
  g_return_if_fail (GOOP_IS_METABALLS (self));

  goop_player_set_paused (self->player, paused);
}

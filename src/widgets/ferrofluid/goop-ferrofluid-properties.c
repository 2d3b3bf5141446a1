/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-ferrofluid-private.h"

#include "goop-pitch.h"
#include "goop-property.h"

#include <math.h>

static constexpr int MIN_PARTICLES = 100;
static constexpr int MAX_PARTICLES = 10000;
static constexpr int DEFAULT_PARTICLES = 500;

enum
{
  PROP_PAUSED = 1,
  PROP_PARTICLE_COUNT,
  PROP_MAGNET_X,
  PROP_MAGNET_Y,
  PROP_STRENGTH,
  PROP_EXCITEMENT,
  PROP_STAGE,
  PROP_SHADING,
  PROP_ERROR,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
change (GoopFerrofluid *self, int property)
{
  goop_ferrofluid_update_pool (self);

  /* Sound may go on for hours, and must not keep a still widget awake. */
  if (property != PROP_EXCITEMENT || !goop_player_is_still (self->player))
    goop_player_wake (self->player);

  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
goop_ferrofluid_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (object);

  switch (id)
    {
    case PROP_PAUSED:
      g_value_set_boolean (value, goop_ferrofluid_get_paused (self));
      break;
    case PROP_PARTICLE_COUNT:
      g_value_set_uint (value, goop_ferrofluid_get_particle_count (self));
      break;
    case PROP_MAGNET_X:
      g_value_set_double (value, goop_ferrofluid_get_magnet_x (self));
      break;
    case PROP_MAGNET_Y:
      g_value_set_double (value, goop_ferrofluid_get_magnet_y (self));
      break;
    case PROP_STRENGTH:
      g_value_set_double (value, goop_ferrofluid_get_strength (self));
      break;
    case PROP_EXCITEMENT:
      g_value_set_double (value, goop_ferrofluid_get_excitement (self));
      break;
    case PROP_STAGE:
      g_value_set_enum (value, goop_ferrofluid_get_stage (self));
      break;
    case PROP_SHADING:
      g_value_set_flags (value, goop_ferrofluid_get_shading (self));
      break;
    case PROP_ERROR:
      g_value_set_boxed (value, goop_ferrofluid_get_error (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_ferrofluid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (object);

  switch (id)
    {
    case PROP_PAUSED:
      goop_ferrofluid_set_paused (self, g_value_get_boolean (value));
      break;
    case PROP_PARTICLE_COUNT:
      goop_ferrofluid_set_particle_count (self, g_value_get_uint (value));
      break;
    case PROP_MAGNET_X:
      goop_ferrofluid_set_magnet_x (self, g_value_get_double (value));
      break;
    case PROP_MAGNET_Y:
      goop_ferrofluid_set_magnet_y (self, g_value_get_double (value));
      break;
    case PROP_STRENGTH:
      goop_ferrofluid_set_strength (self, g_value_get_double (value));
      break;
    case PROP_EXCITEMENT:
      goop_ferrofluid_set_excitement (self, g_value_get_double (value));
      break;
    case PROP_STAGE:
      goop_ferrofluid_set_stage (self, g_value_get_enum (value));
      break;
    case PROP_SHADING:
      goop_ferrofluid_set_shading (self, g_value_get_flags (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

void
goop_ferrofluid_install_properties (GObjectClass *object_class)
{
  const GParamFlags flags = GOOP_PARAM_FLAGS | G_PARAM_CONSTRUCT;

  object_class->get_property = goop_ferrofluid_get_property;
  object_class->set_property = goop_ferrofluid_set_property;

  /**
   * GoopFerrofluid:paused:
   *
   * Whether the particles and the excitement hold still. The spikes still rise where the magnet is moved.
   */
  properties[PROP_PAUSED] = goop_player_create_paused_property ();

  /**
   * GoopFerrofluid:particle-count:
   *
   * How many particles fill the dish. Each can become a spike, so fewer make larger spikes.
   */
  properties[PROP_PARTICLE_COUNT] = g_param_spec_uint ("particle-count", NULL, NULL, MIN_PARTICLES,
                                                       MAX_PARTICLES, DEFAULT_PARTICLES, flags);

  /**
   * GoopFerrofluid:magnet-x:
   *
   * How far the magnet is to the right of the dish's centre, in radii. The user's steering sets it too.
   */
  properties[PROP_MAGNET_X] = g_param_spec_double ("magnet-x", NULL, NULL, -1, 1, 0, flags);

  /**
   * GoopFerrofluid:magnet-y:
   *
   * How far the magnet is behind the dish's centre, in radii. The user's steering sets it too.
   */
  properties[PROP_MAGNET_Y] = g_param_spec_double ("magnet-y", NULL, NULL, -1, 1, 0, flags);

  /**
   * GoopFerrofluid:strength:
   *
   * The strength of the magnet. At 0 a calm pool is a flat mirror.
   */
  properties[PROP_STRENGTH] = g_param_spec_double ("strength", NULL, NULL, 0, 1, 1, flags);

  /**
   * GoopFerrofluid:excitement:
   *
   * How much the whole pool bristles and ripples. The liquid eases towards a new value.
   */
  properties[PROP_EXCITEMENT] = g_param_spec_double ("excitement", NULL, NULL, 0, 1, 0, flags);

  /**
   * GoopFerrofluid:stage:
   *
   * The finished picture, or a step on the way to it.
   */
  properties[PROP_STAGE] = g_param_spec_enum ("stage", NULL, NULL, GOOP_TYPE_FERROFLUID_STAGE,
                                              GOOP_FERROFLUID_STAGE_SHADED, flags);

  /**
   * GoopFerrofluid:shading:
   *
   * The terms that light the finished picture.
   */
  properties[PROP_SHADING] = g_param_spec_flags ("shading", NULL, NULL, GOOP_TYPE_FERROFLUID_SHADING,
                                                 GOOP_FERROFLUID_SHADING_ALL, flags);

  /**
   * GoopFerrofluid:error:
   *
   * Why a message is shown in place of the liquid: a [error@Gdk.GLError], or a lack of memory.
   */
  properties[PROP_ERROR] =
      g_param_spec_boxed ("error", NULL, NULL, G_TYPE_ERROR, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);

  g_object_class_install_properties (object_class, N_PROPS, properties);
}

/**
 * goop_ferrofluid_get_paused:
 * @self: a ferrofluid
 *
 * Gets [property@Ferrofluid:paused].
 *
 * Returns: whether the liquid is paused
 */
gboolean
goop_ferrofluid_get_paused (GoopFerrofluid *self)
{
  g_return_val_if_fail (GOOP_IS_FERROFLUID (self), FALSE);

  return goop_player_get_paused (self->player);
}

/**
 * goop_ferrofluid_set_paused:
 * @self: a ferrofluid
 * @paused: whether the liquid is paused
 *
 * Sets [property@Ferrofluid:paused].
 */
void
goop_ferrofluid_set_paused (GoopFerrofluid *self, gboolean paused)
{
  g_return_if_fail (GOOP_IS_FERROFLUID (self));

  goop_player_set_paused (self->player, paused);
}

/**
 * goop_ferrofluid_get_particle_count:
 * @self: a ferrofluid
 *
 * Gets [property@Ferrofluid:particle-count].
 *
 * Returns: the number of particles
 */
guint
goop_ferrofluid_get_particle_count (GoopFerrofluid *self)
{
  g_return_val_if_fail (GOOP_IS_FERROFLUID (self), 0);

  return self->particle_count;
}

/**
 * goop_ferrofluid_set_particle_count:
 * @self: a ferrofluid
 * @particle_count: the number of particles, from 100 to 10000
 *
 * Sets [property@Ferrofluid:particle-count].
 */
void
goop_ferrofluid_set_particle_count (GoopFerrofluid *self, guint particle_count)
{
  g_return_if_fail (GOOP_IS_FERROFLUID (self));
  g_return_if_fail (particle_count >= MIN_PARTICLES && particle_count <= MAX_PARTICLES);

  if (self->particle_count == particle_count)
    return;

  if (!goop_pool_fill (self->pool, particle_count))
    {
      g_warning ("There is not enough memory for %u particles", particle_count);
      return;
    }

  self->particle_count = particle_count;
  change (self, PROP_PARTICLE_COUNT);
}

/**
 * goop_ferrofluid_get_magnet_x:
 * @self: a ferrofluid
 *
 * Gets [property@Ferrofluid:magnet-x].
 *
 * Returns: how far the magnet is to the right of the centre
 */
double
goop_ferrofluid_get_magnet_x (GoopFerrofluid *self)
{
  g_return_val_if_fail (GOOP_IS_FERROFLUID (self), 0);

  return self->magnet_x;
}

/**
 * goop_ferrofluid_set_magnet_x:
 * @self: a ferrofluid
 * @magnet_x: how far the magnet is to the right of the centre, from -1 to 1
 *
 * Sets [property@Ferrofluid:magnet-x].
 */
void
goop_ferrofluid_set_magnet_x (GoopFerrofluid *self, double magnet_x)
{
  g_return_if_fail (GOOP_IS_FERROFLUID (self));

  if (goop_property_store_double (properties[PROP_MAGNET_X], &self->magnet_x, magnet_x))
    change (self, PROP_MAGNET_X);
}

/**
 * goop_ferrofluid_get_magnet_y:
 * @self: a ferrofluid
 *
 * Gets [property@Ferrofluid:magnet-y].
 *
 * Returns: how far the magnet is behind the centre
 */
double
goop_ferrofluid_get_magnet_y (GoopFerrofluid *self)
{
  g_return_val_if_fail (GOOP_IS_FERROFLUID (self), 0);

  return self->magnet_y;
}

/**
 * goop_ferrofluid_set_magnet_y:
 * @self: a ferrofluid
 * @magnet_y: how far the magnet is behind the centre, from -1 to 1
 *
 * Sets [property@Ferrofluid:magnet-y].
 */
void
goop_ferrofluid_set_magnet_y (GoopFerrofluid *self, double magnet_y)
{
  g_return_if_fail (GOOP_IS_FERROFLUID (self));

  if (goop_property_store_double (properties[PROP_MAGNET_Y], &self->magnet_y, magnet_y))
    change (self, PROP_MAGNET_Y);
}

/**
 * goop_ferrofluid_get_strength:
 * @self: a ferrofluid
 *
 * Gets [property@Ferrofluid:strength].
 *
 * Returns: the strength of the magnet
 */
double
goop_ferrofluid_get_strength (GoopFerrofluid *self)
{
  g_return_val_if_fail (GOOP_IS_FERROFLUID (self), 0);

  return self->strength;
}

/**
 * goop_ferrofluid_set_strength:
 * @self: a ferrofluid
 * @strength: the strength of the magnet, from 0 to 1
 *
 * Sets [property@Ferrofluid:strength].
 */
void
goop_ferrofluid_set_strength (GoopFerrofluid *self, double strength)
{
  g_return_if_fail (GOOP_IS_FERROFLUID (self));

  if (goop_property_store_double (properties[PROP_STRENGTH], &self->strength, strength))
    change (self, PROP_STRENGTH);
}

/**
 * goop_ferrofluid_get_excitement:
 * @self: a ferrofluid
 *
 * Gets [property@Ferrofluid:excitement].
 *
 * Returns: how excited the liquid is
 */
double
goop_ferrofluid_get_excitement (GoopFerrofluid *self)
{
  g_return_val_if_fail (GOOP_IS_FERROFLUID (self), 0);

  return self->excitement;
}

/**
 * goop_ferrofluid_set_excitement:
 * @self: a ferrofluid
 * @excitement: how excited the liquid is, from 0 to 1
 *
 * Sets [property@Ferrofluid:excitement].
 */
void
goop_ferrofluid_set_excitement (GoopFerrofluid *self, double excitement)
{
  g_return_if_fail (GOOP_IS_FERROFLUID (self));

  if (goop_property_store_double (properties[PROP_EXCITEMENT], &self->excitement, excitement))
    change (self, PROP_EXCITEMENT);
}

/**
 * goop_ferrofluid_get_stage:
 * @self: a ferrofluid
 *
 * Gets [property@Ferrofluid:stage].
 *
 * Returns: the stage that is shown
 */
GoopFerrofluidStage
goop_ferrofluid_get_stage (GoopFerrofluid *self)
{
  g_return_val_if_fail (GOOP_IS_FERROFLUID (self), GOOP_FERROFLUID_STAGE_SHADED);

  return self->stage;
}

/**
 * goop_ferrofluid_set_stage:
 * @self: a ferrofluid
 * @stage: the stage that is shown
 *
 * Sets [property@Ferrofluid:stage].
 */
void
goop_ferrofluid_set_stage (GoopFerrofluid *self, GoopFerrofluidStage stage)
{
  g_return_if_fail (GOOP_IS_FERROFLUID (self));
  g_return_if_fail ((guint) stage <= GOOP_FERROFLUID_STAGE_SHADED);

  if (self->stage == stage)
    return;

  self->stage = stage;
  change (self, PROP_STAGE);
}

/**
 * goop_ferrofluid_get_shading:
 * @self: a ferrofluid
 *
 * Gets [property@Ferrofluid:shading].
 *
 * Returns: the terms that light the liquid
 */
GoopFerrofluidShading
goop_ferrofluid_get_shading (GoopFerrofluid *self)
{
  g_return_val_if_fail (GOOP_IS_FERROFLUID (self), GOOP_FERROFLUID_SHADING_NONE);

  return self->shading;
}

/**
 * goop_ferrofluid_set_shading:
 * @self: a ferrofluid
 * @shading: the terms that light the liquid
 *
 * Sets [property@Ferrofluid:shading].
 */
void
goop_ferrofluid_set_shading (GoopFerrofluid *self, GoopFerrofluidShading shading)
{
  g_return_if_fail (GOOP_IS_FERROFLUID (self));
  g_return_if_fail ((shading & ~GOOP_FERROFLUID_SHADING_ALL) == 0);

  if (self->shading == shading)
    return;

  self->shading = shading;
  change (self, PROP_SHADING);
}

/**
 * goop_ferrofluid_set_spectrum:
 * @self: a ferrofluid
 * @levels: (array length=n_levels) (nullable): decibels below full scale, at even steps of frequency from 0 Hz
 * @n_levels: the number of levels
 * @top_frequency: the frequency of the last level in hertz, which is half the sample rate for a whole FFT
 *
 * Sets [property@Ferrofluid:excitement] from the pitch of a sound.
 *
 * It is 0 at 110 Hz, and each octave adds a fifth. Silence and noise give 0. The levels that GStreamer's
 * `spectrum` element posts can be passed as they are; they should be at most 25 Hz apart.
 */
void
goop_ferrofluid_set_spectrum (GoopFerrofluid *self, const float *levels, gsize n_levels, double top_frequency)
{
  g_return_if_fail (GOOP_IS_FERROFLUID (self));
  g_return_if_fail (levels || n_levels == 0);
  g_return_if_fail (top_frequency > 0 && isfinite (top_frequency));

  goop_ferrofluid_set_excitement (self, goop_pitch_get_excitement (levels, n_levels, top_frequency));
}

/**
 * goop_ferrofluid_get_error:
 * @self: a ferrofluid
 *
 * Gets [property@Ferrofluid:error].
 *
 * Returns: (transfer none) (nullable): why the liquid cannot be shown
 */
const GError *
goop_ferrofluid_get_error (GoopFerrofluid *self)
{
  g_return_val_if_fail (GOOP_IS_FERROFLUID (self), NULL);

  return goop_pool_screen_get_error (self->screen);
}

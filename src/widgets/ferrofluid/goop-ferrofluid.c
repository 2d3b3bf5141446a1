/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-ferrofluid.h"

#include "goop-dish-camera.h"
#include "goop-i18n.h"
#include "goop-pitch.h"
#include "goop-player.h"
#include "goop-pool-screen.h"
#include "goop-steering.h"
#include "goop-workers.h"

#include <math.h>

/**
 * GoopFerrofluid:
 *
 * A dish of glossy black liquid, whose spikes rise, lean and crowd towards a magnet.
 *
 * ![A crown of black spikes in a white dish](images/ferrofluid.png)
 *
 * The pointer, a finger and the arrow keys move the magnet, and a press makes it stronger. Sound can excite the
 * liquid too: see [method@Ferrofluid.set_spectrum]. The dish is as large as fits, on a transparent background.
 *
 * ```xml
 * <object class="GoopFerrofluid">
 *   <property name="particle-count">300</property>
 *   <property name="shading">specular|environment|fresnel</property>
 * </object>
 * ```
 *
 * It needs OpenGL 3.3 or OpenGL ES 3.0. Without them it shows a message, and sets [property@Ferrofluid:error].
 *
 * ## CSS nodes
 *
 * ```
 * goopferrofluid
 * ├── widget
 * ├── label.goop-message
 * ╰── button.goop-move
 * ```
 *
 * ## Keys
 *
 * On the Move button, the arrow keys move the magnet, in bigger steps with <kbd>Shift</kbd>. Holding
 * <kbd>Enter</kbd> makes it stronger.
 *
 * ## Accessibility
 *
 * It has the role `GTK_ACCESSIBLE_ROLE_GROUP`, and holds the Move button or the message. The liquid is decorative.
 */

#define MIN_PARTICLES 100
#define MAX_PARTICLES 10000
#define DEFAULT_PARTICLES 500

#define PRESSED_GAIN 1.25
#define NATURAL_WIDTH 500
#define NATURAL_HEIGHT 400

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

struct _GoopFerrofluid
{
  GtkWidget parent_instance;

  GoopPool *pool;
  GoopPlayer *player;
  GoopSteering *steering;
  GoopPoolScreen *screen;
  gboolean moving;

  guint particle_count;
  double magnet_x, magnet_y;
  double strength;
  double excitement;
  GoopFerrofluidStage stage;
  GoopFerrofluidShading shading;
};

G_DEFINE_FINAL_TYPE (GoopFerrofluid, goop_ferrofluid, GTK_TYPE_WIDGET)

static void
show_pool (GoopFerrofluid *self)
{
  GoopPoolShape shape = goop_pool_get_shape (self->pool);

  goop_pool_screen_show (self->screen, &shape, &(GoopPoolLook){ self->stage, self->shading, self->moving });
}

static gboolean
respond (GtkWidget *widget, double seconds)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (widget);

  self->moving = goop_pool_follow (self->pool, seconds);
  show_pool (self);

  return self->moving;
}

static gboolean
advance (GtkWidget *widget, double seconds)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (widget);

  if (goop_pool_screen_get_error (self->screen))
    return FALSE;

  self->moving |= goop_pool_advance (self->pool, seconds);
  show_pool (self);

  return self->moving;
}

static void
release (GtkWidget *widget)
{
  goop_pool_screen_release (GOOP_FERROFLUID (widget)->screen);
}

static gboolean
fill (GoopFerrofluid *self, guint count)
{
  if (!goop_pool_fill (self->pool, count))
    {
      g_warning ("There is not enough memory for %u particles", count);
      return FALSE;
    }

  self->particle_count = count;
  return TRUE;
}

static void
update_pool (GoopFerrofluid *self)
{
  double gain = goop_steering_is_pressed (self->steering) ? PRESSED_GAIN : 1;

  goop_pool_set_magnet (self->pool, self->magnet_x, self->magnet_y, self->strength * gain);
  goop_pool_set_excitement (self->pool, self->excitement);

  /* What is set before the widget is shown is there in its first frame. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    goop_pool_skip (self->pool);

  show_pool (self);
}

static void
change (GoopFerrofluid *self, int property)
{
  update_pool (self);

  /* Sound may go on for hours, and must not keep a still widget awake. */
  if (property != PROP_EXCITEMENT || !goop_player_is_still (self->player))
    goop_player_wake (self->player);

  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
on_steered (GtkWidget *widget)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (widget);
  GoopDishFrame frame = goop_dish_frame_fit (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  graphene_point_t point = goop_steering_get_point (self->steering);
  double x = 0;
  double y = 0;

  goop_dish_frame_to_pool (&frame, point.x, point.y, &x, &y);

  g_object_freeze_notify (G_OBJECT (self));
  goop_ferrofluid_set_magnet_x (self, CLAMP (x, -1, 1));
  goop_ferrofluid_set_magnet_y (self, CLAMP (y, -1, 1));
  update_pool (self);
  goop_player_wake (self->player);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
on_error_changed (GtkWidget *widget)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (widget);

  gtk_widget_set_visible (goop_steering_get_button (self->steering),
                          !goop_pool_screen_get_error (self->screen));
  goop_player_wake (self->player);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ERROR]);
}

static GtkSizeRequestMode
goop_ferrofluid_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
goop_ferrofluid_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (widget);
  int button = goop_steering_measure (self->steering, orientation);
  int message = goop_pool_screen_measure (self->screen, orientation, for_size);
  int picture = orientation == GTK_ORIENTATION_HORIZONTAL ? NATURAL_WIDTH : NATURAL_HEIGHT;

  *minimum = MAX (button, message);
  *natural = MAX (*minimum, picture);
}

static void
goop_ferrofluid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (widget);

  goop_pool_screen_allocate (self->screen, width, height);
  goop_steering_allocate (self->steering, width, height);
}

static void
goop_ferrofluid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (widget);

  if (goop_player_should_draw (self->player))
    goop_pool_screen_snapshot (self->screen, snapshot);

  gtk_widget_snapshot_child (widget, goop_steering_get_button (self->steering), snapshot);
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

static void
goop_ferrofluid_dispose (GObject *object)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (object);

  g_clear_pointer (&self->steering, goop_steering_free);
  g_clear_pointer (&self->player, goop_player_free);
  g_clear_pointer (&self->screen, goop_pool_screen_free);
  g_clear_pointer (&self->pool, goop_pool_free);

  G_OBJECT_CLASS (goop_ferrofluid_parent_class)->dispose (object);
}

static void
goop_ferrofluid_class_init (GoopFerrofluidClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = goop_ferrofluid_get_property;
  object_class->set_property = goop_ferrofluid_set_property;
  object_class->dispose = goop_ferrofluid_dispose;

  widget_class->get_request_mode = goop_ferrofluid_get_request_mode;
  widget_class->measure = goop_ferrofluid_measure;
  widget_class->size_allocate = goop_ferrofluid_size_allocate;
  widget_class->snapshot = goop_ferrofluid_snapshot;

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
   * GoopFerrofluid:error: (nullable)
   *
   * Why a message is shown in place of the liquid: a [error@Gdk.GLError], or a lack of memory.
   */
  properties[PROP_ERROR] =
      g_param_spec_boxed ("error", NULL, NULL, G_TYPE_ERROR, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);

  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "goopferrofluid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
goop_ferrofluid_init (GoopFerrofluid *self)
{
  static const GoopPlayerFuncs funcs = { advance, respond, release };
  GtkWidget *widget = GTK_WIDGET (self);

  self->strength = 1;
  self->stage = GOOP_FERROFLUID_STAGE_SHADED;
  self->shading = GOOP_FERROFLUID_SHADING_ALL;

  self->pool = goop_pool_new (goop_workers_run);
  self->screen = goop_pool_screen_new (widget, on_error_changed);
  self->steering = goop_steering_new (
      widget, _ ("Arrow keys move the magnet. Hold Enter to make it stronger."), on_steered, NULL);
  self->player = goop_player_new (widget, &funcs);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Ferrofluid"), -1);
  fill (self, DEFAULT_PARTICLES);
  update_pool (self);
}

/**
 * goop_ferrofluid_new:
 *
 * Creates a dish of ferrofluid.
 *
 * Returns: the new widget
 */
GtkWidget *
goop_ferrofluid_new (void)
{
  return g_object_new (GOOP_TYPE_FERROFLUID, NULL);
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

  if (fill (self, particle_count))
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
  g_return_if_fail (magnet_x >= -1 && magnet_x <= 1);

  if (self->magnet_x == magnet_x)
    return;

  self->magnet_x = magnet_x;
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
  g_return_if_fail (magnet_y >= -1 && magnet_y <= 1);

  if (self->magnet_y == magnet_y)
    return;

  self->magnet_y = magnet_y;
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
  g_return_if_fail (strength >= 0 && strength <= 1);

  if (self->strength == strength)
    return;

  self->strength = strength;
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
  g_return_if_fail (excitement >= 0 && excitement <= 1);

  if (self->excitement == excitement)
    return;

  self->excitement = excitement;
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

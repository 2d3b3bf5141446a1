/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-ferrofluid.h"

#include "goop-dish-camera.h"
#include "goop-dish-screen.h"
#include "goop-i18n.h"
#include "goop-pitch.h"
#include "goop-player.h"
#include "goop-property.h"
#include "goop-steering.h"

#include <math.h>

/**
 * GoopFerrofluid:
 *
 * A dish of glossy black liquid, whose spikes rise, lean and crowd towards a magnet.
 *
 * ![A crown of black spikes in a white dish](images/ferrofluid.png)
 *
 * The pointer, a finger and the arrow keys move the magnet, and a press makes it stronger. Sound can excite
 * the liquid too: see [method@Ferrofluid.set_spectrum]. The dish is drawn as large as possible, on a
 * transparent background.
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

static constexpr double PRESSED_GAIN = 1.2;
static constexpr int NATURAL_WIDTH = 500;
static constexpr int NATURAL_HEIGHT = 400;

static constexpr int MIN_PARTICLES = 100;
static constexpr int MAX_PARTICLES = 10000;
static constexpr int DEFAULT_PARTICLES = 500;

enum
{
  PROP_PAUSED = 1,
  PROP_INTERACTIVE,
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

struct _GoopFerrofluid
{
  GtkWidget parent_instance;

  GoopDish *dish;
  GoopPlayer *player;
  GoopSteering *steering;
  GoopDishScreen *screen;
  bool moving;
  graphene_point_t steered; /* where the user last put the magnet */

  bool interactive;
  guint particle_count;
  double magnet_x, magnet_y;
  double strength;
  double excitement;
  GoopFerrofluidStage stage;
  GoopFerrofluidShading shading;
};

G_DEFINE_FINAL_TYPE (GoopFerrofluid, goop_ferrofluid, GTK_TYPE_WIDGET)

static GParamSpec *properties[N_PROPS];

static void
show_dish (GoopFerrofluid *self)
{
  GoopDishShape shape = goop_dish_get_shape (self->dish);

  goop_dish_screen_show (self->screen, &shape, &(GoopDishLook){ self->stage, self->shading, self->moving });
}

static bool
respond (gpointer data, double seconds)
{
  GoopFerrofluid *self = data;

  self->moving = goop_dish_follow (self->dish, seconds);
  show_dish (self);

  return self->moving;
}

static bool
advance (gpointer data, double seconds)
{
  GoopFerrofluid *self = data;

  if (goop_dish_screen_get_error (self->screen))
    return false;

  self->moving |= goop_dish_advance (self->dish, seconds);
  show_dish (self);

  return self->moving;
}

/* Passes the properties on to the dish and the screen. */
static void
update_dish (GoopFerrofluid *self)
{
  double gain = goop_steering_is_pressed (self->steering) ? PRESSED_GAIN : 1;

  goop_dish_set_magnet (self->dish, self->magnet_x, self->magnet_y, self->strength * gain);
  goop_dish_set_excitement (self->dish, self->excitement);

  /* What is set before the widget is shown is there in its first frame. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    goop_dish_skip (self->dish);

  show_dish (self);
}

/* Without memory for the particles, a message takes the place of the liquid. */
static void
fill_dish (GoopFerrofluid *self)
{
  g_autoptr (GError) error = NULL;

  if (goop_dish_get_shape (self->dish).count != self->particle_count &&
      goop_dish_fill (self->dish, self->particle_count, &error))
    show_dish (self);

  goop_dish_screen_set_shape_error (self->screen, error);
}

/* If memory had run out, this is also when it tries again. */
static void
release (gpointer data)
{
  GoopFerrofluid *self = data;

  goop_dish_screen_release (self->screen);
  fill_dish (self);
}

static bool
takes_input (GoopFerrofluid *self)
{
  return self->interactive && !goop_dish_screen_get_error (self->screen);
}

static void
update_steering (GoopFerrofluid *self)
{
  if (goop_steering_get_enabled (self->steering) != takes_input (self))
    goop_steering_set_enabled (self->steering, takes_input (self));
}

static void
change (GoopFerrofluid *self, int property)
{
  update_dish (self);

  /* Sound may go on for hours, and must not keep a still widget awake. */
  if (property != PROP_EXCITEMENT || !goop_player_is_still (self->player))
    goop_player_wake (self->player);

  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static GoopDishFrame
fit_frame (GoopFerrofluid *self)
{
  return goop_dish_frame_fit (gtk_widget_get_width (GTK_WIDGET (self)),
                              gtk_widget_get_height (GTK_WIDGET (self)));
}

static void
on_steered (gpointer data)
{
  GoopFerrofluid *self = data;
  GoopDishFrame frame = fit_frame (self);
  graphene_point_t point = goop_steering_get_point (self->steering);
  double x = 0;
  double y = 0;

  goop_dish_frame_to_plane (&frame, point.x, point.y, &x, &y);

  g_object_freeze_notify (G_OBJECT (self));

  /* A mere change of focus leaves the magnet where the application put it. */
  if (takes_input (self) && frame.width > 0 &&
      !graphene_point_equal (&self->steered, &GRAPHENE_POINT_INIT (x, y)))
    {
      self->steered = GRAPHENE_POINT_INIT (x, y);
      goop_ferrofluid_set_magnet_x (self, CLAMP (x, -1, 1));
      goop_ferrofluid_set_magnet_y (self, CLAMP (y, -1, 1));
    }

  update_dish (self);
  goop_player_wake (self->player);
  g_object_thaw_notify (G_OBJECT (self));
}

/* The application may have moved the magnet, and the user now takes it over from there. */
static graphene_point_t
take_magnet (gpointer data)
{
  GoopFerrofluid *self = data;
  GoopDishFrame frame = fit_frame (self);
  double x, y;

  self->steered = GRAPHENE_POINT_INIT (self->magnet_x, self->magnet_y);
  goop_dish_frame_from_plane (&frame, self->magnet_x, self->magnet_y, &x, &y);
  return GRAPHENE_POINT_INIT (x, y);
}

static void
on_error_changed (gpointer data)
{
  GoopFerrofluid *self = data;

  update_steering (self);
  change (self, PROP_ERROR);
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
  int message = goop_dish_screen_measure (self->screen, orientation, for_size);
  int picture = orientation == GTK_ORIENTATION_HORIZONTAL ? NATURAL_WIDTH : NATURAL_HEIGHT;

  *minimum = MAX (button, message);
  *natural = MAX (*minimum, picture);
}

static void
goop_ferrofluid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (widget);

  goop_dish_screen_allocate (self->screen, width, height);
  goop_steering_allocate (self->steering, width, height);
}

static void
goop_ferrofluid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (widget);

  if (goop_player_should_draw (self->player))
    goop_dish_screen_snapshot (self->screen, snapshot);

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
    case PROP_INTERACTIVE:
      g_value_set_boolean (value, goop_ferrofluid_get_interactive (self));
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
    case PROP_INTERACTIVE:
      goop_ferrofluid_set_interactive (self, g_value_get_boolean (value));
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

  goop_steering_detach (self->steering);
  goop_dish_screen_detach (self->screen);

  G_OBJECT_CLASS (goop_ferrofluid_parent_class)->dispose (object);
}

static void
goop_ferrofluid_finalize (GObject *object)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (object);

  goop_player_free (self->player);
  goop_steering_free (self->steering);
  goop_dish_screen_free (self->screen);
  goop_dish_free (self->dish);

  G_OBJECT_CLASS (goop_ferrofluid_parent_class)->finalize (object);
}

static void
goop_ferrofluid_class_init (GoopFerrofluidClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = GOOP_PARAM_FLAGS | G_PARAM_CONSTRUCT;

  object_class->get_property = goop_ferrofluid_get_property;
  object_class->set_property = goop_ferrofluid_set_property;
  object_class->dispose = goop_ferrofluid_dispose;
  object_class->finalize = goop_ferrofluid_finalize;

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
   * GoopFerrofluid:interactive:
   *
   * Whether the user moves the magnet, and the “Move” button is shown.
   */
  properties[PROP_INTERACTIVE] = g_param_spec_boolean ("interactive", NULL, NULL, TRUE, flags);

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
   * The strength of the magnet. At 0 a calm surface is a flat mirror.
   */
  properties[PROP_STRENGTH] = g_param_spec_double ("strength", NULL, NULL, 0, 1, 1, flags);

  /**
   * GoopFerrofluid:excitement:
   *
   * How much the whole surface bristles and ripples. The liquid eases towards a new value.
   */
  properties[PROP_EXCITEMENT] = g_param_spec_double ("excitement", NULL, NULL, 0, 1, 0, flags);

  /**
   * GoopFerrofluid:stage:
   *
   * Which step of the drawing is shown. The default is the finished picture.
   */
  properties[PROP_STAGE] = g_param_spec_enum ("stage", NULL, NULL, GOOP_TYPE_FERROFLUID_STAGE,
                                              GOOP_FERROFLUID_STAGE_SHADED, flags);

  /**
   * GoopFerrofluid:shading:
   *
   * The kinds of lighting in the finished picture.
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

  gtk_widget_class_set_css_name (widget_class, "goopferrofluid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
goop_ferrofluid_init (GoopFerrofluid *self)
{
  static const GoopPlayerFuncs funcs = { .advance = advance, .respond = respond, .release = release };
  GtkWidget *widget = GTK_WIDGET (self);

  self->dish = goop_dish_new ();
  self->screen = goop_dish_screen_new (widget, on_error_changed, self);
  self->steering = goop_steering_new (
      widget, _ ("Arrow keys move the magnet. Hold Enter to make it stronger."), on_steered, NULL, self);
  goop_steering_set_locate_func (self->steering, take_magnet);
  self->player = goop_player_new (widget, &funcs, self);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Ferrofluid"), -1);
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
 * goop_ferrofluid_get_interactive:
 * @self: a ferrofluid
 *
 * Gets whether the user can move the magnet.
 *
 * Returns: whether it takes input
 */
gboolean
goop_ferrofluid_get_interactive (GoopFerrofluid *self)
{
  g_return_val_if_fail (GOOP_IS_FERROFLUID (self), FALSE);

  return self->interactive;
}

/**
 * goop_ferrofluid_set_interactive:
 * @self: a ferrofluid
 * @interactive: whether to take input
 *
 * Sets whether the user can move the magnet. Turn it off for a decoration.
 */
void
goop_ferrofluid_set_interactive (GoopFerrofluid *self, gboolean interactive)
{
  g_return_if_fail (GOOP_IS_FERROFLUID (self));

  if (self->interactive == !!interactive)
    return;

  self->interactive = interactive;
  update_steering (self);
  change (self, PROP_INTERACTIVE);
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

  self->particle_count = particle_count;
  fill_dish (self);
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
 * Returns: the kinds of lighting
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
 * @shading: the kinds of lighting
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

  return goop_dish_screen_get_error (self->screen);
}

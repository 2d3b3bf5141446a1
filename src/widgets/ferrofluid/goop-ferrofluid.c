/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-ferrofluid-private.h"

#include "goop-dish-camera.h"
#include "goop-i18n.h"
#include "goop-workers.h"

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

static constexpr double PRESSED_GAIN = 1.2;
static constexpr int NATURAL_WIDTH = 500;
static constexpr int NATURAL_HEIGHT = 400;

G_DEFINE_FINAL_TYPE (GoopFerrofluid, goop_ferrofluid, GTK_TYPE_WIDGET)

static void
show_pool (GoopFerrofluid *self)
{
  GoopPoolShape shape = goop_pool_get_shape (self->pool);

  goop_pool_screen_show (self->screen, &shape, &(GoopPoolLook){ self->stage, self->shading, self->moving });
}

static bool
respond (gpointer widget, double seconds)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (widget);

  self->moving = goop_pool_follow (self->pool, seconds);
  show_pool (self);

  return self->moving;
}

static bool
advance (gpointer widget, double seconds)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (widget);

  if (goop_pool_screen_get_error (self->screen))
    return FALSE;

  self->moving |= goop_pool_advance (self->pool, seconds);
  show_pool (self);

  return self->moving;
}

static void
release (gpointer widget)
{
  goop_pool_screen_release (GOOP_FERROFLUID (widget)->screen);
}

void
goop_ferrofluid_update_pool (GoopFerrofluid *self)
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
on_steered (gpointer widget)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (widget);
  GoopDishFrame frame = goop_dish_frame_fit (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  graphene_point_t point = goop_steering_get_point (self->steering);
  double x = 0;
  double y = 0;

  goop_dish_frame_to_pool (&frame, point.x, point.y, &x, &y);

  g_object_freeze_notify (G_OBJECT (self));

  /* A mere change of focus leaves the magnet where the application put it. */
  if (frame.width > 0 && !graphene_point_equal (&self->steered, &GRAPHENE_POINT_INIT (x, y)))
    {
      self->steered = GRAPHENE_POINT_INIT (x, y);
      goop_ferrofluid_set_magnet_x (self, CLAMP (x, -1, 1));
      goop_ferrofluid_set_magnet_y (self, CLAMP (y, -1, 1));
    }

  goop_ferrofluid_update_pool (self);
  goop_player_wake (self->player);
  g_object_thaw_notify (G_OBJECT (self));
}

/* The application may have moved the magnet, and the user now takes it over from there. */
static graphene_point_t
take_magnet (gpointer widget)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (widget);
  GoopDishFrame frame = goop_dish_frame_fit (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  double x, y;

  self->steered = GRAPHENE_POINT_INIT (self->magnet_x, self->magnet_y);
  goop_dish_frame_from_pool (&frame, self->magnet_x, self->magnet_y, &x, &y);
  return GRAPHENE_POINT_INIT (x, y);
}

static void
on_error_changed (GtkWidget *widget)
{
  GoopFerrofluid *self = GOOP_FERROFLUID (widget);

  gtk_widget_set_visible (goop_steering_get_button (self->steering),
                          !goop_pool_screen_get_error (self->screen));
  goop_player_wake (self->player);
  g_object_notify (G_OBJECT (self), "error");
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

  object_class->dispose = goop_ferrofluid_dispose;

  widget_class->get_request_mode = goop_ferrofluid_get_request_mode;
  widget_class->measure = goop_ferrofluid_measure;
  widget_class->size_allocate = goop_ferrofluid_size_allocate;
  widget_class->snapshot = goop_ferrofluid_snapshot;

  goop_ferrofluid_install_properties (object_class);

  gtk_widget_class_set_css_name (widget_class, "goopferrofluid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
goop_ferrofluid_init (GoopFerrofluid *self)
{
  static const GoopPlayerFuncs funcs = { advance, respond, release };
  GtkWidget *widget = GTK_WIDGET (self);

  self->pool = goop_pool_new (goop_workers_run);
  self->screen = goop_pool_screen_new (widget, on_error_changed);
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

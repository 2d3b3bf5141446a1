/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-blob-field.h"

#include "goop-blob-set.h"
#include "goop-drift.h"
#include "goop-drifters.h"
#include "goop-i18n.h"
#include "goop-memory.h"
#include "goop-painter.h"
#include "goop-player.h"
#include "goop-property.h"
#include "goop-shared-object.h"
#include "goop-steered-blob.h"
#include "goop-steering.h"
#include "goop-style.h"

#include <math.h>

/**
 * GoopBlobField:
 *
 * Coloured blobs that drift and merge, with one that follows the pointer.
 *
 * ![A blob field](images/blob-field.png)
 *
 * The field has [property@BlobField:n-drifters] blobs that drift by themselves. A click or a tap drops
 * another, and an application can add, change and remove blobs of its own. The drifting stops while the field
 * is paused or out of sight, or when the user asks for reduced motion.
 *
 * ```xml
 * <object class="GoopBlobField">
 *   <property name="n-drifters">8</property>
 *   <property name="colors">
 *     gold
 *     tomato
 *   </property>
 * </object>
 * ```
 *
 * ## Keys
 *
 * On the “Move” button, the arrow keys steer the blob, in bigger steps with <kbd>Shift</kbd>.
 * <kbd>Enter</kbd> and <kbd>Space</kbd> drop a blob.
 *
 * ## CSS nodes
 *
 * ```
 * goopblobfield
 * ╰── button.goop-move
 * ```
 *
 * The `color` of `goopblobfield` is that of the steered blob.
 *
 * ## Accessibility
 *
 * `GoopBlobField` has the role `group`, and holds only the button. The goo is decoration.
 */

static constexpr int DEFAULT_DRIFTERS = 14;
static constexpr int MAX_BLOBS = 100000;
static constexpr int MAX_RADIUS = 10000;
static constexpr int MAX_SPEED = 100;

/* Far outside any window, and still exact to a tenth of a pixel in a float. */
static constexpr double MAX_COORDINATE = 1e6;

/* How many of the blobs that the user drops stay, so that they never fill the field. */
static constexpr int MAX_DROPPED = 32;

static const char *const default_colors[] = { "#ff4f9a", "#ffb834", "#22c7f2", "#a259ff", "#ff7452", NULL };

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

struct _GoopBlobField
{
  GtkWidget parent_instance;

  GoopFilter *filter;
  GoopPalette *palette;
  double drifter_radius;
  double speed;

  GoopDrifters *drifters;
  GoopBlobSet *blobs; /* the application's and the user's */
  GoopSteeredBlob *steered_blob;
  guint dropped[MAX_DROPPED]; /* a ring of ids */
  guint n_dropped;            /* ever */

  int width, height;
  double time; /* of the drift */

  GoopPlayer *player;
  GoopSteering *steering;
  GoopPainter *painter;
  GoopScratch shapes;
};

G_DEFINE_FINAL_TYPE (GoopBlobField, goop_blob_field, GTK_TYPE_WIDGET)

static GParamSpec *props[N_PROPS];
static guint blob_dropped_signal;

static void
notify (GoopBlobField *self, guint property)
{
  goop_player_wake (self->player);
  g_object_notify_by_pspec (G_OBJECT (self), props[property]);
}

static GoopBlobView
get_view (GoopBlobField *self)
{
  return (GoopBlobView){ self->width, self->height, self->time, self->palette };
}

static bool
is_drifting (GoopBlobField *self)
{
  bool drifting = goop_drifters_get_count (self->drifters) > 0;

  for (int i = 0; i < MAX_DROPPED && !drifting; i++)
    drifting = goop_blob_set_contains (self->blobs, self->dropped[i]);

  return drifting;
}

static bool
advance (gpointer data, double seconds)
{
  GoopBlobField *self = data;

  self->time += self->speed * seconds;
  return self->speed > 0 && is_drifting (self);
}

static bool
respond (gpointer data, double seconds)
{
  GoopBlobField *self = data;
  bool moving = goop_steered_blob_advance (self->steered_blob, goop_steering_get_point (self->steering),
                                           goop_steering_is_pressed (self->steering), seconds);

  moving |= goop_drifters_grow (self->drifters, seconds);
  moving |= goop_blob_set_grow (self->blobs, seconds);
  return moving;
}

static void
release (gpointer data)
{
  GoopBlobField *self = data;

  goop_painter_release (self->painter);
  goop_scratch_clear (&self->shapes);
}

static const GoopPlayerFuncs player_funcs = { advance, respond, release };

static void
on_steered (gpointer data)
{
  GoopBlobField *self = data;

  goop_player_wake (self->player);
}

static void
drop_blob (gpointer data)
{
  GoopBlobField *self = data;
  graphene_point_t point = goop_steering_get_point (self->steering);
  guint index = self->n_dropped++;

  /* Larger than the steered blob, under which it would otherwise be hidden. */
  double radius = GOOP_STEERED_BLOB_RADIUS * (1.15 + 0.25 * goop_drift_random (index, GOOP_DRIFT_FREE_SALT));
  guint id = goop_blob_set_add (self->blobs, point.x, point.y, radius, index, true);

  goop_blob_set_start_drift (self->blobs, id, id, (double) point.x / MAX (self->width, 1),
                             (double) point.y / MAX (self->height, 1), self->time);
  goop_blob_set_remove (self->blobs, self->dropped[index % MAX_DROPPED], true);
  self->dropped[index % MAX_DROPPED] = id;

  goop_player_wake (self->player);
  g_signal_emit (self, blob_dropped_signal, 0, id);
}

static void
append_goo (GoopBlobField *self, GtkSnapshot *snapshot, const graphene_rect_t *area)
{
  GoopBlobView view = get_view (self);
  gsize max_shapes = (gsize) goop_drifters_get_max_shapes (self->drifters) +
                     goop_blob_set_get_max_shapes (self->blobs) + GOOP_STEERED_BLOB_N_SHAPES;

  if (!goop_scratch_grow (&self->shapes, sizeof (GoopShape) * max_shapes, NULL))
    return;

  goop_palette_update_fallback (self->palette, GTK_WIDGET (self));

  GoopShape *shapes = self->shapes.data;
  guint count = goop_drifters_get_shapes (self->drifters, &view, self->drifter_radius, self->filter, shapes);

  count += goop_blob_set_get_shapes (self->blobs, &view, 1, 0, shapes + count);
  if (goop_steering_get_enabled (self->steering))
    count += goop_steered_blob_get_shapes (self->steered_blob, goop_palette_get_fallback (self->palette),
                                           shapes + count);

  goop_painter_append_shapes (self->painter, snapshot, self->filter, shapes, count, area);
}

static void
goop_blob_field_root (GtkWidget *widget)
{
  goop_style_ensure (widget, "/org/goop/common/blob-field.css", GTK_STYLE_PROVIDER_PRIORITY_FALLBACK);

  GTK_WIDGET_CLASS (goop_blob_field_parent_class)->root (widget);
}

static void
goop_blob_field_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  GoopBlobField *self = GOOP_BLOB_FIELD (widget);

  *minimum = goop_steering_measure (self->steering, orientation);
  *natural = MAX (*minimum, orientation == GTK_ORIENTATION_HORIZONTAL ? 480 : 320);
}

static void
goop_blob_field_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GoopBlobField *self = GOOP_BLOB_FIELD (widget);

  if (width != self->width || height != self->height)
    goop_steered_blob_place (self->steered_blob, goop_steering_get_point (self->steering));

  self->width = width;
  self->height = height;
  goop_steering_allocate (self->steering, width, height);
}

static void
goop_blob_field_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopBlobField *self = GOOP_BLOB_FIELD (widget);
  graphene_rect_t area;

  if (goop_player_choose_area (self->player, &area))
    append_goo (self, snapshot, &area);

  GTK_WIDGET_CLASS (goop_blob_field_parent_class)->snapshot (widget, snapshot);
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
      g_value_set_double (value, self->drifter_radius);
      break;
    case PROP_SPEED:
      g_value_set_double (value, self->speed);
      break;
    case PROP_COLORS:
      g_value_set_boxed (value, goop_palette_get_names (self->palette));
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

static void
goop_blob_field_dispose (GObject *object)
{
  GoopBlobField *self = GOOP_BLOB_FIELD (object);

  goop_steering_detach (self->steering);

  G_OBJECT_CLASS (goop_blob_field_parent_class)->dispose (object);
}

static void
goop_blob_field_finalize (GObject *object)
{
  GoopBlobField *self = GOOP_BLOB_FIELD (object);

  goop_shared_object_set (&self->filter, NULL, G_CALLBACK (gtk_widget_queue_draw), self);
  goop_steering_free (self->steering);
  goop_player_free (self->player);
  goop_painter_free (self->painter);
  goop_scratch_clear (&self->shapes);
  goop_steered_blob_free (self->steered_blob);
  goop_blob_set_free (self->blobs);
  goop_drifters_free (self->drifters);
  goop_palette_free (self->palette);

  G_OBJECT_CLASS (goop_blob_field_parent_class)->finalize (object);
}

static void
goop_blob_field_class_init (GoopBlobFieldClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = GOOP_PARAM_FLAGS;

  object_class->get_property = goop_blob_field_get_property;
  object_class->set_property = goop_blob_field_set_property;
  object_class->dispose = goop_blob_field_dispose;
  object_class->finalize = goop_blob_field_finalize;

  widget_class->root = goop_blob_field_root;
  widget_class->measure = goop_blob_field_measure;
  widget_class->size_allocate = goop_blob_field_size_allocate;
  widget_class->snapshot = goop_blob_field_snapshot;

  /**
   * GoopBlobField:filter:
   *
   * The filter that melts the blobs together. The default filter has the composite `none`, so that colours
   * blend.
   */
  props[PROP_FILTER] = g_param_spec_object ("filter", NULL, NULL, GOOP_TYPE_FILTER, flags);

  /**
   * GoopBlobField:paused:
   *
   * Whether the drifting is stopped. The user can still steer and drop blobs.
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
   * The number of blobs that drift by themselves.
   */
  props[PROP_N_DRIFTERS] =
      g_param_spec_uint ("n-drifters", NULL, NULL, 0, MAX_BLOBS, DEFAULT_DRIFTERS, flags);

  /**
   * GoopBlobField:drifter-radius:
   *
   * The drifters' average radius in pixels, or -1 to suit their number, the field's size and the filter.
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
   * The colours that blobs take in turn, as [method@Gdk.RGBA.parse] reads them. In a UI file, write one on
   * each line.
   *
   * If the list is empty, the blobs have the widget's CSS `color`.
   */
  props[PROP_COLORS] = g_param_spec_boxed ("colors", NULL, NULL, G_TYPE_STRV, flags);

  g_object_class_install_properties (object_class, N_PROPS, props);

  /**
   * GoopBlobField::blob-dropped:
   * @self: the field
   * @id: the new blob
   *
   * Emitted when the user has dropped a blob. It drifts, and melts away once 32 more have been dropped.
   */
  blob_dropped_signal = g_signal_new ("blob-dropped", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "goopblobfield");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
goop_blob_field_init (GoopBlobField *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->palette = goop_palette_new (default_colors);
  self->drifter_radius = -1;
  self->speed = 1;
  self->drifters = goop_drifters_new ();
  self->blobs = goop_blob_set_new (false);
  self->steered_blob = goop_steered_blob_new ();
  self->painter = goop_painter_new (widget);
  self->player = goop_player_new (widget, &player_funcs, self);
  self->steering = goop_steering_new (widget, _ ("Arrow keys move the blob, and Enter drops a new one"),
                                      on_steered, drop_blob, self);

  goop_drifters_set_count (self->drifters, DEFAULT_DRIFTERS, 0, false);
  goop_blob_field_set_filter (self, NULL);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
}

/**
 * goop_blob_field_new:
 *
 * Creates a field of drifting blobs.
 *
 * Returns: the new field
 */
GtkWidget *
goop_blob_field_new (void)
{
  return g_object_new (GOOP_TYPE_BLOB_FIELD, NULL);
}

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
  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), 0);
  g_return_val_if_fail (fabs (x) <= MAX_COORDINATE && fabs (y) <= MAX_COORDINATE, 0);
  g_return_val_if_fail (radius >= 0 && radius <= MAX_RADIUS, 0);
  g_return_val_if_fail (goop_palette_accepts (color), 0);
  g_return_val_if_fail (goop_blob_field_get_n_blobs (self) < MAX_BLOBS, 0);

  guint id = goop_blob_set_add (self->blobs, x, y, radius, goop_blob_set_get_last_id (self->blobs),
                                goop_player_is_seen (self->player));

  goop_blob_set_recolor (self->blobs, id, color);
  goop_player_wake (self->player);
  return id;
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
  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), FALSE);
  g_return_val_if_fail (fabs (x) <= MAX_COORDINATE && fabs (y) <= MAX_COORDINATE, FALSE);

  GoopBlobView view = get_view (self);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  return goop_blob_set_move (self->blobs, id, &view, x, y);
}

/**
 * goop_blob_field_get_blob:
 * @self: a field
 * @id: a blob that was added or dropped
 * @x: (out) (optional): the centre's distance from the left edge
 * @y: (out) (optional): the centre's distance from the top edge
 * @radius: (out) (optional): its radius
 *
 * Finds where a blob is now, and how large it is.
 *
 * Returns: whether there is such a blob
 */
gboolean
goop_blob_field_get_blob (GoopBlobField *self, guint id, double *x, double *y, double *radius)
{
  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), FALSE);

  GoopBlobView view = get_view (self);
  GoopShape shape;
  bool found = goop_blob_set_get_shape (self->blobs, id, &view, &shape);

  if (x)
    *x = shape.start_x;
  if (y)
    *y = shape.start_y;
  if (radius)
    *radius = shape.radius;

  return found;
}

/**
 * goop_blob_field_set_blob_radius:
 * @self: a field
 * @id: a blob that was added or dropped
 * @radius: its radius before the filter shrinks it, up to 10,000
 *
 * Changes a blob's radius at once. [method@BlobField.get_blob] reads it.
 *
 * Returns: whether there is such a blob
 */
gboolean
goop_blob_field_set_blob_radius (GoopBlobField *self, guint id, double radius)
{
  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), FALSE);
  g_return_val_if_fail (radius >= 0 && radius <= MAX_RADIUS, FALSE);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  return goop_blob_set_resize (self->blobs, id, radius);
}

/**
 * goop_blob_field_get_blob_color:
 * @self: a field
 * @id: a blob that was added or dropped
 * @color: (out caller-allocates): its colour, or transparent if there is no such blob
 *
 * Gets the colour that a blob has now, whether that is its own or one of [property@BlobField:colors].
 *
 * Returns: whether there is such a blob
 */
gboolean
goop_blob_field_get_blob_color (GoopBlobField *self, guint id, GdkRGBA *color)
{
  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), FALSE);
  g_return_val_if_fail (color != NULL, FALSE);

  goop_palette_update_fallback (self->palette, GTK_WIDGET (self));

  GoopBlobView view = get_view (self);
  GoopShape shape;
  bool found = goop_blob_set_get_shape (self->blobs, id, &view, &shape);

  *color = goop_color_to_rgba (shape.color);
  return found;
}

/**
 * goop_blob_field_set_blob_color:
 * @self: a field
 * @id: a blob that was added or dropped
 * @color: (nullable): its colour, or `NULL` for one of [property@BlobField:colors]
 *
 * Changes a blob's colour at once.
 *
 * Returns: whether there is such a blob
 */
gboolean
goop_blob_field_set_blob_color (GoopBlobField *self, guint id, const GdkRGBA *color)
{
  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), FALSE);
  g_return_val_if_fail (goop_palette_accepts (color), FALSE);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  return goop_blob_set_recolor (self->blobs, id, color);
}

/**
 * goop_blob_field_remove_blob:
 * @self: a field
 * @id: a blob that was added or dropped
 *
 * Removes a blob, which melts away.
 *
 * Returns: whether there was such a blob
 */
gboolean
goop_blob_field_remove_blob (GoopBlobField *self, guint id)
{
  g_return_val_if_fail (GOOP_IS_BLOB_FIELD (self), FALSE);

  goop_player_wake (self->player);
  return goop_blob_set_remove (self->blobs, id, goop_player_is_seen (self->player));
}

/**
 * goop_blob_field_remove_all:
 * @self: a field
 *
 * Removes every blob that was added or dropped. The drifters stay.
 */
void
goop_blob_field_remove_all (GoopBlobField *self)
{
  g_return_if_fail (GOOP_IS_BLOB_FIELD (self));

  goop_blob_set_truncate (self->blobs, 0, goop_player_is_seen (self->player));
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

  return goop_blob_set_get_count (self->blobs);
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
 * Sets the filter that melts the blobs together. Several widgets can share a
 * filter.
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

  return goop_drifters_get_count (self->drifters);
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

  goop_drifters_set_count (self->drifters, n_drifters, self->time, goop_player_is_seen (self->player));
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

  return self->drifter_radius;
}

/**
 * goop_blob_field_set_drifter_radius:
 * @self: a field
 * @drifter_radius: up to 10,000 pixels, or -1 to suit their number, the field's size and the filter
 *
 * Sets the drifters' average radius.
 */
void
goop_blob_field_set_drifter_radius (GoopBlobField *self, double drifter_radius)
{
  g_return_if_fail (GOOP_IS_BLOB_FIELD (self));

  if (goop_property_store_double (props[PROP_DRIFTER_RADIUS], &self->drifter_radius, drifter_radius))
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

  return goop_palette_get_names (self->palette);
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

  if (goop_palette_set_names (self->palette, colors))
    notify (self, PROP_COLORS);
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-blob-field-private.h"
#include "goop-i18n.h"
#include "goop-shared-object.h"
#include "goop-style.h"

/**
 * GoopBlobField:
 *
 * Coloured blobs that drift and merge, with one that follows the pointer.
 *
 * ![A blob field](images/blob-field.png)
 *
 * The field brings [property@BlobField:n-drifters] blobs of its own. A click or a tap drops another, and an
 * application can add, move and remove still more. The drift holds still while the field is paused or the user
 * asks for reduced motion, and costs nothing while the field is out of sight.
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

G_DEFINE_FINAL_TYPE (GoopBlobField, goop_blob_field, GTK_TYPE_WIDGET)

static guint blob_dropped_signal;

static bool
advance (gpointer widget, double seconds)
{
  GoopBlobField *self = GOOP_BLOB_FIELD (widget);

  self->scene.stage.time += self->speed * seconds;
  return self->speed > 0 && goop_blob_scene_is_drifting (&self->scene);
}

static bool
respond (gpointer widget, double seconds)
{
  GoopBlobField *self = GOOP_BLOB_FIELD (widget);
  graphene_point_t point = goop_steering_get_point (self->steering);
  gboolean pressed = goop_steering_is_pressed (self->steering);
  gboolean growing = goop_blob_scene_grow (&self->scene, seconds);

  return goop_blob_scene_steer (&self->scene, point.x, point.y, pressed, seconds) || growing;
}

static void
release (gpointer widget)
{
  GoopBlobField *self = GOOP_BLOB_FIELD (widget);

  goop_painter_release (self->painter);
  goop_scratch_clear (&self->scene.shapes);
}

static const GoopPlayerFuncs player_funcs = { advance, respond, release };

static void
on_steered (gpointer widget)
{
  goop_player_wake (GOOP_BLOB_FIELD (widget)->player);
}

static void
on_act (gpointer widget)
{
  GoopBlobField *self = GOOP_BLOB_FIELD (widget);
  graphene_point_t point = goop_steering_get_point (self->steering);
  guint id = goop_blob_scene_drop (&self->scene, point.x, point.y);

  goop_player_wake (self->player);
  g_signal_emit (self, blob_dropped_signal, 0, id);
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
  graphene_point_t point = goop_steering_get_point (self->steering);

  if (width != self->scene.stage.width || height != self->scene.stage.height)
    goop_follower_place (&self->scene.follower, point.x, point.y);

  self->scene.stage.width = width;
  self->scene.stage.height = height;
  goop_steering_allocate (self->steering, width, height);
}

static void
goop_blob_field_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopBlobField *self = GOOP_BLOB_FIELD (widget);

  if (goop_player_should_draw (self->player))
    {
      graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, self->scene.stage.width, self->scene.stage.height);
      const GoopShape *shapes;
      guint count;

      goop_palette_update_fallback (&self->scene.stage.palette, widget);
      shapes = goop_blob_scene_get_shapes (&self->scene, goop_steering_get_enabled (self->steering), &count);
      goop_painter_append_shapes (self->painter, snapshot, self->filter, shapes, count, &bounds);
    }

  GTK_WIDGET_CLASS (goop_blob_field_parent_class)->snapshot (widget, snapshot);
}

static void
goop_blob_field_dispose (GObject *object)
{
  GoopBlobField *self = GOOP_BLOB_FIELD (object);

  g_clear_pointer (&self->steering, goop_steering_free);
  g_clear_pointer (&self->player, goop_player_free);
  g_clear_pointer (&self->painter, goop_painter_free);
  goop_shared_object_set (&self->filter, NULL, G_CALLBACK (gtk_widget_queue_draw), self);

  G_OBJECT_CLASS (goop_blob_field_parent_class)->dispose (object);
}

static void
goop_blob_field_finalize (GObject *object)
{
  GoopBlobField *self = GOOP_BLOB_FIELD (object);

  goop_blob_scene_clear (&self->scene);

  G_OBJECT_CLASS (goop_blob_field_parent_class)->finalize (object);
}

static void
goop_blob_field_class_init (GoopBlobFieldClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = goop_blob_field_dispose;
  object_class->finalize = goop_blob_field_finalize;

  widget_class->root = goop_blob_field_root;
  widget_class->measure = goop_blob_field_measure;
  widget_class->size_allocate = goop_blob_field_size_allocate;
  widget_class->snapshot = goop_blob_field_snapshot;

  goop_blob_field_install_properties (object_class);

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

  goop_blob_scene_init (&self->scene);
  goop_blob_scene_set_n_drifters (&self->scene, DEFAULT_DRIFTERS, FALSE);
  self->painter = goop_painter_new (widget);
  self->player = goop_player_new (widget, &player_funcs, self);
  self->steering = goop_steering_new (widget, _ ("Arrow keys move the blob, and Enter drops a new one"),
                                      on_steered, on_act, self);
  self->speed = 1;

  goop_blob_field_set_filter (self, NULL);
  goop_blob_field_set_colors (self, NULL);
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

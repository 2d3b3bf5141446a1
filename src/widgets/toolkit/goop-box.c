/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-box.h"

#include "goop-box-blobs.h"
#include "goop-property.h"
#include "goop-widget-utils.h"

/**
 * GoopBox:
 *
 * A container like [class@Gtk.Box] that draws a blob behind each child, and animates every change of its
 * layout.
 *
 * ![A search button splits into a field and a button](images/box.png)
 *
 * A child that is added or shown grows out of its neighbour, and one that is removed or hidden melts into it.
 * With a [property@Box:spacing] of 0 the blobs form one shape. The [manual](box.html) has examples.
 *
 * ```xml
 * <object class="GoopBox">
 *   <property name="spacing">12</property>
 *   <child><object class="GtkSearchEntry"/></child>
 *   <child><object class="GtkButton"/></child>
 * </object>
 * ```
 *
 * ## Keys
 *
 * It has none of its own. When the focused child is removed or hidden, the focus moves to the next child, or
 * else to the previous one.
 *
 * ## CSS nodes
 *
 * `GoopBox` has one node, `goopbox`. A child's `background-color` and `border-radius` are those of its blob. The style
 * class `raised` gives the goo a shadow.
 *
 * ## Accessibility
 *
 * `GoopBox` has the role of a [class@Gtk.Box].
 */

enum
{
  PROP_SPACING = 1,
  PROP_HOMOGENEOUS,
  PROP_BASELINE_POSITION,
  N_PROPS,
  PROP_ORIENTATION = N_PROPS
};

struct _GoopBox
{
  GtkWidget parent_instance;

  /* It is not the widget's layout manager, because the box has more to do after it. */
  GtkBoxLayout *layout;

  GoopGooLayer *layer;
  GoopBoxBlobs *blobs;

  /* Where the box was in its window before the coming layout, and the frame in which it was; 0 if that is unknown. */
  graphene_point_t old_corner;
  gint64 old_corner_frame;
  int width, height;
};

static void goop_box_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GoopBox,
                               goop_box,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_ORIENTABLE, NULL)
                                   G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, goop_box_buildable_init))

static GParamSpec *props[N_PROPS];
static GtkBuildableIface *parent_buildable_iface;

static bool
advance (gpointer widget, double seconds)
{
  return goop_box_blobs_advance (GOOP_BOX (widget)->blobs, seconds);
}

static bool
is_child (GoopBox *self, GtkWidget *widget)
{
  return GTK_IS_WIDGET (widget) && gtk_widget_get_parent (widget) == GTK_WIDGET (self);
}

static void
hand_on_focus (GoopBox *self, GtkWidget *child)
{
  if (!is_child (self, child) || !goop_widget_is_within (goop_widget_get_window_focus (self), child))
    return;

  for (GtkWidget *next = child; (next = gtk_widget_get_next_sibling (next));)
    if (gtk_widget_child_focus (next, GTK_DIR_TAB_FORWARD))
      return;

  for (GtkWidget *previous = child; (previous = gtk_widget_get_prev_sibling (previous));)
    if (gtk_widget_child_focus (previous, GTK_DIR_TAB_BACKWARD))
      return;
}

static void
set_orientation (GoopBox *self, GtkOrientation orientation)
{
  if (gtk_orientable_get_orientation (GTK_ORIENTABLE (self->layout)) == orientation)
    return;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->layout), orientation);
  goop_widget_show_orientation (GTK_WIDGET (self), orientation);
  g_object_notify (G_OBJECT (self), "orientation");
}

/* Returns the number of the frame, or 0 if the box is not on the screen. */
static gint64
find_corner (GtkWidget *widget, graphene_point_t *corner)
{
  if (!gtk_widget_get_mapped (widget) ||
      !gtk_widget_compute_point (widget, GTK_WIDGET (gtk_widget_get_native (widget)), graphene_point_zero (),
                                 corner))
    return 0;

  return gdk_frame_clock_get_frame_counter (gtk_widget_get_frame_clock (widget));
}

/* GTK may measure a widget at the end of one frame and allocate it in the next. Any later, it may have scrolled. */
static bool
knows_old_corner (GoopBox *self, gint64 frame)
{
  return self->old_corner_frame > 0 && frame >= self->old_corner_frame && frame <= self->old_corner_frame + 1;
}

static GtkSizeRequestMode
goop_box_get_request_mode (GtkWidget *widget)
{
  GtkLayoutManager *layout = GTK_LAYOUT_MANAGER (GOOP_BOX (widget)->layout);

  return GTK_LAYOUT_MANAGER_GET_CLASS (layout)->get_request_mode (layout, widget);
}

/* The first measurement for a layout is the last moment at which the box and its ancestors have their old places. */
static void
goop_box_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  GoopBox *self = GOOP_BOX (widget);
  graphene_point_t corner;
  gint64 frame = find_corner (widget, &corner);

  if (frame > 0 && !knows_old_corner (self, frame))
    {
      self->old_corner = corner;
      self->old_corner_frame = frame;
    }

  gtk_layout_manager_measure (GTK_LAYOUT_MANAGER (self->layout), widget, orientation, for_size, minimum,
                              natural, minimum_baseline, natural_baseline);
}

static void
goop_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GoopBox *self = GOOP_BOX (widget);
  graphene_point_t corner = self->old_corner;

  /* A box that is centred, or at an end, moves when its size changes. Its blobs must not jump with it. */
  if ((width != self->width || height != self->height) &&
      knows_old_corner (self, find_corner (widget, &corner)))
    goop_box_blobs_shift (self->blobs, self->old_corner.x - corner.x, self->old_corner.y - corner.y);

  self->old_corner_frame = 0;
  self->width = width;
  self->height = height;
  gtk_layout_manager_allocate (GTK_LAYOUT_MANAGER (self->layout), widget, width, height, baseline);
  if (goop_box_blobs_allocate (self->blobs, goop_goo_layer_animates (self->layer)))
    goop_goo_layer_wake (self->layer);
}

static void
goop_box_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  goop_box_blobs_snapshot (GOOP_BOX (widget)->blobs, GOOP_BOX (widget)->layer, snapshot);
}

static void
goop_box_compute_expand (GtkWidget *widget, gboolean *horizontal, gboolean *vertical)
{
  *horizontal = *vertical = FALSE;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    {
      *horizontal |= gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);
      *vertical |= gtk_widget_compute_expand (child, GTK_ORIENTATION_VERTICAL);
    }
}

static void
goop_box_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object)));)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (goop_box_parent_class)->dispose (object);
}

static void
goop_box_finalize (GObject *object)
{
  GoopBox *self = GOOP_BOX (object);

  goop_goo_layer_free (self->layer);
  goop_box_blobs_free (self->blobs);
  g_object_unref (self->layout);
  G_OBJECT_CLASS (goop_box_parent_class)->finalize (object);
}

static void
goop_box_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  if (GTK_IS_WIDGET (child))
    goop_box_append (GOOP_BOX (buildable), GTK_WIDGET (child));
  else
    parent_buildable_iface->add_child (buildable, builder, child, type);
}

static void
goop_box_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable_iface = g_type_interface_peek_parent (iface);
  iface->add_child = goop_box_add_child;
}

static void
goop_box_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GoopBox *self = GOOP_BOX (object);

  switch (id)
    {
    case PROP_SPACING:
      g_value_set_int (value, goop_box_get_spacing (self));
      break;
    case PROP_HOMOGENEOUS:
      g_value_set_boolean (value, goop_box_get_homogeneous (self));
      break;
    case PROP_BASELINE_POSITION:
      g_value_set_enum (value, goop_box_get_baseline_position (self));
      break;
    case PROP_ORIENTATION:
      g_value_set_enum (value, gtk_orientable_get_orientation (GTK_ORIENTABLE (self->layout)));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GoopBox *self = GOOP_BOX (object);

  switch (id)
    {
    case PROP_SPACING:
      goop_box_set_spacing (self, g_value_get_int (value));
      break;
    case PROP_HOMOGENEOUS:
      goop_box_set_homogeneous (self, g_value_get_boolean (value));
      break;
    case PROP_BASELINE_POSITION:
      goop_box_set_baseline_position (self, g_value_get_enum (value));
      break;
    case PROP_ORIENTATION:
      set_orientation (self, g_value_get_enum (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_box_class_init (GoopBoxClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = goop_box_get_property;
  object_class->set_property = goop_box_set_property;
  object_class->dispose = goop_box_dispose;
  object_class->finalize = goop_box_finalize;

  widget_class->get_request_mode = goop_box_get_request_mode;
  widget_class->measure = goop_box_measure;
  widget_class->size_allocate = goop_box_size_allocate;
  widget_class->snapshot = goop_box_snapshot;
  widget_class->compute_expand = goop_box_compute_expand;

  /**
   * GoopBox:spacing:
   *
   * The gap between children, in pixels.
   *
   * At 0 the blobs form one shape. Blobs as high as a button stay joined up to about 8, and are separate at
   * 10 or more.
   */
  props[PROP_SPACING] = g_param_spec_int ("spacing", NULL, NULL, 0, G_MAXINT, 0, GOOP_PARAM_FLAGS);

  /**
   * GoopBox:homogeneous:
   *
   * Whether all children have the same size.
   */
  props[PROP_HOMOGENEOUS] = g_param_spec_boolean ("homogeneous", NULL, NULL, FALSE, GOOP_PARAM_FLAGS);

  /**
   * GoopBox:baseline-position:
   *
   * Where children that are aligned by their baselines go when the box has height to spare.
   */
  props[PROP_BASELINE_POSITION] =
      g_param_spec_enum ("baseline-position", NULL, NULL, GTK_TYPE_BASELINE_POSITION,
                         GTK_BASELINE_POSITION_CENTER, GOOP_PARAM_FLAGS);

  g_object_class_install_properties (object_class, N_PROPS, props);
  g_object_class_override_property (object_class, PROP_ORIENTATION, "orientation");

  gtk_widget_class_set_css_name (widget_class, "goopbox");
  goop_widget_class_copy_role (widget_class, GTK_TYPE_BOX);
}

static void
goop_box_init (GoopBox *self)
{
  self->layout = GTK_BOX_LAYOUT (gtk_box_layout_new (GTK_ORIENTATION_HORIZONTAL));
  self->blobs = goop_box_blobs_new (GTK_WIDGET (self));
  self->layer = goop_goo_layer_new (GTK_WIDGET (self), advance);
  goop_widget_show_orientation (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL);
}

/**
 * goop_box_new:
 * @orientation: whether it is a row or a column
 * @spacing: the gap between children, in pixels
 *
 * Creates a box with no children.
 *
 * Returns: the new box
 */
GtkWidget *
goop_box_new (GtkOrientation orientation, int spacing)
{
  return g_object_new (GOOP_TYPE_BOX, "orientation", orientation, "spacing", spacing, NULL);
}

/**
 * goop_box_append:
 * @self: a box
 * @child: a widget without a parent
 *
 * Adds a child at the end.
 */
void
goop_box_append (GoopBox *self, GtkWidget *child)
{
  g_return_if_fail (GOOP_IS_BOX (self));

  goop_box_insert_child_after (self, child, gtk_widget_get_last_child (GTK_WIDGET (self)));
}

/**
 * goop_box_prepend:
 * @self: a box
 * @child: a widget without a parent
 *
 * Adds a child at the start.
 */
void
goop_box_prepend (GoopBox *self, GtkWidget *child)
{
  goop_box_insert_child_after (self, child, NULL);
}

/**
 * goop_box_insert_child_after:
 * @self: a box
 * @child: a widget without a parent
 * @sibling: (nullable): a child, or `NULL` for the start
 *
 * Adds a child after another.
 */
void
goop_box_insert_child_after (GoopBox *self, GtkWidget *child, GtkWidget *sibling)
{
  g_return_if_fail (GOOP_IS_BOX (self));
  g_return_if_fail (GTK_IS_WIDGET (child) && !gtk_widget_get_parent (child));
  g_return_if_fail (!sibling || is_child (self, sibling));

  g_signal_connect_object (child, "hide", G_CALLBACK (hand_on_focus), self, G_CONNECT_SWAPPED);
  gtk_widget_insert_after (child, GTK_WIDGET (self), sibling);
}

/**
 * goop_box_reorder_child_after:
 * @self: a box
 * @child: a child
 * @sibling: (nullable): a child, or `NULL` for the start
 *
 * Moves a child to the place after another.
 */
void
goop_box_reorder_child_after (GoopBox *self, GtkWidget *child, GtkWidget *sibling)
{
  g_return_if_fail (GOOP_IS_BOX (self));
  g_return_if_fail (is_child (self, child));
  g_return_if_fail (!sibling || is_child (self, sibling));

  if (child == sibling)
    return;

  gtk_widget_insert_after (child, GTK_WIDGET (self), sibling);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/**
 * goop_box_remove:
 * @self: a box
 * @child: a child
 *
 * Removes a child.
 *
 * The child has no parent when this returns. The user sees a picture of it melt
 * away.
 */
void
goop_box_remove (GoopBox *self, GtkWidget *child)
{
  g_return_if_fail (GOOP_IS_BOX (self));
  g_return_if_fail (is_child (self, child));

  /* Moving the focus runs the application's handlers, which may remove the child or drop the box. */
  g_autoptr (GoopBox) held_box = g_object_ref (self);
  g_autoptr (GtkWidget) held_child = g_object_ref (child);

  g_signal_handlers_disconnect_by_func (child, hand_on_focus, self);
  hand_on_focus (held_box, held_child);
  if (is_child (self, child))
    gtk_widget_unparent (child);
}

/**
 * goop_box_get_spacing:
 * @self: a box
 *
 * Gets [property@Box:spacing].
 *
 * Returns: the gap in pixels
 */
int
goop_box_get_spacing (GoopBox *self)
{
  g_return_val_if_fail (GOOP_IS_BOX (self), 0);

  return (int) gtk_box_layout_get_spacing (self->layout);
}

/**
 * goop_box_set_spacing:
 * @self: a box
 * @spacing: the gap in pixels
 *
 * Sets [property@Box:spacing].
 */
void
goop_box_set_spacing (GoopBox *self, int spacing)
{
  g_return_if_fail (GOOP_IS_BOX (self));
  g_return_if_fail (spacing >= 0);

  if (goop_box_get_spacing (self) == spacing)
    return;

  gtk_box_layout_set_spacing (self->layout, spacing);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SPACING]);
}

/**
 * goop_box_get_homogeneous:
 * @self: a box
 *
 * Gets [property@Box:homogeneous].
 *
 * Returns: whether all children have one size
 */
gboolean
goop_box_get_homogeneous (GoopBox *self)
{
  g_return_val_if_fail (GOOP_IS_BOX (self), FALSE);

  return gtk_box_layout_get_homogeneous (self->layout);
}

/**
 * goop_box_set_homogeneous:
 * @self: a box
 * @homogeneous: whether all children have one size
 *
 * Sets [property@Box:homogeneous].
 */
void
goop_box_set_homogeneous (GoopBox *self, gboolean homogeneous)
{
  g_return_if_fail (GOOP_IS_BOX (self));

  if (goop_box_get_homogeneous (self) == !!homogeneous)
    return;

  gtk_box_layout_set_homogeneous (self->layout, !!homogeneous);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_HOMOGENEOUS]);
}

/**
 * goop_box_get_baseline_position:
 * @self: a box
 *
 * Gets [property@Box:baseline-position].
 *
 * Returns: where the baseline goes
 */
GtkBaselinePosition
goop_box_get_baseline_position (GoopBox *self)
{
  g_return_val_if_fail (GOOP_IS_BOX (self), GTK_BASELINE_POSITION_CENTER);

  return gtk_box_layout_get_baseline_position (self->layout);
}

/**
 * goop_box_set_baseline_position:
 * @self: a box
 * @baseline_position: where the baseline goes
 *
 * Sets [property@Box:baseline-position].
 */
void
goop_box_set_baseline_position (GoopBox *self, GtkBaselinePosition baseline_position)
{
  g_return_if_fail (GOOP_IS_BOX (self));
  g_return_if_fail (baseline_position <= GTK_BASELINE_POSITION_BOTTOM);

  if (goop_box_get_baseline_position (self) == baseline_position)
    return;

  gtk_box_layout_set_baseline_position (self->layout, baseline_position);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_BASELINE_POSITION]);
}

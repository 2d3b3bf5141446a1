/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-switcher.h"

#include "goop-color-node.h"
#include "goop-goo-layer.h"
#include "goop-indicator.h"
#include "goop-property.h"
#include "goop-switcher-tab.h"
#include "goop-widget-utils.h"

/**
 * GoopSwitcher:
 *
 * A row of tabs, with an indicator that flows to the selected one.
 *
 * ![The indicator on its way to another tab](images/switcher.png)
 *
 * Its model is the pages of a [class@Gtk.Stack] or an `AdwViewStack`, or a selection of strings. The indicator can be
 * dragged. See the [manual](switcher.html).
 *
 * ```xml
 * <object class="GoopSwitcher">
 *   <property name="model" bind-source="stack" bind-property="pages" bind-flags="sync-create"/>
 * </object>
 * ```
 *
 * ## Keys
 *
 * As in a [class@Gtk.StackSwitcher], Tab and the arrow keys move the focus, and Space or Enter selects a tab.
 *
 * ## CSS nodes
 *
 * ```
 * goopswitcher
 * ├── ground
 * ├── outline
 * ├── shadow
 * ├── blob
 * ╰── button[:checked][.needs-attention]
 *     ├── image and label
 *     ╰── image.ink and label.ink
 * ```
 *
 * Set `color` on `blob` to colour the indicator, and on `.ink` to colour the text and icons on the indicator.
 *
 * ## Accessibility
 *
 * `GoopSwitcher` has the role `tab-list`. Each tab has the role `tab`, is named by its title, and controls its page.
 */

/* A press on the indicator becomes a drag after this many pixels, before a header bar takes it to move the window. */
static constexpr double DRAG_THRESHOLD = 4;

/* The filter's sigma, as a share of the tabs' height. */
static constexpr double SIGMA_SHARE = 0.16;

enum
{
  PROP_MODEL = 1,
  N_PROPS
};

struct _GoopSwitcher
{
  GtkWidget parent_instance;

  GtkSelectionModel *model;
  GPtrArray *tabs; /* one for each item */

  GoopGooLayer *layer;
  GoopGooNodes *nodes;
  GoopColorNode *blob;
  GoopIndicator indicator;
  GtkWidget *indicated; /* the tab that the indicator was last sent to */

  bool is_dragging;
  double grip, drag_x; /* where the indicator's middle was at the press, and is wanted now */
};

G_DEFINE_FINAL_TYPE (GoopSwitcher, goop_switcher, GTK_TYPE_WIDGET)

static GParamSpec *props[N_PROPS];

static GtkWidget *
get_tab (GoopSwitcher *self, guint position)
{
  return g_ptr_array_index (self->tabs, position);
}

static GtkWidget *
find_selected_tab (GoopSwitcher *self)
{
  for (guint i = 0; i < self->tabs->len; i++)
    if (gtk_widget_get_visible (get_tab (self, i)) &&
        gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (get_tab (self, i))))
      return get_tab (self, i);

  return NULL;
}

static GtkWidget *
find_nearest_tab (GoopSwitcher *self, double x)
{
  GtkWidget *nearest = NULL;
  double least = INFINITY;

  for (guint i = 0; i < self->tabs->len; i++)
    {
      GoopBounds bounds = goop_widget_get_bounds (get_tab (self, i), self);
      double distance = MAX (bounds.left - x, x - bounds.right);

      if (gtk_widget_get_visible (get_tab (self, i)) && distance < least)
        {
          nearest = get_tab (self, i);
          least = distance;
        }
    }

  return nearest;
}

static bool
advance (gpointer widget, double seconds)
{
  return goop_indicator_advance (&GOOP_SWITCHER (widget)->indicator, seconds);
}

/* The tabs must have their places. An indicator at rest stays on its tab when that moves. */
static void
send_indicator (GoopSwitcher *self)
{
  GtkWidget *tab = self->is_dragging ? find_nearest_tab (self, self->drag_x) : find_selected_tab (self);
  GoopBounds place = tab ? goop_widget_get_bounds (tab, self) : (GoopBounds){};
  double half_width = (place.right - place.left) / 2;
  double x = place.left + half_width;
  bool is_carried =
      tab == self->indicated && !self->is_dragging && goop_indicator_rests_on_tab (&self->indicator);

  if (self->is_dragging)
    x = goop_clamp_or_center (self->drag_x, half_width,
                              gtk_widget_get_width (GTK_WIDGET (self)) - half_width);

  if (tab)
    goop_indicator_send (&self->indicator, x, half_width, self->is_dragging);
  else
    goop_indicator_dismiss (&self->indicator);

  self->indicated = tab;
  if (is_carried)
    goop_indicator_advance (&self->indicator, INFINITY);
  else
    goop_goo_layer_wake (self->layer);
}

/* A stack may tell of a new selection before it tells of the page that it has lost. */
static void
follow_selection (GoopSwitcher *self)
{
  for (guint i = 0; i < self->tabs->len; i++)
    goop_switcher_tab_set_selected (GOOP_SWITCHER_TAB (get_tab (self, i)),
                                    i < g_list_model_get_n_items (G_LIST_MODEL (self->model)) &&
                                        gtk_selection_model_is_selected (self->model, i));

  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
select_tab (GoopSwitcher *self, GtkWidget *tab)
{
  guint position;

  if (!g_ptr_array_find (self->tabs, tab, &position))
    return;

  g_autoptr (GtkSelectionModel) model = g_object_ref (self->model);

  gtk_selection_model_select_item (model, position, TRUE);
}

static void
replace_tabs (GoopSwitcher *self, guint position, guint removed, guint added)
{
  g_autoptr (GPtrArray) gone = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);

  for (guint i = position; i < position + removed; i++)
    g_ptr_array_add (gone, get_tab (self, i));
  if (g_ptr_array_find (gone, self->indicated, NULL))
    self->indicated = NULL;
  if (removed > 0)
    g_ptr_array_remove_range (self->tabs, position, removed);

  GtkWidget *next = position < self->tabs->len ? get_tab (self, position) : NULL;

  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->model), i);
      GtkWidget *tab = GTK_WIDGET (goop_switcher_tab_new (item));

      g_signal_connect_object (tab, "clicked", G_CALLBACK (select_tab), self, G_CONNECT_SWAPPED);
      g_ptr_array_insert (self->tabs, (int) i, tab);
      gtk_widget_insert_before (tab, GTK_WIDGET (self), next);
    }

  follow_selection (self);
}

static void
replace_model (GoopSwitcher *self, GtkSelectionModel *model)
{
  if (self->model)
    g_signal_handlers_disconnect_by_data (self->model, self);

  g_set_object (&self->model, model);
  if (model)
    {
      g_signal_connect_swapped (model, "items-changed", G_CALLBACK (replace_tabs), self);
      g_signal_connect_swapped (model, "selection-changed", G_CALLBACK (follow_selection), self);
    }

  replace_tabs (self, 0, self->tabs->len, model ? g_list_model_get_n_items (G_LIST_MODEL (model)) : 0);
}

static void
on_drag_begin (GoopSwitcher *self, double x, double y, GtkGesture *gesture)
{
  GtkWidget *tab = find_selected_tab (self);

  if (tab && tab == find_nearest_tab (self, x))
    self->grip = goop_widget_get_capsule (tab, self).x;
  else
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
}

static void
on_drag_update (GoopSwitcher *self, double x, double y, GtkGesture *gesture)
{
  /* GTK repeats the pointer's last motion after each layout, so one that goes nowhere must not ask for another. */
  if (self->is_dragging ? self->drag_x == self->grip + x : fabs (x) < MAX (DRAG_THRESHOLD, fabs (y)))
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->is_dragging = true;
  self->drag_x = self->grip + x;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
stop_dragging (GoopSwitcher *self)
{
  self->is_dragging = false;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
on_drag_end (GoopSwitcher *self)
{
  if (!self->is_dragging)
    return;

  stop_dragging (self);
  select_tab (self, find_nearest_tab (self, self->drag_x));
}

/* Lists the tabs that are shown, with their sizes. */
static GArray *
measure_tabs (GoopSwitcher *self, GtkOrientation orientation)
{
  GArray *sizes = g_array_new (FALSE, FALSE, sizeof (GtkRequestedSize));

  for (guint i = 0; i < self->tabs->len; i++)
    {
      GtkRequestedSize size = { get_tab (self, i) };

      gtk_widget_measure (size.data, orientation, -1, &size.minimum_size, &size.natural_size, NULL, NULL);
      if (gtk_widget_get_visible (size.data))
        g_array_append_val (sizes, size);
    }

  return sizes;
}

static void
goop_switcher_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  g_autoptr (GArray) sizes = measure_tabs (GOOP_SWITCHER (widget), orientation);
  bool is_across = orientation == GTK_ORIENTATION_HORIZONTAL;

  *minimum = *natural = 0;
  for (guint i = 0; i < sizes->len; i++)
    {
      GtkRequestedSize *size = &g_array_index (sizes, GtkRequestedSize, i);

      *minimum = is_across ? *minimum + size->minimum_size : MAX (*minimum, size->minimum_size);
      *natural = MAX (*natural, size->natural_size * (is_across ? (int) sizes->len : 1));
    }
}

/* Makes the widths as equal as they can be, and leaves each in `minimum_size`. While the whole titles fit, no tab gets
 * less than its own. Returns whether they do. */
static bool
share_width (GtkRequestedSize *sizes, guint n_sizes, int width)
{
  int wanted = 0;
  int least = 0;

  for (guint i = 0; i < n_sizes; i++)
    {
      wanted += sizes[i].natural_size;
      least += sizes[i].minimum_size;
    }

  for (guint i = 0; i < n_sizes && wanted <= width; i++)
    sizes[i].minimum_size = sizes[i].natural_size;

  int spare = MAX (0, width - (wanted <= width ? wanted : least));
  int widest = 0;

  for (guint i = 0; i < n_sizes; i++)
    widest = MAX (widest, sizes[i].minimum_size);
  for (guint i = 0; i < n_sizes; i++)
    sizes[i].natural_size = widest;

  spare = gtk_distribute_natural_allocation (spare, n_sizes, sizes);
  for (guint i = 0; i < n_sizes; i++)
    sizes[i].minimum_size += (spare + (int) i) / (int) n_sizes;

  return wanted <= width;
}

static void
goop_switcher_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GoopSwitcher *self = GOOP_SWITCHER (widget);
  g_autoptr (GArray) sizes = measure_tabs (self, GTK_ORIENTATION_HORIZONTAL);
  bool fits = sizes->len == 0 || share_width (&g_array_index (sizes, GtkRequestedSize, 0), sizes->len, width);
  int x = 0;

  for (guint i = 0; i < sizes->len; i++)
    {
      GtkRequestedSize *size = &g_array_index (sizes, GtkRequestedSize, i);

      goop_switcher_tab_set_compact (size->data, !fits);
      goop_widget_allocate_box (size->data,
                                goop_widget_is_right_to_left (self) ? width - x - size->minimum_size : x, 0,
                                size->minimum_size, height);
      x += size->minimum_size;
    }

  goop_goo_nodes_allocate (self->nodes);
  goop_color_node_allocate (self->blob);
  send_indicator (self);
}

static void
append_ink (GtkWidget *tab, GoopBlobPainter *painter, GtkSnapshot *snapshot, const graphene_rect_t *area)
{
  GtkSnapshot *unmasked = gtk_snapshot_new ();

  goop_switcher_tab_snapshot_ink (GOOP_SWITCHER_TAB (tab), unmasked);

  g_autoptr (GskRenderNode) ink = gtk_snapshot_free_to_node (unmasked);

  goop_blob_painter_append_inside (painter, snapshot, ink, area);
}

/* The goo covers the titles, and they are drawn again in the other ink wherever it lies. */
static void
goop_switcher_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopSwitcher *self = GOOP_SWITCHER (widget);
  GoopBounds bounds = goop_widget_get_content_bounds (widget);
  GoopGooStyle style = goop_goo_nodes_get_style (self->nodes, NULL);
  graphene_rect_t area;
  GoopBlobPainter *painter =
      goop_goo_layer_begin (self->layer, &bounds, MIN (SIGMA_SHARE * bounds.bottom, 16), &style, &area);

  for (guint i = 0; i < self->tabs->len; i++)
    gtk_widget_snapshot_child (widget, get_tab (self, i), snapshot);

  if (!painter || self->indicator.presence.value <= 0)
    return;

  GoopIndicatorShape shape = goop_indicator_get_shape (&self->indicator, &bounds);
  GoopBounds reach =
      goop_bounds_union (goop_capsule_get_bounds (&shape.head), goop_capsule_get_bounds (&shape.tail));
  GdkRGBA color = goop_color_node_get_color (self->blob);

  goop_blob_painter_add_neck (painter, GRAPHENE_POINT_INIT (shape.tail.x, shape.tail.y),
                              GRAPHENE_POINT_INIT (shape.head.x, shape.head.y), shape.neck_radius, &color);
  goop_blob_painter_add_capsule (painter, &shape.tail, &color);
  goop_blob_painter_add_capsule (painter, &shape.head, &color);
  goop_blob_painter_append (painter, snapshot, &area);

  for (guint i = 0; i < self->tabs->len; i++)
    {
      GoopBounds shared = goop_bounds_intersect (reach, goop_widget_get_bounds (get_tab (self, i), self));

      if (shared.left < shared.right && gtk_widget_get_visible (get_tab (self, i)))
        append_ink (get_tab (self, i), painter, snapshot, &area);
    }
}

static void
goop_switcher_dispose (GObject *object)
{
  GoopSwitcher *self = GOOP_SWITCHER (object);

  replace_model (self, NULL);
  g_clear_pointer (&self->nodes, goop_goo_nodes_free);
  goop_clear_child (self->blob);
  G_OBJECT_CLASS (goop_switcher_parent_class)->dispose (object);
}

static void
goop_switcher_finalize (GObject *object)
{
  GoopSwitcher *self = GOOP_SWITCHER (object);

  goop_goo_layer_free (self->layer);
  g_ptr_array_unref (self->tabs);
  G_OBJECT_CLASS (goop_switcher_parent_class)->finalize (object);
}

static void
goop_switcher_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GoopSwitcher *self = GOOP_SWITCHER (object);

  switch (id)
    {
    case PROP_MODEL:
      g_value_set_object (value, goop_switcher_get_model (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_switcher_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GoopSwitcher *self = GOOP_SWITCHER (object);

  switch (id)
    {
    case PROP_MODEL:
      goop_switcher_set_model (self, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_switcher_class_init (GoopSwitcherClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = goop_switcher_get_property;
  object_class->set_property = goop_switcher_set_property;
  object_class->dispose = goop_switcher_dispose;
  object_class->finalize = goop_switcher_finalize;

  widget_class->measure = goop_switcher_measure;
  widget_class->size_allocate = goop_switcher_size_allocate;
  widget_class->snapshot = goop_switcher_snapshot;

  /**
   * GoopSwitcher:model:
   *
   * The items, and which of them is selected.
   *
   * A tab follows these properties of its item, where the item has them: `title` or else `string`, `icon-name`,
   * `visible`, `use-underline` and `needs-attention`. An item with neither a title nor an icon has no tab.
   */
  props[PROP_MODEL] = g_param_spec_object ("model", NULL, NULL, GTK_TYPE_SELECTION_MODEL, GOOP_PARAM_FLAGS);

  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_css_name (widget_class, "goopswitcher");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TAB_LIST);
}

static void
goop_switcher_init (GoopSwitcher *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->tabs = g_ptr_array_new ();
  self->layer = goop_goo_layer_new (widget, advance);
  self->blob = goop_color_node_new_blob (widget);
  self->nodes = goop_goo_nodes_new (widget);

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drag), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (stop_dragging), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
}

/**
 * goop_switcher_new:
 *
 * Creates a switcher with no model.
 *
 * Returns: the new switcher
 */
GtkWidget *
goop_switcher_new (void)
{
  return g_object_new (GOOP_TYPE_SWITCHER, NULL);
}

/**
 * goop_switcher_get_model:
 * @self: a switcher
 *
 * Gets [property@Switcher:model].
 *
 * Returns: (transfer none) (nullable): the items and their selection
 */
GtkSelectionModel *
goop_switcher_get_model (GoopSwitcher *self)
{
  g_return_val_if_fail (GOOP_IS_SWITCHER (self), NULL);

  return self->model;
}

/**
 * goop_switcher_set_model:
 * @self: a switcher
 * @model: (nullable): the items and their selection
 *
 * Sets [property@Switcher:model].
 */
void
goop_switcher_set_model (GoopSwitcher *self, GtkSelectionModel *model)
{
  g_return_if_fail (GOOP_IS_SWITCHER (self));
  g_return_if_fail (!model || GTK_IS_SELECTION_MODEL (model));

  if (self->model == model)
    return;

  replace_model (self, model);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MODEL]);
}

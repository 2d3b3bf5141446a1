/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-bin.h"

#include "goop-node-split.h"
#include "goop-painter.h"
#include "goop-property.h"
#include "goop-shared-object.h"
#include "goop-ticker.h"

/**
 * GoopBin:
 *
 * Melts the shapes of any child widget together, as `filter: url(#goo)` does on the web.
 *
 * ![Buttons and dots in bins](images/bin.png)
 *
 * Give ordinary widgets rounded backgrounds, and move them by CSS animations or by layout. The bin has the
 * size of its child, input reaches the child unchanged, and it filters again only when the child, the scale
 * or the filter changes.
 *
 * ```xml
 * <object class="GoopBin">
 *   <property name="child">
 *     <object class="GtkBox" id="dots"/>
 *   </property>
 * </object>
 * ```
 *
 * Backgrounds melt, and keep their opacity. Text, icons and the focus ring are drawn above the goo, unfiltered.
 * So is anything that Cairo cannot draw, such as a widget under a 3D transform.
 *
 * ## Keys
 *
 * It has none of its own.
 *
 * ## CSS nodes
 *
 * `GoopBin` has one node, `goopbin`. Its own background and border are not filtered.
 *
 * A widget inside the bin that has the style class `goop-keep` is drawn above the goo, with its children.
 *
 * ## Accessibility
 *
 * `GoopBin` has the role `group`, and its child is exposed as it would be without it.
 */

enum
{
  PROP_CHILD = 1,
  PROP_FILTER,
  PROP_KEEP_TEXT,
  N_PROPS
};

struct _GoopBin
{
  GtkWidget parent_instance;

  GtkWidget *child;
  GoopFilter *filter;
  gboolean keep_text;

  GoopPainter *painter;
  GoopTicker *ticker; /* never started: it tells when the bin goes out of sight */
  GoopNodeSplit split;
};

static void goop_bin_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GoopBin,
                               goop_bin,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, goop_bin_buildable_init))

static GParamSpec *props[N_PROPS];
static GtkBuildableIface *parent_buildable_iface;

static void
release (GoopBin *self)
{
  goop_painter_release (self->painter);
  goop_node_split_clear (&self->split);

  /* GTK keeps the last snapshot, and so its textures. */
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_sight_changed (gpointer widget)
{
  GoopBin *self = GOOP_BIN (widget);

  if (!goop_ticker_is_seen (self->ticker))
    release (self);
}

static void
goop_bin_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopBin *self = GOOP_BIN (widget);
  GoopNodeRules rules = { self->keep_text, goop_filter_get_composite (self->filter) == GOOP_COMPOSITE_OVER };
  g_auto (GoopNodeLayers) layers = {};
  graphene_rect_t bounds = { 0 }, area;

  if (self->child)
    layers = goop_node_split_snapshot (&self->split, self->child, rules);

  if (layers.shapes)
    {
      float reach = (float) goop_filter_get_reach (self->filter);

      gsk_render_node_get_bounds (layers.shapes, &bounds);
      graphene_rect_inset (&bounds, -reach, -reach);
    }
  else
    {
      goop_painter_release (self->painter);
    }

  /* A bin that shows only details is still in sight. */
  if (layers.details)
    {
      graphene_rect_t details;

      gsk_render_node_get_bounds (layers.details, &details);
      graphene_rect_union (layers.shapes ? &bounds : &details, &details, &bounds);
    }

  if (goop_ticker_choose_area (self->ticker, &bounds, &area))
    goop_painter_append_node (self->painter, snapshot, self->filter, layers.shapes,
                              layers.is_translucent ? layers.coverage : NULL,
                              layers.needs_lighten ? CAIRO_OPERATOR_LIGHTEN : CAIRO_OPERATOR_OVER, &area);

  if (layers.details)
    gtk_snapshot_append_node (snapshot, layers.details);
}

static void
goop_bin_compute_expand (GtkWidget *widget, gboolean *horizontal, gboolean *vertical)
{
  GtkWidget *child = GOOP_BIN (widget)->child;

  *horizontal = child && gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);
  *vertical = child && gtk_widget_compute_expand (child, GTK_ORIENTATION_VERTICAL);
}

static void
goop_bin_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GoopBin *self = GOOP_BIN (object);

  switch (id)
    {
    case PROP_CHILD:
      g_value_set_object (value, self->child);
      break;
    case PROP_FILTER:
      g_value_set_object (value, self->filter);
      break;
    case PROP_KEEP_TEXT:
      g_value_set_boolean (value, self->keep_text);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_bin_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GoopBin *self = GOOP_BIN (object);

  switch (id)
    {
    case PROP_CHILD:
      goop_bin_set_child (self, g_value_get_object (value));
      break;
    case PROP_FILTER:
      goop_bin_set_filter (self, g_value_get_object (value));
      break;
    case PROP_KEEP_TEXT:
      goop_bin_set_keep_text (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
goop_bin_dispose (GObject *object)
{
  GoopBin *self = GOOP_BIN (object);

  g_clear_pointer (&self->child, gtk_widget_unparent);

  G_OBJECT_CLASS (goop_bin_parent_class)->dispose (object);
}

static void
goop_bin_finalize (GObject *object)
{
  GoopBin *self = GOOP_BIN (object);

  goop_shared_object_set (&self->filter, NULL, G_CALLBACK (gtk_widget_queue_draw), self);
  goop_ticker_free (self->ticker);
  goop_painter_free (self->painter);
  goop_node_split_clear (&self->split);

  G_OBJECT_CLASS (goop_bin_parent_class)->finalize (object);
}

static void
goop_bin_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  if (GTK_IS_WIDGET (child) && !type)
    goop_bin_set_child (GOOP_BIN (buildable), GTK_WIDGET (child));
  else
    parent_buildable_iface->add_child (buildable, builder, child, type);
}

static void
goop_bin_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable_iface = g_type_interface_peek_parent (iface);
  iface->add_child = goop_bin_add_child;
}

static void
goop_bin_class_init (GoopBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = GOOP_PARAM_FLAGS;

  object_class->get_property = goop_bin_get_property;
  object_class->set_property = goop_bin_set_property;
  object_class->dispose = goop_bin_dispose;
  object_class->finalize = goop_bin_finalize;

  widget_class->snapshot = goop_bin_snapshot;
  widget_class->compute_expand = goop_bin_compute_expand;

  /**
   * GoopBin:child:
   *
   * The widget that is filtered.
   */
  props[PROP_CHILD] = g_param_spec_object ("child", NULL, NULL, GTK_TYPE_WIDGET, flags);

  /**
   * GoopBin:filter:
   *
   * The filter that melts the child's shapes together.
   *
   * The bin's own filter is [property@Filter:crisp]. Its [property@Filter:composite] is `over`, which adds goo and
   * takes nothing away.
   */
  props[PROP_FILTER] = g_param_spec_object ("filter", NULL, NULL, GOOP_TYPE_FILTER, flags);

  /**
   * GoopBin:keep-text:
   *
   * Whether text and icons stay unfiltered above the goo.
   *
   * Thin lines, check buttons, sliders, progress bars, level bars and spinners stay with them.
   */
  props[PROP_KEEP_TEXT] = g_param_spec_boolean ("keep-text", NULL, NULL, TRUE, flags);

  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "goopbin");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
goop_bin_init (GoopBin *self)
{
  self->keep_text = TRUE;
  self->painter = goop_painter_new (GTK_WIDGET (self));
  self->ticker = goop_ticker_new (GTK_WIDGET (self), NULL, on_sight_changed, self);
  goop_bin_set_filter (self, NULL);
}

/**
 * goop_bin_new:
 *
 * Creates a bin with no child.
 *
 * Returns: the new bin
 */
GtkWidget *
goop_bin_new (void)
{
  return g_object_new (GOOP_TYPE_BIN, NULL);
}

/**
 * goop_bin_get_child:
 * @self: a bin
 *
 * Gets the widget that is filtered.
 *
 * Returns: (transfer none) (nullable): the child
 */
GtkWidget *
goop_bin_get_child (GoopBin *self)
{
  g_return_val_if_fail (GOOP_IS_BIN (self), NULL);

  return self->child;
}

/**
 * goop_bin_set_child:
 * @self: a bin
 * @child: (nullable): a widget without a parent
 *
 * Sets the widget that is filtered.
 */
void
goop_bin_set_child (GoopBin *self, GtkWidget *child)
{
  g_return_if_fail (GOOP_IS_BIN (self));
  g_return_if_fail (!child || child == self->child ||
                    (GTK_IS_WIDGET (child) && !gtk_widget_get_parent (child)));

  if (self->child == child)
    return;

  g_clear_pointer (&self->child, gtk_widget_unparent);
  release (self);

  self->child = child;
  if (child)
    gtk_widget_set_parent (child, GTK_WIDGET (self));

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_CHILD]);
}

/**
 * goop_bin_get_filter:
 * @self: a bin
 *
 * Gets what melts the child's shapes together.
 *
 * Returns: (transfer none): the filter
 */
GoopFilter *
goop_bin_get_filter (GoopBin *self)
{
  g_return_val_if_fail (GOOP_IS_BIN (self), NULL);

  return self->filter;
}

/**
 * goop_bin_set_filter:
 * @self: a bin
 * @filter: (nullable): a filter, or `NULL` for a new one with the bin's defaults
 *
 * Sets the filter that melts the child's shapes together. Several widgets can share
 * a filter.
 */
void
goop_bin_set_filter (GoopBin *self, GoopFilter *filter)
{
  g_autoptr (GoopFilter) own = NULL;

  g_return_if_fail (GOOP_IS_BIN (self));
  g_return_if_fail (!filter || GOOP_IS_FILTER (filter));

  if (!filter)
    own = g_object_new (GOOP_TYPE_FILTER, "crisp", TRUE, "composite", GOOP_COMPOSITE_OVER, NULL);

  if (!goop_shared_object_set (&self->filter, filter ? filter : own, G_CALLBACK (gtk_widget_queue_draw),
                               self))
    return;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_FILTER]);
}

/**
 * goop_bin_get_keep_text:
 * @self: a bin
 *
 * Gets whether text and icons stay unfiltered above the goo.
 *
 * Returns: whether they are kept
 */
gboolean
goop_bin_get_keep_text (GoopBin *self)
{
  g_return_val_if_fail (GOOP_IS_BIN (self), FALSE);

  return self->keep_text;
}

/**
 * goop_bin_set_keep_text:
 * @self: a bin
 * @keep_text: whether to keep them
 *
 * Sets whether text and icons stay unfiltered above the goo.
 */
void
goop_bin_set_keep_text (GoopBin *self, gboolean keep_text)
{
  g_return_if_fail (GOOP_IS_BIN (self));

  if (self->keep_text == !!keep_text)
    return;

  self->keep_text = !!keep_text;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_KEEP_TEXT]);
}

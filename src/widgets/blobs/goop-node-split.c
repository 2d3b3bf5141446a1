/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-node-split.h"

static GskRenderNode *
snapshot_widget (GtkWidget *widget)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_widget_snapshot_child (gtk_widget_get_parent (widget), widget, snapshot);
  return gtk_snapshot_free_to_node (snapshot);
}

static bool
is_container (GskRenderNode *node)
{
  return gsk_render_node_get_node_type (node) == GSK_CONTAINER_NODE;
}

/* A widget keeps its nodes until it changes, so a snapshot of it has the very nodes that are in its ancestors' trees.
 * Only the transforms and containers around them may be new. */
static void
keep_node (GskRenderNode *node, GHashTable *kept)
{
  if (gsk_render_node_get_node_type (node) == GSK_TRANSFORM_NODE)
    keep_node (gsk_transform_node_get_child (node), kept);
  else if (is_container (node))
    for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
      keep_node (gsk_container_node_get_child (node, i), kept);
  else
    g_hash_table_add (kept, gsk_render_node_ref (node));
}

static void
keep_widget (GtkWidget *widget, GHashTable *kept)
{
  g_autoptr (GskRenderNode) node = snapshot_widget (widget);

  if (node)
    keep_node (node, kept);
}

/* The outline is the last thing that a widget draws. */
static void
keep_outline (GtkWidget *widget, GHashTable *kept)
{
  g_autoptr (GskRenderNode) whole = snapshot_widget (widget);
  GskRenderNode *node = whole;

  while (node && goop_node_get_wrapped (node))
    node = goop_node_get_wrapped (node);

  if (node && is_container (node))
    {
      guint count = gsk_container_node_get_n_children (node);

      node = count > 0 ? gsk_container_node_get_child (node, count - 1) : NULL;
    }

  if (node && gsk_render_node_get_node_type (node) == GSK_BORDER_NODE)
    keep_node (node, kept);
}

/* An entry has a ring while the text inside it has the focus. */
static bool
may_have_focus_ring (GtkWidget *widget)
{
  GtkStateFlags state = gtk_widget_get_state_flags (widget);

  return state &
         (state & GTK_STATE_FLAG_FOCUSED ? GTK_STATE_FLAG_FOCUS_VISIBLE : GTK_STATE_FLAG_FOCUS_WITHIN);
}

/* These are read like text, and their parts are too small for the cut. */
static bool
is_indicator (GtkWidget *widget)
{
  return GTK_IS_IMAGE (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_RANGE (widget) ||
         GTK_IS_PROGRESS_BAR (widget) || GTK_IS_LEVEL_BAR (widget) || GTK_IS_SPINNER (widget);
}

static void
on_classes_changed (GtkWidget *widget)
{
  gtk_widget_queue_draw (widget);
}

static void
find_kept_nodes (GtkWidget *widget, bool keep_text, GHashTable *kept)
{
  if (!gtk_widget_get_mapped (widget) || GTK_IS_NATIVE (widget))
    return;

  /* GTK does not redraw for a class that no style rule names. */
  if (!g_signal_handler_find (widget, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_classes_changed, NULL))
    g_signal_connect (widget, "notify::css-classes", G_CALLBACK (on_classes_changed), NULL);

  if (gtk_widget_has_css_class (widget, "goop-keep") || (keep_text && is_indicator (widget)))
    {
      keep_widget (widget, kept);
      return;
    }

  if (may_have_focus_ring (widget))
    keep_outline (widget, kept);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    find_kept_nodes (child, keep_text, kept);
}

/* Current GTK unpacks a container that is appended to a snapshot, and packs a new one. */
static bool
is_same_drawing (GskRenderNode *old, GskRenderNode *node)
{
  if (!old || old == node || !is_container (old) || !is_container (node))
    return old == node;

  guint count = gsk_container_node_get_n_children (node);

  if (count != gsk_container_node_get_n_children (old))
    return false;

  for (guint i = 0; i < count; i++)
    if (gsk_container_node_get_child (old, i) != gsk_container_node_get_child (node, i))
      return false;

  return true;
}

static void
update (GoopNodeSplit *split, GskRenderNode *whole, GtkWidget *child, GoopNodeRules rules)
{
  g_autoptr (GHashTable) kept =
      g_hash_table_new_full (NULL, NULL, (GDestroyNotify) gsk_render_node_unref, NULL);

  goop_node_split_clear (split);
  find_kept_nodes (child, rules.keeps_text, kept);
  split->rules = rules;
  split->whole = gsk_render_node_ref (whole);
  split->layers = goop_node_layers_divide (whole, kept, rules);
}

GoopNodeLayers
goop_node_split_snapshot (GoopNodeSplit *split, GtkWidget *child, GoopNodeRules rules)
{
  g_autoptr (GskRenderNode) node = snapshot_widget (child);
  GskRenderNode *whole = node;
  GskTransform *placement = NULL;

  /* The transform that places the child is new each time, even if the child has not changed. */
  if (node && gsk_render_node_get_node_type (node) == GSK_TRANSFORM_NODE &&
      gsk_transform_get_category (gsk_transform_node_get_transform (node)) >= GSK_TRANSFORM_CATEGORY_2D)
    {
      placement = gsk_transform_node_get_transform (node);
      whole = gsk_transform_node_get_child (node);
    }

  if (!whole)
    goop_node_split_clear (split);
  else if (!is_same_drawing (split->whole, whole) || rules.keeps_text != split->rules.keeps_text ||
           rules.shows_shapes != split->rules.shows_shapes)
    update (split, whole, child, rules);

  return goop_node_layers_place (&split->layers, placement);
}

void
goop_node_split_clear (GoopNodeSplit *split)
{
  g_clear_pointer (&split->whole, gsk_render_node_unref);
  goop_node_layers_clear (&split->layers);
}

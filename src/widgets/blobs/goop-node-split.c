/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-node-split.h"

typedef struct
{
  gboolean keep_text;
  GskRenderNode *focus_ring;
  GHashTable *icons; /* of nodes, or NULL */
} Details;

static GskRenderNode *
ref_node (GskRenderNode *node)
{
  return node ? gsk_render_node_ref (node) : NULL;
}

static GskRenderNode *
snapshot_widget (GtkWidget *widget)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_widget_snapshot_child (gtk_widget_get_parent (widget), widget, snapshot);
  return gtk_snapshot_free_to_node (snapshot);
}

/* What a node that merely places, clips or fades something holds. NULL for any other. */
static GskRenderNode *
get_wrapped (GskRenderNode *node)
{
  switch ((int) gsk_render_node_get_node_type (node))
    {
    case GSK_TRANSFORM_NODE:
      return gsk_transform_node_get_child (node);
    case GSK_OPACITY_NODE:
      return gsk_opacity_node_get_child (node);
    case GSK_CLIP_NODE:
      return gsk_clip_node_get_child (node);
    case GSK_ROUNDED_CLIP_NODE:
      return gsk_rounded_clip_node_get_child (node);
    case GSK_COLOR_MATRIX_NODE:
      return gsk_color_matrix_node_get_child (node);
    case GSK_DEBUG_NODE:
      return gsk_debug_node_get_child (node);
    default:
      return NULL;
    }
}

/* A node like `wrapper` around something else, which may be NULL. */
static GskRenderNode *
rewrap (GskRenderNode *wrapper, GskRenderNode *content)
{
  if (!content)
    return NULL;
  if (content == get_wrapped (wrapper))
    return gsk_render_node_ref (wrapper);

  switch ((int) gsk_render_node_get_node_type (wrapper))
    {
    case GSK_TRANSFORM_NODE:
      return gsk_transform_node_new (content, gsk_transform_node_get_transform (wrapper));
    case GSK_OPACITY_NODE:
      return gsk_opacity_node_new (content, gsk_opacity_node_get_opacity (wrapper));
    case GSK_CLIP_NODE:
      return gsk_clip_node_new (content, gsk_clip_node_get_clip (wrapper));
    case GSK_ROUNDED_CLIP_NODE:
      return gsk_rounded_clip_node_new (content, gsk_rounded_clip_node_get_clip (wrapper));
    case GSK_COLOR_MATRIX_NODE:
      return gsk_color_matrix_node_new (content, gsk_color_matrix_node_get_color_matrix (wrapper),
                                        gsk_color_matrix_node_get_color_offset (wrapper));
    default:
      return gsk_render_node_ref (content);
    }
}

/* A widget keeps its node until it changes, so this is the very node that is in its ancestors' trees, and it lives
 * as long as they do. */
static GskRenderNode *
peek_own_node (GtkWidget *widget)
{
  g_autoptr (GskRenderNode) placed = snapshot_widget (widget);
  GskRenderNode *node = placed;

  while (node && gsk_render_node_get_node_type (node) == GSK_TRANSFORM_NODE)
    node = get_wrapped (node);

  return node;
}

/* The outline is the last thing that a widget draws. */
static GskRenderNode *
find_focus_ring (GtkWidget *child)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (child));
  GskRenderNode *node;
  guint count;

  if (!focus || !(gtk_widget_get_state_flags (focus) & GTK_STATE_FLAG_FOCUS_VISIBLE) ||
      gtk_widget_get_native (focus) != gtk_widget_get_native (child) ||
      (focus != child && !gtk_widget_is_ancestor (focus, child)))
    return NULL;

  node = peek_own_node (focus);
  while (node && get_wrapped (node))
    node = get_wrapped (node);

  if (node && gsk_render_node_get_node_type (node) == GSK_CONTAINER_NODE)
    {
      count = gsk_container_node_get_n_children (node);
      node = count > 0 ? gsk_container_node_get_child (node, count - 1) : NULL;
    }

  return node && gsk_render_node_get_node_type (node) == GSK_BORDER_NODE ? node : NULL;
}

static void
find_icons (GtkWidget *widget, GHashTable *icons)
{
  if (!gtk_widget_get_mapped (widget) || GTK_IS_NATIVE (widget))
    return;

  if (GTK_IS_IMAGE (widget))
    g_hash_table_add (icons, peek_own_node (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    find_icons (child, icons);
}

static gboolean
is_text (GskRenderNode *node)
{
  if (gsk_render_node_get_node_type (node) == GSK_SHADOW_NODE)
    node = gsk_shadow_node_get_child (node);

  return gsk_render_node_get_node_type (node) == GSK_TEXT_NODE;
}

static GskRenderNode *
gather (GPtrArray *nodes)
{
  return nodes->len > 0 ? gsk_container_node_new ((GskRenderNode **) nodes->pdata, nodes->len) : NULL;
}

static void
divide (GskRenderNode *node, const Details *wanted, GskRenderNode **shapes, GskRenderNode **details)
{
  *shapes = *details = NULL;

  if (node == wanted->focus_ring ||
      (wanted->keep_text && (is_text (node) || g_hash_table_contains (wanted->icons, node))))
    {
      *details = gsk_render_node_ref (node);
    }
  else if (get_wrapped (node))
    {
      g_autoptr (GskRenderNode) inner_shapes = NULL;
      g_autoptr (GskRenderNode) inner_details = NULL;

      divide (get_wrapped (node), wanted, &inner_shapes, &inner_details);
      *shapes = rewrap (node, inner_shapes);
      *details = rewrap (node, inner_details);
    }
  else if (gsk_render_node_get_node_type (node) == GSK_CONTAINER_NODE)
    {
      g_autoptr (GPtrArray) all_shapes =
          g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
      g_autoptr (GPtrArray) all_details =
          g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);

      for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
        {
          GskRenderNode *inner_shapes, *inner_details;

          divide (gsk_container_node_get_child (node, i), wanted, &inner_shapes, &inner_details);
          if (inner_shapes)
            g_ptr_array_add (all_shapes, inner_shapes);
          if (inner_details)
            g_ptr_array_add (all_details, inner_details);
        }

      *details = gather (all_details);
      *shapes = *details ? gather (all_shapes) : gsk_render_node_ref (node);
    }
  else
    {
      *shapes = gsk_render_node_ref (node);
    }
}

static void
update (GoopNodeSplit *split, GskRenderNode *whole, GtkWidget *child, gboolean keep_text)
{
  g_autoptr (GHashTable) icons = keep_text ? g_hash_table_new (NULL, NULL) : NULL;
  Details wanted = { keep_text, find_focus_ring (child), icons };

  goop_node_split_clear (split);
  split->whole = gsk_render_node_ref (whole);

  if (keep_text)
    find_icons (child, icons);

  if (keep_text || wanted.focus_ring)
    divide (whole, &wanted, &split->shapes, &split->details);
  else
    split->shapes = gsk_render_node_ref (whole);
}

void
goop_node_split_snapshot (GoopNodeSplit *split,
                          GtkWidget *child,
                          gboolean keep_text,
                          GskRenderNode **shapes,
                          GskRenderNode **details)
{
  g_autoptr (GskRenderNode) node = snapshot_widget (child);

  /* The transform that places the child is new each time, even if the child has not changed. */
  gboolean placed = node && gsk_render_node_get_node_type (node) == GSK_TRANSFORM_NODE;
  GskRenderNode *whole = placed ? get_wrapped (node) : node;

  if (!whole)
    goop_node_split_clear (split);
  else if (whole != split->whole)
    update (split, whole, child, keep_text);

  *shapes = placed ? rewrap (node, split->shapes) : ref_node (split->shapes);
  *details = placed ? rewrap (node, split->details) : ref_node (split->details);
}

void
goop_node_split_clear (GoopNodeSplit *split)
{
  g_clear_pointer (&split->whole, gsk_render_node_unref);
  g_clear_pointer (&split->shapes, gsk_render_node_unref);
  g_clear_pointer (&split->details, gsk_render_node_unref);
}

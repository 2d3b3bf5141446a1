/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-background.h"

#include <math.h>

typedef struct
{
  graphene_size_t size; /* of the child's border box */
  float opacity;
  GoopBackground *background;
  bool is_over; /* the first thing that is drawn on the shadows has been seen */
} Search;

static GskRenderNode *strip (GskRenderNode *node, Search *search);

static bool
take_color (GskRenderNode *node, Search *search)
{
  bool is_rounded = gsk_render_node_get_node_type (node) == GSK_ROUNDED_CLIP_NODE;
  GskRenderNode *fill = is_rounded ? gsk_rounded_clip_node_get_child (node) : node;
  graphene_rect_t bounds;

  gsk_render_node_get_bounds (node, &bounds);
  if (gsk_render_node_get_node_type (fill) != GSK_COLOR_NODE ||
      fabsf (bounds.size.width - search->size.width) > 1 ||
      fabsf (bounds.size.height - search->size.height) > 1)
    return false;

  search->background->color = *gsk_color_node_get_color (fill);
  search->background->color.alpha *= search->opacity;
  search->background->corner_radius = is_rounded ? gsk_rounded_clip_node_get_clip (node)->corner[0].width : 0;
  return true;
}

static GskRenderNode *
strip_container (GskRenderNode *node, Search *search)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);

  for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
    {
      GskRenderNode *rest = strip (gsk_container_node_get_child (node, i), search);

      if (rest)
        g_ptr_array_add (kept, rest);
    }

  return kept->len > 0 ? gsk_container_node_new ((GskRenderNode **) kept->pdata, kept->len) : NULL;
}

/* GTK draws a widget's outer shadows first, and then the colour of its background. */
static GskRenderNode *
strip (GskRenderNode *node, Search *search)
{
  g_autoptr (GskRenderNode) rest = NULL;

  if (search->is_over)
    return gsk_render_node_ref (node);

  switch ((int) gsk_render_node_get_node_type (node))
    {
    case GSK_CONTAINER_NODE:
      return strip_container (node, search);
    case GSK_DEBUG_NODE:
      return strip (gsk_debug_node_get_child (node), search);
    case GSK_TRANSFORM_NODE:
      rest = strip (gsk_transform_node_get_child (node), search);
      return rest ? gsk_transform_node_new (rest, gsk_transform_node_get_transform (node)) : NULL;
    case GSK_OPACITY_NODE:
      search->opacity *= gsk_opacity_node_get_opacity (node);
      rest = strip (gsk_opacity_node_get_child (node), search);
      return rest ? gsk_opacity_node_new (rest, gsk_opacity_node_get_opacity (node)) : NULL;
    case GSK_OUTSET_SHADOW_NODE:
      if (gsk_outset_shadow_node_get_color (node)->alpha > search->background->shadow.alpha)
        search->background->shadow = *gsk_outset_shadow_node_get_color (node);
      return NULL;
    default:
      search->is_over = true;
      return take_color (node, search) ? NULL : gsk_render_node_ref (node);
    }
}

GskRenderNode *
goop_background_take (GtkWidget *child, GoopBackground *background)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  graphene_rect_t bounds;

  gtk_widget_snapshot_child (gtk_widget_get_parent (child), child, snapshot);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

  *background = (GoopBackground){};
  if (!node || !gtk_widget_compute_bounds (child, child, &bounds))
    return NULL;

  GskRenderNode *rest = strip (node, &(Search){ bounds.size, 1, background });

  if (background->color.alpha > 0)
    return rest;

  /* Without a blob to cast them, the child keeps its own shadows. */
  g_clear_pointer (&rest, gsk_render_node_unref);
  *background = (GoopBackground){};
  return g_steal_pointer (&node);
}

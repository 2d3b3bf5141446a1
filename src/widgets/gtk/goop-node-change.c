/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-node-change.h"

#include "goop-nodes.h"

static bool
is_empty (graphene_rect_t rect)
{
  return rect.size.width <= 0 || rect.size.height <= 0;
}

static graphene_rect_t
unite (graphene_rect_t a, graphene_rect_t b)
{
  if (is_empty (a) || is_empty (b))
    return is_empty (a) ? b : a;

  graphene_rect_union (&a, &b, &a);
  return a;
}

static graphene_rect_t
compare_children (GskRenderNode *old, guint old_index, GskRenderNode *node, guint index, bool trusts_others)
{
  return goop_node_find_change (gsk_container_node_get_child (old, old_index),
                                gsk_container_node_get_child (node, index), trusts_others);
}

static graphene_rect_t
compare_containers (GskRenderNode *old, GskRenderNode *node, bool trusts_others)
{
  guint old_end = gsk_container_node_get_n_children (old);
  guint end = gsk_container_node_get_n_children (node);
  graphene_rect_t change = {};
  guint start = 0;

  if (old_end == end)
    {
      for (guint i = 0; i < end; i++)
        change = unite (change, compare_children (old, i, node, i, trusts_others));

      return change;
    }

  /* Children have come or gone. Those before and after them may still be the same. */
  while (start < MIN (old_end, end) && is_empty (compare_children (old, start, node, start, trusts_others)))
    start++;

  for (; start < MIN (old_end, end) &&
         is_empty (compare_children (old, old_end - 1, node, end - 1, trusts_others));
       end--)
    old_end--;

  for (guint i = start; i < old_end; i++)
    change = unite (change, goop_node_get_bounds (gsk_container_node_get_child (old, i)));
  for (guint i = start; i < end; i++)
    change = unite (change, goop_node_get_bounds (gsk_container_node_get_child (node, i)));

  return change;
}

static graphene_rect_t
compare_transformed (GskRenderNode *old, GskRenderNode *node, bool trusts_others)
{
  graphene_rect_t change = goop_node_find_change (gsk_transform_node_get_child (old),
                                                  gsk_transform_node_get_child (node), trusts_others);
  graphene_rect_t placed = {};

  if (!is_empty (change))
    gsk_transform_transform_bounds (gsk_transform_node_get_transform (node), &change, &placed);

  return placed;
}

static bool
have_same_outline (const GskRoundedRect *a, const GskRoundedRect *b)
{
  for (int i = 0; i < 4; i++)
    if (!graphene_size_equal (&a->corner[i], &b->corner[i]))
      return false;

  return graphene_rect_equal (&a->bounds, &b->bounds);
}

graphene_rect_t
goop_node_find_change (GskRenderNode *old, GskRenderNode *node, bool trusts_others)
{
  if (old == node)
    return (graphene_rect_t){};

  graphene_rect_t old_bounds = goop_node_get_bounds (old);
  graphene_rect_t bounds = goop_node_get_bounds (node);
  graphene_rect_t all = unite (old_bounds, bounds);
  GskRenderNodeType type = gsk_render_node_get_node_type (node);

  if (type != gsk_render_node_get_node_type (old))
    return all;

  switch ((int) type)
    {
    case GSK_CONTAINER_NODE:
      return compare_containers (old, node, trusts_others);

    case GSK_TRANSFORM_NODE:
      if (!gsk_transform_equal (gsk_transform_node_get_transform (old),
                                gsk_transform_node_get_transform (node)))
        return all;
      return compare_transformed (old, node, trusts_others);

    case GSK_CLIP_NODE:
      if (!graphene_rect_equal (gsk_clip_node_get_clip (old), gsk_clip_node_get_clip (node)))
        return all;
      return goop_node_find_change (gsk_clip_node_get_child (old), gsk_clip_node_get_child (node),
                                    trusts_others);

    case GSK_ROUNDED_CLIP_NODE:
      if (!have_same_outline (gsk_rounded_clip_node_get_clip (old), gsk_rounded_clip_node_get_clip (node)))
        return all;
      return goop_node_find_change (gsk_rounded_clip_node_get_child (old),
                                    gsk_rounded_clip_node_get_child (node), trusts_others);

    case GSK_OPACITY_NODE:
      if (gsk_opacity_node_get_opacity (old) != gsk_opacity_node_get_opacity (node))
        return all;
      return goop_node_find_change (gsk_opacity_node_get_child (old), gsk_opacity_node_get_child (node),
                                    trusts_others);

    case GSK_COLOR_NODE:
      trusts_others = gdk_rgba_equal (gsk_color_node_get_color (old), gsk_color_node_get_color (node));
      [[fallthrough]];

    default:
      return trusts_others && graphene_rect_equal (&old_bounds, &bounds) ? (graphene_rect_t){} : all;
    }
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-nodes.h"

void
goop_snapshot_append_masked (GtkSnapshot *snapshot,
                             GskRenderNode *node,
                             GskRenderNode *mask,
                             bool inside,
                             const graphene_rect_t *visible)
{
  graphene_rect_t bounds;

  /* A mask clips to both nodes' bounds, and Cairo drops the faint last row of text that a clip cuts anywhere. */
  gsk_render_node_get_bounds (node, &bounds);
  graphene_rect_round_extents (graphene_rect_inset (&bounds, -1, -1), &bounds);

#if GTK_CHECK_VERSION(4, 10, 0)
  g_autoptr (GskRenderNode) margin = gsk_color_node_new (&(GdkRGBA){}, &bounds);
  g_autoptr (GskRenderNode) source = gsk_container_node_new ((GskRenderNode *[]){ margin, node }, 2);
  g_autoptr (GskRenderNode) wide_mask = gsk_container_node_new ((GskRenderNode *[]){ margin, mask }, 2);
  g_autoptr (GskRenderNode) masked =
      gsk_mask_node_new (source, wide_mask, inside ? GSK_MASK_MODE_ALPHA : GSK_MASK_MODE_INVERTED_ALPHA);

  gtk_snapshot_append_node (snapshot, masked);
#else
  if (visible && !graphene_rect_intersection (&bounds, visible, &bounds))
    return;

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  cairo_push_group (cr);
  gsk_render_node_draw (node, cr);
  cairo_push_group (cr);
  gsk_render_node_draw (mask, cr);
  cairo_pop_group_to_source (cr);
  cairo_set_operator (cr, inside ? CAIRO_OPERATOR_DEST_IN : CAIRO_OPERATOR_DEST_OUT);
  cairo_paint (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  cairo_destroy (cr);
#endif
}

GdkTexture *
goop_texture_new (GBytes *pixels,
                  int width,
                  int height,
                  gsize stride,
                  GdkTexture *previous,
                  const cairo_rectangle_int_t *changed)
{
#if GTK_CHECK_VERSION(4, 16, 0)
  g_autoptr (GdkMemoryTextureBuilder) builder = gdk_memory_texture_builder_new ();

  gdk_memory_texture_builder_set_bytes (builder, pixels);
  gdk_memory_texture_builder_set_format (builder, GDK_MEMORY_DEFAULT);
  gdk_memory_texture_builder_set_width (builder, width);
  gdk_memory_texture_builder_set_height (builder, height);
  gdk_memory_texture_builder_set_stride (builder, stride);

  if (previous)
    {
      cairo_region_t *region = cairo_region_create_rectangle (changed);

      gdk_memory_texture_builder_set_update_texture (builder, previous);
      gdk_memory_texture_builder_set_update_region (builder, region);
      cairo_region_destroy (region);
    }

  return gdk_memory_texture_builder_build (builder);
#else
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
#endif
}

void
goop_node_draw_unclipped_part (GskRenderNode *node, cairo_t *cr)
{
  GskRenderNodeType type = gsk_render_node_get_node_type (node);
  graphene_rect_t bounds;
  double left, top, right, bottom;

  /* Glyphs and lines may be smoothed a pixel past their bounds. */
  gsk_render_node_get_bounds (node, &bounds);
  graphene_rect_inset (&bounds, -1, -1);
  cairo_clip_extents (cr, &left, &top, &right, &bottom);

  if (!graphene_rect_intersection (&bounds, &GRAPHENE_RECT_INIT (left, top, right - left, bottom - top),
                                   NULL))
    return;

  if (type == GSK_CONTAINER_NODE)
    for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
      goop_node_draw_unclipped_part (gsk_container_node_get_child (node, i), cr);
  else if (type == GSK_TRANSFORM_NODE && gsk_transform_get_category (gsk_transform_node_get_transform (
                                             node)) >= GSK_TRANSFORM_CATEGORY_2D_TRANSLATE)
    {
      float x, y;

      gsk_transform_to_translate (gsk_transform_node_get_transform (node), &x, &y);
      cairo_save (cr);
      cairo_translate (cr, x, y);
      goop_node_draw_unclipped_part (gsk_transform_node_get_child (node), cr);
      cairo_restore (cr);
    }
  else
    gsk_render_node_draw (node, cr);
}

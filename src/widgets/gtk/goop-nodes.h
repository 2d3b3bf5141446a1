/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Render nodes and textures, where GTK has no call for the job or each version has another. */

#pragma once

#include <gtk/gtk.h>

static inline graphene_rect_t
goop_node_get_bounds (GskRenderNode *node)
{
  graphene_rect_t bounds;

  gsk_render_node_get_bounds (node, &bounds);
  return bounds;
}

/* Draws a node only where `mask` is, or only where it is not. Only `visible`, or everything if it is NULL, has to
 * be shown. */
void goop_snapshot_append_masked (GtkSnapshot *snapshot,
                                  GskRenderNode *node,
                                  GskRenderNode *mask,
                                  bool inside,
                                  const graphene_rect_t *visible);

/* A texture of Cairo's ARGB32 pixels. `previous` is NULL, or a texture of the same size that differs only in
 * `changed`. From GTK 4.16 on, a renderer then redraws no more than that. */
GdkTexture *goop_texture_new (GBytes *pixels,
                              int width,
                              int height,
                              gsize stride,
                              GdkTexture *previous,
                              const cairo_rectangle_int_t *changed);

/* gsk_render_node_draw(), which spends time on every child of a container, for only those that reach the clip. */
void goop_node_draw_unclipped_part (GskRenderNode *node, cairo_t *cr);

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Divides a render node into what melts and what is kept above the goo. Only nodes that are known to melt well do so.
 * Any other kind is kept whole, for GTK's renderer to draw. */

#pragma once

#include <gtk/gtk.h>

/* Each node may be NULL. All keep their transforms and clips. */
typedef struct
{
  GskRenderNode *shapes;   /* what melts, as it is drawn; Cairo can draw all of it */
  GskRenderNode *coverage; /* the shapes without their translucency, as goop-opacity.h describes */
  GskRenderNode *details;  /* what is kept */
  bool is_translucent;     /* if not, the shapes are their own coverage */
  bool has_bare_details;   /* some do not stand on a background */
  bool needs_lighten;      /* a limit in the coverage may be drawn over a greater one */
} GoopNodeLayers;

typedef struct
{
  bool keeps_text;   /* with icons and thin lines */
  bool shows_shapes; /* the filter leaves every pixel of them as it is */
} GoopNodeRules;

/* `kept` is a set of nodes that are details whatever they hold. */
GoopNodeLayers goop_node_layers_divide (GskRenderNode *node, GHashTable *kept, GoopNodeRules rules);

/* The same layers under a 2D transform, which may be NULL. */
GoopNodeLayers goop_node_layers_place (const GoopNodeLayers *self, GskTransform *transform);

void goop_node_layers_clear (GoopNodeLayers *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GoopNodeLayers, goop_node_layers_clear)

/* What a node that merely places, clips or fades something holds. NULL for any other. */
GskRenderNode *goop_node_get_wrapped (GskRenderNode *node);

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Divides what a widget draws into layers, and tells which of its descendants' nodes are kept out of the goo. */

#pragma once

#include "goop-node-layers.h"

/* The last division, which serves until the widget draws something else. All zeros is an empty one. */
typedef struct
{
  GskRenderNode *whole;
  GoopNodeRules rules;
  GoopNodeLayers layers;
} GoopNodeSplit;

/* Snapshots a child, in its parent's coordinates. The caller clears the result. */
GoopNodeLayers goop_node_split_snapshot (GoopNodeSplit *split, GtkWidget *child, GoopNodeRules rules);

void goop_node_split_clear (GoopNodeSplit *split);

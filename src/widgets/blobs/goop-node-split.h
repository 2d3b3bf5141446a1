/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Divides what a widget draws into the shapes that melt and the details that the cut would eat: the focus ring
 * always, and text and icons if asked. Both parts keep their transforms, clips and opacity. */

#pragma once

#include <gtk/gtk.h>

/* The last division, which serves until the widget draws something else. All zeros is an empty one. */
typedef struct
{
  GskRenderNode *whole;
  GskRenderNode *shapes;
  GskRenderNode *details;
} GoopNodeSplit;

/* Snapshots a child, in its parent's coordinates. Both results are new references, and either may be NULL. */
void goop_node_split_snapshot (GoopNodeSplit *split,
                               GtkWidget *child,
                               gboolean keep_text,
                               GskRenderNode **shapes,
                               GskRenderNode **details);

void goop_node_split_clear (GoopNodeSplit *split);

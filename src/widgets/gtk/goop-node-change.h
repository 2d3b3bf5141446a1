/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Compares two trees of render nodes. GTK does that for its own renderers, but has no public call for it. */

#pragma once

#include <gtk/gtk.h>

/* A rectangle beyond which the two draw the same, or an empty one. Containers, transforms, clips, opacities and colours
 * are compared by what they hold. Other nodes have to be the same object, unless the caller `trusts_others` to be equal
 * wherever their kind and their bounds are. */
graphene_rect_t goop_node_find_change (GskRenderNode *old, GskRenderNode *node, bool trusts_others);

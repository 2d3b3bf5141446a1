/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The goo as GTK's own blur and colour-matrix nodes, which have no atop. */

#pragma once

#include "goop-filter.h"

#include <gtk/gtk.h>

/* For drawing with Cairo, at a device scale of 1. `child` is in device pixels, and so is `sigma`. */
GskRenderNode *peer_gsk_new_node (GskRenderNode *child, GoopFilter *filter, double sigma);

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the default cut would do to the shapes of a frame. */

#pragma once

#include "goop-grid.h"

#include <glib.h>

/* Lowers `*sigma`, in steps of a quarter, until the cut keeps most of every shape. */
[[nodiscard]] bool cli_shapes_fit_sigma (const GoopGrid *frame, double *sigma, GError **error);

/* Whether there is an area, and not just an edge, that is too translucent to pass the cut at any sigma. */
bool cli_shapes_have_faint_area (const GoopGrid *frame);

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-metaball-frame.h"
#include "goop-metaball-renderer.h"

/* For a widget, which draws with memory of its own so that it can give that back when it goes out of sight. */
const GoopMetaballSettings *goop_metaball_renderer_get_settings (GoopMetaballRenderer *self);

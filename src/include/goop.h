/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#define GOOP_INSIDE

#include "goop-bin.h"
#include "goop-blob-field.h"
#include "goop-box.h"
#include "goop-canvas.h"
#include "goop-context-menu.h"
#include "goop-dots.h"
#include "goop-error.h"
#include "goop-ferrofluid-enums.h"
#include "goop-ferrofluid.h"
#include "goop-filter-enums.h"
#include "goop-filter.h"
#include "goop-liquid-renderer.h"
#include "goop-liquid.h"
#include "goop-menu-enums.h"
#include "goop-menu-item.h"
#include "goop-menu.h"
#include "goop-metaball-renderer.h"
#include "goop-metaball-types.h"
#include "goop-metaballs.h"
#include "goop-spinner.h"
#include "goop-switcher.h"
#include "goop-version.h"

#undef GOOP_INSIDE

G_BEGIN_DECLS

GOOP_API
void goop_init (void);

G_END_DECLS

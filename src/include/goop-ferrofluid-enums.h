/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-api.h"

#include <glib-object.h>

G_BEGIN_DECLS

typedef enum
{
  GOOP_FERROFLUID_STAGE_PARTICLES,
  GOOP_FERROFLUID_STAGE_HEIGHT_MAP,
  GOOP_FERROFLUID_STAGE_NORMALS,
  GOOP_FERROFLUID_STAGE_SHADED,
} GoopFerrofluidStage;

typedef enum
{
  GOOP_FERROFLUID_SHADING_NONE = 0,
  GOOP_FERROFLUID_SHADING_SPECULAR = 1 << 0,
  GOOP_FERROFLUID_SHADING_ENVIRONMENT = 1 << 1,
  GOOP_FERROFLUID_SHADING_FRESNEL = 1 << 2,
  GOOP_FERROFLUID_SHADING_IRIDESCENCE = 1 << 3,
  GOOP_FERROFLUID_SHADING_ALL = (1 << 4) - 1,
} GoopFerrofluidShading;

#define GOOP_TYPE_FERROFLUID_STAGE (goop_ferrofluid_stage_get_type ())
#define GOOP_TYPE_FERROFLUID_SHADING (goop_ferrofluid_shading_get_type ())

GOOP_API
GType goop_ferrofluid_stage_get_type (void);

GOOP_API
GType goop_ferrofluid_shading_get_type (void);

G_END_DECLS

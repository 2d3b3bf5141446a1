/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

/**
 * GOOP_METABALL_MAX_BALLS:
 *
 * The most balls in one picture.
 */
#define GOOP_METABALL_MAX_BALLS 100000

/**
 * GOOP_METABALL_MAX_BANDS:
 *
 * The most entries in [property@Goop.MetaballRenderer:bands].
 */
#define GOOP_METABALL_MAX_BANDS 16

typedef enum
{
  GOOP_METABALL_KERNEL_INVERSE_SQUARE,
  GOOP_METABALL_KERNEL_BLINN,
  GOOP_METABALL_KERNEL_OMURA,
  GOOP_METABALL_KERNEL_WYVILL,
} GoopMetaballKernel;

typedef enum
{
  GOOP_METABALL_BLEND_SUM,
  GOOP_METABALL_BLEND_PRODUCT,
} GoopMetaballBlend;

typedef enum
{
  GOOP_METABALL_STYLE_FILL,
  GOOP_METABALL_STYLE_OUTLINE,
  GOOP_METABALL_STYLE_BANDS,
} GoopMetaballStyle;

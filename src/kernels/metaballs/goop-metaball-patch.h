/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A bicubic polynomial over the square from -1 to 1, which stands in for the sum of many distant balls. */

#pragma once

#include "goop-vector.h"

typedef float PatchRow __attribute__ ((vector_size (16)));

/* Coefficients, with that of x^i y^j in rows[j][i]; or the values at the 16 nodes, in the same order. */
typedef union
{
  PatchRow rows[4];
  float cells[16];
} Patch;

/* Chebyshev's nodes, cos (3 pi / 8) and cos (pi / 8), make the largest error least. */
static constexpr float PATCH_INNER = 0.38268343F;
static constexpr float PATCH_OUTER = 0.92387953F;
#define PATCH_NODES -PATCH_OUTER, -PATCH_INNER, PATCH_INNER, PATCH_OUTER
#define PATCH_NODE_ROW(y) y, y, y, y

static const Patch patch_node_x = { .cells = { PATCH_NODES, PATCH_NODES, PATCH_NODES, PATCH_NODES } };
static const Patch patch_node_y = { .cells = { PATCH_NODE_ROW (-PATCH_OUTER), PATCH_NODE_ROW (-PATCH_INNER),
                                               PATCH_NODE_ROW (PATCH_INNER), PATCH_NODE_ROW (PATCH_OUTER) } };

/* Lagrange's polynomial for a node: (x + node) (x^2 - other^2) / (2 node (node^2 - other^2)). */
V_INLINE PatchRow
patch_get_basis (float node, float other)
{
  return (PatchRow) { -other * other, -other * other / node, 1, 1 / node } /
         (2 * (node * node - other * other));
}

/* Applies one linear map along x and another along y. Row i of a map is what entry i turns into. */
V_INLINE Patch
patch_transform (const Patch *patch, const Patch *along_x, const Patch *along_y)
{
  Patch result = { 0 };

#pragma GCC unroll 4
  for (int j = 0; j < 4; j++)
    {
      const float *from = &patch->cells[4 * j];
      PatchRow row = from[0] * along_x->rows[0] + from[1] * along_x->rows[1] + from[2] * along_x->rows[2] +
                     from[3] * along_x->rows[3];

#pragma GCC unroll 4
      for (int i = 0; i < 4; i++)
        result.rows[i] += row * along_y->cells[4 * j + i];
    }

  return result;
}

/* The polynomial that has these values at the nodes. */
V_INLINE Patch
patch_fit (const Patch *values)
{
  const Patch basis = { .rows = {
                            patch_get_basis (-PATCH_OUTER, PATCH_INNER),
                            patch_get_basis (-PATCH_INNER, PATCH_OUTER),
                            patch_get_basis (PATCH_INNER, PATCH_OUTER),
                            patch_get_basis (PATCH_OUTER, PATCH_INNER),
                        } };

  return patch_transform (values, &basis, &basis);
}

/* The map from coefficients to values at the nodes of the interval middle - half_size to middle + half_size. */
V_INLINE Patch
patch_get_sampler (float middle, float half_size)
{
  PatchRow x = middle + half_size * patch_node_x.rows[0];

  return (Patch) { .rows = { { 1, 1, 1, 1 }, x, x * x, x * x * x } };
}

/* No value is further than this from the constant term, since no power exceeds 1. */
V_INLINE float
patch_get_spread (const Patch *patch)
{
  VFloat sum = { 0 };

  for (int cell = 0; cell < 16; cell += GOOP_LANES)
    sum += v_abs (v_load (&patch->cells[cell]));

  return v_sum (sum) - fabsf (patch->cells[0]);
}

/* A cubic in y, for each of a vector of columns. */
typedef struct
{
  VFloat terms[4];
} VCubic;

V_INLINE VCubic
patch_slice (const Patch *patch, VFloat x)
{
  VCubic cubic;

  for (int j = 0; j < 4; j++)
    {
      const float *row = &patch->cells[4 * j];
      cubic.terms[j] = row[0] + x * (row[1] + x * (row[2] + x * row[3]));
    }

  return cubic;
}

/* The same for the derivative by x. */
V_INLINE VCubic
patch_slice_slope (const Patch *patch, VFloat x)
{
  VCubic cubic;

  for (int j = 0; j < 4; j++)
    {
      const float *row = &patch->cells[4 * j];
      cubic.terms[j] = row[1] + x * (2 * row[2] + x * (3 * row[3]));
    }

  return cubic;
}

V_INLINE VFloat
cubic_evaluate (const VCubic *cubic, float y)
{
  return cubic->terms[0] + y * (cubic->terms[1] + y * (cubic->terms[2] + y * cubic->terms[3]));
}

V_INLINE VFloat
cubic_evaluate_slope (const VCubic *cubic, float y)
{
  return cubic->terms[1] + 2 * y * cubic->terms[2] + 3 * y * y * cubic->terms[3];
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The height map and the mesh. */

#include "goop-height-map.h"
#include "goop-spike-mesh.h"

#include "goop-error.h"
#include "goop-test.h"
#include "goop-workers.h"

#include <math.h>

static float *
scatter (guint count, double extent)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (count);
  float *positions = g_new (float, (gsize) 2 * count);

  for (guint i = 0; i < 2 * count; i++)
    positions[i] = (float) g_rand_double_range (random, -extent, extent);

  return positions;
}

static double
get_height (const GoopHeightMap *map, int column, int row)
{
  uint16_t half = ((const uint16_t *) map->heights.data)[row * map->size + column];

  return ldexp (1024 + (half & 1023), (half >> 10) - 25);
}

static double
compute_height (const float *positions, guint count, double spacing, double x, double y)
{
  double reach = GOOP_HEIGHT_MAP_REACH * spacing;
  double s = GOOP_HEIGHT_MAP_STEEPNESS / reach;
  double sum = exp (-s * reach);

  for (gsize i = 0; i < count; i++)
    {
      double distance = hypot (positions[2 * i] - x, positions[2 * i + 1] - y);

      if (distance < reach)
        sum += exp (-s * distance) - exp (-s * reach) * (1 + s * (reach - distance));
    }

  return 1 + log (sum) / (s * reach);
}

static void
test_heights (void)
{
  const guint count = 60;
  const float spacings[] = { 0.19F, 0.4F, 0.27F };
  g_autofree float *positions = scatter (count, 1.2);
  GoopHeightMap map = { 0 };

  /* Two at one point, and two nowhere. */
  positions[0] = positions[1] = positions[2] = positions[3] = 0.25F;
  positions[5] = NAN;
  positions[7] = INFINITY;

  for (gsize i = 0; i < G_N_ELEMENTS (spacings); i++)
    {
      g_assert_true (goop_height_map_update (&map, positions, count, spacings[i], NULL));

      for (int row = 0; row < map.size; row++)
        for (int column = 0; column < map.size; column++)
          {
            double x = (2.0 * column + 1) / map.size - 1;
            double y = (2.0 * row + 1) / map.size - 1;

            g_assert_cmpfloat_with_epsilon (get_height (&map, column, row),
                                            compute_height (positions, count, spacings[i], x, y), 0.0015);
          }
    }

  goop_height_map_clear (&map);
  g_assert_cmpuint (goop_memory_get_held (), ==, 0);
}

static void
test_threads (void)
{
  const guint count = 5000;
  g_autofree float *positions = scatter (count, 1);
  GoopHeightMap maps[2] = { 0 };

  for (int i = 0; i < 2; i++)
    {
      goop_workers_set_count (i == 0 ? 1 : 4);
      g_assert_true (goop_height_map_update (&maps[i], positions, count, 0.026F, NULL));
    }

  gsize size = sizeof (uint16_t) * maps[0].size * maps[0].size;

  g_assert_cmpmem (maps[0].heights.data, size, maps[1].heights.data, size);
  goop_workers_set_count (0);
  goop_height_map_clear (&maps[0]);
  goop_height_map_clear (&maps[1]);
}

static void
get_vertex (const GoopSpikeMesh *mesh, gsize index, double vertex[2])
{
  const float *point = (const float *) mesh->points.data + 2 * index;
  GoopNudge nudge = ((const GoopNudge *) mesh->nudges.data)[index];

  vertex[0] = point[0] + mesh->edge * nudge.x / 127.0;
  vertex[1] = point[1] + mesh->edge * nudge.y / 127.0;
}

/* The triangles cover the disc once, and none is folded over. */
static void
assert_tiling (const GoopSpikeMesh *mesh)
{
  const uint32_t *indices = mesh->indices.data;
  double total = 0;

  for (int i = 0; i < mesh->n_indices; i += 3)
    {
      double corners[3][2];

      for (int corner = 0; corner < 3; corner++)
        get_vertex (mesh, indices[i + corner], corners[corner]);

      double area = ((corners[1][0] - corners[0][0]) * (corners[2][1] - corners[0][1]) -
                     (corners[1][1] - corners[0][1]) * (corners[2][0] - corners[0][0])) /
                    2;

      g_assert_cmpfloat (area, >, 0);
      total += area;
    }

  g_assert_cmpfloat (total, >, G_PI * 0.99);
  g_assert_cmpfloat (total, <, G_PI * pow (1 + mesh->edge, 2));
}

static void
test_tips (void)
{
  g_autofree float *positions = scatter (60, 1.1);
  GoopSpikeMesh mesh = { 0 };

  g_assert_true (goop_spike_mesh_build (&mesh, 0.4F, NULL));
  positions[0] = NAN;

  for (gsize i = 0; i < 60; i++)
    {
      const float *particle = positions + 2 * i;
      int n_tips = 0;

      goop_spike_mesh_nudge (&mesh, particle, 1);
      assert_tiling (&mesh);

      for (int index = 0; index < mesh.columns * mesh.rows; index++)
        if (((const GoopNudge *) mesh.nudges.data)[index].is_tip)
          {
            double tip[2];

            get_vertex (&mesh, index, tip);
            g_assert_cmpfloat (hypot (tip[0] - particle[0], tip[1] - particle[1]), <, mesh.edge / 100);
            n_tips++;
          }

      g_assert_cmpint (n_tips, ==, hypotf (particle[0], particle[1]) < GOOP_SPIKE_MESH_SPIKY_RADIUS);
    }

  goop_spike_mesh_clear (&mesh);
}

static void
test_no_memory (void)
{
  g_autoptr (GError) map_error = NULL;
  g_autoptr (GError) mesh_error = NULL;
  GoopHeightMap map = { 0 };
  GoopSpikeMesh mesh = { 0 };

  goop_memory_set_limit (500000);
  g_assert_false (goop_height_map_update (&map, NULL, 0, 0.03F, &map_error));
  g_assert_false (goop_spike_mesh_build (&mesh, 0.08F, &mesh_error));
  goop_memory_set_limit (G_MAXSIZE);

  g_assert_error (map_error, GOOP_ERROR, GOOP_ERROR_NO_MEMORY);
  g_assert_error (mesh_error, GOOP_ERROR, GOOP_ERROR_NO_MEMORY);
  g_assert_cmpuint (goop_memory_get_held (), ==, 0);
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);
  g_test_add_func ("/height-map/formula", test_heights);
  g_test_add_func ("/height-map/threads", test_threads);
  g_test_add_func ("/mesh/tips", test_tips);
  g_test_add_func ("/surface/no-memory", test_no_memory);
  return g_test_run ();
}

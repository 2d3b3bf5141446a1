/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-surface-kernels.h"

#include "goop-cut.h"
#include "goop-splat.h"
#include "goop-spline.h"

/* Below this share of the outer level, the outline is more than half a pixel away. */
static constexpr float EMPTY_SHARE = 0.4F;

/* The meniscus is lit from above, and this much dimmer where it faces straight down. */
static constexpr float UNDERSIDE_SHADE = 0.7F;

/* How much of its colour shines on into the liquid. */
static constexpr float GLOW = 0.4F;

/* The width of its inner edge, in pixels. */
static constexpr float SOFTNESS = 2.0F;

/* The spline's weights and slopes for one line of pixels in a cell. */
typedef struct
{
  float weights[4];
  float slopes[4];
} Taps;

/* Four consecutive rows of samples, and those expanded to the picture's width. */
typedef struct
{
  const float *samples[4];
  float *field[4];
  float *tint[4];
} Lines;

typedef struct
{
  VFloat row[4];
} Column;

V_INLINE void
add_droplet (float *samples, VFloat q_squared, float weight, const void *data)
{
  float *weighted = samples + *(const ptrdiff_t *) data;
  VFloat inside = v_max (1 - q_squared, v_splat (0));
  VFloat bell = inside * inside * inside;

  v_store (samples, v_load (samples) + bell);
  v_store (weighted, v_load (weighted) + bell * weight);
}

/* Turns a row's sums of weights into their means. */
static void
average_tints (const GoopSurfaceScene *scene, const float *field, float *tints)
{
  for (int x = 0; x < scene->grid_stride; x += GOOP_LANES)
    v_store (tints + x, v_load (tints + x) / (v_load (field + x) + 1e-4F));
}

/* Vectors that are a whole number of cells apart have the same weights. */
V_INLINE void
expand_shifted (const float *samples, float *line, int width, int shift)
{
  int period = 1 << shift > GOOP_LANES ? 1 << shift : GOOP_LANES;

  for (int first = 0; first < period; first += GOOP_LANES)
    {
      VFloat along = v_spline_locate (first, shift);
      VFloat weights[] = GOOP_SPLINE_WEIGHTS (along, 0);

      for (int x = first; x < width; x += period)
        v_store (line + x, v_spline_across (samples + (x >> shift), shift, weights));
    }
}

/* With a constant shift, the loop holds no choice of shuffle. */
static void
expand_line (const GoopSurfaceScene *scene, const float *samples, float *line)
{
  if (scene->shift == 1)
    expand_shifted (samples, line, scene->width, 1);
  else if (scene->shift == 2)
    expand_shifted (samples, line, scene->width, 2);
  else
    expand_shifted (samples, line, scene->width, scene->shift);
}

V_INLINE Column
load_column (float *const lines[4], int x)
{
  return (Column){ { v_load (lines[0] + x), v_load (lines[1] + x), v_load (lines[2] + x),
                     v_load (lines[3] + x) } };
}

/* The field's slope along each of the rows, a cell. */
V_INLINE Column
find_slopes (const Lines *lines, int x, int shift)
{
  VFloat along = v_spline_locate (x, shift);
  VFloat slopes[] = GOOP_SPLINE_SLOPES (along, 0);
  Column column;

  for (int i = 0; i < 4; i++)
    column.row[i] = v_spline_across (lines->samples[i] + (x >> shift), shift, slopes);

  return column;
}

V_INLINE VFloat
blend (Column column, const float weights[4])
{
  return v_spline_down (column.row[0], column.row[1], column.row[2], column.row[3], weights);
}

V_INLINE VColor
mix_colors (VColor from, const float to[4], VFloat share)
{
  return (VColor){ from.red + (to[0] - from.red) * share, from.green + (to[1] - from.green) * share,
                   from.blue + (to[2] - from.blue) * share, from.alpha + (to[3] - from.alpha) * share };
}

V_INLINE VColor
color_body (const GoopSurfaceScene *scene, VFloat tint)
{
  VColor deepened = mix_colors (v_color_splat (scene->color), scene->deep_color, v_clamp (-tint, 0, 1));

  return mix_colors (deepened, scene->meniscus_color, v_clamp (tint, 0, 1));
}

/* The field's distance from a level, divided by its gradient, is the distance to that contour in pixels. */
V_INLINE VColor
color_edge (const GoopSurfaceScene *scene, VColor body, VFloat field, VFloat slope_x, VFloat slope_y)
{
  VFloat per_slope = v_rsqrt (slope_x * slope_x + slope_y * slope_y + 1e-12F);
  VFloat pixels_per_level = per_slope * (float) (1 << scene->shift);
  VFloat coverage = v_cut_fill ((field - scene->outer_level) * pixels_per_level);
  VFloat fill = v_cut_fill ((field - scene->fill_level) * pixels_per_level * (1 / SOFTNESS));
  VFloat light = 1 - UNDERSIDE_SHADE / 2 * (1 - v_clamp (slope_y * per_slope, -1, 1));
  VFloat shallow =
      v_clamp ((scene->deep_level - field) * (1 / (scene->deep_level - scene->fill_level)), 0, 1);
  VFloat shine = light + (GLOW * shallow * shallow - light) * fill * fill * (3 - 2 * fill);

  return v_color_scale (mix_colors (body, scene->meniscus_color, shine * scene->meniscus_opacity), coverage);
}

/* The spline stays between its samples, so most of the picture is known to be empty or deep without a cut. */
static void
draw_row (const GoopSurfaceScene *shared_scene, const Taps *taps, const Lines *lines, int top, int n_lines)
{
  const GoopSurfaceScene scene = *shared_scene;

  for (int x = 0; x < scene.width; x += GOOP_LANES)
    {
      uint8_t *pixels = scene.pixels + top * scene.stride + x * (ptrdiff_t) sizeof (uint32_t);
      int count = scene.width - x;
      Column field = load_column (lines->field, x);
      VFloat least;
      VFloat greatest;

      v_spline_bound (field.row[0], field.row[1], field.row[2], field.row[3], 0, &least, &greatest);

      if (v_all (greatest < EMPTY_SHARE * scene.outer_level))
        {
          for (int y = 0; y < n_lines; y++, pixels += scene.stride)
            v_store_pixels ((uint32_t *) pixels, (VUint){ 0 }, count);
          continue;
        }

      Column tint = load_column (lines->tint, x);

      if (v_all (least > scene.deep_level))
        {
          for (int y = 0; y < n_lines; y++, pixels += scene.stride)
            v_store_pixels ((uint32_t *) pixels,
                            v_color_pack (color_body (&scene, blend (tint, taps[y].weights))), count);
          continue;
        }

      Column across = find_slopes (lines, x, scene.shift);

      for (int y = 0; y < n_lines; y++, pixels += scene.stride)
        {
          VColor color = color_edge (&scene, color_body (&scene, blend (tint, taps[y].weights)),
                                     blend (field, taps[y].weights), blend (across, taps[y].weights),
                                     blend (field, taps[y].slopes));

          v_store_pixels ((uint32_t *) pixels, v_color_pack (color), count);
        }
    }
}

static void
clear_lines (const GoopSurfaceScene *scene, int top, int n_lines)
{
  for (int y = top; y < top + n_lines && y < scene->height; y++)
    memset (scene->pixels + y * scene->stride, 0, scene->width * sizeof (uint32_t));
}

static void
draw_band (const GoopSurfaceScene *scene,
           int first_row,
           int n_rows,
           const GoopSprite *sprites,
           int n_sprites,
           float *scratch)
{
  GoopSplatGrid grid = { scratch, scene->grid_stride, first_row, n_rows + GOOP_SURFACE_HALO };
  const ptrdiff_t grid_length = (ptrdiff_t) grid.n_rows * grid.stride;
  ptrdiff_t line_length = goop_surface_get_line_length (scene);
  float *ring = scratch + 2 * grid_length;
  int cell_size = 1 << scene->shift;
  Taps taps[1 << GOOP_SURFACE_MAX_SHIFT];

  if (n_sprites == 0)
    {
      clear_lines (scene, first_row * cell_size, n_rows * cell_size);
      return;
    }

  for (int y = 0; y < cell_size; y++)
    {
      float along = goop_spline_locate (y, scene->shift);

      taps[y] = (Taps){ GOOP_SPLINE_WEIGHTS (along, 0), GOOP_SPLINE_SLOPES (along, 0) };
    }

  memset (scratch, 0, goop_surface_get_scratch_length (scene, n_rows) * sizeof (float));
  v_add_sprites (grid, sprites, n_sprites, scene->reach, add_droplet, &grid_length);

  for (int row = 0; row < grid.n_rows; row++)
    {
      float *samples = scratch + (ptrdiff_t) row * grid.stride;
      int top = (first_row + row - GOOP_SURFACE_HALO) * cell_size;
      Lines lines;

      if (top >= scene->height)
        break;

      for (int i = 0; i < 4; i++)
        {
          lines.samples[i] = scratch + (ptrdiff_t) (row + i > 3 ? row + i - 3 : 0) * grid.stride;
          lines.field[i] = ring + (row + 1 + i) % 4 * line_length;
          lines.tint[i] = lines.field[i] + 4 * line_length;
        }

      average_tints (scene, samples, samples + grid_length);
      expand_line (scene, samples, lines.field[3]);
      expand_line (scene, samples + grid_length, lines.tint[3]);

      if (row >= GOOP_SURFACE_HALO)
        draw_row (scene, taps, &lines, top,
                  scene->height - top < cell_size ? scene->height - top : cell_size);
    }
}

const GoopSurfaceKernels GOOP_KERNEL (goop_surface_kernels) = { draw_band };

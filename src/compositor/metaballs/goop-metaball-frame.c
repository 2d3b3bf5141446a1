/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-metaball-frame.h"

#include "goop-color.h"
#include "goop-error.h"
#include "goop-i18n.h"
#include "goop-image.h"
#include "goop-metaball-kernels.h"
#include "goop-workers.h"

#include <math.h>

static_assert (GOOP_METABALL_MAX_BANDS <= GOOP_METABALL_MAX_LEVELS);

/* Below this many pixels, and with few balls, waking a thread costs more than it saves. */
static constexpr int PIXELS_PER_WORKER = 50000;
static constexpr int PIXELS_PER_BALL = 1000;

/* Without bands of the application's, the balls' own colours fade outwards in steps. */
static const struct
{
  double level;
  float opacity;
} default_bands[] = { { 0.3, 0.05F }, { 0.44, 0.12F }, { 0.66, 0.26F }, { 1, 1 } };

typedef struct
{
  GoopMetaballScene scene;
  int n_columns;
  guint8 *orders;
  gsize order_size;
} Frame;

static bool
check_balls (const float *balls, gsize n_values, GError **error)
{
  if (n_values % GOOP_METABALL_BALL_VALUES != 0)
    {
      g_set_error_literal (error, GOOP_ERROR, GOOP_ERROR_INVALID_VALUE,
                           _ ("Each ball takes three numbers: x, y and radius"));
      return false;
    }

  if (n_values / GOOP_METABALL_BALL_VALUES > GOOP_METABALL_MAX_BALLS)
    {
      g_set_error (error, GOOP_ERROR, GOOP_ERROR_TOO_LARGE, _ ("Cannot draw more than %d balls"),
                   GOOP_METABALL_MAX_BALLS);
      return false;
    }

  for (gsize i = 0; i < n_values; i += GOOP_METABALL_BALL_VALUES)
    if (!isfinite (balls[i]) || !isfinite (balls[i + 1]) || !isfinite (balls[i + 2]) || balls[i + 2] < 0)
      {
        g_set_error (error, GOOP_ERROR, GOOP_ERROR_INVALID_VALUE,
                     _ ("Ball %d needs a finite position and a finite radius of 0 or more"),
                     (int) (i / GOOP_METABALL_BALL_VALUES));
        return false;
      }

  return true;
}

static bool
check_colors (const float *colors, gsize n_colors, GError **error)
{
  bool valid = true;

  for (gsize i = 0; valid && i < n_colors * GOOP_METABALL_COLOR_VALUES; i++)
    valid = colors[i] >= 0 && colors[i] <= 1;

  if (!valid)
    g_set_error_literal (error, GOOP_ERROR, GOOP_ERROR_INVALID_VALUE,
                         _ ("Each colour takes four numbers from 0 to 1: red, green, blue and alpha"));

  return valid;
}

/* Returns false for a ball that is too small to see. */
static bool
place_ball (const GoopImage *image, const float *values, GoopMetaball *ball)
{
  const double greatest = GOOP_METABALL_GREATEST_LENGTH;
  double x = values[0] * image->scale_x + image->offset_x;
  double y = values[1] * image->scale_y + image->offset_y;
  double radius_x = values[2] * fabs (image->scale_x);
  double radius_y = values[2] * fabs (image->scale_y);

  /* A ball that is brought nearer shrinks in proportion, which keeps its field in the picture as it was. */
  double longest = MAX (MAX (fabs (x), fabs (y)), MAX (radius_x, radius_y));
  double shrink = longest > greatest ? greatest / longest : 1;

  if (!(MIN (radius_x, radius_y) * shrink >= GOOP_METABALL_LEAST_RADIUS))
    return false;

  ball->x = (float) (x * shrink);
  ball->y = (float) (y * shrink);
  ball->per_radius_x = (float) (1 / (radius_x * shrink));
  ball->per_radius_y = (float) (1 / (radius_y * shrink));
  return true;
}

static int
place_balls (const GoopImage *image,
             const float *balls,
             gsize n_balls,
             const float *colors,
             gsize n_colors,
             GoopMetaball *placed)
{
  static const float black[] = { 0, 0, 0, 1 };
  int n_placed = 0;

  for (gsize i = 0; i < n_balls; i++)
    {
      const float *color = n_colors > 0 ? &colors[i % n_colors * GOOP_METABALL_COLOR_VALUES] : black;

      if (place_ball (image, &balls[i * GOOP_METABALL_BALL_VALUES], &placed[n_placed]))
        goop_color_premultiply (&(GoopColor){ color[0], color[1], color[2], color[3] },
                                placed[n_placed++].color);
    }

  return n_placed;
}

static GoopFalloff
choose_falloff (const GoopMetaballSettings *settings)
{
  static const GoopFalloff falloffs[] = {
    [GOOP_METABALL_KERNEL_INVERSE_SQUARE] = GOOP_FALLOFF_INVERSE_SQUARE,
    [GOOP_METABALL_KERNEL_BLINN] = GOOP_FALLOFF_BLINN,
    [GOOP_METABALL_KERNEL_OMURA] = GOOP_FALLOFF_OMURA,
    [GOOP_METABALL_KERNEL_WYVILL] = GOOP_FALLOFF_WYVILL,
  };

  return goop_metaball_settings_multiplies (settings) ? GOOP_FALLOFF_PRODUCT : falloffs[settings->kernel];
}

static GoopMetaballLevel *
append_level (GoopMetaballScene *scene, double level)
{
  GoopMetaballLevel *appended = &scene->levels[scene->n_levels++];

  /* A product's levels are those of its geometric mean, so that bands do not narrow as balls are added. */
  appended->field = (float) (scene->falloff == GOOP_FALLOFF_PRODUCT ? scene->n_balls * log2 (level) : level);
  return appended;
}

/* Each level holds the step from the band outside it. */
static void
choose_levels (GoopMetaballScene *scene, const GoopMetaballSettings *settings)
{
  scene->mixes = settings->style != GOOP_METABALL_STYLE_BANDS || settings->n_bands == 0;

  if (scene->n_balls == 0)
    return;

  if (settings->style != GOOP_METABALL_STYLE_BANDS)
    append_level (scene, 1)->mix = 1;
  else if (settings->n_bands == 0)
    for (gsize i = 0; i < G_N_ELEMENTS (default_bands); i++)
      append_level (scene, default_bands[i].level)->mix =
          default_bands[i].opacity - (i > 0 ? default_bands[i - 1].opacity : 0);
  else
    {
      float outside[4] = { 0 };

      for (gsize i = 0; i < settings->n_bands; i++)
        {
          const GoopMetaballBand *band = &settings->bands[i];
          GoopColor color = { (float) band->red, (float) band->green, (float) band->blue,
                              (float) band->alpha };
          float *step = append_level (scene, band->level)->color;

          goop_color_premultiply (&color, step);
          for (int channel = 0; channel < 4; channel++)
            {
              step[channel] -= outside[channel];
              outside[channel] += step[channel];
            }
        }
    }
}

static void
draw_tile (gpointer data, int task, int worker)
{
  const Frame *frame = data;

  goop_metaball_kernels ()->draw_tile (&frame->scene, task % frame->n_columns * GOOP_METABALL_TILE_SIZE,
                                       task / frame->n_columns * GOOP_METABALL_TILE_SIZE,
                                       (int32_t *) (frame->orders + worker * frame->order_size));
}

static int
count_tiles (int length)
{
  return (length + GOOP_METABALL_TILE_SIZE - 1) / GOOP_METABALL_TILE_SIZE;
}

bool
goop_metaball_frame_draw (const GoopMetaballSettings *settings,
                          GoopScratch *scratch,
                          cairo_surface_t *surface,
                          const float *balls,
                          gsize n_ball_values,
                          const float *colors,
                          gsize n_colors,
                          GError **error)
{
  GoopImage image;

  if (!goop_image_init (&image, surface, error) || !check_balls (balls, n_ball_values, error) ||
      !check_colors (colors, n_colors, error))
    return false;

  gsize n_balls = n_ball_values / GOOP_METABALL_BALL_VALUES;
  gsize work = (gsize) image.width * image.height + n_balls * PIXELS_PER_BALL;
  int n_workers = goop_workers_count_for (work, PIXELS_PER_WORKER);
  gsize balls_size = goop_memory_align ((n_balls + 1) * sizeof (GoopMetaball));
  gsize order_size = goop_memory_align (n_balls * sizeof (int32_t));

  if (!goop_scratch_reserve (scratch, balls_size + n_workers * order_size, error))
    return false;

  bool outlines = settings->style == GOOP_METABALL_STYLE_OUTLINE;
  double outline_width = settings->outline_width * sqrt (fabs (image.scale_x * image.scale_y));
  Frame frame = {
    .scene = {
      .falloff = choose_falloff (settings),
      .balls = scratch->data,
      .n_balls = place_balls (&image, balls, n_balls, colors, n_colors, scratch->data),
      .outlines = outlines,
      .outline_width = outlines ? (float) MIN (outline_width, GOOP_IMAGE_MAX_SIZE) : 0,
      .pixels = image.data,
      .stride = image.stride,
      .width = image.width,
      .height = image.height,
    },
    .n_columns = count_tiles (image.width),
    .orders = (guint8 *) scratch->data + balls_size,
    .order_size = order_size,
  };

  choose_levels (&frame.scene, settings);
  goop_workers_run (draw_tile, &frame, frame.n_columns * count_tiles (image.height), n_workers);
  cairo_surface_mark_dirty (surface);
  return true;
}

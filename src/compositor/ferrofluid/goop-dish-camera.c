/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-dish-camera.h"

#include <glib.h>
#include <math.h>

/* Low enough that the spikes show as cones, and high enough that their lattice shows. */
static constexpr double ELEVATION = 35 * G_PI / 180;
static constexpr double DISTANCE = 4.5;

/* Half of what the frame takes in, at the dish's centre. */
static constexpr double HALF_WIDTH = 1.22;
static constexpr double HALF_HEIGHT = 0.976;

/* Nothing is further than this from the dish's centre. */
static constexpr double SCENE_RADIUS = 2.0;

GoopDishFrame
goop_dish_frame_fit (double view_width, double view_height)
{
  double scale = MIN (view_width / HALF_WIDTH, view_height / HALF_HEIGHT);
  double width = scale * HALF_WIDTH;
  double height = scale * HALF_HEIGHT;

  return (GoopDishFrame){ (view_width - width) / 2, (view_height - height) / 2, width, height };
}

void
goop_dish_camera_init (GoopDishCamera *camera)
{
  float sine = (float) sin (ELEVATION);
  float cosine = (float) cos (ELEVATION);
  float zoom_x = (float) (DISTANCE / HALF_WIDTH);
  float zoom_y = (float) (DISTANCE / HALF_HEIGHT);

  /* At t beyond the centre, w = DISTANCE + t, and z / w goes from -1 to 1 as t crosses the scene. */
  float depth = (float) (DISTANCE / SCENE_RADIUS);

  *camera = (GoopDishCamera){
    .eye = { 0, (float) -DISTANCE * cosine, (float) DISTANCE * sine },
    .projection = {
      zoom_x, 0, 0, 0,
      0, zoom_y * sine, depth * cosine, cosine,
      0, zoom_y * cosine, -depth * sine, -sine,
      0, 0, (float) SCENE_RADIUS, (float) DISTANCE,
    },
  };
}

void
goop_dish_frame_to_plane (const GoopDishFrame *frame, double x, double y, double *plane_x, double *plane_y)
{
  double right = 0;
  double up = 0;

  if (frame->width > 0)
    {
      right = HALF_WIDTH * CLAMP (2 * (x - frame->x) / frame->width - 1, -1, 1);
      up = HALF_HEIGHT * CLAMP (1 - 2 * (y - frame->y) / frame->height, -1, 1);
    }

  *plane_y = up * DISTANCE / (DISTANCE * sin (ELEVATION) - up * cos (ELEVATION));
  *plane_x = right * (1 + *plane_y * cos (ELEVATION) / DISTANCE);
}

void
goop_dish_frame_from_plane (const GoopDishFrame *frame, double plane_x, double plane_y, double *x, double *y)
{
  double distance = 1 + plane_y * cos (ELEVATION) / DISTANCE;

  *x = frame->x + frame->width / 2 * (1 + plane_x / distance / HALF_WIDTH);
  *y = frame->y + frame->height / 2 * (1 - plane_y * sin (ELEVATION) / distance / HALF_HEIGHT);
}

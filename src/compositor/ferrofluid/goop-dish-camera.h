/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The one view of the ferrofluid's dish. The liquid is the unit disc at z = 0, with x to the right, y away from the
 * viewer and z up. */

#pragma once

/* Where the picture lies in a view: as large as fits, with the dish's centre in the middle. */
typedef struct
{
  double x, y;
  double width, height;
} GoopDishFrame;

typedef struct
{
  float eye[3];
  float projection[16]; /* by columns, from the scene to the frame's clip space */
} GoopDishCamera;

GoopDishFrame goop_dish_frame_fit (double view_width, double view_height);

void goop_dish_camera_init (GoopDishCamera *camera);

/* The point of the plane z = 0 that is seen at a point of the view, whose y is downwards. A point outside the
 * frame counts as the nearest one in it. */
void
goop_dish_frame_to_plane (const GoopDishFrame *frame, double x, double y, double *plane_x, double *plane_y);

/* The other way round. */
void
goop_dish_frame_from_plane (const GoopDishFrame *frame, double plane_x, double plane_y, double *x, double *y);

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Records which point of the surface a sample shows, for fluid.frag. */

in vec2 point;

out uvec2 stored_point;

void
main ()
{
  stored_point = uvec2 (point * POINT_STEPS + (POINT_ORIGIN + 0.5));
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

in vec2 corner;

out vec4 color;

void
main ()
{
  float radius = length (corner);

  color = vec4 (0.6, 0.8, 1.0, 1.0) * clamp ((1.0 - radius) / fwidth (radius), 0.0, 1.0);
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Displaces the subdivided plane. */

layout (location = 0) in vec2 vertex;
layout (location = 1) in vec3 nudge; /* x and y in edges; z is 1 for the tip of a spike */

out vec2 point;

void
main ()
{
  point = vertex + nudge.xy * mesh_edge;

  /* A tip lies between texels, so the map is a little low there. */
  float height = max (height_at (point), nudge.z);

  gl_Position = projection * vec4 (displace (point, swell_at (point), height), 1.0);
}

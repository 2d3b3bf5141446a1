/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A square around each particle, just above the flat surface. */

layout (location = 0) in vec2 particle;

out vec2 corner;

void
main ()
{
  corner = vec2 (gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  gl_Position = projection * vec4 (particle + corner * 0.3 * spacing, 0.001, 1.0);
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One triangle that covers the picture, at the far plane. */

void
main ()
{
  gl_Position = vec4 (vec2 (gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 1.0, 1.0);
}

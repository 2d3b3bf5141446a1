/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A flat ring just above the liquid, wide enough for dish.frag to paint the dish and its shadow on. */

const float SEGMENTS = 48.0;

out vec2 point;

void
main ()
{
  float angle = TURN * float (gl_VertexID >> 1) / SEGMENTS;
  vec2 outwards = vec2 (cos (angle), sin (angle));

  /* The dish's side and its shadow show in front. */
  point = (gl_VertexID & 1) == 0 ? 0.93 * outwards : 1.24 * outwards - vec2 (0.0, 0.1);
  gl_Position = projection * vec4 (point, 0.002, 1.0);
}

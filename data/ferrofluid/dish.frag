/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A porcelain dish and its shadow, from where the line of sight crosses level planes. */

const float LIP_RADIUS = 1.02;
const float LIP_THICKNESS = 0.036; /* the radius of its round section */
const float SIDE_HEIGHT = 0.085;

const vec3 PORCELAIN = vec3 (0.97, 0.965, 0.955);

in vec2 point;

out vec4 color;

/* How much of the sample is where `inside` is positive. */
float
cover (float inside)
{
  return clamp (inside / fwidth (inside) + 0.5, 0.0, 1.0);
}

vec4
over (vec4 above, vec4 below)
{
  return above + below * (1.0 - above.a);
}

vec3
glaze (vec3 normal, vec3 sight)
{
  float glint = smoothstep (0.88, 0.97, dot (reflect (sight, normal), LAMP));

  return min (PORCELAIN * (0.72 + 0.26 * dot (normal, LAMP)) + 0.14 * glint, 1.0);
}

void
main ()
{
  vec3 sight = normalize (vec3 (point, 0.0) - eye);
  vec2 per_depth = sight.xy / -sight.z;
  float radius = length (point);
  vec2 outwards = point / radius;

  /* The lip is a ring, and nearly a straight tube where the line of sight passes it: a circle in the plane of
   * `outwards` and z. `across` goes from -1 at its inner edge to 1 at its outer edge. */
  vec2 along = normalize (vec2 (dot (sight.xy, outwards), sight.z));
  float across = (radius - LIP_RADIUS) * -along.y / LIP_THICKNESS;
  float bounded = clamp (across, -1.0, 1.0);
  vec2 section = vec2 (-along.y, along.x) * bounded - along * sqrt (1.0 - bounded * bounded);
  vec3 lip = glaze (vec3 (outwards * section.x, section.y), sight);

  /* The liquid climbs the lip, and darkens it. */
  lip *= 1.0 - 0.55 * smoothstep (0.35, 1.0, -across);

  float foot = length (point + per_depth * SIDE_HEIGHT);
  vec3 side = glaze (vec3 (outwards * 0.96, -0.28), sight) * (0.86 + 1.3 * clamp (LIP_RADIUS - foot, 0.0, 0.1));

  float shadow = 1.0 - smoothstep (0.9, 1.17, length (point + per_depth * (SIDE_HEIGHT + 0.02)));

  color = vec4 (0.0, 0.0, 0.0, 0.55 * shadow * shadow);
  color = over (vec4 (side, 1.0) * cover (LIP_RADIUS + 0.012 - foot), color) * step (0.0, across);
  color = over (vec4 (lip, 1.0) * cover (1.0 - across) * cover (1.0 + across), color);
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Lights the liquid. It is black, so all that is seen of it is reflection. */

/* Of a surface that faces the viewer: ((n - 1) / (n + 1))^2, with the refractive index of oil. */
const float REFLECTANCE = 0.045;

uniform usampler2D points;

out vec4 color;

/* A rectangular light, brighter towards the end that `along` points to. `size` holds the tangents of its half
 * angles, and its edges fade over an angle of 1 / `sharpness`. */
float
soft_box (vec3 ray, vec3 towards, vec3 along, vec2 size, float sharpness)
{
  vec3 facing = normalize (towards);
  vec3 across = normalize (cross (facing, along));
  vec3 local = ray * mat3 (across, cross (across, facing), facing);
  vec2 inside = clamp ((size * local.z - abs (local.xy)) * sharpness + 0.5, 0.0, 1.0);

  return inside.x * inside.y * max (1.0 + 0.9 * local.y * sqrt (1.0 + 1.0 / (size.y * size.y)), 0.0);
}

/* The light that a dark studio sends against a ray. */
vec3
studio (vec3 ray, float sharpness)
{
  const vec3 up = vec3 (0.0, 0.0, 1.0);

  /* The flanks of a steep cone mirror what is below the horizon, so three of the lights stand low. */
  float key = soft_box (ray, vec3 (-0.85, -0.05, -0.35), up, vec2 (0.48, 1.1), sharpness);
  float edge = soft_box (ray, vec3 (0.75, 0.4, -0.4), up, vec2 (0.36, 1.0), sharpness);
  float table = soft_box (ray, vec3 (0.45, -0.7, -0.55), vec3 (1.0, 0.0, 0.0), vec2 (0.8, 0.16), sharpness);

  /* A window shows in the flat surface, and a ring overhead outlines the foot of the crown. */
  float window = soft_box (ray, vec3 (-0.2, 0.76, 0.6), vec3 (1.0, 0.6, 0.0), vec2 (0.42, 0.12), sharpness);
  float ring = clamp ((0.05 - abs (ray.z - 0.9)) * sharpness + 0.5, 0.0, 1.0) * max (0.6 + ray.y - ray.x, 0.0);
  float walls = 0.01 + 0.08 * max (ray.z, 0.0);

  return key * vec3 (20.0, 19.6, 19.0) + edge * vec3 (7.0, 8.2, 10.0) + table * vec3 (5.0) +
         window * vec3 (0.9, 1.0, 1.2) + ring * vec3 (1.5) + walls * vec3 (0.5, 0.56, 0.68);
}

/* A cosine palette that runs through the colours of a thin film. */
vec3
film (float thickness)
{
  return 0.5 + 0.5 * cos (TURN * (thickness + vec3 (0.0, 0.33, 0.67)));
}

vec3
shade (vec3 position, vec3 normal, Swell swell, float height)
{
  vec3 sight = normalize (position - eye);
  vec3 ray = reflect (sight, normal);
  float grazing = 1.0 - clamp (-dot (sight, normal), 0.0, 1.0);
  float fresnel = grazing * grazing * grazing * grazing * grazing;

  /* An edge of a reflection is at least a sample wide, or it would sparkle. */
  vec3 change = fwidth (ray);
  float blur = 0.005 + 0.5 * min (length (change), 0.7);

  /* Deep between spikes, a ray that runs low meets only other spikes. */
  float depth = min (0.9 * swell.spike, 2.2) * (1.0 - height);
  float open = smoothstep (-0.3, 0.3, dot (ray, swell.axis) + 1.45 - 1.15 * depth) *
               (1.0 - smoothstep (0.9, 1.9, depth));

  /* The lamp is a disc, and this is positive within it. */
  float closeness = dot (ray, LAMP) - 0.988;
  float specular = 1.6 * clamp (closeness / (0.16 * blur) + 0.5, 0.0, 1.0);

  vec3 light = terms.x * vec3 (specular);
  light += terms.y * studio (ray, 1.0 / blur) * (REFLECTANCE + terms.z * 0.5 * fresnel);
  light += terms.z * fresnel * vec3 (0.05, 0.055, 0.07);
  light += terms.w * film (0.55 + 1.3 * sqrt (fresnel)) * 0.05 * sqrt (fresnel) * min (swell.spike, 1.0);

  return light * mix (0.01, 1.0, open);
}

void
main ()
{
  vec2 point = (vec2 (texelFetch (points, ivec2 (gl_FragCoord.xy), 0).xy) - POINT_ORIGIN) / POINT_STEPS;

  /* The normal, from the displaced surface at two small offsets. One texel is the least that hides the
   * facets of the map's interpolation. */
  float texel = 2.0 / float (textureSize (heights, 0).x);
  vec2 here = point - texel / 3.0;
  vec2 right = here + vec2 (texel, 0.0);
  vec2 behind = here + vec2 (0.0, texel);

  Swell swell = swell_at (here);
  float height = height_at (here);
  vec3 position = displace (here, swell, height);
  vec3 normal = normalize (cross (displace (right, swell_at (right), height_at (right)) - position,
                                  displace (behind, swell_at (behind), height_at (behind)) - position));

  /* The liquid climbs the dish's lip. That is too slight to displace, but it bends the reflections. */
  vec3 meniscus = vec3 (-point, 0.0) * 0.9 * pow (smoothstep (0.86, 1.04, dot (point, point)), 3.0);
  vec3 light = shade (position, normalize (normal + meniscus), swell, height);

  /* Highlights roll off towards white, and a square root is close to sRGB's curve. */
  vec3 shaded = sqrt (clamp (light / (1.0 + 0.4 * light), 0.0, 1.0));

  color = vec4 (stages.y * height + stages.z * (0.5 + 0.5 * normal) + stages.w * shaded, 1.0);
}

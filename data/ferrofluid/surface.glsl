/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The shape of the liquid, which every shader is compiled after. The liquid is the unit disc at z = 0,
 * with x to the right, y away from the viewer and z up. */

const float TURN = 6.2831853;

/* The direction to the lamp that makes highlights. */
const vec3 LAMP = vec3 (-0.48, -0.36, 0.8);

/* Beyond it the surface is flat. */
const float RIM_RADIUS = 0.92;

/* A point of the surface is stored as two 16-bit integers, with this many steps in a radius. */
const float POINT_STEPS = 30000.0;
const float POINT_ORIGIN = 32768.0;

layout (std140) uniform Scene
{
  mat4 projection;
  vec3 eye;
  float spacing; /* between spikes */
  vec2 crest;    /* where the field is strongest */
  vec2 lean;     /* from the crest towards the magnet */
  float strength;
  float excitement;
  float phase;     /* of the ripples, in turns */
  float mesh_edge; /* the length of a triangle's side */
  vec4 terms;      /* 1 or 0 for specular, environment, Fresnel and iridescence */
  vec4 stages;     /* 1 for one of particles, height map, normals and shaded */
};

uniform sampler2D heights;

/* 1 at a particle, and 0 far from all. */
float
height_at (vec2 point)
{
  return textureLod (heights, 0.5 + 0.5 * point, 0.0).r;
}

/* What the magnet and the sound make of the liquid around a point. */
struct Swell
{
  vec3 axis;   /* along which the surface is displaced */
  float mound; /* how far, between the spikes */
  float spike; /* how much further at a tip, in spacings */
};

Swell
swell_at (vec2 point)
{
  const float reach = 0.86;

  vec2 offset = point - crest;
  float distance_squared = dot (offset, offset);
  float falloff = max (1.0 - distance_squared / (reach * reach), 0.0);

  /* A crown at the back is lower, to stay in the picture. */
  float field = strength * (1.0 - 0.45 * max (crest.y, 0.0)) * falloff * falloff;

  /* The mound flattens sooner than the spikes, or it would end in a bald cliff. */
  float rim = 1.0 - smoothstep (0.72 * 0.72, RIM_RADIUS * RIM_RADIUS, dot (point, point));
  float wide_rim = 1.0 - smoothstep (0.02, RIM_RADIUS * RIM_RADIUS, dot (point, point));

  /* Rings that run outwards: a triangle wave, smoothed. */
  float ripple = smoothstep (0.0, 0.5, abs (fract (1.7 * sqrt (distance_squared + 0.01) - phase) - 0.5));

  /* A real ferrofluid stays smooth up to a critical field, and then its spikes shoot up. */
  float magnetic = 1.4 * smoothstep (0.01, 0.2, field) + 1.5 * field;
  float excited = excitement * (1.0 + 1.1 * ripple) * max (1.0 - 0.27 * magnetic, 0.0);

  /* Away from a spot below the crest, so that outer spikes lean outwards. The spot is deeper for those far
   * off, which would lie flat, and is shifted away from the magnet, so that the crown leans towards that. */
  vec3 axis = vec3 (offset + 0.35 * falloff * lean, 0.32 + 1.3 * distance_squared);

  /* A spike that pointed at the viewer would not look like one. */
  axis.y += 0.1 * falloff;

  float mound = 0.36 * field + 0.025 * strength + 0.04 * excitement * ripple;

  return Swell (normalize (axis), wide_rim * mound, rim * (magnetic + excited));
}

vec3
displace (vec2 point, Swell swell, float height)
{
  /* Hollow flanks make a needle of the cone. A few large spikes are stubbier, to stay in the picture. */
  float profile = height * mix (1.0, height, 0.3);

  return vec3 (point, 0.0) + swell.axis * (swell.mound + swell.spike * min (spacing, 0.11) * profile);
}

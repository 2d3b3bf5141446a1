/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "metaball-shader.h"

#include "goop-bench.h"

#include <epoxy/gl.h>

static const char vertex_source[] =
    "void main () {\n"
    "  gl_Position = vec4 (gl_VertexID == 1 ? 3. : -1., gl_VertexID == 2 ? 3. : -1., 0., 1.);\n"
    "}\n";

/* It takes the gradient from neighbouring pixels, which is cheaper than summing it. The colours are opaque. */
static const char fragment_source[] =
    "uniform vec3 balls[N_BALLS];\n"
    "uniform vec4 colors[N_BALLS];\n"
    "out vec4 pixel;\n"
    "void main () {\n"
    "  float field = 0.;\n"
    "  vec3 color = vec3 (0.);\n"
    "  for (int i = 0; i < N_BALLS; i++) {\n"
    "    vec2 offset = gl_FragCoord.xy - balls[i].xy;\n"
    "    float weight = balls[i].z * balls[i].z / (dot (offset, offset) + 1e-4);\n"
    "    field += weight;\n"
    "    color += weight * colors[i].bgr;\n"
    "  }\n"
    "  float s = inversesqrt (field);\n"
    "  float inside = (1. - s) / length (vec2 (dFdx (s), dFdy (s)));\n"
    "  pixel = vec4 (color / field, 1.) * clamp (inside + .5, 0., 1.);\n"
    "}\n";

static void
attach_shader (GLuint program, GLenum type, const char *source, int n_balls)
{
  g_autofree char *prelude =
      g_strdup_printf ("#version %s\n#define N_BALLS %d\n",
                       epoxy_is_desktop_gl () ? "150" : "300 es\nprecision highp float;", n_balls);
  GLuint shader = glCreateShader (type);

  glShaderSource (shader, 2, (const char *[]){ prelude, source }, NULL);
  glCompileShader (shader);
  glAttachShader (program, shader);
  glDeleteShader (shader);
}

static void
draw_frame (gpointer unused)
{
  glDrawArrays (GL_TRIANGLES, 0, 3);
  glFinish ();
}

double
metaball_shader_time (cairo_surface_t *surface, const float *balls, const float *colors, int n_balls)
{
  int width = cairo_image_surface_get_width (surface);
  int height = cairo_image_surface_get_height (surface);
  GLuint program = glCreateProgram ();
  GLuint vertices;
  GLuint framebuffer;
  GLuint target;

  attach_shader (program, GL_VERTEX_SHADER, vertex_source, n_balls);
  attach_shader (program, GL_FRAGMENT_SHADER, fragment_source, n_balls);
  glLinkProgram (program);
  glUseProgram (program);
  glUniform3fv (glGetUniformLocation (program, "balls"), n_balls, balls);
  glUniform4fv (glGetUniformLocation (program, "colors"), n_balls, colors);

  glGenVertexArrays (1, &vertices);
  glBindVertexArray (vertices);
  glGenRenderbuffers (1, &target);
  glBindRenderbuffer (GL_RENDERBUFFER, target);
  glRenderbufferStorage (GL_RENDERBUFFER, GL_RGBA8, width, height);
  glGenFramebuffers (1, &framebuffer);
  glBindFramebuffer (GL_FRAMEBUFFER, framebuffer);
  glFramebufferRenderbuffer (GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, target);
  glViewport (0, 0, width, height);

  double seconds = goop_bench_time (draw_frame, NULL);

  glReadPixels (0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, cairo_image_surface_get_data (surface));
  cairo_surface_mark_dirty (surface);
  g_assert_cmphex (glGetError (), ==, GL_NO_ERROR);

  glDeleteFramebuffers (1, &framebuffer);
  glDeleteRenderbuffers (1, &target);
  glDeleteVertexArrays (1, &vertices);
  glDeleteProgram (program);
  return seconds;
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-shader.h"

#include "goop-i18n.h"
#include "goop-style.h"

#define DESKTOP_PREAMBLE "#version 330 core\n"
#define ES_PREAMBLE                                                                                          \
  "#version 300 es\n"                                                                                        \
  "precision highp float;\n"                                                                                 \
  "precision highp int;\n"                                                                                   \
  "precision highp sampler2D;\n"                                                                             \
  "precision highp usampler2D;\n"

bool
goop_shader_check_version (GError **error)
{
  if (epoxy_gl_version () >= (epoxy_is_desktop_gl () ? 33 : 30))
    return true;

  g_set_error (error, GDK_GL_ERROR, GDK_GL_ERROR_UNSUPPORTED_PROFILE,
               _ ("The driver offers only version %s."), (const char *) glGetString (GL_VERSION));
  return false;
}

/* The data of a resource ends in a nul byte. */
static GBytes *
load_source (const char *name)
{
  g_autofree char *path = g_strconcat ("/org/goop/ferrofluid/", name, NULL);

  goop_resources_ensure ();
  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static bool
attach_shader (GLuint program, GLenum kind, const char *name, GError **error)
{
  g_autoptr (GBytes) surface = load_source ("surface.glsl");
  g_autoptr (GBytes) own = load_source (name);
  const char *sources[] = {
    epoxy_is_desktop_gl () ? DESKTOP_PREAMBLE : ES_PREAMBLE,
    g_bytes_get_data (surface, NULL),
    "#line 1\n",
    g_bytes_get_data (own, NULL),
  };
  GLuint shader = glCreateShader (kind);
  GLint compiled = GL_FALSE;

  glShaderSource (shader, G_N_ELEMENTS (sources), sources, NULL);
  glCompileShader (shader);
  glGetShaderiv (shader, GL_COMPILE_STATUS, &compiled);

  if (!compiled)
    {
      char log[512] = "";

      glGetShaderInfoLog (shader, sizeof log, NULL, log);
      g_set_error (error, GDK_GL_ERROR, GDK_GL_ERROR_COMPILATION_FAILED, "%s: %s", name, log);
    }

  /* It lives as long as the program does. */
  glAttachShader (program, shader);
  glDeleteShader (shader);

  return compiled;
}

GLuint
goop_shader_link (const char *vertex_name, const char *fragment_name, GError **error)
{
  GLuint program = glCreateProgram ();

  if (attach_shader (program, GL_VERTEX_SHADER, vertex_name, error) &&
      attach_shader (program, GL_FRAGMENT_SHADER, fragment_name, error))
    {
      GLint linked = GL_FALSE;
      char log[512] = "";

      glLinkProgram (program);
      glGetProgramiv (program, GL_LINK_STATUS, &linked);
      if (linked)
        return program;

      glGetProgramInfoLog (program, sizeof log, NULL, log);
      g_set_error (error, GDK_GL_ERROR, GDK_GL_ERROR_LINK_FAILED, "%s: %s", fragment_name, log);
    }

  glDeleteProgram (program);
  return 0;
}

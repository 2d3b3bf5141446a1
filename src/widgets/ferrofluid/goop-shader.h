/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Builds OpenGL programs from the library's resources, for desktop GL and GLES alike. */

#pragma once

#include <epoxy/gl.h>
#include <glib.h>

/* Whether the current context has GL 3.3 or GLES 3.0. Sets a GDK_GL_ERROR if not. */
[[nodiscard]] bool goop_shader_check_version (GError **error);

/* Links two shaders of data/ferrofluid, named without their folder. Each is compiled after the context's version
 * line and surface.glsl. Returns 0 on failure. */
GLuint goop_shader_link (const char *vertex_name, const char *fragment_name, GError **error);

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-dish-renderer.h"

#include "goop-dish-camera.h"
#include "goop-error.h"
#include "goop-height-map.h"
#include "goop-i18n.h"
#include "goop-shader.h"
#include "goop-spike-mesh.h"

#include <math.h>
#include <string.h>

/* Samples along a pixel's side. */
static constexpr double BEST_SAMPLING = 2.0;

/* The most samples in a frame. Each takes 10 bytes. The lower limit applies while the liquid moves, if the driver
 * draws on the CPU. */
static constexpr double MAX_SAMPLES = 12e6;
static constexpr double MAX_SOFTWARE_SAMPLES = 500e3;

/* As in dish.vert. */
static constexpr int DISH_SEGMENTS = 48;

enum
{
  PROGRAM_MESH,
  PROGRAM_FLUID,
  PROGRAM_DOTS,
  PROGRAM_DISH,
  N_PROGRAMS
};

/* Each is bound to the texture unit of its number. */
enum
{
  TEXTURE_HEIGHTS,
  TEXTURE_POINTS,
  TEXTURE_DEPTH,
  TEXTURE_COLOR,
  N_TEXTURES
};

enum
{
  BUFFER_POINTS,
  BUFFER_NUDGES,
  BUFFER_INDICES,
  BUFFER_PARTICLES,
  N_BUFFERS
};

/* The locations in mesh.vert and dots.vert. */
enum
{
  ATTRIBUTE_POINT,
  ATTRIBUTE_NUDGE,
};

enum
{
  ARRAY_MESH,
  ARRAY_DOTS,
  ARRAY_EMPTY,
  N_ARRAYS
};

enum
{
  FRAMEBUFFER_POINTS,
  FRAMEBUFFER_COLOR,
  N_FRAMEBUFFERS
};

/* The uniform block of surface.glsl, in the std140 layout. */
typedef struct
{
  float projection[16];
  float eye[3];
  float spacing;
  float crest[2];
  float lean[2];
  float strength;
  float excitement;
  float phase;
  float mesh_edge;
  float terms[4];
  float stages[4];
} Scene;

/* What is freed while the widget is out of sight. It is all zeros then. */
typedef struct
{
  GLuint textures[N_TEXTURES];
  GLuint buffers[N_BUFFERS];
  GLuint arrays[N_ARRAYS];
  GLuint framebuffers[N_FRAMEBUFFERS];
  GoopHeightMap height_map;
  GoopSpikeMesh mesh;

  /* What they hold now. */
  int width, height;
  int height_map_size;
  float spacing;
  guint64 positions_serial;
} Storage;

struct _GoopDishRenderer
{
  GLuint programs[N_PROGRAMS];
  GLuint scene_buffer;
  bool is_software;
  int max_size;
  Storage storage;
};

static void
bind_texture (Storage *storage, int texture)
{
  glActiveTexture (GL_TEXTURE0 + texture);
  glBindTexture (GL_TEXTURE_2D, storage->textures[texture]);
}

static void
create_objects (Storage *storage)
{
  glGenTextures (N_TEXTURES, storage->textures);
  glGenBuffers (N_BUFFERS, storage->buffers);
  glGenVertexArrays (N_ARRAYS, storage->arrays);
  glGenFramebuffers (N_FRAMEBUFFERS, storage->framebuffers);

  for (int texture = 0; texture < N_TEXTURES; texture++)
    {
      GLint filter = texture == TEXTURE_HEIGHTS ? GL_LINEAR : GL_NEAREST;

      bind_texture (storage, texture);
      glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
      glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
      glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
      glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

  glBindVertexArray (storage->arrays[ARRAY_MESH]);
  glBindBuffer (GL_ELEMENT_ARRAY_BUFFER, storage->buffers[BUFFER_INDICES]);
  glBindBuffer (GL_ARRAY_BUFFER, storage->buffers[BUFFER_POINTS]);
  glVertexAttribPointer (ATTRIBUTE_POINT, 2, GL_FLOAT, GL_FALSE, 0, NULL);
  glEnableVertexAttribArray (ATTRIBUTE_POINT);
  glBindBuffer (GL_ARRAY_BUFFER, storage->buffers[BUFFER_NUDGES]);
  glVertexAttribPointer (ATTRIBUTE_NUDGE, 4, GL_BYTE, GL_TRUE, 0, NULL);
  glEnableVertexAttribArray (ATTRIBUTE_NUDGE);

  glBindVertexArray (storage->arrays[ARRAY_DOTS]);
  glBindBuffer (GL_ARRAY_BUFFER, storage->buffers[BUFFER_PARTICLES]);
  glVertexAttribPointer (ATTRIBUTE_POINT, 2, GL_FLOAT, GL_FALSE, 0, NULL);
  glVertexAttribDivisor (ATTRIBUTE_POINT, 1);
  glEnableVertexAttribArray (ATTRIBUTE_POINT);
}

/* Asked only after an allocation, since it makes some drivers wait. */
static bool
check_allocation (GError **error)
{
  if (glGetError () != GL_OUT_OF_MEMORY)
    return true;

  g_set_error_literal (error, GOOP_ERROR, GOOP_ERROR_NO_MEMORY, _ ("There is not enough graphics memory."));
  return false;
}

static bool
update_targets (Storage *storage, int width, int height, GError **error)
{
  if (storage->width == width && storage->height == height)
    return true;

  storage->width = width;
  storage->height = height;

  bind_texture (storage, TEXTURE_POINTS);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RG16UI, width, height, 0, GL_RG_INTEGER, GL_UNSIGNED_SHORT, NULL);
  bind_texture (storage, TEXTURE_DEPTH);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, width, height, 0, GL_DEPTH_COMPONENT,
                GL_UNSIGNED_SHORT, NULL);
  bind_texture (storage, TEXTURE_COLOR);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);

  for (int framebuffer = 0; framebuffer < N_FRAMEBUFFERS; framebuffer++)
    {
      GLuint target = storage->textures[framebuffer == FRAMEBUFFER_POINTS ? TEXTURE_POINTS : TEXTURE_COLOR];

      glBindFramebuffer (GL_FRAMEBUFFER, storage->framebuffers[framebuffer]);
      glFramebufferTexture2D (GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target, 0);
      glFramebufferTexture2D (GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D,
                              storage->textures[TEXTURE_DEPTH], 0);
    }

  return check_allocation (error);
}

static void
upload (GLenum target, GLuint buffer, const void *data, gsize size, GLenum usage)
{
  glBindBuffer (target, buffer);
  glBufferData (target, (GLsizeiptr) size, data, usage);
}

static bool
update_mesh (Storage *storage, float spacing, GError **error)
{
  GoopSpikeMesh *mesh = &storage->mesh;

  if (storage->spacing == spacing)
    return true;

  if (!goop_spike_mesh_build (mesh, spacing, error))
    return false;

  storage->spacing = spacing;
  glBindVertexArray (storage->arrays[ARRAY_MESH]);
  upload (GL_ARRAY_BUFFER, storage->buffers[BUFFER_POINTS], mesh->points.data,
          2 * sizeof (float) * mesh->columns * mesh->rows, GL_STATIC_DRAW);
  upload (GL_ELEMENT_ARRAY_BUFFER, storage->buffers[BUFFER_INDICES], mesh->indices.data,
          sizeof (uint32_t) * mesh->n_indices, GL_STATIC_DRAW);

  return check_allocation (error);
}

static bool
update_particles (Storage *storage, const GoopDishShape *shape, GError **error)
{
  GoopHeightMap *map = &storage->height_map;
  GoopSpikeMesh *mesh = &storage->mesh;

  if (storage->positions_serial == shape->positions_serial)
    return true;

  if (!goop_height_map_update (map, shape->positions, shape->count, shape->spacing, error))
    return false;

  storage->positions_serial = shape->positions_serial;
  goop_spike_mesh_nudge (mesh, shape->positions, shape->count);
  upload (GL_ARRAY_BUFFER, storage->buffers[BUFFER_NUDGES], mesh->nudges.data,
          sizeof (GoopNudge) * mesh->columns * mesh->rows, GL_STREAM_DRAW);
  upload (GL_ARRAY_BUFFER, storage->buffers[BUFFER_PARTICLES], shape->positions,
          2 * sizeof (float) * shape->count, GL_STREAM_DRAW);

  bind_texture (storage, TEXTURE_HEIGHTS);
  if (storage->height_map_size == map->size)
    {
      glTexSubImage2D (GL_TEXTURE_2D, 0, 0, 0, map->size, map->size, GL_RED, GL_HALF_FLOAT,
                       map->heights.data);
      return true;
    }

  storage->height_map_size = map->size;
  glTexImage2D (GL_TEXTURE_2D, 0, GL_R16F, map->size, map->size, 0, GL_RED, GL_HALF_FLOAT, map->heights.data);

  return check_allocation (error);
}

static void
update_scene (GoopDishRenderer *self, const GoopDishShape *shape, const GoopDishLook *look)
{
  bool flat = look->stage < GOOP_FERROFLUID_STAGE_NORMALS;
  GoopDishCamera camera;
  Scene scene = {
    .spacing = shape->spacing,
    .crest = { shape->crest[0], shape->crest[1] },
    .lean = { shape->lean[0], shape->lean[1] },
    .strength = flat ? 0 : shape->strength,
    .excitement = flat ? 0 : shape->excitement,
    .phase = shape->phase,
    .mesh_edge = self->storage.mesh.edge,
  };

  goop_dish_camera_init (&camera);
  memcpy (scene.projection, camera.projection, sizeof scene.projection);
  memcpy (scene.eye, camera.eye, sizeof scene.eye);
  scene.stages[look->stage] = 1;
  for (guint term = 0; term < G_N_ELEMENTS (scene.terms); term++)
    scene.terms[term] = look->shading & (1U << term) ? 1 : 0;

  upload (GL_UNIFORM_BUFFER, self->scene_buffer, &scene, sizeof scene, GL_STREAM_DRAW);
  glBindBufferBase (GL_UNIFORM_BUFFER, 0, self->scene_buffer);
}

static void
use (GoopDishRenderer *self, int program, int array)
{
  glUseProgram (self->programs[program]);
  glBindVertexArray (self->storage.arrays[array]);
}

static void
draw_samples (GoopDishRenderer *self, const GoopDishShape *shape, const GoopDishLook *look)
{
  Storage *storage = &self->storage;

  bind_texture (storage, TEXTURE_HEIGHTS);
  bind_texture (storage, TEXTURE_POINTS);
  glViewport (0, 0, storage->width, storage->height);

  /* Derivatives at the silhouette read points beside the mesh, which must not be the last frame's. */
  glBindFramebuffer (GL_FRAMEBUFFER, storage->framebuffers[FRAMEBUFFER_POINTS]);
  glClearBufferuiv (GL_COLOR, 0, (const GLuint[4]){ 0 });
  glClear (GL_DEPTH_BUFFER_BIT);
  glEnable (GL_DEPTH_TEST);
  glDepthFunc (GL_LESS);
  glEnable (GL_CULL_FACE);
  use (self, PROGRAM_MESH, ARRAY_MESH);
  glDrawElements (GL_TRIANGLES, storage->mesh.n_indices, GL_UNSIGNED_INT, NULL);
  glDisable (GL_CULL_FACE);

  /* A triangle at the far plane, which passes the depth test only where the mesh is. */
  glBindFramebuffer (GL_FRAMEBUFFER, storage->framebuffers[FRAMEBUFFER_COLOR]);
  glClear (GL_COLOR_BUFFER_BIT);
  glDepthMask (GL_FALSE);
  glDepthFunc (GL_GREATER);
  use (self, PROGRAM_FLUID, ARRAY_EMPTY);
  glDrawArrays (GL_TRIANGLES, 0, 3);

  glDepthFunc (GL_LESS);
  glEnable (GL_BLEND);
  glBlendFunc (GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

  if (look->stage == GOOP_FERROFLUID_STAGE_PARTICLES)
    {
      use (self, PROGRAM_DOTS, ARRAY_DOTS);
      glDrawArraysInstanced (GL_TRIANGLE_STRIP, 0, 4, (GLsizei) shape->count);
    }

  use (self, PROGRAM_DISH, ARRAY_EMPTY);
  glDrawArrays (GL_TRIANGLE_STRIP, 0, 2 * (DISH_SEGMENTS + 1));

  glDisable (GL_BLEND);
  glDisable (GL_DEPTH_TEST);
  glDepthMask (GL_TRUE);
  glUseProgram (0);
}

static double
choose_sampling (GoopDishRenderer *self, int width, int height, bool moving)
{
  double max_samples = self->is_software && moving ? MAX_SOFTWARE_SAMPLES : MAX_SAMPLES;
  double sampling = sqrt (max_samples / width / height);

  return MIN (MIN (sampling, BEST_SAMPLING), (double) self->max_size / width);
}

GoopDishRenderer *
goop_dish_renderer_new (GError **error)
{
  static const char *const shaders[N_PROGRAMS][2] = {
    [PROGRAM_MESH] = { "mesh.vert", "mesh.frag" },
    [PROGRAM_FLUID] = { "fluid.vert", "fluid.frag" },
    [PROGRAM_DOTS] = { "dots.vert", "dots.frag" },
    [PROGRAM_DISH] = { "dish.vert", "dish.frag" },
  };
  GoopDishRenderer *self;

  if (!goop_shader_check_version (error))
    return NULL;

  self = g_new0 (GoopDishRenderer, 1);
  self->is_software =
      g_regex_match_simple ("llvmpipe|softpipe|SwiftShader", (const char *) glGetString (GL_RENDERER),
                            G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
  glGetIntegerv (GL_MAX_TEXTURE_SIZE, &self->max_size);
  glGenBuffers (1, &self->scene_buffer);

  for (int i = 0; i < N_PROGRAMS; i++)
    {
      GLuint program = self->programs[i] = goop_shader_link (shaders[i][0], shaders[i][1], error);

      if (!program)
        {
          goop_dish_renderer_free (self);
          return NULL;
        }

      glUseProgram (program);
      glUniform1i (glGetUniformLocation (program, "heights"), TEXTURE_HEIGHTS);
      glUniform1i (glGetUniformLocation (program, "points"), TEXTURE_POINTS);
      glUseProgram (0);
    }

  return self;
}

void
goop_dish_renderer_free (GoopDishRenderer *self)
{
  goop_dish_renderer_release (self);
  glDeleteBuffers (1, &self->scene_buffer);
  for (int i = 0; i < N_PROGRAMS; i++)
    glDeleteProgram (self->programs[i]);
  g_free (self);
}

void
goop_dish_renderer_release (GoopDishRenderer *self)
{
  Storage *storage = &self->storage;

  glDeleteFramebuffers (N_FRAMEBUFFERS, storage->framebuffers);
  glDeleteVertexArrays (N_ARRAYS, storage->arrays);
  glDeleteBuffers (N_BUFFERS, storage->buffers);
  glDeleteTextures (N_TEXTURES, storage->textures);
  goop_height_map_clear (&storage->height_map);
  goop_spike_mesh_clear (&storage->mesh);
  *storage = (Storage){ 0 };
}

bool
goop_dish_renderer_draw (GoopDishRenderer *self,
                         const GoopDishShape *shape,
                         const GoopDishLook *look,
                         int view_width,
                         int view_height,
                         GError **error)
{
  Storage *storage = &self->storage;
  GoopDishFrame frame = goop_dish_frame_fit (view_width, view_height);
  int left = (int) round (frame.x);
  int bottom = (int) round (frame.y);
  int width = view_width - 2 * left;
  int height = view_height - 2 * bottom;
  GLint output = 0;

  glClearColor (0, 0, 0, 0);
  glClear (GL_COLOR_BUFFER_BIT);
  if (width < 1 || height < 1)
    return true;

  double sampling = choose_sampling (self, width, height, look->moving);

  glGetIntegerv (GL_DRAW_FRAMEBUFFER_BINDING, &output);
  if (!storage->textures[0])
    create_objects (storage);

  bool ready = update_targets (storage, (int) (width * sampling), (int) (height * sampling), error) &&
               update_mesh (storage, shape->spacing, error) && update_particles (storage, shape, error);

  if (ready)
    {
      update_scene (self, shape, look);
      draw_samples (self, shape, look);
      glBindFramebuffer (GL_DRAW_FRAMEBUFFER, output);
      glBlitFramebuffer (0, 0, storage->width, storage->height, left, bottom, left + width, bottom + height,
                         GL_COLOR_BUFFER_BIT, GL_LINEAR);
    }
  else
    goop_dish_renderer_release (self);

  glBindFramebuffer (GL_FRAMEBUFFER, output);
  glActiveTexture (GL_TEXTURE0);

  return ready;
}

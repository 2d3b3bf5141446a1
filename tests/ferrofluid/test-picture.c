/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Reads the renderer's pixels back. GOOP_TEST_GL names the kind of context that GTK has been set to make. */

#include "goop-dish-camera.h"
#include "goop-dish-renderer.h"

#include "goop-test-gtk.h"

#include <epoxy/gl.h>
#include <math.h>

#define WIDTH 320
#define HEIGHT 256

static GoopDishRenderer *renderer;

static cairo_surface_t *
draw (GoopDishShape shape, GoopFerrofluidStage stage, GoopFerrofluidShading shading)
{
  static guint64 serial;
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  guint32 *pixel = (guint32 *) cairo_image_surface_get_data (picture);
  g_autoptr (GError) error = NULL;
  guint8 row[WIDTH][4];

  shape.positions_serial = ++serial;
  bool drawn =
      goop_dish_renderer_draw (renderer, &shape, &(GoopDishLook){ stage, shading }, WIDTH, HEIGHT, &error);

  g_assert_no_error (error);
  g_assert_true (drawn);

  for (int y = HEIGHT - 1; y >= 0; y--)
    {
      glReadPixels (0, y, WIDTH, 1, GL_RGBA, GL_UNSIGNED_BYTE, row);
      for (int x = 0; x < WIDTH; x++)
        *pixel++ = (guint32) row[x][3] << 24 | row[x][0] << 16 | row[x][1] << 8 | row[x][2];
    }

  g_assert_cmphex (glGetError (), ==, GL_NO_ERROR);
  cairo_surface_mark_dirty (picture);
  return picture;
}

/* The point of the flat surface that a pixel shows. */
static graphene_point_t
to_plane (int x, int y)
{
  GoopDishFrame frame = goop_dish_frame_fit (WIDTH, HEIGHT);
  double plane_x = 0;
  double plane_y = 0;

  goop_dish_frame_to_plane (&frame, x + 0.5, y + 0.5, &plane_x, &plane_y);
  return GRAPHENE_POINT_INIT (plane_x, plane_y);
}

static int
get_channel (guint32 pixel, int channel)
{
  return (int) (pixel >> (8 * channel) & 255);
}

static int
get_difference (cairo_surface_t *first, cairo_surface_t *second, int x, int y)
{
  guint32 pixels[] = { goop_test_get_pixel (first, x, y), goop_test_get_pixel (second, x, y) };
  int greatest = 0;

  for (int channel = 0; channel < 4; channel++)
    greatest = MAX (greatest, abs (get_channel (pixels[0], channel) - get_channel (pixels[1], channel)));

  return greatest;
}

/* Where two pictures differ. */
typedef struct
{
  int n_pixels;
  graphene_point_t middle; /* on the flat surface */
  int left, right, top, bottom;
  int top_x;
} Patch;

static Patch
find_patch (cairo_surface_t *before, cairo_surface_t *after)
{
  Patch patch = { .left = WIDTH };

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      if (get_difference (before, after, x, y) > 6)
        {
          if (patch.n_pixels++ == 0)
            {
              patch.top = y;
              patch.top_x = x;
            }

          patch.left = MIN (patch.left, x);
          patch.right = MAX (patch.right, x);
          patch.bottom = y;
          graphene_point_t point = to_plane (x, y);
          graphene_point_interpolate (&patch.middle, &point, 1.0 / patch.n_pixels, &patch.middle);
        }

  cairo_surface_destroy (before);
  cairo_surface_destroy (after);
  return patch;
}

/* What one particle adds to an empty dish. */
static Patch
find_particle (GoopDishShape shape, float x, float y, GoopFerrofluidStage stage)
{
  const float position[] = { x, y };

  shape.positions = position;
  shape.spacing = 0.12F;

  cairo_surface_t *empty = draw (shape, stage, GOOP_FERROFLUID_SHADING_ALL);

  shape.count = 1;
  return find_patch (empty, draw (shape, stage, GOOP_FERROFLUID_SHADING_ALL));
}

static GoopDish *
create_dish (guint count, double x, double y, double strength, double excitement)
{
  GoopDish *dish = goop_dish_new ();

  g_assert_true (goop_dish_fill (dish, count, NULL));
  goop_dish_set_magnet (dish, x, y, strength);
  goop_dish_set_excitement (dish, excitement);
  goop_dish_skip (dish);
  return dish;
}

static void
test_spikes_stand_on_particles (void)
{
  const graphene_point_t particles[] = { { 0, 0 }, { 0.5F, 0.2F }, { -0.35F, -0.5F }, { -0.2F, 0.45F } };

  for (gsize i = 0; i < G_N_ELEMENTS (particles); i++)
    {
      graphene_point_t particle = particles[i];
      GoopDishShape shape = { .excitement = 1, .crest = { particle.x, particle.y }, .phase = 0.67F };
      Patch dot = find_particle (shape, particle.x, particle.y, GOOP_FERROFLUID_STAGE_PARTICLES);
      Patch cone = find_particle (shape, particle.x, particle.y, GOOP_FERROFLUID_STAGE_HEIGHT_MAP);
      Patch spike = find_particle (shape, particle.x, particle.y, GOOP_FERROFLUID_STAGE_NORMALS);

      g_assert_true (graphene_point_near (&dot.middle, &particle, 0.01F));
      g_assert_true (graphene_point_near (&cone.middle, &particle, 0.01F));

      /* Its foot is around the dot, and its tip is right above. */
      g_assert_cmpint (abs (spike.bottom - cone.bottom), <=, 3);
      g_assert_cmpint (abs (spike.left + spike.right - cone.left - cone.right), <=, 4);
      g_assert_cmpint (abs (spike.top_x - (dot.left + dot.right) / 2), <=, 3);
      g_assert_cmpint (spike.top, <, dot.top - 6);
    }
}

static void
test_spikes_rise_and_lean (void)
{
  const GoopDishShape centered = { .strength = 1 };
  Patch near = find_particle ((GoopDishShape){ .strength = 1, .crest = { 0.4F } }, 0.4F, 0,
                              GOOP_FERROFLUID_STAGE_NORMALS);
  Patch far = find_particle ((GoopDishShape){ .strength = 1, .crest = { -0.5F } }, 0.4F, 0,
                             GOOP_FERROFLUID_STAGE_NORMALS);
  Patch upright = find_particle (centered, 0, 0, GOOP_FERROFLUID_STAGE_NORMALS);
  Patch drawn =
      find_particle ((GoopDishShape){ .strength = 1, .lean = { 0.4F } }, 0, 0, GOOP_FERROFLUID_STAGE_NORMALS);
  Patch outer = find_particle (centered, -0.3F, 0, GOOP_FERROFLUID_STAGE_NORMALS);

  g_assert_cmpint (near.bottom - near.top, >, 35);
  g_assert_cmpint (far.n_pixels, ==, 0);
  g_assert_cmpint (abs (upright.top_x - WIDTH / 2), <=, 2);
  g_assert_cmpint (drawn.top_x - (drawn.left + drawn.right) / 2, >, 8);
  g_assert_cmpint (outer.top_x - outer.left, <=, 2);
}

/* In front, where no spike hides it. */
static void
test_flat_rim (void)
{
  g_autoptr (GoopDish) dish = create_dish (200, 0, -0.3, 1, 1);
  cairo_surface_t *normals = draw (goop_dish_get_shape (dish), GOOP_FERROFLUID_STAGE_NORMALS, 0);
  int n_rim = 0;
  int n_inner = 0;
  int n_sloping = 0;

  for (int y = HEIGHT / 2; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      {
        graphene_point_t point = to_plane (x, y);
        float radius = hypotf (point.x, point.y);
        guint32 normal = goop_test_get_pixel (normals, x, y);
        gboolean level = abs (get_channel (normal, 2) - 128) <= 3 &&
                         abs (get_channel (normal, 1) - 128) <= 3 && get_channel (normal, 0) >= 253;

        if (point.y < -0.7F && radius > 0.933F && radius < 0.948F)
          {
            g_assert_true (level);
            n_rim++;
          }
        else if (radius < 0.75F)
          {
            n_sloping += !level;
            n_inner++;
          }
      }

  g_assert_cmpint (n_rim, >, 60);
  g_assert_cmpint (n_sloping, >, n_inner * 9 / 10);
  cairo_surface_destroy (normals);
}

static void
test_shading_terms (void)
{
  g_autoptr (GoopDish) dish = create_dish (200, 0, 0, 1, 0);
  GoopDishShape shape = goop_dish_get_shape (dish);

  for (guint term = 1; term < GOOP_FERROFLUID_SHADING_ALL; term <<= 1)
    {
      const guint others[] = { GOOP_FERROFLUID_SHADING_NONE, GOOP_FERROFLUID_SHADING_ALL & ~term };

      for (int i = 0; i < 2; i++)
        g_assert_cmpint (find_patch (draw (shape, GOOP_FERROFLUID_STAGE_SHADED, others[i]),
                                     draw (shape, GOOP_FERROFLUID_STAGE_SHADED, others[i] | term))
                             .n_pixels,
                         >, 100);
    }
}

/* Nothing is cut off at the frame's edge, and every pixel is a valid premultiplied one. */
static void
test_stays_in_frame (void)
{
  GoopDishFrame frame = goop_dish_frame_fit (WIDTH, HEIGHT);
  int top = (int) ceil (frame.y);

  for (int eighth = 0; eighth < 8; eighth++)
    {
      g_autoptr (GoopDish) dish =
          create_dish (eighth % 2 ? 100 : 200, cos (eighth * G_PI_4), sin (eighth * G_PI_4), 1.2, 1);
      cairo_surface_t *picture =
          draw (goop_dish_get_shape (dish), GOOP_FERROFLUID_STAGE_SHADED, GOOP_FERROFLUID_SHADING_ALL);

      for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
          {
            guint32 pixel = goop_test_get_pixel (picture, x, y);

            for (int channel = 0; channel < 3; channel++)
              g_assert_cmpint (get_channel (pixel, channel), <=, get_channel (pixel, 3));
            if (x == 0 || x == WIDTH - 1 || y <= top || y >= HEIGHT - 1 - top)
              g_assert_cmpint (get_channel (pixel, 3), <=, 1);
          }

      cairo_surface_destroy (picture);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GdkGLContext) context = NULL;
  g_autoptr (GError) error = NULL;
  GLuint framebuffer = 0;
  GLuint renderbuffer = 0;

  goop_test_init_gtk (&argc, &argv);
  g_test_add_func ("/picture/spikes-stand-on-particles", test_spikes_stand_on_particles);
  g_test_add_func ("/picture/spikes-rise-and-lean", test_spikes_rise_and_lean);
  g_test_add_func ("/picture/flat-rim", test_flat_rim);
  g_test_add_func ("/picture/shading-terms", test_shading_terms);
  g_test_add_func ("/picture/stays-in-frame", test_stays_in_frame);

  context = gdk_display_create_gl_context (gdk_display_get_default (), &error);
  g_assert_no_error (error);
  gdk_gl_context_make_current (context);
  g_assert_cmpstr (epoxy_is_desktop_gl () ? "gl" : "gles", ==, g_getenv ("GOOP_TEST_GL"));
  g_assert_cmpint (epoxy_gl_version (), ==, epoxy_is_desktop_gl () ? 33 : 30);

  glGenRenderbuffers (1, &renderbuffer);
  glBindRenderbuffer (GL_RENDERBUFFER, renderbuffer);
  glRenderbufferStorage (GL_RENDERBUFFER, GL_RGBA8, WIDTH, HEIGHT);
  glGenFramebuffers (1, &framebuffer);
  glBindFramebuffer (GL_FRAMEBUFFER, framebuffer);
  glFramebufferRenderbuffer (GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, renderbuffer);

  renderer = goop_dish_renderer_new (&error);
  g_assert_no_error (error);

  int status = g_test_run ();

  goop_dish_renderer_free (renderer);
  gdk_gl_context_clear_current ();
  return status;
}

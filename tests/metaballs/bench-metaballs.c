/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-bench-gtk.h"
#include "goop-metaballs.h"
#include "metaball-shader.h"

#include <epoxy/gl.h>
#include <math.h>

#define WIDTH 1920
#define HEIGHT 1080

typedef struct
{
  GoopMetaballRenderer *renderer;
  cairo_surface_t *surface;
  int n_balls;
  float *balls;
  GdkRGBA *colors;
} Scene;

/* The balls' own area is a fifth of the picture's. It is less for great numbers, whose tails would flood it. */
static Scene
make_scene (int width, int height, int n_balls)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (n_balls);
  double share = MIN (0.2, 0.8 / log (n_balls));
  double radius = sqrt (share * width * height / (G_PI * n_balls));
  Scene scene = { goop_metaball_renderer_new (),
                  cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height), n_balls,
                  g_new (float, 3 * (gsize) n_balls), g_new (GdkRGBA, n_balls) };

  for (gsize i = 0; i < (gsize) n_balls; i++)
    {
      scene.balls[3 * i] = (float) g_rand_double_range (random, 0, width);
      scene.balls[3 * i + 1] = (float) g_rand_double_range (random, 0, height);
      scene.balls[3 * i + 2] = (float) (g_rand_double_range (random, 0.6, 1.4) * radius);
      scene.colors[i].red = (float) g_rand_double (random);
      scene.colors[i].green = (float) g_rand_double (random);
      scene.colors[i].blue = (float) g_rand_double (random);
      scene.colors[i].alpha = 1;
    }

  return scene;
}

static void
clear_scene (Scene *scene)
{
  g_object_unref (scene->renderer);
  cairo_surface_destroy (scene->surface);
  g_free (scene->balls);
  g_free (scene->colors);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scene, clear_scene)

static void
render (gpointer data)
{
  Scene *scene = data;
  g_autoptr (GError) error = NULL;

  goop_metaball_renderer_render (scene->renderer, scene->surface, scene->balls, 3 * (gsize) scene->n_balls,
                                 scene->colors, scene->n_balls, &error);
  g_assert_no_error (error);
}

/* Shows that both drew the same picture, and how much of it is goo. */
static char *
describe_pictures (cairo_surface_t *ours, cairo_surface_t *theirs)
{
  const guint8 *first = cairo_image_surface_get_data (ours);
  const guint8 *second = cairo_image_surface_get_data (theirs);
  double difference = 0;
  double covered = 0;

  for (int i = 0; i < 4 * WIDTH * HEIGHT; i++)
    {
      difference += abs (first[i] - second[i]) / (4. * WIDTH * HEIGHT);
      covered += i % 4 == 3 ? first[i] / (255. * WIDTH * HEIGHT) : 0;
    }

  g_assert_cmpfloat (difference, <, 0.5);
  return g_strdup_printf ("%.0f%% covered; mean difference %.3f/255", 100 * covered, difference);
}

static void
bench_against_shader (int n_balls, double target)
{
  g_auto (Scene) scene = make_scene (WIDTH, HEIGHT, n_balls);
  cairo_surface_t *theirs = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  double baseline = metaball_shader_time (theirs, scene.balls, (const float *) scene.colors, n_balls);
  double seconds = goop_bench_time (render, &scene);
  g_autofree char *name = g_strdup_printf ("1080p, %d balls", n_balls);
  g_autofree char *note = describe_pictures (scene.surface, theirs);

  goop_bench_print (&(GoopBenchRow){ name, seconds, "shader on llvmpipe", baseline, target, .note = note });
  cairo_surface_destroy (theirs);
}

static void
bench_setting (int width, int height, int n_balls, const char *property, const char *nick)
{
  g_auto (Scene) scene = make_scene (width, height, n_balls);
  g_autofree char *name = g_strdup_printf ("%dx%d, %d balls, %s", width, height, n_balls, nick);
  GParamSpec *pspec = g_object_class_find_property (G_OBJECT_GET_CLASS (scene.renderer), property);

  g_object_set (scene.renderer, property,
                g_enum_get_value_by_nick (G_PARAM_SPEC_ENUM (pspec)->enum_class, nick)->value, NULL);
  goop_bench_report (name, goop_bench_time (render, &scene), NULL, 0, 0);
}

static void
bench_shaders (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkGLContext) context = gdk_display_create_gl_context (gdk_display_get_default (), &error);

  if (context)
    gdk_gl_context_realize (context, &error);
  g_assert_no_error (error);

  gdk_gl_context_make_current (context);
  g_assert_nonnull (strstr ((const char *) glGetString (GL_RENDERER), "llvmpipe"));
  bench_against_shader (12, 10);
  bench_against_shader (150, 30);
  gdk_gl_context_clear_current ();
}

static void
bench_widget (int width, int height)
{
  GtkWidget *widget = goop_metaballs_new ();
  GtkWindow *window = goop_test_show (widget, width, height);
  g_autofree char *name = g_strdup_printf ("%dx%d, a frame of the default widget", width, height);

  goop_bench_report (name, goop_bench_time_frames (widget, 60, NULL, NULL).median, NULL, 0, 0);
  goop_test_close (window);
}

int
main (void)
{
  g_setenv ("LIBGL_ALWAYS_SOFTWARE", "1", TRUE);
  goop_bench_init_gtk ();

  bench_shaders ();
  bench_widget (WIDTH, HEIGHT);
  bench_widget (360, 760);

  bench_setting (WIDTH, HEIGHT, 150, "kernel", "blinn");
  bench_setting (WIDTH, HEIGHT, 150, "kernel", "omura");
  bench_setting (WIDTH, HEIGHT, 150, "kernel", "wyvill");
  bench_setting (WIDTH, HEIGHT, 150, "style", "outline");
  bench_setting (WIDTH, HEIGHT, 150, "style", "bands");
  bench_setting (256, 256, 12, "style", "fill");
  bench_setting (3840, 2160, 12, "style", "fill");
  bench_setting (WIDTH, HEIGHT, 5000, "style", "fill");
  bench_setting (WIDTH, HEIGHT, GOOP_METABALL_MAX_BALLS, "style", "fill");
  return 0;
}

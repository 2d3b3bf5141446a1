/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop.h"

#include "goop-memory.h"
#include "goop-test-gtk.h"

#include <epoxy/gl.h>
#include <math.h>

#define WIDTH 240
#define HEIGHT 200

typedef struct
{
  GtkWidget *widget;
  GoopFerrofluid *fluid;
  GtkWindow *window;
  gsize particle_bytes; /* which are all that it keeps out of sight */
} Fixture;

/* Its particles are paused, since they would take seconds to settle in every test. */
static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->widget = g_object_new (GOOP_TYPE_FERROFLUID, "particle-count", 100, "paused", TRUE, NULL);
  fixture->fluid = GOOP_FERROFLUID (g_object_ref_sink (fixture->widget));
  fixture->particle_bytes = goop_memory_get_held ();
  fixture->window = goop_test_show (fixture->widget, WIDTH, HEIGHT);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  goop_test_park_pointer ();
  goop_test_close (fixture->window);
  goop_test_assert_finalized (fixture->widget);
  g_assert_cmpuint (goop_memory_get_held (), ==, 0);
}

static cairo_surface_t *
render_at_rest (Fixture *fixture)
{
  goop_test_wait_until (!goop_test_is_ticking (fixture->widget));
  return goop_test_render_alone (gtk_widget_get_first_child (fixture->widget));
}

/* Replaces a picture with the next one at rest, and returns their greatest difference. */
static int
update_picture (Fixture *fixture, cairo_surface_t **picture)
{
  cairo_surface_t *next = render_at_rest (fixture);
  int difference = goop_test_compare_images (*picture, next);

  cairo_surface_destroy (*picture);
  *picture = next;
  return difference;
}

/* The column of the highest opaque pixel. */
static int
find_summit (Fixture *fixture)
{
  cairo_surface_t *picture = render_at_rest (fixture);
  int index = 0;

  while (goop_test_get_pixel (picture, index % WIDTH, index / WIDTH) >> 24 < 128)
    g_assert_cmpint (++index, <, WIDTH * HEIGHT / 2);

  cairo_surface_destroy (picture);
  return index % WIDTH;
}

static void
test_builder (void)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_string ("<interface><object class='GoopFerrofluid' id='fluid'>"
                                   "  <property name='paused'>true</property>"
                                   "  <property name='particle-count'>300</property>"
                                   "  <property name='magnet-x'>0.25</property>"
                                   "  <property name='magnet-y'>-0.5</property>"
                                   "  <property name='strength'>0</property>"
                                   "  <property name='excitement'>0.75</property>"
                                   "  <property name='stage'>height-map</property>"
                                   "  <property name='shading'>specular|fresnel</property>"
                                   "</object></interface>",
                                   -1);
  GoopFerrofluid *fluid = GOOP_FERROFLUID (gtk_builder_get_object (builder, "fluid"));

  g_assert_true (goop_ferrofluid_get_paused (fluid));
  g_assert_cmpuint (goop_ferrofluid_get_particle_count (fluid), ==, 300);
  g_assert_cmpfloat (goop_ferrofluid_get_magnet_x (fluid), ==, 0.25);
  g_assert_cmpfloat (goop_ferrofluid_get_magnet_y (fluid), ==, -0.5);
  g_assert_cmpfloat (goop_ferrofluid_get_strength (fluid), ==, 0);
  g_assert_cmpfloat (goop_ferrofluid_get_excitement (fluid), ==, 0.75);
  g_assert_cmpint (goop_ferrofluid_get_stage (fluid), ==, GOOP_FERROFLUID_STAGE_HEIGHT_MAP);
  g_assert_cmpint (goop_ferrofluid_get_shading (fluid), ==,
                   GOOP_FERROFLUID_SHADING_SPECULAR | GOOP_FERROFLUID_SHADING_FRESNEL);
}

static void
test_bad_values (void)
{
  GoopFerrofluid *fluid = GOOP_FERROFLUID (goop_ferrofluid_new ());
  guint n_changes = 0;

  goop_test_count_signal (fluid, "notify", &n_changes);
  goop_test_assert_refused (goop_ferrofluid_set_particle_count (fluid, 99));
  goop_test_assert_refused (goop_ferrofluid_set_particle_count (fluid, 10001));
  goop_test_assert_refused (goop_ferrofluid_set_magnet_x (fluid, NAN));
  goop_test_assert_refused (goop_ferrofluid_set_magnet_y (fluid, -1.1));
  goop_test_assert_refused (goop_ferrofluid_set_strength (fluid, NAN));
  goop_test_assert_refused (goop_ferrofluid_set_excitement (fluid, INFINITY));
  goop_test_assert_refused (goop_ferrofluid_set_stage (fluid, 4));
  goop_test_assert_refused (goop_ferrofluid_set_shading (fluid, 16));
  goop_test_assert_refused (goop_ferrofluid_set_spectrum (fluid, NULL, 0, NAN));
  goop_ferrofluid_set_spectrum (fluid, NULL, 0, 24000);

  g_assert_cmpuint (n_changes, ==, 0);
  goop_test_assert_finalized (fluid);
}

static void
test_properties_show (Fixture *fixture, gconstpointer data)
{
  static const char *const changes[][2] = {
    { "particle-count", "150" }, { "magnet-x", "0.5" },        { "magnet-y", "-0.5" },
    { "strength", "0.5" },       { "shading", "environment" }, { "stage", "normals" },
  };
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();
  cairo_surface_t *picture = render_at_rest (fixture);
  GObject *object = G_OBJECT (fixture->fluid);
  guint n_changes = 0;
  gulong handler = goop_test_count_signal (object, "notify", &n_changes);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      GParamSpec *property = g_object_class_find_property (G_OBJECT_GET_CLASS (object), changes[i][0]);
      GValue value = G_VALUE_INIT;

      g_assert_true (gtk_builder_value_from_string (builder, property, changes[i][1], &value, NULL));
      g_object_set_property (object, property->name, &value);
      g_object_set_property (object, property->name, &value);
      g_assert_cmpuint (n_changes, ==, i + 1);
      g_assert_cmpint (update_picture (fixture, &picture), >, 10);
    }

  g_signal_handler_disconnect (object, handler);
  cairo_surface_destroy (picture);
}

static void
test_pointer (Fixture *fixture, gconstpointer data)
{
  goop_test_move_pointer (fixture->widget, WIDTH * 0.8, HEIGHT * 0.4);
  g_assert_cmpint (find_summit (fixture), >, WIDTH * 0.55);
  g_assert_cmpfloat (goop_ferrofluid_get_magnet_y (fixture->fluid), >, 0.2);

  goop_test_move_pointer (fixture->widget, WIDTH * 0.2, HEIGHT * 0.4);
  g_assert_cmpint (find_summit (fixture), <, WIDTH * 0.45);

  cairo_surface_t *picture = render_at_rest (fixture);

  goop_test_set_button (GDK_BUTTON_PRIMARY, TRUE);
  g_assert_cmpint (update_picture (fixture, &picture), >, 100);
  goop_test_set_button (GDK_BUTTON_PRIMARY, FALSE);
  cairo_surface_destroy (picture);

  goop_test_park_pointer ();
  goop_test_wait_until (goop_ferrofluid_get_magnet_x (fixture->fluid) == 0);
}

static void
test_keys (Fixture *fixture, gconstpointer data)
{
  g_assert_true (gtk_widget_grab_focus (gtk_widget_get_last_child (fixture->widget)));

  goop_test_press_key (GDK_KEY_Right, GDK_SHIFT_MASK);
  goop_test_press_key (GDK_KEY_Up, 0);
  g_assert_cmpfloat (goop_ferrofluid_get_magnet_x (fixture->fluid), >, 0.5);
  g_assert_cmpfloat (goop_ferrofluid_get_magnet_y (fixture->fluid), >, 0.2);
  g_assert_cmpint (find_summit (fixture), >, WIDTH * 0.55);
}

static void
test_keys_step_from_the_magnet (Fixture *fixture, gconstpointer data)
{
  g_assert_true (gtk_widget_grab_focus (gtk_widget_get_last_child (fixture->widget)));

  for (int round = 0; round < 2; round++)
    {
      g_object_set (fixture->fluid, "magnet-x", 0.5, "magnet-y", -0.4, NULL);
      goop_test_press_key (GDK_KEY_Right, 0);
      g_assert_cmpfloat_with_epsilon (goop_ferrofluid_get_magnet_x (fixture->fluid), 0.65, 0.12);
      g_assert_cmpfloat_with_epsilon (goop_ferrofluid_get_magnet_y (fixture->fluid), -0.4, 1e-4);
    }

  for (int press = 0; press < 8; press++)
    goop_test_press_key (GDK_KEY_Up, GDK_SHIFT_MASK);
  g_assert_cmpfloat (goop_ferrofluid_get_magnet_y (fixture->fluid), ==, 1);
  goop_test_press_key (GDK_KEY_Down, 0);
  g_assert_cmpfloat (goop_ferrofluid_get_magnet_y (fixture->fluid), <, 0.95);
}

static void
test_comes_to_rest (Fixture *fixture, gconstpointer data)
{
  cairo_surface_t *picture = render_at_rest (fixture);

  goop_ferrofluid_set_paused (fixture->fluid, FALSE);
  g_assert_cmpint (update_picture (fixture, &picture), >, 10);
  g_assert_cmpuint (goop_test_count_frames (fixture->widget, 150), <=, 1);
  cairo_surface_destroy (picture);
}

static void
test_sleeps_unseen (Fixture *fixture, gconstpointer data)
{
  g_object_set (fixture->fluid, "paused", FALSE, "excitement", 1.0, NULL);
  goop_test_wait_for_frame (fixture->widget);

  gsize n_allocations = goop_memory_get_allocations ();

  for (int frame = 0; frame < 10; frame++)
    goop_test_wait_for_frame (fixture->widget);
  g_assert_true (goop_test_is_ticking (fixture->widget));
  g_assert_cmpuint (goop_memory_get_allocations (), ==, n_allocations);

  gtk_widget_set_visible (fixture->widget, FALSE);
  g_assert_false (goop_test_is_ticking (fixture->widget));
  g_assert_cmpuint (goop_memory_get_held (), ==, fixture->particle_bytes);

  gtk_widget_set_visible (fixture->widget, TRUE);
  goop_test_wait_until (goop_test_is_ticking (fixture->widget) &&
                        goop_memory_get_held () > fixture->particle_bytes);
}

static void
test_reduced_motion (Fixture *fixture, gconstpointer data)
{
  cairo_surface_t *picture = render_at_rest (fixture);

  goop_test_set_animations (false);
  g_object_set (fixture->fluid, "paused", FALSE, "excitement", 1.0, NULL);
  g_assert_cmpint (update_picture (fixture, &picture), ==, 0);

  goop_ferrofluid_set_excitement (fixture->fluid, 0.5);
  g_assert_false (goop_test_is_ticking (fixture->widget));

  /* The crown goes to the magnet in one step. */
  goop_ferrofluid_set_magnet_x (fixture->fluid, 0.8);
  goop_test_wait_for_frame (fixture->widget);
  g_assert_false (goop_test_is_ticking (fixture->widget));
  g_assert_cmpint (find_summit (fixture), >, WIDTH * 0.55);

  goop_test_set_animations (true);
  goop_test_wait_until (goop_test_is_ticking (fixture->widget));
  cairo_surface_destroy (picture);
}

/* The display's contexts share these, so any of them can count them. */
static int
count_gl_objects (void)
{
  g_autoptr (GdkGLContext) context = gdk_display_create_gl_context (gdk_display_get_default (), NULL);
  int count = 0;

  gdk_gl_context_make_current (context);
  for (GLuint name = 1; name < 5000; name++)
    count += glIsTexture (name) + glIsBuffer (name) + glIsProgram (name) + glIsShader (name);
  gdk_gl_context_clear_current ();

  return count;
}

static void
test_realize_again (Fixture *fixture, gconstpointer data)
{
  int n_objects = 0;

  /* Particles that have moved must stay where they are. */
  g_object_set (fixture->fluid, "paused", FALSE, "magnet-x", 0.6, NULL);
  for (int frame = 0; frame < 10; frame++)
    goop_test_wait_for_frame (fixture->widget);
  goop_ferrofluid_set_paused (fixture->fluid, TRUE);

  cairo_surface_t *picture = render_at_rest (fixture);

  for (int round = 0; round < 3; round++)
    {
      int n_shown = count_gl_objects ();

      goop_test_close (fixture->window);
      g_assert_false (gtk_widget_get_realized (fixture->widget));
      g_assert_cmpuint (goop_memory_get_held (), ==, fixture->particle_bytes);

      if (round == 0)
        n_objects = count_gl_objects ();
      g_assert_cmpint (count_gl_objects (), ==, n_objects);
      g_assert_cmpint (n_shown, >, n_objects);

      fixture->window = goop_test_show (fixture->widget, WIDTH, HEIGHT);
      g_assert_cmpint (update_picture (fixture, &picture), ==, 0);
    }

  cairo_surface_destroy (picture);
}

static void
test_no_memory (Fixture *fixture, gconstpointer data)
{
  goop_memory_set_limit (GPOINTER_TO_SIZE (data));
  goop_ferrofluid_set_particle_count (fixture->fluid, 400);
  goop_test_wait_until (!gtk_widget_get_visible (gtk_widget_get_last_child (fixture->widget)));
  g_assert_error ((GError *) goop_ferrofluid_get_error (fixture->fluid), GOOP_ERROR, GOOP_ERROR_NO_MEMORY);

  goop_memory_set_limit (G_MAXSIZE);
  gtk_widget_set_visible (fixture->widget, FALSE);
  gtk_widget_set_visible (fixture->widget, TRUE);
  goop_test_wait_until (gtk_widget_get_visible (gtk_widget_get_last_child (fixture->widget)));
  g_assert_null (goop_ferrofluid_get_error (fixture->fluid));
  g_assert_cmpint (abs (find_summit (fixture) - WIDTH / 2), <, WIDTH / 5);
}

static void
test_not_interactive (Fixture *fixture, gconstpointer data)
{
  GtkWidget *button = gtk_widget_get_last_child (fixture->widget);

  g_assert_true (goop_ferrofluid_get_interactive (fixture->fluid));
  g_assert_true (gtk_widget_grab_focus (button));
  g_object_set (fixture->fluid, "magnet-x", -0.5, "interactive", FALSE, NULL);
  g_assert_false (gtk_widget_get_visible (button));

  goop_test_click_at (fixture->widget, WIDTH * 0.8, HEIGHT * 0.4);
  goop_test_press_key (GDK_KEY_Right, 0);
  g_assert_cmpfloat (goop_ferrofluid_get_magnet_x (fixture->fluid), ==, -0.5);

  goop_ferrofluid_set_interactive (fixture->fluid, TRUE);
  goop_test_move_pointer (fixture->widget, WIDTH * 0.85, HEIGHT * 0.4);
  g_assert_cmpfloat (goop_ferrofluid_get_magnet_x (fixture->fluid), >, 0.5);
  g_assert_true (gtk_widget_get_visible (button));
}

static void
test_disposed (void)
{
  GtkWidget *widget = g_object_ref_sink (goop_ferrofluid_new ());
  GoopFerrofluid *fluid = GOOP_FERROFLUID (widget);

  goop_test_close (goop_test_show (widget, WIDTH, HEIGHT));
  g_object_run_dispose (G_OBJECT (fluid));
  g_assert_null (gtk_widget_get_first_child (widget));

  g_object_set (fluid, "paused", TRUE, "interactive", FALSE, "particle-count", 200, "magnet-x", 0.5,
                "excitement", 1.0, "stage", GOOP_FERROFLUID_STAGE_NORMALS, NULL);
  goop_ferrofluid_set_spectrum (fluid, NULL, 0, 24000);
  g_assert_true (goop_ferrofluid_get_paused (fluid));
  g_assert_cmpuint (goop_ferrofluid_get_particle_count (fluid), ==, 200);
  g_assert_null (goop_ferrofluid_get_error (fluid));
  goop_test_assert_finalized (fluid);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  g_test_add_func ("/ferrofluid/builder", test_builder);
  g_test_add_func ("/ferrofluid/bad-values", test_bad_values);
  g_test_add ("/ferrofluid/properties-show", Fixture, NULL, set_up, test_properties_show, tear_down);
  g_test_add ("/ferrofluid/pointer", Fixture, NULL, set_up, test_pointer, tear_down);
  g_test_add ("/ferrofluid/keys", Fixture, NULL, set_up, test_keys, tear_down);
  g_test_add ("/ferrofluid/keys-step-from-the-magnet", Fixture, NULL, set_up, test_keys_step_from_the_magnet,
              tear_down);
  g_test_add ("/ferrofluid/comes-to-rest", Fixture, NULL, set_up, test_comes_to_rest, tear_down);
  g_test_add ("/ferrofluid/sleeps-unseen", Fixture, NULL, set_up, test_sleeps_unseen, tear_down);
  g_test_add ("/ferrofluid/reduced-motion", Fixture, NULL, set_up, test_reduced_motion, tear_down);
  g_test_add ("/ferrofluid/realize-again", Fixture, NULL, set_up, test_realize_again, tear_down);
  g_test_add ("/ferrofluid/no-memory/particles", Fixture, GSIZE_TO_POINTER (1000), set_up, test_no_memory,
              tear_down);
  g_test_add ("/ferrofluid/no-memory/picture", Fixture, GSIZE_TO_POINTER (50000), set_up, test_no_memory,
              tear_down);
  g_test_add ("/ferrofluid/not-interactive", Fixture, NULL, set_up, test_not_interactive, tear_down);
  g_test_add_func ("/ferrofluid/disposed", test_disposed);
  return g_test_run ();
}

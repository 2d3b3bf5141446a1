/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-liquid.h"
#include "goop-memory.h"
#include "goop-test-gtk.h"

#include <math.h>

#define WIDTH 400
#define HEIGHT 300

typedef struct
{
  GtkWindow *window;
  GtkWidget *widget;
  GoopLiquid *liquid;
  GtkWidget *button;
  GtkWidget *slider;
} Fixture;

/* Large droplets, which are quick under sanitizers. The controls are not drawn, so that only liquid is. */
static void
set_up (Fixture *fixture, gconstpointer reduced_motion)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", !reduced_motion, NULL);
  goop_test_park_pointer ();

  fixture->widget = goop_liquid_new ();
  fixture->liquid = GOOP_LIQUID (fixture->widget);
  fixture->button = gtk_widget_get_first_child (fixture->widget);
  fixture->slider = gtk_widget_get_last_child (gtk_widget_get_last_child (fixture->widget));
  goop_liquid_renderer_set_radius (goop_liquid_get_renderer (fixture->liquid), 6);
  gtk_widget_set_opacity (fixture->button, 0);
  gtk_widget_set_opacity (gtk_widget_get_parent (fixture->slider), 0);
  fixture->window = goop_test_show (fixture->widget, WIDTH, HEIGHT);
  goop_test_wait_until (goop_liquid_get_n_droplets (fixture->liquid) > 0);
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  goop_test_close (fixture->window);
}

static void
wait_for_sleep (Fixture *fixture)
{
  goop_test_wait_until (!goop_test_is_ticking (fixture->widget));
}

/* How much of a column of pixels is opaque. */
static int
measure_depth (Fixture *fixture, int x)
{
  cairo_surface_t *picture = goop_test_render_alone (fixture->widget);
  int depth = 0;

  for (int y = 0; y < cairo_image_surface_get_height (picture); y++)
    depth += goop_test_get_pixel (picture, x, y) >> 24 == 255;

  cairo_surface_destroy (picture);
  return depth;
}

static guint
get_count (Fixture *fixture)
{
  return goop_liquid_get_n_droplets (fixture->liquid);
}

static void
test_sleeps_and_stirs (Fixture *fixture, gconstpointer unused)
{
  guint count = get_count (fixture);
  int depth;

  wait_for_sleep (fixture);
  g_assert_true (goop_liquid_get_settled (fixture->liquid));
  depth = measure_depth (fixture, WIDTH / 2);
  g_assert_cmpfloat_with_epsilon (depth, 0.3 * HEIGHT, 15);
  g_assert_cmpuint (goop_test_count_frames (fixture->widget, 200), <=, 1);

  /* A hand in the air leaves it as it is. */
  goop_test_move_pointer (fixture->widget, 40, 20);
  goop_test_move_pointer (fixture->widget, 200, 30);
  wait_for_sleep (fixture);
  g_assert_cmpfloat_with_epsilon (measure_depth (fixture, WIDTH / 2), depth, 3);

  for (int stroke = 0; abs (measure_depth (fixture, WIDTH / 2) - depth) < 10; stroke++)
    {
      g_assert_cmpint (stroke, <, 500);
      goop_test_move_pointer (fixture->widget, stroke / 8 % 2 ? 260 : 60, HEIGHT - 60);
    }

  g_assert_false (goop_liquid_get_settled (fixture->liquid));
  g_assert_cmpuint (get_count (fixture), ==, count);
}

static void
assert_pouring_stops (Fixture *fixture)
{
  guint count;

  /* What a press began lasts for a moment, which is at most twenty frames. */
  for (int frame = 0; frame < 40; frame++)
    goop_test_wait_for_frame (fixture->widget);

  count = get_count (fixture);
  goop_test_run_for (100);
  g_assert_cmpuint (get_count (fixture), ==, count);
  g_assert_cmpuint (count, <, 700);
}

static void
test_pointer (Fixture *fixture, gconstpointer unused)
{
  guint count = get_count (fixture);

  goop_test_move_pointer (fixture->widget, 100, 40);
  goop_test_set_button (GDK_BUTTON_PRIMARY, TRUE);
  goop_test_wait_until (get_count (fixture) > count + 60);
  goop_test_set_button (GDK_BUTTON_PRIMARY, FALSE);
  assert_pouring_stops (fixture);

  /* The slider takes its own clicks. */
  count = get_count (fixture);
  goop_test_click_at (fixture->slider, gtk_widget_get_width (fixture->slider) - 10, 2);
  g_assert_cmpfloat (goop_liquid_get_tilt (fixture->liquid), >, 20);
  goop_test_wait_until (measure_depth (fixture, WIDTH - 20) > measure_depth (fixture, 20) + 100);
  g_assert_cmpuint (get_count (fixture), ==, count);
}

static void
test_keyboard (Fixture *fixture, gconstpointer unused)
{
  guint count = get_count (fixture);
  int depth = measure_depth (fixture, 20);

  gtk_widget_grab_focus (fixture->button);
  goop_test_press_key (GDK_KEY_Down, GDK_SHIFT_MASK);
  goop_test_press_key (GDK_KEY_Down, 0);

  for (int stroke = 0; abs (measure_depth (fixture, 20) - depth) < 12; stroke++)
    {
      g_assert_cmpint (stroke, <, 500);
      goop_test_press_key (stroke / 4 % 2 ? GDK_KEY_Left : GDK_KEY_Right, GDK_SHIFT_MASK);

      /* Faster strokes would cancel out. */
      for (int frame = 0; frame < 3; frame++)
        goop_test_wait_for_frame (fixture->widget);
    }

  g_assert_cmpuint (get_count (fixture), ==, count);

  for (int i = 0; i < 3; i++)
    goop_test_press_key (GDK_KEY_Up, GDK_SHIFT_MASK);

  goop_test_set_key (GDK_KEY_Return, TRUE);
  goop_test_wait_until (get_count (fixture) > count + 60);
  goop_test_set_key (GDK_KEY_Return, FALSE);
  assert_pouring_stops (fixture);

  count = get_count (fixture);
  goop_test_press_key (GDK_KEY_space, 0);
  goop_test_wait_until (get_count (fixture) > count);

  goop_test_press_key (GDK_KEY_Tab, 0);
  g_assert_true (gtk_widget_has_focus (fixture->slider));
  goop_test_press_key (GDK_KEY_Left, 0);
  g_assert_cmpfloat (goop_liquid_get_tilt (fixture->liquid), ==, -5);
  goop_test_press_key (GDK_KEY_Home, 0);
  goop_test_wait_until (measure_depth (fixture, 20) > measure_depth (fixture, WIDTH - 20) + 100);
}

static void
test_pause (Fixture *fixture, gconstpointer unused)
{
  cairo_surface_t *before;
  cairo_surface_t *after;
  guint count = get_count (fixture);

  goop_liquid_pour (fixture->liquid, 0.5, 0.1, INFINITY);
  goop_test_wait_until (get_count (fixture) > count + 20);
  goop_liquid_set_paused (fixture->liquid, TRUE);
  wait_for_sleep (fixture);

  before = goop_test_render_alone (fixture->widget);
  goop_test_click_at (fixture->widget, 100, 220);
  wait_for_sleep (fixture);
  after = goop_test_render_alone (fixture->widget);
  g_assert_cmpint (goop_test_compare_images (before, after), ==, 0);
  cairo_surface_destroy (before);
  cairo_surface_destroy (after);

  count = get_count (fixture);
  goop_liquid_set_paused (fixture->liquid, FALSE);
  goop_test_wait_until (get_count (fixture) > count);

  goop_liquid_set_level (fixture->liquid, 0);
  goop_liquid_refill (fixture->liquid);
  wait_for_sleep (fixture);
  g_assert_cmpuint (get_count (fixture), ==, 0);
  g_assert_cmpint (measure_depth (fixture, WIDTH / 2), ==, 0);
}

static void
test_reduced_motion (Fixture *fixture, gconstpointer unused)
{
  int depth = measure_depth (fixture, WIDTH / 2);

  goop_test_click_at (fixture->widget, 100, 40);
  goop_test_wait_for_frame (fixture->widget);
  g_assert_true (goop_liquid_get_settled (fixture->liquid));
  g_assert_cmpint (measure_depth (fixture, WIDTH / 2), >, depth + 5);

  /* The surface is square to gravity. */
  goop_liquid_set_tilt (fixture->liquid, 20);
  goop_test_wait_for_frame (fixture->widget);
  g_assert_false (goop_test_is_ticking (fixture->widget));
  g_assert_cmpfloat_with_epsilon (measure_depth (fixture, 260) - measure_depth (fixture, 60),
                                  200 * tan (G_PI / 9), 12);

  goop_liquid_pour (fixture->liquid, 0, 0, INFINITY);
  goop_test_wait_for_frame (fixture->widget);
  g_assert_cmpint (measure_depth (fixture, WIDTH / 2), >, 0.8 * HEIGHT);
}

static void
test_level_at_rest (Fixture *fixture, gconstpointer unused)
{
  int before = 0;

  for (int step = 0; step < 12; step++)
    {
      double tilt = step < 6 ? 0 : 10;
      int middle;

      g_object_set (fixture->liquid, "level", 0.4 + 0.013 * step, "tilt", tilt, NULL);
      goop_test_wait_for_frame (fixture->widget);
      middle = measure_depth (fixture, WIDTH / 2);

      /* It rises smoothly, not by rows of 10 px. */
      if (step % 6 > 0)
        g_assert_cmpfloat_with_epsilon (middle - before, 0.013 * 0.8 * HEIGHT, 3);
      before = middle;

      for (int x = 0; x < WIDTH; x += 57)
        g_assert_cmpfloat_with_epsilon (measure_depth (fixture, x) - middle,
                                        (x - WIDTH / 2.0) * tan (tilt * G_PI / 180), 2);
    }
}

static void
test_hidden_while_pouring (Fixture *fixture, gconstpointer unused)
{
  goop_test_move_pointer (fixture->widget, 100, 40);
  goop_test_set_button (GDK_BUTTON_PRIMARY, TRUE);
  gtk_widget_set_visible (fixture->widget, FALSE);
  goop_test_wait_for_frame (GTK_WIDGET (fixture->window));
  goop_test_set_button (GDK_BUTTON_PRIMARY, FALSE);
  gtk_widget_set_visible (fixture->widget, TRUE);
  assert_pouring_stops (fixture);
}

static void
test_walls_follow (Fixture *fixture, gconstpointer unused)
{
  guint count = get_count (fixture);
  int depth = measure_depth (fixture, 100);

  gtk_widget_set_margin_end (fixture->widget, WIDTH / 5);
  gtk_widget_set_margin_bottom (fixture->widget, 50);
  goop_test_wait_until (gtk_widget_get_width (fixture->widget) == WIDTH * 4 / 5);
  wait_for_sleep (fixture);
  g_assert_cmpuint (get_count (fixture), ==, count);
  g_assert_cmpfloat_with_epsilon (measure_depth (fixture, 100), depth * 5 / 4.0, 12);
}

static void
test_obstacles (Fixture *fixture, gconstpointer unused)
{
  int depth = measure_depth (fixture, 20);

  /* One is in the air, where it is seen, and half of the other displaces liquid. */
  goop_liquid_add_obstacle (fixture->liquid, 0.8, 0.2, 0.1);
  goop_liquid_add_obstacle (fixture->liquid, 0.5, 1, 0.25);
  goop_test_wait_for_frame (fixture->widget);
  g_assert_cmpfloat_with_epsilon (measure_depth (fixture, 20), depth + G_PI * 75 * 75 / 2 / WIDTH, 12);
  g_assert_cmpfloat_with_epsilon (measure_depth (fixture, 320) - measure_depth (fixture, 80), 60, 4);
}

static guint32
get_middle_pixel (Fixture *fixture, int y)
{
  cairo_surface_t *picture = goop_test_render_alone (fixture->widget);
  guint32 pixel = goop_test_get_pixel (picture, WIDTH / 2, y);

  cairo_surface_destroy (picture);
  return pixel;
}

static void
test_colors (Fixture *fixture, gconstpointer unused)
{
  int rim = HEIGHT - measure_depth (fixture, WIDTH / 2) + 1;

  g_object_set (goop_liquid_get_renderer (fixture->liquid), "color", &(GdkRGBA){ 1, 0, 0, 1 },
                "meniscus-color", &(GdkRGBA){ 0, 0, 1, 1 }, NULL);

  /* Depth darkens the red a little. */
  g_assert_cmphex (get_middle_pixel (fixture, HEIGHT - 20) & 0xffc0ffff, ==, 0xffc00000);
  g_assert_cmphex (get_middle_pixel (fixture, rim) & 0xfff0f0f0, ==, 0xff0000f0);
}

static void
test_unseen (Fixture *fixture, gconstpointer unused)
{
  gsize held;

  goop_liquid_set_tilt (fixture->liquid, 90);
  goop_test_wait_for_frame (fixture->widget);
  held = goop_memory_get_held ();
  g_assert_true (goop_test_is_ticking (fixture->widget));

  gtk_widget_set_visible (fixture->widget, FALSE);
  g_assert_false (goop_test_is_ticking (fixture->widget));

  /* Only the droplets are kept. */
  goop_test_wait_until (goop_memory_get_held () < held / 10);

  /* Without memory it draws nothing, and recovers. */
  goop_memory_set_limit (16);
  gtk_widget_set_visible (fixture->widget, TRUE);
  g_assert_cmpint (measure_depth (fixture, WIDTH - 20), ==, 0);
  goop_memory_set_limit (G_MAXSSIZE);
  goop_test_wait_until (measure_depth (fixture, WIDTH - 20) > 50);
}

static void
test_not_interactive (Fixture *fixture, gconstpointer unused)
{
  guint count = get_count (fixture);

  /* Turning it off ends a press. */
  goop_test_move_pointer (fixture->widget, 100, 40);
  goop_test_set_button (GDK_BUTTON_PRIMARY, TRUE);
  goop_test_wait_until (get_count (fixture) > count);
  g_object_set (fixture->liquid, "interactive", FALSE, NULL);
  assert_pouring_stops (fixture);
  goop_test_set_button (GDK_BUTTON_PRIMARY, FALSE);

  g_assert_false (goop_liquid_get_interactive (fixture->liquid));
  g_assert_false (gtk_widget_get_mapped (fixture->button) || gtk_widget_get_mapped (fixture->slider));
  g_assert_false (gtk_widget_child_focus (fixture->widget, GTK_DIR_TAB_FORWARD));

  goop_liquid_refill (fixture->liquid);
  wait_for_sleep (fixture);
  goop_test_click_at (fixture->widget, 200, HEIGHT - 60);
  g_assert_false (goop_test_is_ticking (fixture->widget));
  g_assert_cmpuint (get_count (fixture), ==, count);

  goop_liquid_set_interactive (fixture->liquid, TRUE);
  goop_test_click_at (fixture->widget, 100, 40);
  goop_test_wait_until (get_count (fixture) > count);
  g_assert_true (gtk_widget_get_mapped (fixture->slider));
}

static void
test_in_paned (void)
{
  Fixture fixture = { .widget = goop_liquid_new () };
  GtkWidget *paned = g_object_new (GTK_TYPE_PANED, "start-child", fixture.widget, "end-child",
                                   gtk_label_new (NULL), "position", WIDTH / 5, NULL);

  fixture.liquid = GOOP_LIQUID (fixture.widget);
  goop_liquid_set_interactive (fixture.liquid, FALSE);
  fixture.window = goop_test_show (paned, WIDTH + 50, HEIGHT);
  goop_test_wait_until (get_count (&fixture) > 0);

  gtk_paned_set_position (GTK_PANED (paned), WIDTH);
  goop_test_wait_until (gtk_widget_get_width (fixture.widget) == WIDTH);
  wait_for_sleep (&fixture);
  g_assert_cmpfloat_with_epsilon (measure_depth (&fixture, WIDTH / 2), 0.3 * HEIGHT, 8);
  goop_test_close (fixture.window);
}

static void
test_disposed (void)
{
  GtkWidget *widget = g_object_ref_sink (goop_liquid_new ());
  GoopLiquid *liquid = GOOP_LIQUID (widget);

  goop_test_close (goop_test_show (widget, WIDTH, HEIGHT));
  g_object_run_dispose (G_OBJECT (liquid));
  g_assert_null (gtk_widget_get_first_child (widget));

  g_object_set (liquid, "paused", TRUE, "interactive", FALSE, "tilt", 20.0, "level", 1.0, "renderer", NULL,
                NULL);
  goop_liquid_renderer_set_radius (goop_liquid_get_renderer (liquid), 5);
  goop_liquid_add_obstacle (liquid, 0.5, 0.5, 0.1);
  goop_liquid_pour (liquid, 0.5, 0.5, 1);
  goop_liquid_refill (liquid);
  g_assert_true (goop_liquid_get_paused (liquid));
  g_assert_false (goop_liquid_get_interactive (liquid));
  goop_test_assert_finalized (liquid);
}

static void
test_builder (void)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_string ("<interface><object class='GoopLiquid' id='liquid'>"
                                   "  <property name='solver'>discs</property>"
                                   "  <property name='tilt'>-135</property>"
                                   "  <property name='obstacles'>[(0.5, 0.25, 0.1)]</property>"
                                   "  <property name='renderer'><object class='GoopLiquidRenderer'>"
                                   "    <property name='color'>#fdb321</property>"
                                   "    <property name='radius'>9</property>"
                                   "  </object></property>"
                                   "</object></interface>",
                                   -1);
  GoopLiquid *liquid = GOOP_LIQUID (gtk_builder_get_object (builder, "liquid"));
  GtkWidget *slider = gtk_widget_get_last_child (gtk_widget_get_last_child (GTK_WIDGET (liquid)));

  g_assert_cmpint (goop_liquid_get_solver (liquid), ==, GOOP_LIQUID_SOLVER_DISCS);
  g_assert_cmpfloat (goop_liquid_get_tilt (liquid), ==, -135);
  g_assert_cmpfloat (gtk_range_get_value (GTK_RANGE (slider)), ==, -90);
  g_assert_cmpuint (g_variant_n_children (goop_liquid_get_obstacles (liquid)), ==, 1);
  g_assert_cmpfloat (goop_liquid_renderer_get_radius (goop_liquid_get_renderer (liquid)), ==, 9);
  g_assert_cmpint (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (liquid)), ==,
                   GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
test_properties (void)
{
  void (*const setters[]) (GoopLiquid *, double) = {
    goop_liquid_set_level,     goop_liquid_set_gravity,         goop_liquid_set_tilt,
    goop_liquid_set_viscosity, goop_liquid_set_surface_tension,
  };
  GoopLiquid *liquid = GOOP_LIQUID (goop_liquid_new ());
  guint n_notifications = 0;

  goop_test_count_signal (liquid, "notify", &n_notifications);

  for (gsize i = 0; i < G_N_ELEMENTS (setters); i++)
    {
      setters[i](liquid, 0.75);
      setters[i](liquid, 0.75);
      g_test_expect_message ("Goop", G_LOG_LEVEL_CRITICAL, "GoopLiquid:* must be from *, not *nan");
      setters[i](liquid, NAN);
    }

  goop_liquid_set_obstacles (liquid, g_variant_new_parsed ("[(0.5, 0.5, 0.0)]"));
  goop_liquid_set_obstacles (liquid, g_variant_new_parsed ("[(0.5, 0.5, 0.0)]"));
  g_test_expect_message ("Goop", G_LOG_LEVEL_CRITICAL, "*obstacles*");
  goop_liquid_set_obstacles (liquid, g_variant_new_parsed ("[(%d, 0.5, 0.1)]", (double) NAN));
  g_test_assert_expected_messages ();

  g_assert_cmpuint (n_notifications, ==, G_N_ELEMENTS (setters) + 1);
  goop_test_assert_finalized (liquid);
}

int
main (int argc, char **argv)
{
  gconstpointer reduced = GINT_TO_POINTER (TRUE);

  goop_test_init_gtk (&argc, &argv);

  g_test_add ("/liquid/sleeps-and-stirs", Fixture, NULL, set_up, test_sleeps_and_stirs, tear_down);
  g_test_add ("/liquid/pointer", Fixture, NULL, set_up, test_pointer, tear_down);
  g_test_add ("/liquid/keyboard", Fixture, NULL, set_up, test_keyboard, tear_down);
  g_test_add ("/liquid/pause", Fixture, NULL, set_up, test_pause, tear_down);
  g_test_add ("/liquid/walls-follow", Fixture, NULL, set_up, test_walls_follow, tear_down);
  g_test_add ("/liquid/unseen", Fixture, NULL, set_up, test_unseen, tear_down);
  g_test_add ("/liquid/reduced-motion", Fixture, reduced, set_up, test_reduced_motion, tear_down);
  g_test_add ("/liquid/level-at-rest", Fixture, reduced, set_up, test_level_at_rest, tear_down);
  g_test_add ("/liquid/hidden-while-pouring", Fixture, NULL, set_up, test_hidden_while_pouring, tear_down);
  g_test_add ("/liquid/obstacles", Fixture, reduced, set_up, test_obstacles, tear_down);
  g_test_add ("/liquid/colors", Fixture, reduced, set_up, test_colors, tear_down);
  g_test_add ("/liquid/not-interactive", Fixture, NULL, set_up, test_not_interactive, tear_down);
  g_test_add_func ("/liquid/in-paned", test_in_paned);
  g_test_add_func ("/liquid/disposed", test_disposed);
  g_test_add_func ("/liquid/builder", test_builder);
  g_test_add_func ("/liquid/properties", test_properties);

  return g_test_run ();
}

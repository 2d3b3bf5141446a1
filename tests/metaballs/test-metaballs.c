/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The widget, in a real window. */

#include "goop-compat.h"
#include "goop-memory.h"
#include "goop-metaballs.h"
#include "goop-test-gtk.h"
#include "metaball-reference.h"

#include <math.h>

#define WIDTH 320
#define HEIGHT 200

static GoopMetaballs *
create (gboolean paused)
{
  return g_object_new (GOOP_TYPE_METABALLS, "paused", paused, "speed", 10., NULL);
}

static gboolean
shows (GoopMetaballs *metaballs, cairo_surface_t *picture)
{
  g_autoptr (cairo_surface_t) now = goop_test_render_alone (GTK_WIDGET (metaballs));

  return goop_test_compare_images (now, picture) == 0;
}

static guint32
get_pixel (GoopMetaballs *metaballs, int x, int y)
{
  g_autoptr (cairo_surface_t) now = goop_test_render_alone (GTK_WIDGET (metaballs));

  return goop_test_get_pixel (now, x, y);
}

static void
test_builder (void)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (
      "<interface><object class='GoopMetaballs' id='metaballs'>"
      "  <property name='paused'>true</property>"
      "  <property name='speed'>0.5</property>"
      "  <property name='colors'>\n  red\n  #00f\n  </property>"
      "  <property name='renderer'><object class='GoopMetaballRenderer'>"
      "    <property name='kernel'>wyvill</property>"
      "    <property name='style'>bands</property>"
      "    <property name='bands'>[(0.5, 1.0, 0.8, 0.3, 1.0), (1, 0, 1, 0, 1)]</property>"
      "  </object></property>"
      "</object></interface>",
      -1);
  GoopMetaballs *metaballs = GOOP_METABALLS (gtk_builder_get_object (builder, "metaballs"));
  GoopMetaballRenderer *renderer = goop_metaballs_get_renderer (metaballs);
  GtkWindow *window = goop_test_show (GTK_WIDGET (metaballs), WIDTH, HEIGHT);

  g_assert_true (goop_metaballs_get_paused (metaballs));
  g_assert_cmpfloat (goop_metaballs_get_speed (metaballs), ==, 0.5);
  g_assert_cmpint (goop_metaball_renderer_get_kernel (renderer), ==, GOOP_METABALL_KERNEL_WYVILL);
  g_assert_cmpint (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (metaballs)), ==,
                   GTK_ACCESSIBLE_ROLE_PRESENTATION);

  goop_metaballs_clear (metaballs);
  goop_metaballs_add_ball (metaballs, goop_metaballs_add_cluster (metaballs, 0.5, 0.5), 0, 0, 0.2, NULL);
  g_assert_cmphex (get_pixel (metaballs, 160, 100), ==, 0xff00ff00);

  goop_metaball_renderer_set_style (renderer, GOOP_METABALL_STYLE_FILL);
  g_assert_cmphex (get_pixel (metaballs, 160, 100), ==, 0xffff0000);

  goop_test_close (window);
}

static void
test_properties (void)
{
  GoopMetaballs *metaballs = GOOP_METABALLS (goop_metaballs_new ());
  GoopMetaballRenderer *renderer = goop_metaball_renderer_new ();
  const char *const colors[] = { "teal", NULL };
  guint n_balls = goop_metaballs_get_n_balls (metaballs);
  guint n_changes = 0;

  goop_test_count_signal (metaballs, "notify", &n_changes);
  for (int repeat = 0; repeat < 2; repeat++)
    g_object_set (metaballs, "renderer", renderer, "colors", colors, "speed", 2., "paused", TRUE, NULL);

  goop_test_assert_refused (goop_metaballs_set_speed (metaballs, NAN));
  goop_test_assert_refused (
      goop_metaballs_set_colors (metaballs, (const char *[]){ "red", "no such color", NULL }));
  goop_test_assert_refused (goop_metaballs_add_cluster (metaballs, INFINITY, 0));
  goop_test_assert_refused (goop_metaballs_add_ball (metaballs, 1000, 0, 0, 0.1, NULL));
  goop_test_assert_refused (goop_metaballs_add_ball (metaballs, 0, 0, NAN, 0.1, NULL));
  goop_test_assert_refused (goop_metaballs_add_ball (metaballs, 0, 0, 0, -0.1, NULL));
  goop_test_assert_refused (goop_metaballs_add_ball (metaballs, 0, 0, 0, 0.1, &(GdkRGBA){ 0, NAN, 0, 1 }));

  g_assert_cmpuint (n_changes, ==, 4);
  g_assert_cmpuint (goop_metaballs_get_n_balls (metaballs), ==, n_balls);
  g_assert_true (g_strv_equal (goop_metaballs_get_colors (metaballs), colors));
  g_assert_true (goop_metaballs_get_renderer (metaballs) == renderer);

  /* A shared renderer outlives the widget. */
  goop_test_assert_finalized (metaballs);
  goop_metaball_renderer_set_outline_width (renderer, 5);
  goop_test_assert_finalized (renderer);
}

static void
test_own_composition (void)
{
  GoopMetaballs *metaballs = create (TRUE);
  GtkWindow *window = goop_test_show (GTK_WIDGET (metaballs), WIDTH, HEIGHT);
  g_autoptr (cairo_surface_t) standard = goop_test_render_alone (GTK_WIDGET (metaballs));
  const float balls[] = { 60, 110, 30, 240, 50, 20 };
  const float colors[] = { 1, 0, 0, 1, 0, 0, 1, 1 };
  GoopMetaballSettings settings = make_settings (variants, GOOP_METABALL_STYLE_BANDS);
  g_autoptr (cairo_surface_t) expected = render_balls (&settings, WIDTH, HEIGHT, balls, colors, 2);

  goop_metaballs_clear (metaballs);
  goop_metaballs_set_colors (metaballs, (const char *[]){ "lime", "blue", NULL });
  goop_metaballs_add_ball (metaballs, goop_metaballs_add_cluster (metaballs, 0.25, 0.5), -0.1, 0.05, 0.15,
                           &(GdkRGBA){ 1, 0, 0, 1 });
  goop_metaballs_add_ball (metaballs, goop_metaballs_add_cluster (metaballs, 0.75, 0.25), 0, 0, 0.1, NULL);
  goop_metaballs_add_ball (metaballs, 0, 0, 0, 0, NULL);
  g_assert_true (shows (metaballs, expected));

  goop_metaballs_reset (metaballs);
  goop_metaballs_set_colors (metaballs, NULL);
  g_assert_true (shows (metaballs, standard));

  goop_test_close (window);
}

static void
test_move_and_remove (void)
{
  GoopMetaballs *metaballs = create (TRUE);
  GtkWindow *window = goop_test_show (GTK_WIDGET (metaballs), WIDTH, HEIGHT);
  double x, y, radius;

  goop_metaballs_clear (metaballs);
  goop_metaballs_set_colors (metaballs, (const char *[]){ "red", "blue", NULL });
  goop_metaball_renderer_set_kernel (goop_metaballs_get_renderer (metaballs), GOOP_METABALL_KERNEL_WYVILL);

  guint cluster = goop_metaballs_add_cluster (metaballs, 0.5, 0.5);
  guint first = goop_metaballs_add_ball (metaballs, cluster, -0.5, 0, 0.1, NULL);
  guint second = goop_metaballs_add_ball (metaballs, cluster, 0, 0, 0.1, NULL);

  g_assert_cmphex (get_pixel (metaballs, 160, 100), ==, 0xff0000ff);
  g_assert_true (goop_metaballs_move_ball (metaballs, second, 0.5, 0.25));
  goop_test_assert_refused (goop_metaballs_move_ball (metaballs, second, NAN, 0));
  g_assert_cmphex (get_pixel (metaballs, 160, 100), ==, 0);
  g_assert_cmphex (get_pixel (metaballs, 260, 150), ==, 0xff0000ff);
  g_assert_true (goop_metaballs_get_ball (metaballs, second, &x, &y, &radius));
  g_assert_true (x == 0.5 && y == 0.25 && radius == 0.1);

  g_assert_cmphex (get_pixel (metaballs, 60, 100), ==, 0xffff0000);
  g_assert_true (goop_metaballs_remove_ball (metaballs, first));
  g_assert_cmphex (get_pixel (metaballs, 60, 100), ==, 0);
  g_assert_cmpuint (goop_metaballs_get_n_balls (metaballs), ==, 1);
  g_assert_false (goop_metaballs_remove_ball (metaballs, first));
  g_assert_false (goop_metaballs_move_ball (metaballs, first, 0, 0));

  /* An id is never given twice. */
  goop_metaballs_reset (metaballs);
  g_assert_false (goop_metaballs_get_ball (metaballs, second, NULL, NULL, NULL));

  goop_test_close (window);
}

static void
test_removal_leaves_the_others (void)
{
  GoopMetaballs *metaballs = create (TRUE);
  GtkWindow *window = goop_test_show (GTK_WIDGET (metaballs), WIDTH, HEIGHT);

  goop_metaballs_clear (metaballs);

  guint cluster = goop_metaballs_add_cluster (metaballs, 0.5, 0.5);
  guint unseen = goop_metaballs_add_ball (metaballs, cluster, 0, 0, 0, NULL);

  goop_metaballs_add_ball (metaballs, cluster, 0, 0, 0.2, NULL);

  g_autoptr (cairo_surface_t) start = goop_test_render_alone (GTK_WIDGET (metaballs));

  goop_metaballs_set_paused (metaballs, FALSE);
  goop_test_wait_until (!shows (metaballs, start));
  goop_metaballs_set_paused (metaballs, TRUE);

  g_autoptr (cairo_surface_t) held = goop_test_render_alone (GTK_WIDGET (metaballs));

  g_assert_true (goop_metaballs_remove_ball (metaballs, unseen));
  g_assert_true (shows (metaballs, held));

  goop_test_close (window);
}

static void
test_natural_size (void)
{
  GtkWidget *widget = goop_metaballs_new ();
  GtkRequisition minimum, natural;

  gtk_widget_get_preferred_size (widget, &minimum, &natural);
  g_assert_true (minimum.width == 0 && minimum.height == 0);
  g_assert_true (natural.width == 480 && natural.height == 320);
  goop_test_assert_finalized (widget);
}

static void
test_css_color (void)
{
  GoopMetaballs *metaballs = create (TRUE);
  GtkWindow *window = goop_test_show (GTK_WIDGET (metaballs), WIDTH, HEIGHT);
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  goop_css_provider_load_from_string (
      provider, "goopmetaballs.red { color: red; } goopmetaballs.blue { color: blue; }");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  goop_metaballs_set_colors (metaballs, (const char *[]){ NULL });
  goop_metaballs_add_ball (metaballs, goop_metaballs_add_cluster (metaballs, 0.5, 0.5), 0, 0, 0.1, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (metaballs), "red");
  g_assert_cmphex (get_pixel (metaballs, 160, 100), ==, 0xffff0000);
  gtk_widget_add_css_class (GTK_WIDGET (metaballs), "blue");
  g_assert_cmphex (get_pixel (metaballs, 160, 100), ==, 0xff0000ff);

  goop_test_close (window);
}

static void
test_pause (void)
{
  GoopMetaballs *metaballs = create (TRUE);
  GtkWidget *widget = GTK_WIDGET (metaballs);
  GtkWindow *window = goop_test_show (widget, WIDTH, HEIGHT);
  g_autoptr (cairo_surface_t) start = goop_test_render_alone (widget);

  g_assert_false (goop_test_is_ticking (widget));
  goop_metaballs_set_paused (metaballs, FALSE);
  goop_test_wait_until (!shows (metaballs, start));

  goop_metaballs_set_paused (metaballs, TRUE);
  goop_test_wait_until (!goop_test_is_ticking (widget));
  g_autoptr (cairo_surface_t) held = goop_test_render_alone (widget);
  g_assert_cmpint (goop_test_compare_images (held, start), >, 0);
  g_assert_true (shows (metaballs, held));

  /* It rests too when there is nothing to move. */
  g_object_set (metaballs, "paused", FALSE, "speed", 0., NULL);
  goop_test_wait_until (!goop_test_is_ticking (widget));
  goop_metaballs_set_speed (metaballs, 1);
  g_assert_true (goop_test_is_ticking (widget));
  goop_metaballs_clear (metaballs);
  goop_test_wait_until (!goop_test_is_ticking (widget));

  goop_test_close (window);
}

static void
test_reduced_motion (void)
{
  GoopMetaballs *metaballs = create (TRUE);
  GtkWidget *widget = GTK_WIDGET (metaballs);
  GtkWindow *window = goop_test_show (widget, WIDTH, HEIGHT);
  g_autoptr (cairo_surface_t) composed = goop_test_render_alone (widget);

  goop_metaballs_set_paused (metaballs, FALSE);
  goop_test_wait_until (!shows (metaballs, composed));

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  goop_test_wait_until (!goop_test_is_ticking (widget));
  g_assert_true (shows (metaballs, composed));

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  goop_test_wait_until (!shows (metaballs, composed));

  goop_test_close (window);
}

static void
test_sleeps_unseen (void)
{
  GtkWidget *widget = GTK_WIDGET (create (FALSE));
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "height-request",
                                    10 * HEIGHT, NULL);
  GtkScrolledWindow *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", column, NULL);
  GtkAdjustment *position = gtk_scrolled_window_get_vadjustment (scroller);
  gsize held = goop_memory_get_held ();

  gtk_widget_set_size_request (widget, -1, HEIGHT);
  gtk_box_append (GTK_BOX (column), widget);

  GtkWindow *window = goop_test_show (GTK_WIDGET (scroller), WIDTH, HEIGHT);

  goop_test_wait_until (goop_test_is_ticking (widget) && goop_memory_get_held () > held);
  gtk_adjustment_set_value (position, 5 * HEIGHT);
  goop_test_wait_until (!goop_test_is_ticking (widget) && goop_memory_get_held () == held);
  gtk_adjustment_set_value (position, 0);
  goop_test_wait_until (goop_test_is_ticking (widget) && goop_memory_get_held () > held);
  gtk_widget_set_visible (widget, FALSE);
  goop_test_wait_until (!goop_test_is_ticking (widget) && goop_memory_get_held () == held);

  goop_test_close (window);
}

static void
test_steady_frames (void)
{
  GtkWidget *widget = GTK_WIDGET (create (FALSE));
  GtkWindow *window = goop_test_show (widget, WIDTH, HEIGHT);
  gsize allocations = 0;

  for (int frame = 0; frame < 20; frame++)
    {
      goop_test_wait_for_frame (widget);
      if (frame == 5)
        allocations = goop_memory_get_allocations ();
    }

  g_assert_cmpuint (goop_memory_get_allocations (), ==, allocations);
  goop_test_close (window);
}

/* With no size, or no memory, it draws nothing and recovers. */
static void
test_nothing_to_draw_on (void)
{
  GoopMetaballs *metaballs = create (FALSE);
  GtkWidget *widget = GTK_WIDGET (metaballs);

  gtk_widget_set_margin_start (widget, WIDTH);
  goop_metaballs_add_ball (metaballs, goop_metaballs_add_cluster (metaballs, 0.5, 0.5), 0, 0, 0.2, NULL);

  GtkWindow *window = goop_test_show (widget, WIDTH, HEIGHT);

  g_assert_cmpint (gtk_widget_get_width (widget), ==, 0);

  goop_memory_set_limit (0);
  gtk_widget_set_margin_start (widget, 0);
  goop_test_wait_for_frame (widget);
  g_assert_cmphex (get_pixel (metaballs, 160, 100), ==, 0);

  goop_memory_set_limit (G_MAXSSIZE);
  goop_test_wait_until (get_pixel (metaballs, 160, 100) >> 24 == 255);

  goop_test_close (window);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);

  g_test_add_func ("/metaballs/builder", test_builder);
  g_test_add_func ("/metaballs/properties", test_properties);
  g_test_add_func ("/metaballs/own-composition", test_own_composition);
  g_test_add_func ("/metaballs/move-and-remove", test_move_and_remove);
  g_test_add_func ("/metaballs/removal-leaves-the-others", test_removal_leaves_the_others);
  g_test_add_func ("/metaballs/natural-size", test_natural_size);
  g_test_add_func ("/metaballs/css-color", test_css_color);
  g_test_add_func ("/metaballs/pause", test_pause);
  g_test_add_func ("/metaballs/reduced-motion", test_reduced_motion);
  g_test_add_func ("/metaballs/sleeps-unseen", test_sleeps_unseen);
  g_test_add_func ("/metaballs/steady-frames", test_steady_frames);
  g_test_add_func ("/metaballs/nothing-to-draw-on", test_nothing_to_draw_on);

  return g_test_run ();
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Runs where OpenGL is turned off, and where it is too old. */

#include "goop.h"

#include "goop-test-gtk.h"

static void
test_message (void)
{
  GtkWidget *widget = g_object_new (GOOP_TYPE_FERROFLUID, "excitement", 1.0, NULL);
  GtkWidget *button = gtk_widget_get_last_child (widget);
  GtkWidget *message = gtk_widget_get_prev_sibling (button);
  guint n_errors = 0;

  goop_test_count_signal (widget, "notify::error", &n_errors);

  GtkWindow *window = goop_test_show (widget, 300, 200);

  goop_test_wait_until (n_errors == 1 && !goop_test_is_ticking (widget));
  g_assert_cmpuint (goop_ferrofluid_get_error (GOOP_FERROFLUID (widget))->domain, ==, GDK_GL_ERROR);
  g_assert_true (
      g_str_has_prefix (gtk_label_get_text (GTK_LABEL (message)), "The ferrofluid needs OpenGL 3.3"));
  g_assert_false (gtk_widget_get_visible (button));

  cairo_surface_t *whole = goop_test_render_alone (widget);
  cairo_surface_t *blank = cairo_surface_create_similar_image (whole, CAIRO_FORMAT_ARGB32, 300, 200);

  g_assert_cmpint (goop_test_compare_images (whole, blank), >, 128);
  cairo_surface_destroy (whole);
  cairo_surface_destroy (blank);

  /* The application carries on. */
  goop_test_click (widget);
  goop_ferrofluid_set_particle_count (GOOP_FERROFLUID (widget), 200);
  goop_test_wait_until (!goop_test_is_ticking (widget));
  goop_test_close (window);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  g_test_add_func ("/ferrofluid/message", test_message);
  return g_test_run ();
}

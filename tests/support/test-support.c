/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Other tests trust these helpers to notice things, so each is shown a case that it must notice. */

#include "goop-bench-gtk.h"

static gboolean
redraw (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

static void
draw_red_slowly (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  g_usleep (2000);
  cairo_set_source_rgb (cr, 1, 0, 0);
  cairo_rectangle (cr, 0, 0, 10, 10);
  cairo_fill (cr);
}

static void
test_input (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *first = gtk_button_new_with_label ("First");
  GtkWidget *second = gtk_button_new_with_label ("Second");
  GtkWindow *window;
  guint n_clicks = 0;

  gtk_box_append (GTK_BOX (box), first);
  gtk_box_append (GTK_BOX (box), second);
  goop_test_count_signal (second, "clicked", &n_clicks);
  window = goop_test_show (box, 200, 200);

  for (guint i = 1; i <= 20; i++)
    {
      goop_test_click (second);
      g_assert_cmpuint (n_clicks, ==, i);
      g_assert_true (gtk_widget_has_focus (second));
      goop_test_press_key (GDK_KEY_Tab, GDK_SHIFT_MASK);
      g_assert_true (gtk_widget_has_focus (first));
      goop_test_hover (first);
      g_assert_true (gtk_widget_get_state_flags (first) & GTK_STATE_FLAG_PRELIGHT);
    }

  goop_test_close (window);
}

static void
test_frames (void)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "margin-start", 30, NULL);
  GtkWindow *window;
  cairo_surface_t *shown, *alone;
  guint tick;

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_red_slowly, NULL, NULL);
  window = goop_test_show (area, 100, 100);

  shown = goop_test_render (area);
  alone = goop_test_render_alone (area);
  g_assert_cmphex (goop_test_get_pixel (shown, 9, 9), ==, 0xffff0000);
  g_assert_cmphex (goop_test_get_pixel (shown, 10, 9) >> 24, ==, 0xff);
  g_assert_cmphex (goop_test_get_pixel (alone, 10, 9), ==, 0);
  g_assert_cmpint (goop_test_compare_images (shown, alone), ==, 255);
  cairo_surface_destroy (shown);
  cairo_surface_destroy (alone);

  g_assert_false (goop_test_is_ticking (GTK_WIDGET (window)));
  tick = gtk_widget_add_tick_callback (area, redraw, NULL, NULL);
  g_assert_true (goop_test_is_ticking (GTK_WIDGET (window)));
  goop_test_wait_until (goop_test_count_frames (area, 50) > 0);
  g_assert_cmpfloat (goop_bench_time_frames (area, 5, NULL, NULL).median, >=, 0.002);

  gtk_widget_remove_tick_callback (area, tick);
  g_assert_false (goop_test_is_ticking (GTK_WIDGET (window)));
  goop_test_wait_until (goop_test_count_frames (area, 50) == 0);
  goop_test_close (window);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  g_test_add_func ("/support/input", test_input);
  g_test_add_func ("/support/frames", test_frames);
  return g_test_run ();
}

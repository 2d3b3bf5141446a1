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

static void
note_press (graphene_point_t *place, int n_presses, double x, double y)
{
  *place = GRAPHENE_POINT_INIT ((float) x, (float) y);
}

/* A widget with a red corner, which notes where it is pressed. */
static GtkWidget *
create_target (graphene_point_t *place)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 200, "content-height", 150, NULL);
  GtkGesture *gesture = gtk_gesture_click_new ();

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_red_slowly, NULL, NULL);
  g_signal_connect_swapped (gesture, "pressed", G_CALLBACK (note_press), place);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (gesture));
  return area;
}

static void
check_target (GtkWidget *area, const graphene_point_t *place)
{
  g_autoptr (cairo_surface_t) screen = goop_test_photograph (area);
  graphene_point_t corner = goop_test_locate (area, 9, 9);

  g_assert_cmphex (goop_test_get_pixel (screen, (int) corner.x, (int) corner.y), ==, 0xffff0000);
  g_assert_cmphex (goop_test_get_pixel (screen, (int) corner.x + 1, (int) corner.y), !=, 0xffff0000);
  g_assert_cmphex (goop_test_get_pixel (screen, (int) corner.x, (int) corner.y + 1), !=, 0xffff0000);

  goop_test_click_at (area, 190, 140);
  g_assert_true (graphene_point_near (place, &GRAPHENE_POINT_INIT (190, 140), 0.5f));
  if (goop_test_is_on_mutter ())
    {
      goop_test_tap_at (area, 20, 130);
      g_assert_true (graphene_point_near (place, &GRAPHENE_POINT_INIT (20, 130), 0.5f));
    }
}

static void
test_places (void)
{
  graphene_point_t in_window = {}, in_popover = {};
  GtkWidget *area = create_target (&in_window);
  GtkPopover *popover = g_object_new (GTK_TYPE_POPOVER, "child", create_target (&in_popover), NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "popover", popover, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "titlebar", gtk_header_bar_new (), "child", area, NULL);

  gtk_header_bar_pack_start (GTK_HEADER_BAR (gtk_window_get_titlebar (window)), button);
  goop_test_present (window);
  check_target (area, &in_window);

  goop_test_click (button);
  goop_test_wait_until (gtk_widget_get_width (gtk_popover_get_child (popover)) > 0);
  check_target (gtk_popover_get_child (popover), &in_popover);

  goop_test_press_key (GDK_KEY_Escape, 0);
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (popover)));
  goop_test_close (window);
}

static void
test_touch (void)
{
  GtkWidget *area = gtk_drawing_area_new ();
  GtkGesture *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "touch-only", TRUE, NULL);
  GtkWindow *window = goop_test_show (area, 200, 200);

  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (drag));
  for (int i = 1; i <= 20; i++)
    {
      double x, y;

      goop_test_touch_down (area, 10, 20);
      g_assert_true (gtk_gesture_is_active (drag));
      goop_test_touch_move (area, 10 + i, 20 + 2 * i);
      gtk_gesture_drag_get_offset (GTK_GESTURE_DRAG (drag), &x, &y);
      g_assert_cmpfloat_with_epsilon (x, i, 0.1);
      g_assert_cmpfloat_with_epsilon (y, 2 * i, 0.1);
      goop_test_touch_up ();
      g_assert_false (gtk_gesture_is_active (drag));
    }

  goop_test_close (window);
}

static gboolean
note_time (GtkWidget *widget, GdkFrameClock *clock, gpointer time)
{
  *(gint64 *) time = gdk_frame_clock_get_frame_time (clock);
  return G_SOURCE_CONTINUE;
}

static void
test_clock (void)
{
  GtkWidget *area = gtk_drawing_area_new ();
  GtkWindow *window = goop_test_show (area, 100, 100);
  gint64 time = 0, start;

  gtk_widget_add_tick_callback (area, note_time, &time, NULL);
  goop_test_stop_clock ();
  goop_test_wait_for_frame (area);
  start = time;
  goop_test_step_clock (area, 100);
  g_assert_cmpint (time - start, ==, 100 * G_USEC_PER_SEC);
  goop_test_wait_for_frame (area);
  g_assert_cmpint (time - start, ==, 100 * G_USEC_PER_SEC);

  goop_test_resume_clock ();
  goop_test_wait_until (time - start > 100 * G_USEC_PER_SEC);
  goop_test_close (window);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  g_test_add_func ("/support/input", test_input);
  g_test_add_func ("/support/frames", test_frames);
  g_test_add_func ("/support/places", test_places);
  g_test_add_func ("/support/clock", test_clock);
  if (goop_test_is_on_mutter ())
    g_test_add_func ("/support/touch", test_touch);
  return g_test_run ();
}

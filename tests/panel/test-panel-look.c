/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Photographs of the panel. Mutter composites, and the X server does not. */

#include "goop-panel-fixture.h"

static constexpr double FRAME = 1.0 / 60;

/* A red toggle and a blue panel on white can be told apart in each pixel. */
static const char COLORS[] = "window { background: white; } goopmenu blob { color: red; }"
                             "popover > contents, popover > arrow { background: blue; }"
                             "popover > contents { min-width: 160px; }";

static cairo_surface_t *
photograph (Fixture *f)
{
  GtkWidget *popover = find_node (f->window, "popover", NULL);

  if (popover)
    goop_test_wait_for_frame (popover);
  return goop_test_photograph (GTK_WIDGET (f->window));
}

/* The rows of the screen from `top` down. */
static cairo_surface_t *
crop (cairo_surface_t *image, int top)
{
  int stride = cairo_image_surface_get_stride (image);

  return cairo_image_surface_create_for_data (cairo_image_surface_get_data (image) + (gsize) top * stride,
                                              CAIRO_FORMAT_ARGB32, cairo_image_surface_get_width (image),
                                              cairo_image_surface_get_height (image) - top, stride);
}

static bool
is_goo (guint32 pixel)
{
  return (pixel >> 8 & 255) < 60 && (pixel >> 16 & 255) + (pixel & 255) > 200;
}

static int
count_goo_in_row (cairo_surface_t *image, int y)
{
  int count = 0;

  for (int x = 0; x < cairo_image_surface_get_width (image); x++)
    count += is_goo (goop_test_get_pixel (image, x, y));

  return count;
}

static void
show_colored (Fixture *f, int height)
{
  fixture_add_css (f, COLORS);
  panel_use_model (f, create_text_model (6));
  g_object_set (f->menu, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, NULL);
  fixture_show_in (f, GTK_WIDGET (f->menu), 300, height);
}

static void
open_with_clock_stopped (Fixture *f)
{
  goop_test_stop_clock ();
  goop_test_click (f->toggle);
  wait_for_entry (f->menu, "Entry 0");
  goop_test_wait_for_frame (f->toggle);
}

static void
test_same_pixels (Fixture *f)
{
  GtkWidget *menus[] = { create_rich_menu (GTK_TYPE_MENU_BUTTON), create_rich_menu (GOOP_TYPE_MENU) };
  cairo_surface_t *images[2];
  int top = 0;

  for (int i = 0; i < 2; i++)
    {
      /* In a header bar, the two toggles have the same size. */
      gtk_widget_add_css_class (menus[i], "flat");
      fixture_add_css (f, "button.toggle { min-width: 34px; min-height: 34px; padding: 0; border: none; }");
      g_object_set (menus[i], "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, NULL);
      fixture_show_in (f, menus[i], 300, 440);

      /* The Escape that closed the first menu would leave a focus ring in the second. */
      gtk_window_set_focus_visible (f->window, FALSE);
      goop_test_click (get_toggle (menus[i]));
      wait_for_panel (f, menus[i]);
      images[i] = photograph (f);
      top = (int) goop_test_locate (menus[i], 0, gtk_widget_get_height (menus[i])).y;
      press (Escape);
      /* Mutter 50 reports no motion to the same place, and GTK would then not look for the new toggle. */
      goop_test_park_pointer ();
      fixture_settle_window (f);
    }

  g_autoptr (cairo_surface_t) closed = photograph (f);
  g_autoptr (cairo_surface_t) none = crop (closed, top);
  g_autoptr (cairo_surface_t) gtk = crop (images[0], top);
  g_autoptr (cairo_surface_t) goop = crop (images[1], top);

  g_assert_cmpint (goop_test_compare_images (gtk, none), >, 100);
  g_assert_cmpint (goop_test_compare_images (gtk, goop), ==, 0);
  cairo_surface_destroy (images[0]);
  cairo_surface_destroy (images[1]);
}

/* The last frames of the motion come ever closer to the resting one, and the very last cannot be told from it. */
static void
test_handover (Fixture *f)
{
  g_autoptr (GPtrArray) frames = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

  panel_use_model (f, create_text_model (6));
  g_object_set (f->menu, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, NULL);
  fixture_show_in (f, GTK_WIDGET (f->menu), 300, 300);

  /* Under the pointer the toggle would swell, which is a motion of its own. */
  goop_test_click_at (GTK_WIDGET (f->window), 5, 200);
  goop_test_stop_clock ();
  goop_menu_popup (f->menu);
  wait_for_entry (f->menu, "Entry 0");
  goop_test_step_clock (f->toggle, 10 * FRAME);

  /* GTK's own transitions, such as the first row's highlight, go by the real time. */
  fixture_add_css (f, "* { transition: none; }");
  while (goop_test_is_ticking (GTK_WIDGET (f->menu)))
    {
      g_assert_cmpuint (frames->len, <, 14);
      g_ptr_array_add (frames, photograph (f));
      goop_test_step_clock (f->toggle, FRAME);
    }

  g_autoptr (cairo_surface_t) resting = photograph (f);

  for (guint i = 0; i < frames->len; i++)
    g_test_message ("%u frames before rest: %d", frames->len - i,
                    goop_test_compare_images (frames->pdata[i], resting));

  g_assert_cmpuint (frames->len, >=, 3);
  g_assert_cmpint (goop_test_compare_images (frames->pdata[0], resting), >, 40);
  g_assert_cmpint (goop_test_compare_images (frames->pdata[frames->len - 2], resting), <=, 16);
  g_assert_cmpint (goop_test_compare_images (frames->pdata[frames->len - 1], resting), <=, 4);
  press (Escape);
}

/* Whether goo leads from the toggle through a neck to a drop that is wider than the toggle. */
static bool
shows_neck (Fixture *f)
{
  g_autoptr (cairo_surface_t) image = photograph (f);
  int size = gtk_widget_get_height (f->toggle);
  int least = G_MAXINT;

  for (int y = (int) goop_test_locate (f->toggle, 0, size * 0.8).y; least > 0; y++)
    {
      int width = count_goo_in_row (image, y);

      if (width > size)
        return least < 0.8 * size;
      least = MIN (least, width);
    }

  return false;
}

static void
test_neck (Fixture *f)
{
  int n_opening = 0, n_closing = 0;

  show_colored (f, 300);
  open_with_clock_stopped (f);
  for (int i = 0; i < 11; i++, goop_test_step_clock (f->toggle, FRAME))
    n_opening += shows_neck (f);

  fixture_settle (f);
  goop_test_stop_clock ();
  press (Escape);
  for (int i = 0; i < 8; i++, goop_test_step_clock (f->toggle, FRAME))
    n_closing += shows_neck (f);

  g_test_message ("Frames with a neck: %d opening, %d closing", n_opening, n_closing);
  g_assert_cmpint (n_opening, >=, 3);
  g_assert_cmpint (n_closing, >=, 2);
}

static int
measure_width_at (Fixture *f, int y)
{
  g_autoptr (cairo_surface_t) image = photograph (f);

  return count_goo_in_row (image, (int) goop_test_locate (GTK_WIDGET (f->window), 0, y).y);
}

static void
test_outside_window (Fixture *f)
{
  show_colored (f, 60);
  open_with_clock_stopped (f);
  g_assert_cmpint (measure_width_at (f, 100), ==, 0);

  goop_test_step_clock (f->toggle, 6 * FRAME);

  int moving = measure_width_at (f, 100);

  fixture_settle (f);
  g_assert_cmpint (moving, >, 20);
  g_assert_cmpint (moving, <, gtk_widget_get_width (find_entry (f->menu, "Entry 0")));
  press (Escape);
}

static void
test_simply_appears (Fixture *f)
{
  /* Without a compositor it does so whatever the setting. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", !goop_test_is_on_mutter (), NULL);
  show_colored (f, 300);
  open_with_clock_stopped (f);

  g_autoptr (cairo_surface_t) first = photograph (f);
  int y = (int) goop_test_locate (find_entry (f->menu, "Entry 5"), 0, 1).y;

  g_assert_cmpint (count_goo_in_row (first, y), >=, gtk_widget_get_width (find_entry (f->menu, "Entry 5")));
  press (Escape);
  g_assert_cmpint (measure_width_at (f, 150), ==, 0);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  fixture_add_test ("/look/same-pixels", test_same_pixels);
  fixture_add_test ("/look/simply-appears", test_simply_appears);
  if (goop_test_is_on_mutter ())
    {
      fixture_add_test ("/look/handover", test_handover);
      fixture_add_test ("/look/neck", test_neck);
      fixture_add_test ("/look/outside-window", test_outside_window);
    }
  return g_test_run ();
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-box-examples.h"
#include "goop-toolkit-fixture.h"

static GtkWidget *
get_child (gpointer box, int index)
{
  return toolkit_get_child (box, GTK_TYPE_WIDGET, index);
}

/* Buttons of 60 by 40 pixels, with nothing on them. */
static GoopBox *
create_box (int n_buttons, int spacing)
{
  GoopBox *box = GOOP_BOX (goop_box_new (GTK_ORIENTATION_HORIZONTAL, spacing));

  for (int i = 0; i < n_buttons; i++)
    goop_box_append (box, g_object_new (GTK_TYPE_BUTTON, "width-request", 60, "height-request", 40, NULL));

  return box;
}

static float
get_middle (gpointer widget)
{
  graphene_rect_t bounds = toolkit_get_bounds (widget);

  return bounds.origin.x + bounds.size.width / 2;
}

static bool
has_focus (GtkWidget *widget)
{
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

static void
test_children (void)
{
  GoopBox *box = create_box (0, 0);
  GtkWidget *first = gtk_label_new ("1");
  GtkWidget *second = gtk_label_new ("2");
  GtkWidget *third = gtk_label_new ("3");

  g_assert_null (get_child (box, 0));
  goop_box_append (box, third);
  goop_box_prepend (box, first);
  goop_box_insert_child_after (box, second, first);
  g_assert_true (get_child (box, 0) == first && get_child (box, 1) == second && get_child (box, 2) == third);
  goop_box_reorder_child_after (box, third, NULL);
  goop_box_reorder_child_after (box, third, third);
  g_assert_true (get_child (box, 0) == third);

  goop_test_assert_refused (goop_box_append (box, first));
  goop_test_assert_refused (goop_box_remove (box, GTK_WIDGET (box)));
  goop_test_assert_refused (goop_box_set_spacing (box, -1));

  g_object_ref (first);
  goop_box_remove (box, first);
  goop_test_assert_finalized (first);
  goop_test_assert_finalized (box);
}

/* The box is centred, so it moves at once when it grows. What the user sees must not. */
static void
test_buds_and_melts (void)
{
  GoopBox *box = create_box (2, 20);
  GtkWidget *host = get_child (box, 0);
  GtkWidget *bud = get_child (box, 1);

  gtk_widget_set_visible (bud, FALSE);

  GtkWindow *window = toolkit_show (box);

  gtk_widget_set_visible (bud, TRUE);
  toolkit_step (box, 0);
  g_assert_cmpfloat_with_epsilon (get_middle (host), 300, 0.01);
  g_assert_cmpfloat_with_epsilon (get_middle (bud), 310, 1);

  /* Each turn keeps the position and the speed: the host goes on for a frame as it was going. */
  toolkit_step (box, 0.08);

  float turn = get_middle (host);

  g_assert_cmpfloat_with_epsilon (turn, 288, 6);
  gtk_widget_set_visible (bud, FALSE);
  toolkit_step (box, 0);
  g_assert_cmpfloat_with_epsilon (get_middle (host), turn, 0.01);
  toolkit_step (box, FRAME);
  g_assert_cmpfloat (get_middle (host), <, turn - 1);

  gtk_widget_set_visible (bud, TRUE);
  toolkit_settle (box);
  g_assert_cmpfloat (get_middle (host), ==, 260);
  g_assert_cmpfloat (get_middle (bud), ==, 340);
  goop_test_close (window);
}

static void
test_click_lands_on_drawing (gconstpointer touch)
{
  GoopBox *box = create_box (2, 200);
  GtkWindow *window = toolkit_show (box);
  GtkWidget *button = get_child (box, 0);
  guint n_clicks = 0;

  goop_test_set_css ("goopbox > button { background: red; transition: none; }");
  goop_test_count_signal (button, "clicked", &n_clicks);
  goop_box_reorder_child_after (box, button, get_child (box, 1));
  toolkit_step (box, 0.07);

  g_autoptr (cairo_surface_t) picture = goop_test_render (GTK_WIDGET (window));
  int x = 0;

  while (goop_test_get_pixel (picture, x, 150) != 0xffff0000)
    x++;

  g_assert_cmpint (x, >, 180);
  (touch ? goop_test_tap_at : goop_test_click_at) (GTK_WIDGET (window), 150, 150);
  (touch ? goop_test_tap_at : goop_test_click_at) (GTK_WIDGET (window), 440, 150);
  g_assert_cmpuint (n_clicks, ==, 0);
  (touch ? goop_test_tap_at : goop_test_click_at) (GTK_WIDGET (window), x + 10, 150);
  g_assert_cmpuint (n_clicks, ==, 1);
  goop_test_set_css ("");
  goop_test_close (window);
}

static void
test_changed_while_hidden (void)
{
  GoopBox *box = create_box (2, 20);
  GtkWindow *window = toolkit_show (box);

  gtk_widget_set_visible (GTK_WIDGET (box), FALSE);
  goop_box_remove (box, get_child (box, 0));
  gtk_widget_set_visible (GTK_WIDGET (box), TRUE);
  goop_test_wait_for_frame (GTK_WIDGET (box));
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (box)), ==, 60);
  goop_test_close (window);
}

static void
test_leaving_child (void)
{
  GoopBox *box = create_box (4, 20);
  GtkWindow *window = toolkit_show (box);
  GtkWidget *last = get_child (box, 3);
  guint n_clicks = 0;

  gtk_widget_grab_focus (get_child (box, 1));
  goop_box_remove (box, get_child (box, 1));
  g_assert_true (has_focus (get_child (box, 1)));
  toolkit_settle (box);

  goop_test_set_css ("goopbox > button { background: red; transition: none; }");
  goop_test_count_signal (last, "clicked", &n_clicks);
  gtk_widget_grab_focus (last);
  toolkit_step (box, 0);
  gtk_widget_set_visible (last, FALSE);
  g_assert_true (has_focus (get_child (box, 1)));

  g_autoptr (cairo_surface_t) picture = goop_test_render (GTK_WIDGET (window));

  g_assert_cmphex (goop_test_get_pixel (picture, 380, 150), ==, 0xffff0000);
  goop_test_click_at (GTK_WIDGET (window), 380, 150);
  g_assert_cmpuint (n_clicks, ==, 0);
  goop_test_set_css ("");
  goop_test_close (window);
}

/* The height of the goo half way between two blobs. */
static double
measure_neck (GoopBox *box, int spacing)
{
  double height = 0;

  goop_box_set_spacing (box, spacing);
  toolkit_settle (box);

  g_autoptr (cairo_surface_t) picture = goop_test_render_alone (GTK_WIDGET (box));

  for (int y = 0; y < 40; y++)
    height += toolkit_get_alpha (picture, 60 + spacing / 2.0, y) / 255.0;

  return height;
}

static void
test_necks (void)
{
  GoopBox *box = create_box (2, 0);

  goop_test_set_css ("goopbox > button { background: red; }");

  GtkWindow *window = toolkit_show (box);

  g_assert_cmpfloat_with_epsilon (measure_neck (box, 0), 40, 0.6);
  g_assert_cmpfloat_with_epsilon (measure_neck (box, 6), 20, 10);
  g_assert_cmpfloat (measure_neck (box, 12), ==, 0);
  goop_test_set_css ("");
  goop_test_close (window);
}

/* With a shadow too, which must not show through. */
static void
test_one_opacity (gconstpointer raised)
{
  GoopBox *box = create_box (3, 0);

  goop_test_set_css ("goopbox { padding: 20px 60px; } goopbox > button { background: rgba(0, 0, 255, 0.4); "
                     "outline: none; }");
  if (raised)
    gtk_widget_add_css_class (GTK_WIDGET (box), "raised");

  GtkWindow *window = toolkit_show (box);

  goop_box_remove (box, get_child (box, 1));
  for (int frame = 0; frame < 12; frame++)
    {
      g_autoptr (cairo_surface_t) picture = goop_test_render_alone (GTK_WIDGET (box));

      for (int y = 32; y < 48; y++)
        for (int x = 70; x < 170; x++)
          g_assert_cmphex (goop_test_get_pixel (picture, x, y), ==, 0x66000066);

      g_assert_cmpint (toolkit_get_alpha (picture, 100, 63) > 8, ==, raised != NULL);
      goop_test_step_clock (GTK_WIDGET (box), 2 * FRAME);
    }

  goop_test_set_css ("");
  goop_test_close (window);
}

/* Whatever the theme draws behind them, the goo alone is left, in every state. */
static void
test_stock_backgrounds (void)
{
  const GType types[] = { GTK_TYPE_BUTTON,      GTK_TYPE_ENTRY,       GTK_TYPE_SEARCH_ENTRY,
                          GTK_TYPE_SPIN_BUTTON, GTK_TYPE_MENU_BUTTON, GTK_TYPE_DROP_DOWN,
                          GTK_TYPE_LABEL,       GTK_TYPE_SCALE };

  goop_test_set_css ("goopbox > * { transition: none; }");
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (types); i++)
    {
      GoopBox *box = create_box (0, 0);

      for (int n = 0; n < 2; n++)
        goop_box_append (box, g_object_new (types[i / 2], "width-request", 220, "height-request", 40,
                                            "sensitive", i % 2, "can-focus", FALSE, NULL));

      GtkWindow *window = toolkit_show (box);
      g_autoptr (cairo_surface_t) picture = goop_test_render_alone (GTK_WIDGET (box));

      g_test_message ("%s, sensitive: %d", g_type_name (types[i / 2]), (int) i % 2);
      g_assert_cmpint (toolkit_get_alpha (picture, 220, 4), >, 4);
      g_assert_cmpint (toolkit_get_alpha (picture, 220, 4), ==, toolkit_get_alpha (picture, 280, 4));
      goop_test_close (window);
    }

  goop_test_set_css ("");
}

/* libadwaita owns the name of the theme. */
#ifndef WITH_ADWAITA
static void
test_high_contrast (void)
{
  GoopBox *box = create_box (2, 0);

  goop_test_set_css ("goopbox { padding: 4px; color: black; } goopbox > button { background: rgba(0, 0, 0, "
                     "0.2); outline: none; }");
  g_object_set (gtk_settings_get_default (), "gtk-theme-name", "HighContrast", NULL);

  GtkWindow *window = toolkit_show (box);
  g_autoptr (cairo_surface_t) picture = goop_test_render_alone (GTK_WIDGET (box));

  /* The line goes round the whole body, and not between its parts. */
  g_assert_cmpint (toolkit_get_alpha (picture, 64, 4), >, 200);
  g_assert_cmpint (toolkit_get_alpha (picture, 64, 24), ==, 51);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-theme-name");
  goop_test_set_css ("");
  goop_test_close (window);
}
#endif

static void
test_reduced_motion (void)
{
  GoopBox *box = create_box (2, 20);
  GtkWindow *window = toolkit_show (box);

  goop_box_set_spacing (box, 60);
  toolkit_step (box, FRAME);
  goop_test_set_animations (false);
  goop_test_wait_for_frame (GTK_WIDGET (box));
  g_assert_cmpfloat (get_middle (get_child (box, 0)), ==, 240);

  goop_box_remove (box, get_child (box, 1));
  goop_test_wait_for_frame (GTK_WIDGET (box));
  g_assert_cmpfloat (get_middle (get_child (box, 0)), ==, 300);
  g_assert_false (goop_test_is_ticking (GTK_WIDGET (box)));
  goop_test_set_animations (true);
  goop_test_close (window);
}

static void
test_search (gconstpointer touch)
{
  GtkWidget *box = demo_create_search ();
  GtkWindow *window = toolkit_show (box);

  toolkit_activate (get_child (box, 1), touch);
  toolkit_step (box, 0.1);
  goop_test_press_key (GDK_KEY_g, 0);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (get_child (box, 0))), ==, "g");
  toolkit_settle (box);
  toolkit_activate (get_child (box, 1), touch);
  g_assert_false (gtk_widget_get_visible (get_child (box, 0)));
  g_assert_true (has_focus (get_child (box, 1)));
  toolkit_settle (box);
  goop_test_close (window);
}

static void
test_toolbar (gconstpointer touch)
{
  GtkWidget *box = demo_create_toolbar ();
  GtkWindow *window = toolkit_show (box);
  guint n_clicks = 0;

  goop_test_count_signal (get_child (box, 2), "clicked", &n_clicks);
  toolkit_activate (get_child (box, 0), touch);
  toolkit_settle (box);
  toolkit_activate (get_child (box, 2), touch);
  g_assert_cmpuint (n_clicks, ==, 1);
  goop_test_close (window);
}

static void
test_chips (gconstpointer touch)
{
  GtkWidget *box = demo_create_chips ();
  GtkWindow *window = toolkit_show (box);

  for (int i = 0; i < 3; i++)
    {
      toolkit_activate (get_child (box, 0), touch);
      toolkit_step (box, 0.15);
    }

  g_assert_nonnull (get_child (box, 3));
  toolkit_activate (get_child (box, 1), touch);
  g_assert_null (get_child (box, 3));

  /* The focus passes from chip to chip, so a key removes one after another. */
  gtk_widget_grab_focus (get_child (box, 1));
  for (int left = 2; left > 0; left--)
    {
      goop_test_press_key (GDK_KEY_space, 0);
      goop_test_wait_until (!get_child (box, left));
    }

  g_assert_true (has_focus (get_child (box, 0)));
  toolkit_settle (box);
  goop_test_close (window);
}

static void
test_player (gconstpointer touch)
{
  GtkWidget *box = demo_create_player ();
  GtkWindow *window = toolkit_show (box);
  GtkWidget *seek = get_child (box, 1);

  toolkit_activate (get_child (box, 0), touch);
  toolkit_settle (box);
  toolkit_press (seek, 0.8 * gtk_widget_get_width (seek), gtk_widget_get_height (seek) / 2.0, touch);
  toolkit_release (touch);
  g_assert_cmpfloat (gtk_range_get_value (GTK_RANGE (seek)), >, 45);
  goop_test_close (window);
}

int
main (int argc, char **argv)
{
  toolkit_init (&argc, &argv);
  g_test_add_func ("/box/children", test_children);
  g_test_add_func ("/box/buds-and-melts", test_buds_and_melts);
  toolkit_add_input_test ("/box/click-lands-on-drawing", test_click_lands_on_drawing);
  g_test_add_func ("/box/changed-while-hidden", test_changed_while_hidden);
  g_test_add_func ("/box/leaving-child", test_leaving_child);
  g_test_add_func ("/box/necks", test_necks);
  g_test_add_data_func ("/box/one-opacity/flat", NULL, test_one_opacity);
  g_test_add_data_func ("/box/one-opacity/raised", "raised", test_one_opacity);
  g_test_add_func ("/box/stock-backgrounds", test_stock_backgrounds);
#ifndef WITH_ADWAITA
  g_test_add_func ("/box/high-contrast", test_high_contrast);
#endif
  g_test_add_func ("/box/reduced-motion", test_reduced_motion);
  toolkit_add_input_test ("/box/search", test_search);
  toolkit_add_input_test ("/box/toolbar", test_toolbar);
  toolkit_add_input_test ("/box/chips", test_chips);
  toolkit_add_input_test ("/box/player", test_player);
  return g_test_run ();
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-test-blobs.h"

#define STEERED 0xff6236ffu

/* A paused, empty field of 400 by 300, and a button after it. */
static struct
{
  GtkWindow *window;
  GoopBlobField *field;
  GtkWidget *move;
  GtkWidget *next;
  guint drops;
  guint last_id;
} the;

static void
on_dropped (GoopBlobField *field, guint id)
{
  the.drops++;
  the.last_id = id;
}

static void
set_up (gpointer fixture, gconstpointer data)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  the.field = g_object_new (GOOP_TYPE_BLOB_FIELD, "n-drifters", 0, "paused", TRUE, "vexpand", TRUE, NULL);
  the.move = gtk_widget_get_first_child (GTK_WIDGET (the.field));
  the.next = g_object_new (GTK_TYPE_BUTTON, "height-request", 50, NULL);
  the.drops = 0;
  g_signal_connect (the.field, "blob-dropped", G_CALLBACK (on_dropped), NULL);

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (the.field));
  gtk_box_append (GTK_BOX (box), the.next);
  goop_test_park_pointer ();
  the.window = goop_test_show (box, 400, 350);
  gtk_widget_grab_focus (the.move);
}

static void
tear_down (gpointer fixture, gconstpointer data)
{
  goop_test_close (the.window);
}

static void
assert_steered_to (int x, int y)
{
  goop_test_wait_for_frame (GTK_WIDGET (the.field));
  wait_for_rest (the.field);

  /* Its radius is between these two. */
  g_assert_cmphex (get_pixel (the.field, x, y), ==, STEERED);
  g_assert_cmphex (get_pixel (the.field, x + 34, y), ==, STEERED);
  g_assert_cmphex (get_pixel (the.field, x, y - 34), ==, STEERED);
  g_assert_cmphex (get_pixel (the.field, x + 42, y), ==, 0);
  g_assert_cmphex (get_pixel (the.field, x, y - 42), ==, 0);
}

static void
assert_dropped_at (double x, double y)
{
  double found_x, found_y;

  g_assert_true (goop_blob_field_get_blob (the.field, the.last_id, &found_x, &found_y, NULL));
  g_assert_cmpfloat_with_epsilon (found_x, x, 0.1);
  g_assert_cmpfloat_with_epsilon (found_y, y, 0.1);
}

static void
test_pointer (gpointer fixture, gconstpointer data)
{
  GtkWidget *field = GTK_WIDGET (the.field);

  assert_steered_to (200, 150);
  goop_test_move_pointer (field, 300, 80);
  assert_steered_to (300, 80);
  goop_test_park_pointer ();
  assert_steered_to (200, 150);

  /* A drag steers and drops nothing, even if it ends outside. */
  goop_test_move_pointer (field, 100, 100);
  goop_test_set_button (GDK_BUTTON_PRIMARY, TRUE);
  goop_test_move_pointer (field, 600, 100);
  goop_test_set_button (GDK_BUTTON_PRIMARY, FALSE);
  assert_steered_to (200, 150);
  g_assert_cmpuint (the.drops, ==, 0);

  goop_test_click_at (field, 320, 60);
  g_assert_cmpuint (the.drops, ==, 1);
  assert_dropped_at (320, 60);

  /* A click on the button counts once, and where the blob rests. */
  goop_test_click (the.move);
  g_assert_cmpuint (the.drops, ==, 2);
  assert_dropped_at (200, 150);
}

static void
test_touch (gpointer fixture, gconstpointer data)
{
  GtkWidget *field = GTK_WIDGET (the.field);

  /* Only a finger that is down steers. */
  assert_steered_to (200, 150);
  goop_test_touch_down (field, 100, 100);
  goop_test_touch_move (field, 300, 80);
  goop_test_wait_for_frame (field);
  wait_for_rest (the.field);
  g_assert_cmphex (get_pixel (the.field, 300, 80), ==, STEERED);
  goop_test_touch_up ();
  assert_steered_to (200, 150);
  g_assert_cmpuint (the.drops, ==, 0);

  goop_test_tap_at (field, 320, 60);
  g_assert_cmpuint (the.drops, ==, 1);
  assert_dropped_at (320, 60);
}

static void
test_keys (gpointer fixture, gconstpointer data)
{
  goop_test_press_key (GDK_KEY_Right, 0);
  goop_test_press_key (GDK_KEY_Up, GDK_SHIFT_MASK);
  assert_steered_to (216, 86);

  goop_test_press_key (GDK_KEY_Down, 0);
  goop_test_press_key (GDK_KEY_Left, GDK_SHIFT_MASK);
  goop_test_press_key (GDK_KEY_Left, GDK_ALT_MASK);
  g_assert_true (gtk_widget_has_focus (the.move));

  /* The keys' place outlasts a visit by the pointer. */
  goop_test_move_pointer (GTK_WIDGET (the.field), 300, 200);
  goop_test_park_pointer ();
  assert_steered_to (152, 102);

  goop_test_press_key (GDK_KEY_Return, 0);
  g_assert_cmpuint (the.drops, ==, 1);
  assert_dropped_at (152, 102);

  for (int i = 0; i < 5; i++)
    goop_test_press_key (GDK_KEY_Right, GDK_SHIFT_MASK);
  goop_test_press_key (GDK_KEY_space, 0);
  goop_test_wait_until (the.drops == 2);
  assert_dropped_at (400, 102);

  goop_test_press_key (GDK_KEY_Tab, 0);
  g_assert_true (gtk_widget_has_focus (the.next));
}

static void
test_keys_win_over_a_still_pointer (gpointer fixture, gconstpointer data)
{
  goop_test_move_pointer (GTK_WIDGET (the.field), 100, 100);
  goop_test_press_key (GDK_KEY_Right, GDK_SHIFT_MASK);
  gtk_widget_queue_resize (GTK_WIDGET (the.field));
  assert_steered_to (164, 100);
}

static void
test_reduced_motion (gpointer fixture, gconstpointer data)
{
  goop_test_set_animations (FALSE);
  goop_test_press_key (GDK_KEY_Right, GDK_SHIFT_MASK);
  goop_test_press_key (GDK_KEY_Right, GDK_SHIFT_MASK);
  g_assert_cmphex (get_pixel (the.field, 328 + 34, 150), ==, STEERED);
  g_assert_false (goop_test_is_ticking (GTK_WIDGET (the.field)));
  goop_test_set_animations (TRUE);
}

static void
test_dropped_blobs (gpointer fixture, gconstpointer data)
{
  double x = 200, y = 150;

  for (int i = 0; i < 40; i++)
    g_signal_emit_by_name (the.move, "clicked");
  g_assert_cmpuint (goop_blob_field_get_n_blobs (the.field), ==, 32);

  goop_blob_field_set_paused (the.field, FALSE);
  goop_test_wait_until (goop_blob_field_get_blob (the.field, the.last_id, &x, &y, NULL) &&
                        ABS (x - 200) + ABS (y - 150) > 2);
}

static void
remove_field (GtkWidget *field)
{
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (field)), field);
}

static void
test_removed_on_a_drop (gpointer fixture, gconstpointer by_key)
{
  g_object_add_weak_pointer (G_OBJECT (the.field), (gpointer *) &the.field);
  g_signal_connect (the.field, "blob-dropped", G_CALLBACK (remove_field), NULL);

  if (by_key)
    goop_test_press_key (GDK_KEY_Return, 0);
  else
    goop_test_click (GTK_WIDGET (the.field));

  goop_test_wait_until (!the.field);
}

static void
stop_interacting (GoopBlobField *field)
{
  goop_blob_field_set_interactive (field, FALSE);
}

static void
test_not_interactive (gpointer fixture, gconstpointer data)
{
  g_signal_connect (the.field, "blob-dropped", G_CALLBACK (stop_interacting), NULL);
  goop_test_click_at (GTK_WIDGET (the.field), 60, 60);
  goop_test_click_at (GTK_WIDGET (the.field), 300, 60);
  g_assert_cmpuint (the.drops, ==, 1);
  g_assert_cmphex (get_pixel (the.field, 300, 60), ==, 0);
}

static void
add (const char *path, gboolean variant, void (*test) (gpointer, gconstpointer))
{
  g_test_add_vtable (path, 0, GINT_TO_POINTER (variant), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);

  add ("/steering/pointer", FALSE, test_pointer);
  if (goop_test_is_on_mutter ())
    add ("/steering/touch", FALSE, test_touch);
  add ("/steering/keys", FALSE, test_keys);
  add ("/steering/keys-win-over-a-still-pointer", FALSE, test_keys_win_over_a_still_pointer);
  add ("/steering/reduced-motion", FALSE, test_reduced_motion);
  add ("/steering/dropped-blobs", FALSE, test_dropped_blobs);
  add ("/steering/removed-on-a-click", FALSE, test_removed_on_a_drop);
  add ("/steering/removed-on-enter", TRUE, test_removed_on_a_drop);
  add ("/steering/not-interactive", FALSE, test_not_interactive);

  return g_test_run ();
}

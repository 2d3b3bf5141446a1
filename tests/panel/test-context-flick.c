/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Choice by direction. The screen leaves 400 px on each side of the window. */

#include "goop-pad.h"
#include "goop-test-server.h"

/* The middle of the window, and of each of its edges. */
static const graphene_point_t STARTS[] = {
  { PAD_MIDDLE, PAD_MIDDLE },   { PAD_MIDDLE, 3 }, { PAD_SIZE - 3, PAD_MIDDLE },
  { PAD_MIDDLE, PAD_SIZE - 3 }, { 3, PAD_MIDDLE },
};

static graphene_point_t
get_end (graphene_point_t start, int direction, double length)
{
  return GRAPHENE_POINT_INIT (start.x + length * sin (direction * G_PI / 4),
                              start.y - length * cos (direction * G_PI / 4));
}

static void
assert_chosen (Fixture *f, GoopContextMenu *menu, int direction)
{
  g_autofree char *expected = g_strdup_printf ("closed item(Item %d) pick(%d) ", direction, direction);

  assert_log (f, expected);
  g_assert_true (gtk_widget_is_focus (goop_context_menu_get_child (menu)));
}

/* While the clock stands still, no item has left the hub. */
static void
flick_everywhere (Fixture *f, Hand hand)
{
  GoopContextMenu *menu = pad_show (f, NULL);

  goop_test_stop_clock ();
  for (gsize start = 0; start < G_N_ELEMENTS (STARTS); start++)
    for (int i = 0; i < 16; i++)
      {
        graphene_point_t end = get_end (STARTS[start], i % 8, i < 8 ? 40 : 400);

        hand_press (hand, menu, STARTS[start].x, STARTS[start].y);

        /* Each direction meets a ring at rest at one of the two lengths. */
        if ((i + i / 8 + start) % 2 == 0)
          goop_test_step_clock (GTK_WIDGET (menu), 1);

        hand_move (hand, menu, end.x, end.y);
        hand_release (hand);
        assert_chosen (f, menu, i % 8);
        goop_test_step_clock (GTK_WIDGET (menu), 1);
      }

  pad_assert_closed (f, menu);
}

static void
test_mouse (Fixture *f)
{
  flick_everywhere (f, HAND_MOUSE);
}

static void
test_finger (Fixture *f)
{
  flick_everywhere (f, HAND_FINGER);
}

/* The whole flick is over before GTK hears of its press, and the last ring is still closing. */
static void
test_within_one_frame (Fixture *f)
{
  const GoopTestServer *server = goop_test_get_server ();
  GoopContextMenu *menu = pad_show (f, NULL);

  for (int i = 0; i < 16; i++)
    {
      graphene_point_t start = STARTS[i % G_N_ELEMENTS (STARTS)];
      graphene_point_t end = get_end (start, i % 8, i < 8 ? 40 : 400);

      end = goop_test_locate (GTK_WIDGET (menu), end.x, end.y);
      hand_move (HAND_MOUSE, menu, start.x, start.y);
      server->send_button (GDK_BUTTON_SECONDARY, true);
      server->send_motion (end);
      hand_release (HAND_MOUSE);
      assert_chosen (f, menu, i % 8);
    }

  pad_assert_closed (f, menu);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  fixture_add_test ("/flick/mouse", test_mouse);
  fixture_add_test ("/flick/within-one-frame", test_within_one_frame);
  if (goop_test_is_on_mutter ())
    fixture_add_test ("/flick/finger", test_finger);
  return g_test_run ();
}

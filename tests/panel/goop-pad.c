/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-pad.h"

#include <gdk/x11/gdkx.h>

/* Mutter does this by itself. */
static void
center_on_x11 (GtkWidget *window)
{
  /* GTK 4.18 deprecated its X11 backend, and only that backend can name a surface's window. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  Window id = gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (window)));
  G_GNUC_END_IGNORE_DEPRECATIONS

  XMoveWindow (display, id, (DisplayWidth (display, 0) - PAD_SIZE) / 2,
               (DisplayHeight (display, 0) - PAD_SIZE) / 2);
  XSync (display, False);
  goop_test_wait_for_frame (window);
}

GoopContextMenu *
pad_show (Fixture *f, GtkWidget *child)
{
  GoopContextMenu *menu =
      g_object_new (GOOP_TYPE_CONTEXT_MENU, "menu-model", f->model, "child",
                    child ? child : g_object_new (GTK_TYPE_DRAWING_AREA, "focusable", TRUE, NULL), NULL);

  g_object_set (gtk_settings_get_default (), "gtk-long-press-time", 60, NULL);
  fixture_fill (f, 8);
  panel_log_signals (f, menu);
  fixture_show_in (f, GTK_WIDGET (menu), PAD_SIZE, PAD_SIZE);
  if (!goop_test_is_on_mutter ())
    center_on_x11 (GTK_WIDGET (f->window));

  gtk_widget_grab_focus (goop_context_menu_get_child (menu));
  return menu;
}

void
hand_press (Hand hand, GoopContextMenu *menu, double x, double y)
{
  if (hand == HAND_FINGER)
    {
      goop_test_touch_down (GTK_WIDGET (menu), x, y);
      goop_test_wait_until (goop_context_menu_get_open (menu));
    }
  else
    {
      goop_test_move_pointer (GTK_WIDGET (menu), x, y);
      goop_test_set_button (GDK_BUTTON_SECONDARY, TRUE);
    }
}

void
hand_move (Hand hand, GoopContextMenu *menu, double x, double y)
{
  (hand == HAND_FINGER ? goop_test_touch_move : goop_test_move_pointer) (GTK_WIDGET (menu), x, y);
}

void
hand_release (Hand hand)
{
  if (hand == HAND_FINGER)
    goop_test_touch_up ();
  else
    goop_test_set_button (GDK_BUTTON_SECONDARY, FALSE);
}

void
pad_assert_closed (Fixture *f, GoopContextMenu *menu)
{
  g_assert_false (goop_context_menu_get_open (menu));
  assert_nothing_shows (f, menu);
  g_assert_true (gtk_window_get_focus (f->window) == goop_context_menu_get_child (menu));
}

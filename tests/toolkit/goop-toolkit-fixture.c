/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-toolkit-fixture.h"

void
toolkit_init (int *argc, char ***argv)
{
  goop_test_init_gtk (argc, argv);
#ifdef WITH_ADWAITA
  adw_init ();
#endif
  goop_test_stop_clock ();
}

GtkWindow *
toolkit_show (gpointer widget)
{
  GtkWidget *frame = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  g_object_set (widget, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "vexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (frame), widget);
  goop_test_park_pointer ();
  return goop_test_show (frame, 600, 300);
}

void
toolkit_step (gpointer widget, double seconds)
{
  goop_test_wait_for_frame (widget);
  goop_test_step_clock (widget, seconds);
  goop_test_wait_for_frame (widget);
}

static bool
rests_after_step (gpointer widget)
{
  toolkit_step (widget, 2);
  return !goop_test_is_ticking (widget);
}

void
toolkit_settle (gpointer widget)
{
  goop_test_wait_until (rests_after_step (widget));
}

graphene_rect_t
toolkit_get_bounds (gpointer widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &bounds));
  return bounds;
}

GtkWidget *
toolkit_get_child (gpointer parent, GType type, int index)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child;
       child = gtk_widget_get_next_sibling (child))
    if (G_TYPE_CHECK_INSTANCE_TYPE (child, type) && index-- == 0)
      return child;

  return NULL;
}

GtkSingleSelection *
toolkit_create_strings (const char *words)
{
  g_auto (GStrv) strings = g_strsplit (words, " ", -1);

  return gtk_single_selection_new (G_LIST_MODEL (gtk_string_list_new ((const char **) strings)));
}

int
toolkit_get_alpha (cairo_surface_t *picture, double x, double y)
{
  return (int) (goop_test_get_pixel (picture, (int) x, (int) y) >> 24);
}

double
toolkit_measure_area (cairo_surface_t *picture)
{
  double area = 0;

  for (int y = 0; y < cairo_image_surface_get_height (picture); y++)
    for (int x = 0; x < cairo_image_surface_get_width (picture); x++)
      area += toolkit_get_alpha (picture, x, y) / 255.0;

  return area;
}

void
toolkit_press (gpointer widget, double x, double y, bool touch)
{
  (touch ? goop_test_touch_down : goop_test_move_pointer) (widget, x, y);
  if (!touch)
    goop_test_set_button (GDK_BUTTON_PRIMARY, TRUE);
}

void
toolkit_move (gpointer widget, double x, double y, bool touch)
{
  (touch ? goop_test_touch_move : goop_test_move_pointer) (widget, x, y);
}

void
toolkit_release (bool touch)
{
  if (touch)
    goop_test_touch_up ();
  else
    goop_test_set_button (GDK_BUTTON_PRIMARY, FALSE);
}

void
toolkit_activate (gpointer widget, bool touch)
{
  (touch ? goop_test_tap : goop_test_click) (widget);
}

void
toolkit_add_input_test (const char *path, GTestDataFunc func)
{
  for (int touch = 0; touch <= goop_test_is_on_mutter (); touch++)
    {
      g_autofree char *name = g_strconcat (path, touch ? "/touch" : "/pointer", NULL);

      g_test_add_data_func (name, touch ? "touch" : NULL, func);
    }
}

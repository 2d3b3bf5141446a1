/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-hit-test.h"

#include <math.h>

static const char FIRST_KEY[] = "goop-stands-in-for";

void
goop_hit_test_stand_in_for (GtkWidget *widget, GtkWidget *first)
{
  g_object_set_data (G_OBJECT (widget), FIRST_KEY, first);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static GtkAccessibleInterface *
get_widget_interface (void)
{
  return g_type_interface_peek (g_type_class_peek (GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);
}

static gboolean
get_no_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  return FALSE;
}

void
goop_hit_test_init_none (GtkAccessibleInterface *iface)
{
  iface->get_bounds = get_no_bounds;
}

static gboolean
get_button_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  return gtk_widget_get_mapped (GTK_WIDGET (accessible)) &&
         get_widget_interface ()->get_bounds (accessible, x, y, width, height);
}

/* Any other child of the application's stays, because the button may take its name from it. */
static GtkAccessible *
get_first_button_child (GtkAccessible *accessible)
{
  GtkWidget *child = gtk_button_get_child (GTK_BUTTON (accessible));

  if (!child || GTK_IS_IMAGE (child) || GTK_IS_LABEL (child))
    return NULL;

  return get_widget_interface ()->get_first_accessible_child (accessible);
}

void
goop_hit_test_init_button (GtkAccessibleInterface *iface)
{
  iface->get_bounds = get_button_bounds;
  iface->get_first_accessible_child = get_first_button_child;
}

/* Bounds count from the parent's, so the stand-in has the corner of the real parent, and a size that holds no point. */
static gboolean
get_stand_in_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *first = g_object_get_data (G_OBJECT (accessible), FIRST_KEY);
  graphene_point_t corner;

  if (!first || !gtk_widget_compute_point (gtk_widget_get_parent (first),
                                           gtk_widget_get_parent (GTK_WIDGET (accessible)),
                                           graphene_point_zero (), &corner))
    return FALSE;

  *x = (int) floorf (corner.x);
  *y = (int) floorf (corner.y);
  *width = *height = -1;
  return TRUE;
}

static GtkAccessible *
get_first_stood_in_for (GtkAccessible *accessible)
{
  GtkAccessible *first = g_object_get_data (G_OBJECT (accessible), FIRST_KEY);

  return first ? g_object_ref (first) : NULL;
}

void
goop_hit_test_init_stand_in (GtkAccessibleInterface *iface)
{
  iface->get_bounds = get_stand_in_bounds;
  iface->get_first_accessible_child = get_first_stood_in_for;
}

#endif

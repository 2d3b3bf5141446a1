/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Small things that several widgets do. */

#pragma once

#include "goop-capsule-nodes.h"

#include <gtk/gtk.h>

/* Unparents the widget, of any type, that a field points to, and clears the field. */
#define goop_clear_child(field)                                                                              \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    if (field)                                                                                               \
      gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&(field))));                                         \
  }                                                                                                          \
  G_STMT_END

static inline void
goop_widget_set_css_class (GtkWidget *widget, const char *name, bool present)
{
  /* GTK notifies `css-classes` even if nothing changes. */
  if (present != !!gtk_widget_has_css_class (widget, name))
    (present ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

static inline void
goop_widget_set_state_flag (GtkWidget *widget, GtkStateFlags flag, bool present)
{
  if (present)
    gtk_widget_set_state_flags (widget, flag, FALSE);
  else
    gtk_widget_unset_state_flags (widget, flag);
}

/* Whether `widget`, which may be NULL, is `ancestor` or lies inside it. */
static inline bool
goop_widget_is_within (GtkWidget *widget, gpointer ancestor)
{
  return widget && (widget == ancestor || gtk_widget_is_ancestor (widget, ancestor));
}

/* Allocates a box to a widget. If the widget needs more space, the box grows and its origin stays. */
static inline void
goop_widget_allocate_box (gpointer widget, int x, int y, int width, int height)
{
  GtkRequisition least;

  gtk_widget_get_preferred_size (widget, &least, NULL);
  gtk_widget_size_allocate (
      widget, &(GtkAllocation) { x, y, MAX (width, least.width), MAX (height, least.height) }, -1);
}

static inline bool
goop_widget_is_right_to_left (gpointer widget)
{
  return gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
}

/* The widget that has the focus in the window of `widget`, or NULL. */
static inline GtkWidget *
goop_widget_get_window_focus (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root ? gtk_root_get_focus (root) : NULL;
}

/* Whether a mapped widget's window has not drawn its first frame yet. A change then needs no animation. */
static inline bool
goop_widget_awaits_first_frame (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (gtk_widget_get_root (widget)));

  return !gdk_surface_get_mapped (surface) ||
         gdk_frame_clock_get_frame_counter (gdk_surface_get_frame_clock (surface)) < 0 ||
         gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (widget))) == 0;
}

/* A widget's border box in the coordinates of `target`. */
static inline GoopBounds
goop_widget_get_bounds (gpointer widget, gpointer target)
{
  graphene_rect_t rect;

  return gtk_widget_compute_bounds (widget, target, &rect) ? goop_bounds_from_rect (&rect) : (GoopBounds) {};
}

/* A button's outline in the coordinates of `target`. */
static inline GoopCapsule
goop_widget_get_capsule (gpointer button, gpointer target)
{
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (button, target, &bounds))
    return (GoopCapsule) {};

  return goop_capsule_from_box (bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height);
}

static inline void
goop_widget_snapshot_faded (gpointer child, GtkSnapshot *snapshot, double opacity)
{
  if (opacity <= 0)
    return;

  gtk_snapshot_push_opacity (snapshot, MIN (opacity, 1));
  gtk_widget_snapshot_child (gtk_widget_get_parent (child), child, snapshot);
  gtk_snapshot_pop (snapshot);
}

/* An image that adds nothing to its button's accessible name, or to where it takes clicks. */
static inline GtkWidget *
goop_decorative_image_new (void)
{
  return g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "can-target",
                       FALSE, NULL);
}

/* A label that is longer than this is ellipsized. */
static constexpr int GOOP_LABEL_MAX_CHARS = 28;

/* One line of text that adds nothing to its button's accessible name, or to where it takes clicks. */
static inline GtkWidget *
goop_decorative_label_new (void)
{
  return g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "can-target",
                       FALSE, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", GOOP_LABEL_MAX_CHARS,
                       "single-line-mode", TRUE, NULL);
}

/* Returns whether the string has changed. */
static inline bool
goop_replace_string (char **string, const char *value)
{
  char *old = *string;

  if (g_strcmp0 (old, value) == 0)
    return false;

  *string = g_strdup (value);
  g_free (old);
  return true;
}

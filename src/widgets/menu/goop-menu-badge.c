/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-badge.h"

#include "goop-compat.h"
#include "goop-widget-utils.h"

/* The marks are drawn for a button of this radius. */
static constexpr double BUTTON_RADIUS = 22;
static constexpr double RADIUS = 7;
static constexpr double MARGIN = 2;
static constexpr double CHECK_CORNER = 3.5;

static GskRoundedRect
get_square (double radius, double corner)
{
  GskRoundedRect square;

  return *gsk_rounded_rect_init_from_rect (
      &square, &GRAPHENE_RECT_INIT (-radius, -radius, 2 * radius, 2 * radius), corner);
}

static void
append_square (GtkSnapshot *snapshot, double radius, double corner, const GdkRGBA *color)
{
  GskRoundedRect square = get_square (radius, corner);

  gtk_snapshot_push_rounded_clip (snapshot, &square);
  gtk_snapshot_append_color (snapshot, color, &square.bounds);
  gtk_snapshot_pop (snapshot);
}

/* Two strokes from the origin at a right angle, the first of them turned by `degrees` from the right. */
static void
append_angle (GtkSnapshot *snapshot, float degrees, double first, double second, const GdkRGBA *color)
{
  gtk_snapshot_rotate (snapshot, degrees);
  goop_snapshot_append_capsule (snapshot, &(GoopCapsule){ first / 2, 0, 1, first / 2 }, color);
  gtk_snapshot_rotate (snapshot, -90);
  goop_snapshot_append_capsule (snapshot, &(GoopCapsule){ second / 2, 0, 1, second / 2 }, color);
}

static void
append_state (GtkSnapshot *snapshot,
              GoopBadge badge,
              bool is_set,
              const GdkRGBA *ink,
              const GdkRGBA *blob_color)
{
  double corner = badge == GOOP_BADGE_CHECK ? CHECK_CORNER : RADIUS;
  GskRoundedRect square = get_square (RADIUS, corner);

  append_square (snapshot, RADIUS + MARGIN, corner + MARGIN, blob_color);
  if (!is_set)
    {
      gtk_snapshot_append_border (snapshot, &square, (float[]){ 1.5F, 1.5F, 1.5F, 1.5F },
                                  (GdkRGBA[]){ *ink, *ink, *ink, *ink });
      return;
    }

  append_square (snapshot, RADIUS, corner, ink);
  if (badge == GOOP_BADGE_RADIO)
    append_square (snapshot, 3.25, 3.25, blob_color);
  else
    {
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-1.1F, 2.6F));
      append_angle (snapshot, -48, 6.8, 3.4, blob_color);
    }
}

void
goop_badge_snapshot (GoopBadge badge,
                     bool is_set,
                     GtkWidget *button,
                     const GdkRGBA *blob_color,
                     double heading,
                     GtkSnapshot *snapshot)
{
  GoopCapsule outline = goop_widget_get_capsule (button, gtk_widget_get_parent (button));
  double side = goop_widget_is_right_to_left (button) ? -1 : 1;
  double scale = outline.radius / BUTTON_RADIUS;
  double shoulder = BUTTON_RADIUS - RADIUS - 0.5;
  GdkRGBA ink;

  goop_widget_get_color (button, &ink);
  ink.alpha *= gtk_widget_is_sensitive (button) ? 1 : 0.5F;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (outline.x + side * outline.half_length, outline.y));
  gtk_snapshot_scale (snapshot, scale, scale);

  if (badge == GOOP_BADGE_SUBMENU)
    {
      gtk_snapshot_rotate (snapshot, outline.half_length > 1 ? side * 90 : heading * 180 / G_PI);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, outline.half_length > 1 ? -12 : -17));
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, is_set ? 3.5F : 0));
      append_angle (snapshot, is_set ? -45 : 135, 5, 5, &ink);
    }
  else
    {
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (side * shoulder, -shoulder));
      append_state (snapshot, badge, is_set, &ink, blob_color);
    }

  gtk_snapshot_restore (snapshot);
}

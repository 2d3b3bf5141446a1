/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-badge.h"

#include "goop-compat.h"

/* The marks below are drawn for a badge of this radius, on a button of 44 px. */
static constexpr double RADIUS = 8.0;

static void
append_disc (GtkSnapshot *snapshot, double x, double radius, const GdkRGBA *color)
{
  goop_snapshot_append_capsule (snapshot, &(GoopCapsule){ x, 0, radius }, color);
}

static void
append_check (GtkSnapshot *snapshot, const GdkRGBA *color)
{
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-1, 2.3f));
  gtk_snapshot_rotate (snapshot, -48);
  goop_snapshot_append_capsule (snapshot, &(GoopCapsule){ 2.9, 0, 0.95, 2.9 }, color);
  gtk_snapshot_rotate (snapshot, -90);
  goop_snapshot_append_capsule (snapshot, &(GoopCapsule){ 1.4, 0, 0.95, 1.4 }, color);
}

void
goop_badge_snapshot (GoopBadge badge, GtkWidget *button, const GdkRGBA *blob_color, GtkSnapshot *snapshot)
{
  GoopCapsule outline = goop_widget_get_capsule (button, gtk_widget_get_parent (button));
  double side = gtk_widget_get_direction (button) == GTK_TEXT_DIR_RTL ? -1 : 1;
  double scale = outline.radius / 22;
  double offset = outline.radius - RADIUS * scale;
  GdkRGBA ink;

  goop_widget_get_color (button, &ink);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (outline.x + side * (outline.half_length + offset), outline.y - offset));
  gtk_snapshot_scale (snapshot, scale, scale);

  append_disc (snapshot, 0, RADIUS, blob_color);
  if (badge == GOOP_BADGE_UNSET)
    goop_snapshot_append_rim (snapshot, &(GoopCapsule){ 0, 0, RADIUS - 2.5 }, 1.25f, &ink);
  else
    append_disc (snapshot, 0, RADIUS - 1.5, &ink);

  if (badge == GOOP_BADGE_CHECK)
    append_check (snapshot, blob_color);
  else if (badge == GOOP_BADGE_RADIO)
    append_disc (snapshot, 0, 3, blob_color);
  else if (badge == GOOP_BADGE_SUBMENU)
    for (int dot = -1; dot <= 1; dot++)
      append_disc (snapshot, 3.4 * dot, 1.15, blob_color);

  gtk_snapshot_restore (snapshot);
}

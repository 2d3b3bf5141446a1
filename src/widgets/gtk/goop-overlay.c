/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-overlay.h"

#include "goop-hit-test.h"
#include "goop-ticker.h"
#include "goop-widget-utils.h"

struct _GoopOverlay
{
  GtkWidget parent_instance;

  GtkWidget *anchor; /* NULL once it is destroyed */
  const GoopOverlayFuncs *funcs;
  gpointer data;

  GdkSurface *surface;
  GdkFrameClock *clock;
  bool is_covered;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (GoopOverlay, goop_overlay, GTK_TYPE_WIDGET, GOOP_IMPLEMENT_HIT_TEST (stand_in))

/* While this is set, a pick sees through every overlay. GTK is used from one thread. */
static bool is_looking_beneath;

/* A window allocates only the children that it knows, so the overlay allocates itself. It covers a popover's padding,
 * but not a window's, which is the window's frame. */
static void
fill_parent (GoopOverlay *self)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));
  graphene_rect_t box;

  if (GTK_IS_NATIVE (parent) || !gtk_widget_compute_bounds (parent, parent, &box))
    graphene_rect_init (&box, 0, 0, gtk_widget_get_width (parent), gtk_widget_get_height (parent));

  goop_widget_allocate_box (self, (int) box.origin.x, (int) box.origin.y, (int) box.size.width,
                            (int) box.size.height);
}

static void
on_layout (GoopOverlay *self)
{
  fill_parent (self);
  self->funcs->layout (self->data);
}

/* A popover draws no child but the one that holds its contents. */
static GtkWidget *
find_host (GtkNative *native)
{
  if (GTK_IS_POPOVER (native) && gtk_popover_get_child (GTK_POPOVER (native)))
    return gtk_widget_get_parent (gtk_popover_get_child (GTK_POPOVER (native)));

  return GTK_WIDGET (native);
}

static bool
is_covered_at (GoopOverlay *self, double x, double y)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (self->anchor));
  graphene_point_t point;

  if (!gtk_widget_compute_point (self->anchor, native, &GRAPHENE_POINT_INIT (x, y), &point))
    return false;

  is_looking_beneath = true;

  GtkWidget *picked = gtk_widget_pick (native, point.x, point.y, GTK_PICK_INSENSITIVE);

  is_looking_beneath = false;
  return picked && !goop_widget_is_within (picked, self->anchor) &&
         !goop_widget_is_within (self->anchor, picked);
}

/* Renderers treat a plain matrix as three-dimensional, and Cairo's cannot draw that, so it is taken apart. */
static void
transform_in_plane (GtkSnapshot *snapshot, const graphene_matrix_t *matrix)
{
  float m[16];

  graphene_matrix_to_float (matrix, m);

  float scale_x = MAX (hypotf (m[0], m[1]), 1e-6F);

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (m[12], m[13]));
  gtk_snapshot_rotate (snapshot, atan2f (m[1], m[0]) * (float) (180 / G_PI));
  gtk_snapshot_scale (snapshot, scale_x, (m[0] * m[5] - m[1] * m[4]) / scale_x);
}

static gboolean
goop_overlay_contains (GtkWidget *widget, double x, double y)
{
  GoopOverlay *self = GOOP_OVERLAY (widget);
  graphene_point_t point;

  return self->anchor && self->funcs->contains && !is_looking_beneath && !self->is_covered &&
         goop_widget_can_be_targeted (self->anchor) &&
         gtk_widget_compute_point (widget, self->anchor, &GRAPHENE_POINT_INIT (x, y), &point) &&
         self->funcs->contains (self->data, point.x, point.y);
}

static void
goop_overlay_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GoopOverlay *self = GOOP_OVERLAY (widget);
  graphene_matrix_t matrix;

  if (self->is_covered || !gtk_widget_compute_transform (self->anchor, widget, &matrix))
    return;

  transform_in_plane (snapshot, &matrix);
  self->funcs->snapshot (self->data, snapshot);
}

static void
goop_overlay_class_init (GoopOverlayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->contains = goop_overlay_contains;
  widget_class->snapshot = goop_overlay_snapshot;

  gtk_widget_class_set_css_name (widget_class, "goopoverlay");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
goop_overlay_init (GoopOverlay *self)
{
  gtk_widget_set_can_focus (GTK_WIDGET (self), FALSE);
}

GoopOverlay *
goop_overlay_new (GtkWidget *anchor, const GoopOverlayFuncs *funcs, gpointer data)
{
  GtkNative *native = gtk_widget_get_native (anchor);
  GoopOverlay *self = g_object_new (goop_overlay_get_type (), NULL);

  self->anchor = anchor;
  self->funcs = funcs;
  self->data = data;
  self->surface = g_object_ref (gtk_native_get_surface (native));
  self->clock = g_object_ref (gdk_surface_get_frame_clock (self->surface));

  /* A change in the anchor's children does not mark the overlay, so it is drawn anew in every frame that there is. */
  g_signal_connect_swapped (self->clock, "before-paint", G_CALLBACK (gtk_widget_queue_draw), self);
  g_signal_connect_data (self->surface, "layout", G_CALLBACK (on_layout), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  gtk_widget_set_parent (GTK_WIDGET (self), find_host (native));
  fill_parent (self);
  gtk_widget_queue_draw (anchor);

  /* The anchor may have been mapped during a layout, which is then too late for the handler above. */
  gdk_surface_request_layout (self->surface);
  return self;
}

void
goop_overlay_destroy (GoopOverlay *self)
{
  gtk_widget_queue_draw (g_steal_pointer (&self->anchor));
  goop_hit_test_stand_in_for (GTK_WIDGET (self), NULL);
  g_signal_handlers_disconnect_by_data (self->clock, self);
  g_signal_handlers_disconnect_by_data (self->surface, self);
  g_clear_object (&self->clock);
  g_clear_object (&self->surface);
  gtk_widget_unparent (GTK_WIDGET (self));
}

GoopBounds
goop_overlay_get_bounds (GoopOverlay *self)
{
  return goop_widget_get_bounds (self, self->anchor);
}

void
goop_overlay_update_covered (GoopOverlay *self, const GoopCapsule *shape)
{
  /* A badge that lies on a part of the shape does not count. */
  static const double offsets[][2] = { { 0, 0 }, { -0.7, 0 }, { 0.7, 0 }, { 0, -0.7 }, { 0, 0.7 } };
  graphene_rect_t area;
  bool is_in_sight = goop_widget_compute_visible_area (self->anchor, &area);
  bool is_covered = true;

  /* Nothing can be picked where the shape is clipped away. */
  GoopBounds shown = goop_bounds_inset (goop_bounds_from_rect (&area), 0.5);

  for (gsize i = 0; i < G_N_ELEMENTS (offsets) && is_in_sight && is_covered; i++)
    is_covered =
        is_covered_at (self, CLAMP (shape->x + offsets[i][0] * shape->radius, shown.left, shown.right),
                       CLAMP (shape->y + offsets[i][1] * shape->radius, shown.top, shown.bottom));

  if (self->is_covered == is_covered)
    return;

  self->is_covered = is_covered;
  gtk_widget_queue_draw (self->anchor);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

bool
goop_overlay_is_covered (GoopOverlay *self)
{
  return self->is_covered;
}

bool
goop_widget_can_be_targeted (GtkWidget *widget)
{
  for (; widget && !GTK_IS_NATIVE (widget); widget = gtk_widget_get_parent (widget))
    if (!gtk_widget_get_can_target (widget))
      return false;

  return true;
}

bool
goop_widget_is_under_dialog (GtkWidget *widget)
{
  while ((widget = gtk_widget_get_parent (widget)))
    if (!gtk_widget_get_can_target (widget) && !gtk_widget_get_can_focus (widget))
      return true;

  return false;
}

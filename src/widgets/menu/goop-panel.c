/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The goo is drawn by an overlay as far as the window reaches, and on the popover's surface beyond that. The popover's
 * own picture fades in over it, so the last frame of the motion is the stock one. */

#include "goop-panel.h"

#include "goop-blob-painter.h"
#include "goop-dismissal.h"
#include "goop-drop.h"
#include "goop-ink.h"
#include "goop-overlay.h"
#include "goop-popover-hooks.h"
#include "goop-ticker.h"
#include "goop-widget-utils.h"

/* The radius of a stock popover's corners. */
static constexpr double CORNER_RADIUS = 15;

static constexpr float HAIRLINE_ALPHA = 0.16F;

/* A smaller blob would show only as a smudge of shadow. */
static constexpr double LEAST_HUB_RADIUS = 6;

/* Further than any shadow or any window reaches. */
static constexpr float BOUNDLESS = 1e5F;

typedef enum
{
  PHASE_NEW,     /* it has not been opened */
  PHASE_OPENING, /* this includes the wait for the popover to be placed */
  PHASE_OPEN,
  PHASE_CLOSING,
  PHASE_FINISHED,
} Phase;

struct _GoopPanel
{
  GoopPopup parent_instance;

  GoopMenuPlace place;
  GtkPopover *popover;
  Phase phase;
  GoopTicker *ticker;
  GoopDismissal *dismissal; /* while it is open */
  GdkPaintable *live_body;  /* likewise */

  /* These exist only while it moves. */
  GoopOverlay *overlay;
  GoopBlobPainter *painter;
  GoopPopoverTakeover *takeover; /* while it opens */
  GdkPaintable *last_body;       /* while it closes */

  GoopDrop drop;
  GoopBounds body; /* the popover's; it is empty until that has been placed */
  GdkRGBA color;
};

G_DEFINE_FINAL_TYPE (GoopPanel, goop_panel, goop_popup_get_type ())

/* Every panel that is open, a submenu's too. */
static GSList *open_panels;

static bool
is_placed (GoopPanel *self)
{
  return self->body.right > self->body.left;
}

static bool
is_instant (GoopPanel *self)
{
  GtkWidget *anchor = self->place.anchor;

  /* An anchor that has just been shown is not seen until it is laid out. */
  bool is_new = self->phase != PHASE_CLOSING && gtk_widget_get_width (anchor) == 0;

  return !gdk_display_is_composited (gtk_widget_get_display (anchor)) ||
         goop_widget_has_reduced_motion (anchor) || !(is_new || goop_ticker_is_seen (self->ticker));
}

static GoopDropShape
get_shape (GoopPanel *self)
{
  GoopHub hub = goop_menu_place_get_hub (&self->place);

  return goop_drop_get_shape (&self->drop, &hub.shape, &self->body, CORNER_RADIUS);
}

/* A hub that has no blob of its own gets one while the drop is still joined to it. */
static void
append_goo (GoopPanel *self, GtkSnapshot *snapshot)
{
  GoopHub hub = goop_menu_place_get_hub (&self->place);
  GoopGooStyle style = goop_menu_place_get_style (&self->place);
  GoopDropShape shape = get_shape (self);
  GdkRGBA color = goop_rgba_flatten (&self->color, &style.ground);
  bool has_blob = hub.color.alpha > 0 && !self->place.floats;
  GdkRGBA hub_color = has_blob ? goop_rgba_flatten (&hub.color, &style.ground) : color;
  GdkRGBA drop_color =
      goop_rgba_flatten (&(GdkRGBA){ color.red, color.green, color.blue, shape.tint }, &hub_color);

  hub.shape.radius *= has_blob ? 1 + hub.swell : shape.hub_size;
  hub.shape.half_length *= has_blob ? 1 : shape.hub_size;
  style.shadow.alpha *= 1 - shape.handover;

  /* A popover often has the colour of the window, and its hairline is what sets it off. */
  if (style.outline_width == 0)
    {
      goop_widget_get_color (GTK_WIDGET (self->popover), &style.outline);
      style.outline.alpha *= HAIRLINE_ALPHA;
      style.outline_width = 1;
    }

  goop_blob_painter_begin (self->painter, self->place.settings->filter, &style);
  goop_blob_painter_add_neck (self->painter, GRAPHENE_POINT_INIT (hub.shape.x, hub.shape.y),
                              GRAPHENE_POINT_INIT (shape.neck_x, shape.neck_y), shape.neck_radius,
                              &hub_color);
  goop_blob_painter_add_box (self->painter, &shape.box, shape.corner_radius, &drop_color);
  if (hub.shape.radius > LEAST_HUB_RADIUS)
    goop_blob_painter_add_capsule (self->painter, &hub.shape, &hub_color);

  gtk_snapshot_push_opacity (snapshot, shape.goo_opacity);
  goop_blob_painter_append (self->painter, snapshot, NULL);
  gtk_snapshot_pop (snapshot);
}

/* The rows show only inside the drop. */
static void
push_rows (GoopPanel *self, GtkSnapshot *snapshot, const GoopDropShape *shape)
{
  GoopBounds inside = goop_bounds_inset (shape->box, 2);
  graphene_rect_t rect = goop_bounds_to_rect (&inside);
  GskRoundedRect clip;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_push_opacity (snapshot, shape->rows_opacity);
  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&clip, &rect, shape->corner_radius));
}

static void
pop_rows (GtkSnapshot *snapshot)
{
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
draw_in_window (gpointer data, GtkSnapshot *snapshot)
{
  GoopPanel *self = data;
  GoopHub hub = goop_menu_place_get_hub (&self->place);
  GoopGooStyle style = goop_menu_place_get_style (&self->place);
  GoopDropShape shape = get_shape (self);
  GoopBounds window = goop_overlay_get_bounds (self->overlay);
  graphene_rect_t clip = goop_bounds_to_rect (&window);
  bool has_goo = is_placed (self) && self->drop.progress.value > 0;

  /* The hub's usual blob is drawn beneath the goo, so that it is still there when the goo has faded. */
  gtk_snapshot_push_clip (snapshot, &clip);
  style.shadow.alpha *= has_goo ? shape.handover : 1;
  hub.shape.radius *= 1 + hub.swell;
  if (hub.button)
    goop_snapshot_append_lone_blob (snapshot, &hub.shape, &hub.color, &style);
  if (has_goo)
    append_goo (self, snapshot);

  if (has_goo && self->last_body && shape.rows_opacity > 0)
    {
      push_rows (self, snapshot, &shape);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (self->body.left, self->body.top));
      gdk_paintable_snapshot (self->last_body, snapshot, self->body.right - self->body.left,
                              self->body.bottom - self->body.top);
      pop_rows (snapshot);
    }

  if (hub.button)
    gtk_widget_snapshot_child (gtk_widget_get_parent (hub.button), hub.button, snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
draw_on_popover (gpointer data, GtkSnapshot *snapshot, GskRenderNode *picture)
{
  GoopPanel *self = data;
  GoopDropShape shape = get_shape (self);
  GoopBounds window = goop_overlay_get_bounds (self->overlay);
  GoopBounds reach = goop_bounds_inset (self->body, -2 * CORNER_RADIUS);
  const GoopBounds beyond[] = {
    { -BOUNDLESS, -BOUNDLESS, BOUNDLESS, window.top },
    { -BOUNDLESS, window.bottom, BOUNDLESS, BOUNDLESS },
    { -BOUNDLESS, window.top, window.left, window.bottom },
    { window.right, window.top, BOUNDLESS, window.bottom },
  };

  if (!is_placed (self) || !picture || self->drop.progress.value <= 0)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (beyond); i++)
    {
      GoopBounds part = goop_bounds_intersect (beyond[i], reach);
      graphene_rect_t clip = goop_bounds_to_rect (&part);

      if (part.right <= part.left || part.bottom <= part.top)
        continue;

      gtk_snapshot_push_clip (snapshot, &clip);
      append_goo (self, snapshot);
      gtk_snapshot_pop (snapshot);
    }

  if (shape.rows_opacity > 0 && shape.handover < 1)
    {
      push_rows (self, snapshot, &shape);
      gtk_snapshot_append_node (snapshot, picture);
      pop_rows (snapshot);
    }

  gtk_snapshot_push_opacity (snapshot, shape.handover);
  gtk_snapshot_append_node (snapshot, picture);
  gtk_snapshot_pop (snapshot);
}

static void come_to_rest (GoopPanel *self);

static void
on_layout (gpointer data)
{
  GoopPanel *self = data;
  GoopHub hub = goop_menu_place_get_hub (&self->place);

  goop_overlay_update_covered (self->overlay, &hub.shape);

  /* An anchor that is out of sight gets no ticks, so end the motion now, or the popover would never be drawn. */
  if (!goop_widget_compute_visible_area (self->place.anchor, &(graphene_rect_t){}))
    come_to_rest (self);
}

static void
begin_motion (GoopPanel *self)
{
  static const GoopOverlayFuncs funcs = { on_layout, draw_in_window };

  if (!self->overlay)
    {
      self->overlay = goop_overlay_new (self->place.anchor, &funcs, self);
      self->painter = goop_blob_painter_new (self->place.anchor);
    }

  goop_ticker_start (self->ticker);
}

static void
end_motion (GoopPanel *self)
{
  goop_drop_arrive (&self->drop);
  goop_ticker_stop (self->ticker);
  g_clear_pointer (&self->takeover, goop_popover_takeover_free);
  g_clear_pointer (&self->overlay, goop_overlay_destroy);
  g_clear_pointer (&self->painter, goop_blob_painter_free);
  g_clear_object (&self->last_body);
}

static void
goop_panel_finish (GoopPopup *popup)
{
  g_autoptr (GoopPanel) self = g_object_ref (GOOP_PANEL (popup));

  if (self->phase == PHASE_FINISHED)
    return;

  self->phase = PHASE_FINISHED;
  open_panels = g_slist_remove (open_panels, self);
  end_motion (self);
  g_clear_pointer (&self->ticker, goop_ticker_free);
  goop_popup_emit_finished (self);
}

static void
come_to_rest (GoopPanel *self)
{
  if (self->phase == PHASE_CLOSING)
    goop_panel_finish (GOOP_POPUP (self));
  else if (self->phase == PHASE_OPENING)
    {
      self->phase = PHASE_OPEN;
      end_motion (self);
    }
}

static bool
advance (gpointer data, double seconds)
{
  GoopPanel *self = data;
  bool was_placed = is_placed (self);

  if (self->takeover)
    {
      goop_popover_takeover_queue_draw (self->takeover);
      if (!goop_popover_compute_body (self->popover, &self->body))
        return true;
    }

  /* The time that a long menu takes to be built is no part of the motion. */
  gtk_widget_queue_draw (self->place.anchor);
  if (goop_drop_advance (&self->drop, &self->place.settings->spring, was_placed ? seconds : 1.0 / 60))
    return true;

  come_to_rest (self);
  return false;
}

static void
on_ticker_changed (gpointer data)
{
  GoopPanel *self = data;

  if (!goop_ticker_is_seen (self->ticker) && self->dismissal)
    goop_popup_emit_dismissed (self, true);
  else if (is_instant (self))
    come_to_rest (self);
}

static void
on_dismissal (gpointer data, GoopDismissReason reason)
{
  goop_popup_emit_dismissed (data, true);
}

static void
on_popover_closed (GoopPanel *self)
{
  goop_popup_emit_dismissed (self, false);
}

/* A popover forgets its place as it is hidden. */
static void
note_body (GoopPanel *self)
{
  GoopBounds body;

  if (goop_popover_compute_body (self->popover, &body))
    self->body = body;
}

/* gtk_popover_popdown() would also focus the anchor, even one that is being removed. */
static void
hide_popover (GoopPanel *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->popover), FALSE);

  /* A popover that is hidden before GTK has mapped it leaves its surface on the screen, with its grab. */
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self->popover));

  if (surface && gdk_surface_get_mapped (surface) && !gtk_widget_get_visible (GTK_WIDGET (self->popover)))
    gdk_surface_hide (surface);
}

/* A popover with no usable row logs a critical if it opens or gets a key while the focus is nowhere. A widget that has
 * just been hidden counts as nowhere, although the window keeps the focus in it until the next frame. */
static void
catch_focus (GoopPanel *self)
{
  GtkWidget *popover = GTK_WIDGET (self->popover);
  GtkWidget *focus = goop_widget_get_window_focus (popover);

  if (gtk_popover_get_autohide (self->popover) && !(focus && gtk_widget_get_mapped (focus)))
    gtk_root_set_focus (gtk_widget_get_root (popover), popover);
}

static void
goop_panel_open (GoopPopup *popup)
{
  g_autoptr (GoopPanel) self = g_object_ref (GOOP_PANEL (popup));
  GtkWidget *anchor = self->place.anchor;

  self->phase = PHASE_OPENING;
  open_panels = g_slist_prepend (open_panels, self);
  goop_drop_send (&self->drop, true);
  g_clear_object (&self->last_body);
  self->dismissal = goop_dismissal_new (anchor, NULL, NULL, on_dismissal, self);
  self->live_body = gtk_widget_paintable_new (goop_popover_get_body (self->popover));
  g_signal_connect_swapped (self->live_body, "invalidate-contents", G_CALLBACK (note_body), self);
  g_signal_connect_swapped (self->popover, "closed", G_CALLBACK (on_popover_closed), self);

  catch_focus (self);
  if (self->phase == PHASE_OPENING)
    gtk_popover_popup (self->popover);
  if (!gtk_widget_get_visible (GTK_WIDGET (self->popover)))
    hide_popover (self);

  /* A compositor may refuse the surface, and GTK then leaves the popover visible but never maps it. */
  if (self->phase == PHASE_OPENING && !gtk_widget_get_mapped (GTK_WIDGET (self->popover)))
    goop_popup_emit_dismissed (self, true);
  if (self->phase != PHASE_OPENING)
    return;

  if (is_instant (self) || goop_widget_awaits_first_frame (anchor))
    {
      come_to_rest (self);
      return;
    }

  self->color = goop_popover_get_background (self->popover);
  self->takeover = goop_popover_takeover_new (self->popover, draw_on_popover, self);
  begin_motion (self);
}

static void
goop_panel_close (GoopPopup *popup)
{
  g_autoptr (GoopPanel) self = g_object_ref (GOOP_PANEL (popup));

  if (self->phase != PHASE_OPENING && self->phase != PHASE_OPEN)
    return;

  self->phase = PHASE_CLOSING;
  open_panels = g_slist_remove (open_panels, self);
  goop_drop_send (&self->drop, false);
  self->last_body = gdk_paintable_get_current_image (self->live_body);
  self->color = goop_popover_get_background (self->popover);

  g_signal_handlers_disconnect_by_data (self->popover, self);
  g_signal_handlers_disconnect_by_data (self->live_body, self);
  g_clear_object (&self->live_body);
  g_clear_pointer (&self->dismissal, goop_dismissal_free);
  g_clear_pointer (&self->takeover, goop_popover_takeover_free);

  hide_popover (self);
  if (self->phase != PHASE_CLOSING)
    return;

  if (is_instant (self) || !is_placed (self))
    come_to_rest (self);
  else
    begin_motion (self);
}

static bool
goop_panel_snapshot (GoopPopup *popup, GtkSnapshot *snapshot)
{
  GoopPanel *self = GOOP_PANEL (popup);

  if (self->overlay && goop_overlay_is_covered (self->overlay))
    draw_in_window (self, snapshot);

  return self->overlay != NULL;
}

static bool
goop_panel_focus (GoopPopup *popup, GtkDirectionType direction)
{
  g_autoptr (GoopPanel) self = g_object_ref (GOOP_PANEL (popup));
  GtkWidget *popover = GTK_WIDGET (self->popover);

  if (!gtk_widget_get_visible (popover))
    return false;

  catch_focus (self);
  return gtk_widget_child_focus (popover, direction);
}

static void
goop_panel_finalize (GObject *object)
{
  g_object_unref (GOOP_PANEL (object)->popover);
  G_OBJECT_CLASS (goop_panel_parent_class)->finalize (object);
}

static void
goop_panel_class_init (GoopPanelClass *klass)
{
  GoopPopupClass *popup_class = GOOP_POPUP_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = goop_panel_finalize;
  popup_class->open = goop_panel_open;
  popup_class->close = goop_panel_close;
  popup_class->finish = goop_panel_finish;
  popup_class->snapshot = goop_panel_snapshot;
  popup_class->focus = goop_panel_focus;
}

static void
goop_panel_init (GoopPanel *self)
{
}

GoopPanel *
goop_panel_new (const GoopMenuPlace *place, GtkPopover *popover)
{
  GoopPanel *self = g_object_new (goop_panel_get_type (), NULL);

  self->place = *place;
  self->popover = g_object_ref (popover);
  self->ticker = goop_ticker_new (place->anchor, advance, on_ticker_changed, self);
  return self;
}

GtkPopover *
goop_panel_get_popover (GoopPanel *self)
{
  return self->popover;
}

void
goop_panel_dismiss_rivals (GtkPopover *popover)
{
  g_autoslist (GoopPanel) panels = g_slist_copy (open_panels);

  for (GSList *link = panels; link; link = link->next)
    g_object_ref (link->data);

  for (GSList *link = panels; link; link = link->next)
    {
      GoopPanel *rival = link->data;

      if (rival->dismissal && rival->popover != popover && gtk_popover_get_autohide (rival->popover) &&
          !gtk_widget_is_ancestor (GTK_WIDGET (popover), GTK_WIDGET (rival->popover)))
        goop_popup_emit_dismissed (rival, true);
    }
}

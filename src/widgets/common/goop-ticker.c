/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-ticker.h"

/* A longer gap between frames counts as this long, so that motion does not jump after a stall. */
static constexpr double MAX_STEP_SECONDS = 0.1;

/* How far a drawing may scroll before it has to be drawn again. */
static constexpr float SCROLL_MARGIN = 1024;

struct _GoopTicker
{
  GtkWidget *widget; /* NULL once freed from a callback */
  GoopTickFunc tick;
  GoopTickerChangedFunc changed;
  gpointer data;

  /* What is being watched; all NULL when nothing is. */
  GdkFrameClock *clock;
  GdkSurface *toplevel;
  GtkSettings *settings;

  /* From goop_ticker_choose_area(), if it was called. */
  bool has_drawing;
  graphene_rect_t drawing;
  graphene_rect_t chosen_area;

  guint tick_id;
  gint64 last_frame_time;
  bool running;
  bool restarted; /* since the tick began */
  bool seen;
  bool reduced_motion;
};

static bool
clip_to_ancestors (GtkWidget *target, graphene_rect_t *area)
{
  /* A popover has a surface of its own, which nothing further up clips. */
  for (GtkWidget *ancestor = target; !GTK_IS_NATIVE (ancestor);)
    {
      graphene_rect_t clip;

      ancestor = gtk_widget_get_parent (ancestor);
      if (!ancestor)
        break;

      if (gtk_widget_get_overflow (ancestor) == GTK_OVERFLOW_HIDDEN &&
          !(gtk_widget_compute_bounds (ancestor, target, &clip) &&
            graphene_rect_intersection (area, &clip, area)))
        return false;
    }

  return graphene_rect_get_area (area) > 0;
}

bool
goop_widget_compute_visible_area (GtkWidget *widget, graphene_rect_t *area)
{
  graphene_rect_init (area, 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  return clip_to_ancestors (widget, area);
}

static GdkSurface *
get_toplevel (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GdkSurface *surface = root ? gtk_native_get_surface (GTK_NATIVE (root)) : NULL;

  return GDK_IS_TOPLEVEL (surface) ? surface : NULL;
}

static bool
compute_seen (GoopTicker *self, graphene_rect_t *area)
{
  GtkWidget *widget = self->widget;
  GdkSurface *toplevel = get_toplevel (widget);

  if (!gtk_widget_get_mapped (widget))
    return false;

  if (toplevel && gdk_toplevel_get_state (GDK_TOPLEVEL (toplevel)) & GOOP_TOPLEVEL_STATE_UNSEEN)
    return false;

  for (GtkWidget *ancestor = widget; ancestor; ancestor = gtk_widget_get_parent (ancestor))
    if (gtk_widget_get_opacity (ancestor) == 0)
      return false;

  *area = self->drawing;
  return self->has_drawing ? clip_to_ancestors (widget, area)
                           : goop_widget_compute_visible_area (widget, area);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GoopTicker *self = g_rc_box_acquire (data);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = (double) (now - self->last_frame_time) / G_USEC_PER_SEC;

  self->last_frame_time = now;
  self->restarted = false;

  if (!self->tick (self->data, CLAMP (seconds, 0, MAX_STEP_SECONDS)) && self->widget && !self->restarted)
    goop_ticker_stop (self);

  g_rc_box_release (self);
  return G_SOURCE_CONTINUE;
}

static void
update_tick_callback (GoopTicker *self)
{
  bool wanted = self->running && self->seen;

  if (wanted && !self->tick_id)
    {
      self->last_frame_time = gdk_frame_clock_get_frame_time (self->clock);
      self->tick_id = gtk_widget_add_tick_callback (self->widget, on_tick, self, NULL);
    }
  else if (!wanted && self->tick_id)
    {
      gtk_widget_remove_tick_callback (self->widget, self->tick_id);
      self->tick_id = 0;
    }
}

static void
update_seen (GoopTicker *self)
{
  bool was_seen = self->seen;
  graphene_rect_t area;

  self->seen = self->clock && compute_seen (self, &area);
  update_tick_callback (self);

  /* Out of sight the drawing is dropped, so none of it is left when it comes back. */
  if (was_seen && !self->seen)
    self->chosen_area = *graphene_rect_zero ();
  else if (self->seen && self->has_drawing && !graphene_rect_contains_rect (&self->chosen_area, &area))
    gtk_widget_queue_draw (self->widget);

  if (self->seen != was_seen && self->changed)
    self->changed (self->data);
}

static void
update_reduced_motion (GoopTicker *self)
{
  bool was_reduced = self->reduced_motion;

  self->reduced_motion = goop_widget_has_reduced_motion (self->widget);

  if (self->reduced_motion != was_reduced && self->changed)
    self->changed (self->data);
}

/* GTK keeps its snapshots when the scale changes by a fraction. */
static void
redraw (GoopTicker *self)
{
  gtk_widget_queue_draw (self->widget);
}

static void
watch (GoopTicker *self)
{
  g_set_object (&self->clock, gtk_widget_get_frame_clock (self->widget));
  g_set_object (&self->toplevel, get_toplevel (self->widget));
  g_set_object (&self->settings, gtk_widget_get_settings (self->widget));
  self->reduced_motion = goop_widget_has_reduced_motion (self->widget);

  /* Anything that scrolls, clips or fades the widget makes the window draw a frame, so checking in each frame is
   * enough. These handlers cause no frames themselves. After the layout there is still time to draw a widget that
   * has just come into view. */
  g_signal_connect_data (self->clock, "layout", G_CALLBACK (update_seen), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (self->clock, "after-paint", G_CALLBACK (update_seen), self);
  g_signal_connect_swapped (self->settings, "notify", G_CALLBACK (update_reduced_motion), self);
  if (self->toplevel)
    {
      g_signal_connect_swapped (self->toplevel, "notify::state", G_CALLBACK (update_seen), self);
      g_signal_connect_swapped (self->toplevel, GOOP_SURFACE_SCALE_SIGNAL, G_CALLBACK (redraw), self);
    }
}

static void
unwatch (GoopTicker *self)
{
  gpointer watched[] = { self->clock, self->toplevel, self->settings };

  for (gsize i = 0; i < G_N_ELEMENTS (watched); i++)
    if (watched[i])
      g_signal_handlers_disconnect_by_data (watched[i], self);

  g_clear_object (&self->clock);
  g_clear_object (&self->toplevel);
  g_clear_object (&self->settings);
}

static void
update (GoopTicker *self)
{
  bool wanted = gtk_widget_get_mapped (self->widget) && (self->running || self->changed);

  if (wanted && !self->clock)
    watch (self);
  else if (!wanted)
    unwatch (self);

  update_seen (self);
}

GoopTicker *
goop_ticker_new (GtkWidget *widget, GoopTickFunc tick, GoopTickerChangedFunc changed, gpointer data)
{
  GoopTicker *self = g_rc_box_new0 (GoopTicker);

  self->widget = widget;
  self->tick = tick;
  self->changed = changed;
  self->data = data;

  g_signal_connect_swapped (widget, "map", G_CALLBACK (update), self);
  g_signal_connect_swapped (widget, "unmap", G_CALLBACK (update), self);

  /* This avoids update(), which would call `changed` before the owner has stored its ticker. */
  if (changed && gtk_widget_get_mapped (widget))
    {
      watch (self);
      self->seen = compute_seen (self, &(graphene_rect_t){ 0 });
    }

  return self;
}

void
goop_ticker_free (GoopTicker *self)
{
  self->changed = NULL;
  goop_ticker_stop (self);
  unwatch (self);
  g_signal_handlers_disconnect_by_data (self->widget, self);
  self->widget = NULL;
  g_rc_box_release (self);
}

static void
set_running (GoopTicker *self, bool running)
{
  if (self->running == running)
    return;

  self->running = running;

  if (self->changed)
    update_tick_callback (self);
  else
    update (self);
}

void
goop_ticker_start (GoopTicker *self)
{
  self->restarted = true;
  set_running (self, true);
}

void
goop_ticker_stop (GoopTicker *self)
{
  set_running (self, false);
}

bool
goop_ticker_is_seen (GoopTicker *self)
{
  return self->clock ? self->seen : compute_seen (self, &(graphene_rect_t){ 0 });
}

bool
goop_ticker_choose_area (GoopTicker *self, const graphene_rect_t *bounds, graphene_rect_t *area)
{
  return goop_ticker_choose_area_within (self, bounds, SCROLL_MARGIN, area);
}

bool
goop_ticker_choose_area_within (GoopTicker *self,
                                const graphene_rect_t *bounds,
                                float margin,
                                graphene_rect_t *area)
{
  graphene_rect_t visible = *bounds;

  self->has_drawing = true;
  self->drawing = *bounds;

  if (!clip_to_ancestors (self->widget, &visible))
    {
      self->chosen_area = *graphene_rect_zero ();
      return false;
    }

  if (!graphene_rect_contains_rect (&self->chosen_area, &visible))
    graphene_rect_inset_r (&visible, -margin, -margin, &self->chosen_area);

  *area = self->chosen_area;
  return true;
}

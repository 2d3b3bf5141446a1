/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* From the menu's settings and surroundings to a layout for each level, and the clock that moves them there. */

#include "goop-filter-private.h"
#include "goop-menu-private.h"

/* Between the items and the window's edge. */
static constexpr int WINDOW_MARGIN = 6;

static constexpr double HOVER_SWELL = 0.09;
static constexpr double PRESS_SWELL = -0.08;

/* Blobs this many sigmas apart bend each other's outline by less than a pixel. Under a cut above one half they
 * are drawn larger, and need more for each sigma that the cut lies inside an edge. */
static constexpr double FREE_SIGMAS = 2.1;
static constexpr double FREE_SIGMAS_PER_DEPTH = 1.3;

static gboolean
is_instant (GoopMenu *self)
{
  return !self->has_drawn || goop_widget_has_reduced_motion (GTK_WIDGET (self)) ||
         (self->ticker && !goop_ticker_is_seen (self->ticker));
}

static bool
on_tick (gpointer widget, double seconds)
{
  return goop_menu_advance (GOOP_MENU (widget), seconds);
}

static void
on_ticker_changed (gpointer widget)
{
  GoopMenu *self = GOOP_MENU (widget);

  if (self->has_drawn && !goop_ticker_is_seen (self->ticker))
    goop_menu_close_now (self);
  else if (goop_widget_has_reduced_motion (widget))
    goop_menu_advance (self, INFINITY);
}

gboolean
goop_menu_advance (GoopMenu *self, double seconds)
{
  gboolean moving = FALSE;

  if (isinf (seconds))
    {
      goop_spring_arrive (&self->progress);
      goop_spring_arrive (&self->swell);
    }
  else
    {
      moving |= goop_progress_advance (&self->progress, &self->params, seconds);
      moving |= goop_swell_advance (&self->swell, seconds);
    }

  for (guint i = 0; i < self->levels->len; i++)
    {
      moving |= goop_menu_level_advance (self->levels->pdata[i], seconds);
      goop_menu_level_allocate_items (self->levels->pdata[i]);
    }

  goop_menu_toggle_set_turn (self->toggle, self->progress.value);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  goop_menu_put_away (self);

  if (!moving && !self->layer)
    g_clear_pointer (&self->ticker, goop_ticker_free);

  return moving;
}

void
goop_menu_wake (GoopMenu *self)
{
  /* An open menu has a ticker even at rest, to learn when its toggle goes out of sight. */
  if (!self->ticker && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->ticker = goop_ticker_new (GTK_WIDGET (self), on_tick, on_ticker_changed, self);

  if (is_instant (self))
    goop_menu_advance (self, INFINITY);
  else
    goop_ticker_start (self->ticker);
}

void
goop_menu_update_swell (GoopMenu *self, GtkWidget *button, GoopSpring *swell)
{
  GtkStateFlags flags = gtk_widget_get_state_flags (button);
  gboolean focused = flags & GTK_STATE_FLAG_FOCUSED && flags & GTK_STATE_FLAG_FOCUS_VISIBLE;
  double target = 0;

  if (flags & GTK_STATE_FLAG_ACTIVE)
    target = PRESS_SWELL;
  else if (flags & GTK_STATE_FLAG_PRELIGHT || focused)
    target = HOVER_SWELL;

  if (flags & GTK_STATE_FLAG_INSENSITIVE)
    target = 0;
  if (swell->target == target)
    return;

  /* States change in the middle of other work, so this must not end the motion and put things away. */
  swell->target = target;
  if (is_instant (self))
    {
      goop_spring_arrive (swell);
      gtk_widget_queue_draw (GTK_WIDGET (self));
      return;
    }

  if (!self->ticker)
    self->ticker = goop_ticker_new (GTK_WIDGET (self), on_tick, on_ticker_changed, self);
  goop_ticker_start (self->ticker);
}

void
goop_menu_queue_arrange (GoopMenu *self)
{
  self->needs_arranging = TRUE;
  if (self->layer)
    gtk_widget_queue_allocate (self->layer);
}

/* Returns whether the toggle or the window has moved. */
static gboolean
update_surroundings (GoopMenu *self)
{
  GoopCapsule hub = goop_widget_get_capsule (self->toggle, self);
  GoopBounds window = self->window;
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (self->layer, GTK_WIDGET (self), &bounds))
    window = (GoopBounds){ bounds.origin.x, bounds.origin.y, bounds.origin.x + bounds.size.width,
                           bounds.origin.y + bounds.size.height };

  if (hub.x == self->hub.x && hub.y == self->hub.y && hub.radius == self->hub.radius &&
      hub.half_length == self->hub.half_length && window.left == self->window.left &&
      window.top == self->window.top && window.right == self->window.right &&
      window.bottom == self->window.bottom)
    return FALSE;

  self->hub = hub;
  self->window = window;
  return TRUE;
}

static double
get_free_spacing (GoopFilter *filter)
{
  double sigmas = FREE_SIGMAS;
  double level;

  if (goop_filter_settings_get_contour (goop_filter_get_settings (filter), &level) && level > 0.5)
    sigmas += FREE_SIGMAS_PER_DEPTH * goop_edge_depth (level);

  return CLAMP (sigmas * goop_filter_get_sigma (filter), 8, 48);
}

static GoopLayout
get_top_layout (GoopMenu *self)
{
  return (GoopLayout){
    .layout = self->layout,
    .direction = self->direction,
    .heading = -1,
    .arc_start = self->arc_start == -1 ? -1 : fmod (self->arc_start + 360, 360),
    .arc_sweep = self->arc_sweep,
    .radius = self->radius,
    .spacing = self->spacing < 0 ? get_free_spacing (goop_menu_get_filter (self)) : self->spacing,
    .right_to_left = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL,
    .room = { self->window.left + WINDOW_MARGIN, self->window.top + WINDOW_MARGIN,
              self->window.right - WINDOW_MARGIN, self->window.bottom - WINDOW_MARGIN },
    .hub = self->hub,
  };
}

/* A submenu goes on in the direction in which its item left. */
static void
descend (GoopLayout *layout, const GoopSlot *slot, GArray *obstacles)
{
  double heading = atan2 (slot->anchor_x - layout->hub.x, layout->hub.y - slot->anchor_y) * 180 / G_PI;

  if (layout->layout == GOOP_MENU_LAYOUT_LINE)
    heading = 45 * round (heading / 45);
  else
    layout->layout = GOOP_MENU_LAYOUT_ARC;

  g_array_append_val (obstacles, layout->hub);
  layout->obstacles = (GoopCapsule *) (gpointer) obstacles->data;
  layout->n_obstacles = obstacles->len;
  layout->hub = slot->capsule;
  layout->heading = fmod (heading + 360, 360);
  layout->arc_start = layout->arc_sweep = -1;
  layout->radius = 0;
}

void
goop_menu_arrange (GoopMenu *self)
{
  g_autoptr (GArray) obstacles = NULL;
  GoopLayout layout;

  if (!self->layer)
    return;

  self->needs_arranging |= update_surroundings (self);
  if (!self->needs_arranging || self->hub.radius == 0)
    return;

  obstacles = g_array_new (FALSE, FALSE, sizeof (GoopCapsule));
  layout = get_top_layout (self);
  for (GoopMenuLevel *level = self->top; level; level = level->sublevel)
    {
      goop_menu_level_arrange (level, self->open ? &layout : NULL);
      if (level->sublevel)
        descend (&layout, &level->sublevel->owner->bud->slot, obstacles);
    }

  /* Measuring a level marks the menu, so it comes before the mark is cleared. */
  for (guint i = 0; i < self->levels->len; i++)
    {
      gtk_widget_get_preferred_size (self->levels->pdata[i], NULL, &(GtkRequisition){ 0 });
      goop_menu_level_allocate_items (self->levels->pdata[i]);
    }
  self->needs_arranging = FALSE;

  if (GOOP_IS_MENU_ITEM (self->focused) && !goop_menu_item_is_out (GOOP_MENU_ITEM (self->focused)))
    goop_menu_move_focus_from (self, GOOP_MENU_ITEM (self->focused));

  goop_menu_wake (self);
}

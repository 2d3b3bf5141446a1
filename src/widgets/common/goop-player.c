/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-player.h"

#include "goop-property.h"

/* Long enough for any spring to come to rest. */
static constexpr double FINISHING_SECONDS = 3600;

/* It is small, since a widget that moves draws it again in every frame. */
static constexpr float SCROLL_MARGIN = 64;

struct _GoopPlayer
{
  GtkWidget *widget;
  const GoopPlayerFuncs *funcs;
  gpointer data;
  GoopTicker *ticker;
  bool paused;
};

static bool
on_tick (gpointer data, double seconds)
{
  GoopPlayer *self = data;
  const GoopPlayerFuncs *funcs = self->funcs;
  bool reduced = goop_widget_has_reduced_motion (self->widget);
  bool plays = funcs->advance && !self->paused && !reduced;
  bool moving = false;

  gtk_widget_queue_draw (self->widget);

  if (funcs->respond)
    moving |= funcs->respond (self->data, reduced ? FINISHING_SECONDS : seconds);
  if (plays)
    moving |= funcs->advance (self->data, seconds);

  return moving;
}

static void
on_changed (gpointer data)
{
  GoopPlayer *self = data;

  /* Redraw even when out of sight, because that makes GTK drop the textures of the last snapshot. */
  goop_player_wake (self);

  if (!goop_ticker_is_seen (self->ticker) && self->funcs->release)
    self->funcs->release (self->data);
}

GoopPlayer *
goop_player_new (GtkWidget *widget, const GoopPlayerFuncs *funcs, gpointer data)
{
  GoopPlayer *self = g_new0 (GoopPlayer, 1);

  self->widget = widget;
  self->funcs = funcs;
  self->data = data;
  self->ticker = goop_ticker_new (widget, on_tick, on_changed, self);
  goop_player_wake (self);
  return self;
}

void
goop_player_free (GoopPlayer *self)
{
  goop_ticker_free (self->ticker);
  g_free (self);
}

GParamSpec *
goop_player_create_paused_property (void)
{
  return g_param_spec_boolean ("paused", NULL, NULL, FALSE, GOOP_PARAM_FLAGS);
}

bool
goop_player_get_paused (GoopPlayer *self)
{
  return self->paused;
}

void
goop_player_set_paused (GoopPlayer *self, bool paused)
{
  if (self->paused == paused)
    return;

  self->paused = paused;
  goop_player_wake (self);
  g_object_notify (G_OBJECT (self->widget), "paused");
}

bool
goop_player_is_still (GoopPlayer *self)
{
  return self->paused || goop_widget_has_reduced_motion (self->widget);
}

bool
goop_player_is_seen (GoopPlayer *self)
{
  return goop_ticker_is_seen (self->ticker);
}

void
goop_player_wake (GoopPlayer *self)
{
  gtk_widget_queue_draw (self->widget);

  if (self->funcs->respond || (self->funcs->advance && !goop_player_is_still (self)))
    goop_ticker_start (self->ticker);
}

bool
goop_player_should_draw (GoopPlayer *self)
{
  graphene_rect_t area;

  return goop_widget_compute_visible_area (self->widget, &area);
}

bool
goop_player_choose_area (GoopPlayer *self, graphene_rect_t *area)
{
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (self->widget), gtk_widget_get_height (self->widget));

  return goop_ticker_choose_area_within (self->ticker, &bounds, SCROLL_MARGIN, area) &&
         graphene_rect_intersection (area, &bounds, area);
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Behaviour that all self-animating widgets share. Such a widget can be paused, holds still under reduced motion,
 * and redraws after each step. Out of sight it stops and frees its buffers. */

#pragma once

#include "goop-ticker.h"

typedef struct _GoopPlayer GoopPlayer;

/* Each may be NULL. */
typedef struct
{
  /* The widget's own motion, which a pause and reduced motion both stop. False once it has settled. */
  GoopTickFunc advance;

  /* Brief motion in response to input, which continues while the widget is paused. Returns false once it is over.
   * Under reduced motion it is given a step long enough to end it. */
  GoopTickFunc respond;

  /* Called when the widget has gone out of sight. It should free whatever can be made again. */
  void (*release) (gpointer data);
} GoopPlayerFuncs;

/* Holds no reference to the widget, and keeps `funcs`; free it in finalize. It starts awake. */
GoopPlayer *goop_player_new (GtkWidget *widget, const GoopPlayerFuncs *funcs, gpointer data);

void goop_player_free (GoopPlayer *self);

/* The `paused` property, for the widget's class to install. */
GParamSpec *goop_player_create_paused_property (void);

bool goop_player_get_paused (GoopPlayer *self);

/* Notifies the widget's `paused` if it changes. */
void goop_player_set_paused (GoopPlayer *self, bool paused);

/* Whether it is paused or under reduced motion. */
bool goop_player_is_still (GoopPlayer *self);

bool goop_player_is_seen (GoopPlayer *self);

/* Something has changed: redraws, and resumes motion that had settled. */
void goop_player_wake (GoopPlayer *self);

/* Call this at the start of snapshot, and draw no goo if it returns false. GTK also takes snapshots of a widget that
 * is scrolled out of sight, and would keep their textures. */
bool goop_player_should_draw (GoopPlayer *self);

/* The same for a widget whose cost grows with its area. It need draw only `area`, which is the part of it that is in
 * view and a little more. */
bool goop_player_choose_area (GoopPlayer *self, graphene_rect_t *area);

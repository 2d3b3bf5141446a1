/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The clock of an animated widget. It has a tick callback only while it is running and the widget is seen:
 * mapped, not scrolled out, not fully transparent, and in a window that is not minimised or suspended. */

#pragma once

#include "goop-compat.h"

typedef struct _GoopTicker GoopTicker;

/* Advances by `seconds`, which is clamped after a pause. Returns false to come to rest. */
typedef bool (*GoopTickFunc) (gpointer data, double seconds);

/* Tells that goop_ticker_is_seen() or goop_widget_has_reduced_motion() has changed. */
typedef void (*GoopTickerChangedFunc) (gpointer data);

/* Holds no reference to the widget, so free it in finalize at the latest. `changed` may be NULL; such a ticker watches
 * nothing while it is stopped. The callbacks may stop or free the ticker. */
GoopTicker *
goop_ticker_new (GtkWidget *widget, GoopTickFunc tick, GoopTickerChangedFunc changed, gpointer data);

void goop_ticker_free (GoopTicker *self);

/* Runs until `tick` returns false or the ticker is stopped, sleeping whenever the widget is unseen. Reduced motion
 * does not stop it, because each widget decides what should hold still. */
void goop_ticker_start (GoopTicker *self);

void goop_ticker_stop (GoopTicker *self);

bool goop_ticker_is_seen (GoopTicker *self);

/* For a widget that draws beyond its own bounds, or that may be far larger than its window; it needs a `changed`.
 * Call it in snapshot with the bounds of the drawing, which from then on decide whether the widget is seen. It sets
 * `area` to the part that is worth drawing, and redraws the widget if the view scrolls beyond that. Returns false if
 * nothing is in view. */
bool goop_ticker_choose_area (GoopTicker *self, const graphene_rect_t *bounds, graphene_rect_t *area);

/* The same, with an area that reaches `margin` past what is in view. */
bool goop_ticker_choose_area_within (GoopTicker *self,
                                     const graphene_rect_t *bounds,
                                     float margin,
                                     graphene_rect_t *area);

/* The part of the widget that clipping ancestors leave, in its coordinates. false if there is none. */
bool goop_widget_compute_visible_area (GtkWidget *widget, graphene_rect_t *area);

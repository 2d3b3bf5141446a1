/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-dial-layout.h"

#include "goop-widget-utils.h"

/* Between the items and the edge of the window or the pane. */
static constexpr double MARGIN = 6;

/* An ancestor that is smaller than this either way is a row or a bar, and no pane. */
static constexpr double LEAST_PANE_SIZE = 160;

/* A ring round a floating hub leaves room for a title in the middle. */
static constexpr double LEAST_FLOATING_RADIUS = 92;

static constexpr double BOUNDLESS = 1e5;

static GoopMenuLayout
choose_shape (const GoopMenuPlace *place)
{
  const GoopMenuSettings *settings = place->settings;

  if (settings->layout < GOOP_MENU_LAYOUT_PANEL)
    return settings->layout;
  if (settings->show_labels)
    return GOOP_MENU_LAYOUT_LINE;

  return place->floats ? GOOP_MENU_LAYOUT_RING : GOOP_MENU_LAYOUT_ARC;
}

/* How far a span has to move to lie between two limits, or to be centred on them. */
static double
get_shift (double start, double end, double low, double high)
{
  return ceil (goop_clamp_or_center (0, low - start, high - end) - 0.5);
}

GoopLayout
goop_dial_layout_plan (const GoopMenuPlace *place, GoopMenuLevel *top, const GoopBounds *window)
{
  const GoopMenuSettings *settings = place->settings;
  GoopLayout layout = {
    .layout = choose_shape (place),
    .direction = settings->direction,
    .heading = -1,
    .arc_start = settings->arc_start == -1 ? -1 : fmod (settings->arc_start + 360, 360),
    .arc_sweep = settings->arc_sweep,
    .radius = settings->radius,
    .spacing = settings->spacing < 0 ? CLAMP (goop_filter_get_parting_gap (settings->filter), 8, 48)
                                     : settings->spacing,
    .right_to_left = goop_widget_is_right_to_left (place->anchor),
    .room = goop_bounds_inset (*window, MARGIN),
    .hub = goop_menu_place_get_hub (place).shape,
  };

  if (!place->floats || layout.layout != GOOP_MENU_LAYOUT_RING)
    return layout;

  /* Users remember each item's direction, so the ring is neither mirrored nor bent to fit. The hub moves instead. */
  layout.right_to_left = false;
  layout.radius = MAX (layout.radius, LEAST_FLOATING_RADIUS);

  GoopLayout anywhere = layout;
  GoopBounds extent;

  anywhere.room = goop_bounds_inset (layout.room, -BOUNDLESS);
  goop_menu_level_try (top, &anywhere, &extent);

  /* The layout keeps a whole circle clear of the walls, wherever on it the items are. */
  double reach = 1 + MAX (MAX (layout.hub.x - extent.left, extent.right - layout.hub.x),
                          MAX (layout.hub.y - extent.top, extent.bottom - layout.hub.y));

  layout.hub.x += get_shift (layout.hub.x - reach, layout.hub.x + reach, layout.room.left, layout.room.right);
  layout.hub.y += get_shift (layout.hub.y - reach, layout.hub.y + reach, layout.room.top, layout.room.bottom);
  return layout;
}

GArray *
goop_dial_layout_list_panes (const GoopMenuPlace *place, const GoopBounds *window)
{
  GArray *panes = g_array_new (FALSE, FALSE, sizeof (GoopBounds));
  GoopBounds outer = *window;
  g_autoptr (GPtrArray) ancestors = g_ptr_array_new ();

  /* An author who names a direction means it, whichever pane it leads into. */
  if (place->floats || place->settings->direction != GOOP_MENU_DIRECTION_AUTO ||
      place->settings->arc_start != -1)
    return panes;

  for (GtkWidget *parent = gtk_widget_get_parent (place->anchor); !GTK_IS_NATIVE (parent);
       parent = gtk_widget_get_parent (parent))
    g_ptr_array_add (ancestors, parent);

  for (guint i = ancestors->len; i-- > 0;)
    {
      GoopBounds pane =
          goop_bounds_intersect (outer, goop_widget_get_bounds (ancestors->pdata[i], place->anchor));
      GoopBounds room = goop_bounds_inset (pane, MARGIN);

      if (MIN (pane.right - pane.left, pane.bottom - pane.top) < LEAST_PANE_SIZE)
        break;

      if (!goop_bounds_equal (&pane, &outer))
        g_array_prepend_val (panes, room);
      outer = pane;
    }

  return panes;
}

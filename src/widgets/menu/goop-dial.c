/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The dial ties its parts together. Whatever moves the focus or emits a signal runs the application's handlers, which
 * may close or finish the dial. So each entry point holds it and its anchor, the parts outlive the finish, and the
 * phase is looked at again after each such step. */

#include "goop-dial.h"

#include "goop-caption.h"
#include "goop-color-node.h"
#include "goop-dial-layout.h"
#include "goop-dial-pointer.h"
#include "goop-dismissal.h"
#include "goop-hit-test.h"
#include "goop-hub-motion.h"
#include "goop-ink.h"
#include "goop-overlay.h"
#include "goop-submenu-panel.h"
#include "goop-ticker.h"
#include "goop-widget-utils.h"

/* A floating hub stays until the items have come this close to it. */
static constexpr double HOME_GROWTH = 0.3;

/* How far the hub reaches towards the item that is aimed at, as a share of the way there. */
static constexpr double LEAN = 0.85;

typedef enum
{
  PHASE_NEW,      /* it has not been opened */
  PHASE_UNPLACED, /* it is open, and waits for its hub to be laid out */
  PHASE_OPEN,
  PHASE_CLOSING,
  PHASE_FINISHED,
} Phase;

enum
{
  SIGNAL_CHOSEN,
  SIGNAL_CHANGED,
  SIGNAL_CRAMPED,
  N_SIGNALS,
};

struct _GoopDial
{
  GoopPopup parent_instance;

  GoopMenuPlace place;
  Phase phase;

  /* These last until it is finalized. */
  GoopLevelStack *stack;
  GoopDialFocus *focus;
  GoopDialPointer *pointer;

  /* These last until it is finished, or less. */
  GoopOverlay *overlay;
  GoopTicker *ticker;
  GoopBlobPainter *painter;
  GoopColorNode *scrim;
  GoopDismissal *dismissal;
  GoopSubmenuPanel *submenu_panel;
  GtkWidget *caption;

  GoopCapsule given_hub, hub; /* the second has been moved to make room, if it floats */
  GoopHubMotion hub_motion;
  GoopBounds window;

  bool needs_arranging;
  bool is_arranging;
  bool skips_motion;  /* its window has shown nothing yet */
  bool focus_is_lost; /* during a press, which has to end first */
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (GoopDial, goop_dial, goop_popup_get_type ())

#define HOLD(self)                                                                                           \
  g_autoptr (GtkWidget) held_anchor =                                                                        \
      (self)->phase != PHASE_FINISHED ? g_object_ref ((self)->place.anchor) : NULL;                          \
  g_autoptr (GoopDial) held_dial = g_object_ref (self)

static bool
is_open (GoopDial *self)
{
  return self->phase == PHASE_UNPLACED || self->phase == PHASE_OPEN;
}

/* Whether to skip the motion. A dial that opens out of sight keeps it, because its hub may be about to be laid out or
 * scrolled into view. */
static bool
is_instant (GoopDial *self)
{
  return self->skips_motion || goop_widget_has_reduced_motion (self->place.anchor) ||
         (!is_open (self) && !goop_ticker_is_seen (self->ticker));
}

static GtkWidget *
get_hub_button (GoopDial *self)
{
  return goop_menu_place_get_hub (&self->place).button;
}

static GoopCapsule
get_hub_outline (GoopDial *self)
{
  return self->place.floats ? goop_hub_motion_get_outline (&self->hub_motion, &self->hub) : self->hub;
}

static void
dismiss (GoopDial *self)
{
  goop_popup_emit_dismissed (self, false);
}

static void
dismiss_if_autohide (gpointer data)
{
  GoopDial *self = data;

  if (self->place.settings->autohide)
    dismiss (self);
}

static void
goop_dial_finish (GoopPopup *popup)
{
  GoopDial *self = GOOP_DIAL (popup);
  HOLD (self);

  if (self->phase == PHASE_FINISHED)
    return;

  self->phase = PHASE_FINISHED;
  self->hub_motion = (GoopHubMotion){};
  goop_dial_pointer_detach (self->pointer);
  g_clear_pointer (&self->submenu_panel, goop_submenu_panel_free);
  g_clear_pointer (&self->ticker, goop_ticker_free);
  g_clear_pointer (&self->painter, goop_blob_painter_free);
  g_clear_pointer (&self->caption, gtk_widget_unparent);
  goop_clear_child (self->scrim);
  if (!self->is_arranging)
    goop_level_stack_clear (self->stack);

  gtk_widget_remove_css_class (self->place.anchor, "gooey");
  g_clear_pointer (&self->overlay, goop_overlay_destroy);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  goop_popup_emit_finished (self);
}

/* Moves everything by `seconds`, or to its end if that is INFINITY. Returns whether anything still moves. */
static bool
advance (gpointer data, double seconds)
{
  GoopDial *self = data;
  HOLD (self);
  GoopCapsule hub = get_hub_outline (self);

  goop_level_stack_set_surroundings (self->stack, &hub, &self->window);

  bool moving = goop_level_stack_advance (self->stack, seconds);
  double growth = goop_level_stack_get_growth (self->stack);

  self->hub_motion.presence.target = is_open (self) || (self->place.floats && growth > HOME_GROWTH);
  moving |= goop_hub_motion_advance (&self->hub_motion, &self->place.settings->spring, seconds);
  gtk_widget_queue_draw (self->place.anchor);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);

  /* The overlay stays for the release of a press that it took, which a list row would otherwise act on. */
  if (self->phase == PHASE_CLOSING && !moving && !goop_dial_pointer_holds_overlay (self->pointer))
    goop_dial_finish (GOOP_POPUP (self));

  return moving;
}

/* Starts the motion, or ends it if there is to be none. */
static void
wake (GoopDial *self)
{
  if (self->phase != PHASE_OPEN && self->phase != PHASE_CLOSING)
    return;

  if (is_instant (self))
    advance (self, INFINITY);
  else
    goop_ticker_start (self->ticker);
}

static void
allocate_parts (GoopDial *self)
{
  const GoopBounds *window = &self->window;
  GoopCapsule outline;

  goop_level_stack_allocate (self->stack);
  goop_widget_allocate_box (self->scrim, (int) floor (window->left), (int) floor (window->top),
                            (int) ceil (window->right - window->left),
                            (int) ceil (window->bottom - window->top));

  if (self->place.floats)
    goop_hub_motion_place_button (&self->hub_motion, get_hub_button (self), &self->hub);
  if (self->caption &&
      goop_level_stack_get_outline (self->stack, goop_dial_pointer_get_questioned (self->pointer), &outline))
    goop_caption_allocate (self->caption, &outline, window);
}

/* Lets go of whatever is no longer available. */
static void
repair (GoopDial *self)
{
  goop_level_stack_check_owners (self->stack);
  goop_dial_pointer_repair (self->pointer);
  if (self->submenu_panel &&
      !goop_level_stack_is_available (self->stack, goop_submenu_panel_get_owner (self->submenu_panel)))
    g_clear_pointer (&self->submenu_panel, goop_submenu_panel_free);

  goop_dial_focus_repair (self->focus);
}

static void
lay_out_levels (GoopDial *self)
{
  GtkWidget *focused = goop_dial_focus_get_button (self->focus);
  GoopLayout layout =
      goop_dial_layout_plan (&self->place, goop_level_stack_get_level (self->stack, 0), &self->window);
  g_autoptr (GArray) panes = goop_dial_layout_list_panes (&self->place, &self->window);

  self->hub = layout.hub;

  GoopCapsule hub = get_hub_outline (self);

  goop_level_stack_set_surroundings (self->stack, &hub, &self->window);
  goop_level_stack_arrange (self->stack, layout, panes,
                            GOOP_IS_MENU_ITEM (focused) ? GOOP_MENU_ITEM (focused) : NULL);
}

/* Returns whether the levels were laid out. */
static bool
update_levels (GoopDial *self)
{
  self->is_arranging = true;
  goop_level_stack_update (self->stack);
  self->is_arranging = false;

  if (self->phase == PHASE_FINISHED)
    goop_level_stack_clear (self->stack);
  if (!is_open (self))
    return false;

  lay_out_levels (self);
  return true;
}

/* Lays the items out now if that is due, or if the hub or the window has moved. */
static void
arrange (gpointer data)
{
  GoopDial *self = data;

  if (self->phase == PHASE_FINISHED || self->is_arranging)
    return;

  HOLD (self);
  GoopCapsule hub = goop_menu_place_get_hub (&self->place).shape;
  GoopBounds window = goop_overlay_get_bounds (self->overlay);

  self->needs_arranging |=
      !goop_capsule_equal (&hub, &self->given_hub) || !goop_bounds_equal (&window, &self->window);
  self->given_hub = hub;
  self->window = window;
  if (!self->place.floats)
    self->hub = hub;

  if (!self->needs_arranging || hub.radius == 0 || !is_open (self) || !update_levels (self))
    return;

  if (self->phase == PHASE_UNPLACED)
    {
      self->phase = PHASE_OPEN;
      if (goop_menu_level_is_cramped (goop_level_stack_get_level (self->stack, 0),
                                      self->place.settings->layout != GOOP_MENU_LAYOUT_AUTO))
        g_signal_emit (self, signals[SIGNAL_CRAMPED], 0);
      if (self->phase == PHASE_FINISHED)
        return;
    }

  /* The order matters. Measuring new widgets sets `needs_arranging`, so they are allocated before it is cleared. The
   * focus moves after that, because its handlers may edit the model. Items are removed last, once it has left them. */
  allocate_parts (self);
  self->needs_arranging = false;
  repair (self);

  if (self->phase != PHASE_FINISHED)
    goop_level_stack_prune (self->stack);
  wake (self);
}

static void
queue_arrange (gpointer data)
{
  goop_dial_queue_arrange (data);
}

static void
draw (gpointer data, GtkSnapshot *snapshot)
{
  GoopDial *self = data;
  GoopHub hub = goop_menu_place_get_hub (&self->place);
  GoopGooStyle style = goop_menu_place_get_style (&self->place);
  GoopCapsule outline = get_hub_outline (self);
  GdkRGBA color = goop_rgba_flatten (&hub.color, &style.ground);
  graphene_rect_t window = goop_bounds_to_rect (&self->window);
  double presence = self->hub_motion.presence.value;

  self->skips_motion &= self->phase == PHASE_UNPLACED;
  if (goop_menu_settings_are_modal (self->place.settings))
    goop_widget_snapshot_faded (self->scrim, snapshot, presence);

  goop_blob_painter_begin (self->painter, self->place.settings->filter, &style);
  goop_level_stack_add_blobs (self->stack, self->painter, &style.ground);
  goop_hub_motion_add_lean (&self->hub_motion, self->painter, &outline, &color);
  outline.radius *= 1 + hub.swell;
  if (outline.radius > 0)
    goop_blob_painter_add_capsule (self->painter, &outline, &color);
  goop_blob_painter_append (self->painter, snapshot, &window);

  goop_level_stack_snapshot_items (self->stack, snapshot);
  goop_widget_snapshot_faded (hub.button, snapshot,
                              self->place.floats ? goop_smoothstep (0.3, 0.9, presence) : 1);
  if (self->caption)
    gtk_widget_snapshot_child (self->place.anchor, self->caption, snapshot);
}

static bool
takes_pointer (gpointer data, double x, double y)
{
  GoopDial *self = data;

  return is_open (self) && (goop_menu_settings_are_modal (self->place.settings) ||
                            goop_dial_pointer_pick (self->pointer, x, y));
}

static void
on_layout (gpointer data)
{
  GoopDial *self = data;
  HOLD (self);

  arrange (self);
  if (self->phase == PHASE_FINISHED)
    return;

  /* Allocating the parts may show that an item has changed its size. */
  allocate_parts (self);
  goop_overlay_update_covered (self->overlay, &self->given_hub);
  goop_hit_test_stand_in_for (
      GTK_WIDGET (self->overlay),
      is_open (self) && !goop_overlay_is_covered (self->overlay) ? get_hub_button (self) : NULL);
  arrange (self);
  if (self->place.floats)
    wake (self);
}

static void
on_ticker_changed (gpointer data)
{
  GoopDial *self = data;
  HOLD (self);

  if (goop_ticker_is_seen (self->ticker) || self->phase != PHASE_OPEN)
    wake (self);
  else
    goop_popup_emit_dismissed (self, true);
}

static void
on_dismissal (gpointer data, GoopDismissReason reason)
{
  GoopDial *self = data;
  HOLD (self);

  if (reason == GOOP_DISMISS_FOCUS_LEFT && goop_dial_pointer_is_pressed (self->pointer))
    self->focus_is_lost = true;
  else if (reason == GOOP_DISMISS_GONE || self->place.settings->autohide)
    goop_popup_emit_dismissed (self, reason == GOOP_DISMISS_GONE || reason == GOOP_DISMISS_SCROLLED);
}

static bool
on_swelled (gpointer data)
{
  GoopDial *self = data;

  if (self->phase == PHASE_FINISHED)
    return false;

  /* This runs whenever an item's state changes, even during a layout, so it must not advance or finish the dial. */
  gtk_widget_queue_draw (self->place.anchor);
  if (is_instant (self))
    return false;

  goop_ticker_start (self->ticker);
  return true;
}

static void
on_item_changed (gpointer data)
{
  GoopDial *self = data;
  HOLD (self);

  if (self->phase != PHASE_FINISHED)
    repair (self);
}

static void
on_submenu_entry_chosen (gpointer data, GoopMenuItem *item)
{
  HOLD ((GoopDial *) data);

  g_signal_emit (data, signals[SIGNAL_CHOSEN], 0, item);
}

static void
on_submenu_panel_closed (gpointer data)
{
  GoopDial *self = data;
  HOLD (self);

  goop_dial_focus_grab (self->focus, goop_submenu_panel_get_owner (self->submenu_panel));
}

static void
toggle_submenu (GoopDial *self, GoopMenuItem *item, guint depth)
{
  static const GoopSubmenuPanelFuncs funcs = { on_submenu_entry_chosen, on_submenu_panel_closed };
  bool is_expanded = depth + 1 < goop_level_stack_get_depth (self->stack);

  g_clear_pointer (&self->submenu_panel, goop_submenu_panel_free);
  goop_level_stack_collapse (self->stack, depth);
  goop_dial_focus_grab (self->focus, item);
  if (!goop_level_stack_is_available (self->stack, item) || !goop_menu_item_get_submenu (item))
    return;

  if (!is_expanded && goop_submenu_wants_panel (self->place.settings, goop_menu_item_get_submenu (item)))
    {
      GoopMenuLevel *level = goop_level_stack_get_level (self->stack, depth);
      guint position = 0;

      goop_level_stack_locate (self->stack, item, &position);
      self->submenu_panel = goop_submenu_panel_new (&self->place, item,
                                                    &goop_menu_level_get_page_slot (level, position)->capsule,
                                                    goop_menu_level_get_entry (level, item), &funcs, self);
      goop_submenu_panel_open (self->submenu_panel);
    }
  else if (!is_expanded)
    goop_level_stack_expand (self->stack, item);

  arrange (self);
}

static bool
on_item_clicked (gpointer data, GoopMenuItem *item)
{
  GoopDial *self = data;
  HOLD (self);

  arrange (self);
  if (self->dismissal && goop_dismissal_row_has_changed (self->dismissal))
    goop_popup_emit_dismissed (self, true);
  if (self->phase == PHASE_FINISHED || !gtk_widget_is_sensitive (GTK_WIDGET (item)))
    return false;

  /* A screen reader's request, or a held key, may come through while the item is melting away. The application may
   * click an item of its own at any other time. */
  int depth = goop_level_stack_locate (self->stack, item, &(guint){ 0 });

  if (depth < 0 &&
      (gtk_widget_get_child_visible (GTK_WIDGET (item)) || !gtk_widget_get_parent (GTK_WIDGET (item))))
    return false;

  if (depth >= 0 && goop_menu_level_is_pager (goop_level_stack_get_level (self->stack, depth), item))
    goop_dial_focus_turn_page (self->focus, true);
  else if (!goop_menu_item_get_submenu (item))
    g_signal_emit (self, signals[SIGNAL_CHOSEN], 0, item);
  else if (depth >= 0)
    toggle_submenu (self, item, depth);

  return true;
}

static GtkWidget *
find_focus (gpointer data, GoopMenuItem *item)
{
  GoopDial *self = data;
  HOLD (self);

  if (!goop_level_stack_is_available (self->stack, item))
    arrange (self);
  if (self->phase == PHASE_FINISHED)
    return NULL;

  return goop_level_stack_is_available (self->stack, item) ? GTK_WIDGET (item) : get_hub_button (self);
}

static void
go_up (gpointer data)
{
  GoopDial *self = data;
  guint depth = goop_level_stack_get_depth (self->stack) - 1;

  if (depth == 0)
    dismiss (self);
  else
    toggle_submenu (self, goop_level_stack_get_owner (self->stack, depth), depth - 1);
}

static void
on_focus_moved (gpointer data)
{
  g_signal_emit (data, signals[SIGNAL_CHANGED], 0);
}

static void
on_pointer_changed (gpointer data)
{
  GoopDial *self = data;
  GoopMenuItem *questioned = goop_dial_pointer_get_questioned (self->pointer);
  GtkWidget *hovered = goop_dial_pointer_get_hovered (self->pointer);
  GoopSlot slot = { .anchor_x = self->hub.x, .anchor_y = self->hub.y };
  guint position;

  if (self->phase == PHASE_FINISHED)
    return;

  g_clear_pointer (&self->caption, gtk_widget_unparent);
  if (questioned)
    self->caption = goop_caption_new (self->place.anchor, goop_menu_item_get_name (questioned));

  if (goop_dial_pointer_is_aiming (self->pointer) &&
      goop_level_stack_locate (self->stack, hovered, &position) == 0)
    slot = *goop_menu_level_get_page_slot (goop_level_stack_get_level (self->stack, 0), position);

  self->hub_motion.lean_x.target = LEAN * (slot.anchor_x - self->hub.x);
  self->hub_motion.lean_y.target = LEAN * (slot.anchor_y - self->hub.y);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  if (self->place.floats || self->caption)
    gtk_widget_queue_allocate (GTK_WIDGET (self->overlay));
}

static void
on_pointer_closed (gpointer data)
{
  dismiss (data);
}

static void
on_pointer_released (gpointer data)
{
  GoopDial *self = data;
  bool has_lost_focus = self->focus_is_lost && !goop_dial_focus_get_button (self->focus);

  self->focus_is_lost = false;
  if (is_open (self) && has_lost_focus)
    dismiss_if_autohide (self);
  else if (self->phase == PHASE_CLOSING)
    wake (self);
}

static void
goop_dial_open (GoopPopup *popup)
{
  GoopDial *self = GOOP_DIAL (popup);
  HOLD (self);
  GtkWidget *button = get_hub_button (self);

  self->phase = PHASE_UNPLACED;
  self->dismissal =
      goop_dismissal_new (self->place.anchor, GTK_WIDGET (self->overlay), button, on_dismissal, self);
  goop_dial_focus_start (self->focus);
  goop_dial_pointer_set_open (self->pointer, true);
  goop_dial_queue_arrange (self);

  /* Moving the focus restyles everything in the menu, so the items are made after it. */
  if (is_open (self) && self->place.settings->autohide)
    goop_dial_focus_grab (self->focus, button);
  arrange (self);
}

static void
goop_dial_close (GoopPopup *popup)
{
  GoopDial *self = GOOP_DIAL (popup);
  HOLD (self);

  if (!is_open (self))
    return;

  self->phase = PHASE_CLOSING;
  g_clear_pointer (&self->dismissal, goop_dismissal_free);
  g_clear_pointer (&self->submenu_panel, goop_submenu_panel_free);
  goop_dial_focus_stop (self->focus);
  goop_level_stack_send_home (self->stack);
  goop_dial_pointer_set_open (self->pointer, false);
  goop_hit_test_stand_in_for (GTK_WIDGET (self->overlay), NULL);
  wake (self);
}

static bool
goop_dial_snapshot (GoopPopup *popup, GtkSnapshot *snapshot)
{
  GoopDial *self = GOOP_DIAL (popup);

  if (goop_overlay_is_covered (self->overlay))
    draw (self, snapshot);

  return true;
}

static bool
goop_dial_focus (GoopPopup *popup, GtkDirectionType direction)
{
  GoopDial *self = GOOP_DIAL (popup);
  HOLD (self);

  if (self->submenu_panel && goop_submenu_panel_move_focus (self->submenu_panel, direction))
    return true;

  arrange (self);
  return is_open (self) && goop_dial_focus_move (self->focus, direction);
}

static void
goop_dial_finalize (GObject *object)
{
  GoopDial *self = GOOP_DIAL (object);

  goop_dial_pointer_free (self->pointer);
  goop_dial_focus_free (self->focus);
  goop_level_stack_free (self->stack);
  G_OBJECT_CLASS (goop_dial_parent_class)->finalize (object);
}

static void
goop_dial_class_init (GoopDialClass *klass)
{
  GoopPopupClass *popup_class = GOOP_POPUP_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = goop_dial_finalize;
  popup_class->open = goop_dial_open;
  popup_class->close = goop_dial_close;
  popup_class->finish = goop_dial_finish;
  popup_class->snapshot = goop_dial_snapshot;
  popup_class->focus = goop_dial_focus;

  signals[SIGNAL_CHOSEN] = g_signal_new ("chosen", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                         1, GOOP_TYPE_MENU_ITEM);
  signals[SIGNAL_CHANGED] =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_CRAMPED] =
      g_signal_new ("cramped", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
goop_dial_init (GoopDial *self)
{
}

GoopDial *
goop_dial_new (const GoopMenuPlace *place, GoopItemGroup *own_items, GMenuModel *model)
{
  static const GoopOverlayFuncs overlay_funcs = { on_layout, draw, takes_pointer };
  static const GoopLevelFuncs level_funcs = { queue_arrange, on_swelled, on_item_changed, on_item_clicked,
                                              find_focus };
  static const GoopDialFocusFuncs focus_funcs = { arrange, go_up, on_focus_moved };
  static const GoopDialPointerFuncs pointer_funcs = { arrange, on_pointer_changed, on_pointer_closed,
                                                      dismiss_if_autohide, on_pointer_released };
  GoopDial *self = g_object_new (goop_dial_get_type (), NULL);
  GtkWidget *anchor = place->anchor;

  gtk_widget_add_css_class (anchor, "gooey");
  self->place = *place;
  self->skips_motion = goop_widget_awaits_first_frame (anchor);
  self->overlay = goop_overlay_new (anchor, &overlay_funcs, self);
  self->ticker = goop_ticker_new (anchor, advance, on_ticker_changed, self);
  self->painter = goop_blob_painter_new (anchor);
  self->scrim = goop_color_node_new (anchor, "scrim");
  self->stack = goop_level_stack_new (&self->place, own_items, model, &level_funcs, self);
  self->focus = goop_dial_focus_new (&self->place, self->stack, &focus_funcs, self);
  self->pointer = goop_dial_pointer_new (&self->place, GTK_WIDGET (self->overlay), self->stack, self->focus,
                                         &pointer_funcs, self);
  return self;
}

void
goop_dial_set_model (GoopDial *self, GMenuModel *model)
{
  goop_menu_level_set_model (goop_level_stack_get_level (self->stack, 0), model);
}

void
goop_dial_queue_arrange (GoopDial *self)
{
  if (self->overlay && !self->needs_arranging)
    gtk_widget_queue_allocate (GTK_WIDGET (self->overlay));
  self->needs_arranging = true;
}

/* When a breakpoint changes, libadwaita draws during the window's layout, which is before the overlay's. The parts that
 * the anchor draws itself must be allocated by then. */
void
goop_dial_allocate (GoopDial *self)
{
  if (goop_overlay_is_covered (self->overlay))
    allocate_parts (self);
}

void
goop_dial_take_press (GoopDial *self, GtkGesture *gesture)
{
  goop_dial_pointer_take_press (self->pointer, gesture);
}

double
goop_dial_get_progress (GoopDial *self)
{
  return self->hub_motion.presence.value;
}

GoopMenuItem *
goop_dial_get_pointed_item (GoopDial *self)
{
  GtkWidget *button = goop_dial_pointer_get_hovered (self->pointer);

  if (!button)
    button = goop_dial_focus_get_button (self->focus);

  return GOOP_IS_MENU_ITEM (button) ? GOOP_MENU_ITEM (button) : NULL;
}

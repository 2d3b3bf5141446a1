/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-dismissal.h"

#include "goop-controllers.h"
#include "goop-item-group.h"
#include "goop-list-row.h"
#include "goop-overlay.h"
#include "goop-ticker.h"
#include "goop-widget-utils.h"

/* A popover hands the keyboard back to its window in less time than this. */
static constexpr guint HANDBACK_MILLISECONDS = 150;

typedef struct
{
  GtkWidget *row;
  GObject *item;
} Binding;

struct _GoopDismissal
{
  GtkWidget *anchor, *overlay, *button;
  GoopDismissFunc func;
  gpointer data;

  GPtrArray *watched;
  GArray *bindings; /* one for each list round the anchor */
  GtkEventController *presses;
  guint inactivity_id;

  /* As they were after the last layout. */
  graphene_point_t position;
  double scrolled;
  bool is_being_revealed;
};

static void
report_gone (GoopDismissal *self)
{
  self->func (self->data, GOOP_DISMISS_GONE);
}

static void
check_rows (GoopDismissal *self)
{
  if (goop_dismissal_row_has_changed (self))
    report_gone (self);
}

/* A popover has a surface of its own, and so would lie above the dialog. */
static void
check_dialog (GoopDismissal *self)
{
  if (goop_widget_is_under_dialog (self->anchor))
    report_gone (self);
}

static void
on_focus_moved (GoopDismissal *self, GParamSpec *pspec, GtkRoot *root)
{
  GtkWidget *part = gtk_root_get_focus (root);

  /* The focus is nowhere for a moment when Tab wraps round, and when its item is disabled. */
  if (!part)
    return;

  while (part && gtk_widget_get_parent (part) != self->anchor)
    part = gtk_widget_get_parent (part);

  if (part != self->button && !GOOP_IS_ITEM_GROUP (part) && !GTK_IS_POPOVER (part))
    self->func (self->data, GOOP_DISMISS_FOCUS_LEFT);
}

static bool
has_popover (GoopDismissal *self, bool must_show)
{
  for (GtkWidget *child = gtk_widget_get_first_child (self->anchor); child;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child) && (!must_show || gtk_widget_get_visible (child)))
      return true;

  return false;
}

static void
check_activity (gpointer data)
{
  GoopDismissal *self = data;

  self->inactivity_id = 0;
  if (!gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (self->anchor))) && !has_popover (self, true))
    self->func (self->data, GOOP_DISMISS_TURNED_AWAY);
}

/* A window is inactive for a moment as a popover takes the keyboard from it, and again as it gives it back. */
static void
on_active_changed (GoopDismissal *self)
{
  g_clear_handle_id (&self->inactivity_id, g_source_remove);
  if (has_popover (self, false))
    self->inactivity_id = g_timeout_add_once (HANDBACK_MILLISECONDS, check_activity, self);
  else
    check_activity (self);
}

/* The press goes on to its target. */
static gboolean
on_event (GoopDismissal *self, GdkEvent *event, GtkEventController *controller)
{
  GtkWidget *native = gtk_event_controller_get_widget (controller);
  GdkEventType type = gdk_event_get_event_type (event);
  double x, y, shadow_x, shadow_y;

  if ((type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN) ||
      !goop_event_controller_is_on_own_surface (controller) || !gdk_event_get_position (event, &x, &y))
    return GDK_EVENT_PROPAGATE;

  gtk_native_get_surface_transform (GTK_NATIVE (native), &shadow_x, &shadow_y);
  if (gtk_widget_pick (native, x - shadow_x, y - shadow_y, GTK_PICK_DEFAULT) != self->overlay)
    self->func (self->data, GOOP_DISMISS_TURNED_AWAY);

  return GDK_EVENT_PROPAGATE;
}

/* The page that it is on stays mapped during the transition. */
static void
on_page_changed (GoopDismissal *self, GParamSpec *pspec, GObject *stack)
{
  GtkWidget *page = NULL;

  g_object_get (stack, pspec->name, &page, NULL);

  bool has_left = !page || !goop_widget_is_within (self->anchor, page);

  g_clear_object (&page);
  if (has_left)
    report_gone (self);
}

static double
get_scrolled_distance (GtkWidget *widget)
{
  double distance = 0;

  for (; !GTK_IS_NATIVE (widget); widget = gtk_widget_get_parent (widget))
    if (GTK_IS_SCROLLABLE (widget))
      {
        GtkAdjustment *across = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (widget));
        GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (widget));

        distance +=
            (across ? gtk_adjustment_get_value (across) : 0) + (down ? gtk_adjustment_get_value (down) : 0);
      }

  return distance;
}

/* Focusing the button makes a viewport scroll it into view, and a list its whole row. */
static bool
is_partly_scrolled_out (GoopDismissal *self)
{
  GtkWidget *target = self->bindings->len > 0 ? g_array_index (self->bindings, Binding, 0).row : self->button;
  graphene_rect_t area;

  return !goop_widget_compute_visible_area (target, &area) ||
         area.size.width < gtk_widget_get_width (target) - 0.5 ||
         area.size.height < gtk_widget_get_height (target) - 0.5;
}

static bool
update_scrolling (GoopDismissal *self)
{
  GoopDismissal before = *self;

  if (!self->overlay ||
      !gtk_widget_compute_point (self->anchor, GTK_WIDGET (gtk_widget_get_native (self->anchor)),
                                 graphene_point_zero (), &self->position))
    return false;

  self->scrolled = get_scrolled_distance (self->anchor);
  self->is_being_revealed = self->is_being_revealed && is_partly_scrolled_out (self);

  /* A resize moves the anchor without scrolling, and a list may change its adjustment without moving a row. */
  return !before.is_being_revealed && self->scrolled != before.scrolled &&
         !graphene_point_near (&self->position, &before.position, 0.5F);
}

static void
on_layout (GoopDismissal *self)
{
  if (goop_dismissal_row_has_changed (self))
    report_gone (self);
  else if (update_scrolling (self))
    self->func (self->data, GOOP_DISMISS_SCROLLED);
}

static void
watch (GoopDismissal *self, gpointer object, const char *signal, GCallback callback)
{
  g_signal_connect_data (object, signal, callback, self, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_ptr_array_add (self->watched, g_object_ref (object));
}

static void
watch_parent (GoopDismissal *self, GtkWidget *child, GtkWidget *parent)
{
  static const char *const page_signals[] = { "notify::visible-child", "notify::visible-page" };
  GListModel *model = goop_list_view_get_model (parent);

  /* By their properties, this also finds libadwaita's stacks and navigation views. */
  for (gsize i = 0; i < G_N_ELEMENTS (page_signals); i++)
    {
      GParamSpec *page =
          g_object_class_find_property (G_OBJECT_GET_CLASS (parent), page_signals[i] + strlen ("notify::"));

      if (page && g_type_is_a (page->value_type, GTK_TYPE_WIDGET))
        watch (self, parent, page_signals[i], G_CALLBACK (on_page_changed));
    }

  if (!self->overlay)
    {
      watch (self, parent, "notify::can-focus", G_CALLBACK (check_dialog));
      watch (self, parent, "notify::can-target", G_CALLBACK (check_dialog));
    }

  if (model)
    {
      g_array_append_vals (self->bindings, &(Binding){ child, goop_list_row_dup_item (child) }, 1);
      watch (self, parent, "notify::model", G_CALLBACK (check_rows));
      watch (self, model, "items-changed", G_CALLBACK (check_rows));
    }
}

GoopDismissal *
goop_dismissal_new (GtkWidget *anchor,
                    GtkWidget *overlay,
                    GtkWidget *button,
                    GoopDismissFunc func,
                    gpointer data)
{
  GoopDismissal *self = g_new (GoopDismissal, 1);
  GtkNative *native = gtk_widget_get_native (anchor);
  GtkRoot *root = gtk_widget_get_root (anchor);

  *self = (GoopDismissal){ anchor,
                           overlay,
                           button,
                           func,
                           data,
                           .watched = g_ptr_array_new_with_free_func (g_object_unref),
                           .bindings = g_array_new (FALSE, FALSE, sizeof (Binding)),
                           .is_being_revealed = true };

  for (GtkWidget *child = anchor; gtk_widget_get_parent (child); child = gtk_widget_get_parent (child))
    watch_parent (self, child, gtk_widget_get_parent (child));
  watch (self, gtk_native_get_surface (native), "layout", G_CALLBACK (on_layout));

  if (!overlay)
    return self;

  update_scrolling (self);
  self->presses = goop_native_capture (native, gtk_event_controller_legacy_new ());
  g_signal_connect_swapped (self->presses, "event", G_CALLBACK (on_event), self);

  if (GTK_IS_WINDOW (root))
    {
      watch (self, root, "notify::focus-widget", G_CALLBACK (on_focus_moved));
      watch (self, root, "notify::is-active", G_CALLBACK (on_active_changed));
    }

  return self;
}

void
goop_dismissal_free (GoopDismissal *self)
{
  for (guint i = 0; i < self->watched->len; i++)
    g_signal_handlers_disconnect_by_data (self->watched->pdata[i], self);
  for (guint i = 0; i < self->bindings->len; i++)
    g_clear_object (&g_array_index (self->bindings, Binding, i).item);

  g_clear_handle_id (&self->inactivity_id, g_source_remove);
  g_clear_pointer (&self->presses, goop_event_controller_retire);
  g_ptr_array_unref (self->watched);
  g_array_unref (self->bindings);
  g_free (self);
}

bool
goop_dismissal_row_has_changed (GoopDismissal *self)
{
  for (guint i = 0; i < self->bindings->len; i++)
    {
      const Binding *binding = &g_array_index (self->bindings, Binding, i);
      g_autoptr (GObject) item = goop_list_row_dup_item (binding->row);

      if (item != binding->item)
        return true;
    }

  return false;
}

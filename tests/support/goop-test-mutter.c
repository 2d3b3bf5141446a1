/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Keys, pointer events and touches, made by Mutter's remote desktop service. */

#include "goop-test-server.h"
#include "goop-test.h"

#include <linux/input-event-codes.h>
#include <math.h>

#ifdef MUTTER_QUEUES_EVENTS
#include <gdk/wayland/gdkwayland.h>
#include <poll.h>
#endif

#define REMOTE_DESKTOP "org.gnome.Mutter.RemoteDesktop"
#define SCREEN_CAST "org.gnome.Mutter.ScreenCast"
#define IDLE_MONITOR "org.gnome.Mutter.IdleMonitor"

static constexpr int PATIENCE_MILLISECONDS = 30'000;

static GDBusConnection *bus;
static char *session, *stream;
static graphene_point_t screen_size, pointer;

/* Mutter's signals arrive in a context of their own, so that waiting for one does not run GTK. */
static GMainContext *signals;
static guint32 stream_node, fired_watch;

static GVariant *
call (const char *service, const char *path, const char *interface, const char *method, GVariant *arguments)
{
  g_autoptr (GError) error = NULL;
  GVariant *reply = g_dbus_connection_call_sync (bus, service, path, interface, method, arguments, NULL,
                                                 G_DBUS_CALL_FLAGS_NONE, PATIENCE_MILLISECONDS, NULL, &error);
  GVariant *result;

  g_assert_no_error (error);
  result = g_variant_n_children (reply) > 0 ? g_variant_get_child_value (reply, 0) : NULL;
  g_variant_unref (reply);
  return result;
}

static char *
call_for_path (const char *service,
               const char *path,
               const char *interface,
               const char *method,
               GVariant *arguments)
{
  g_autoptr (GVariant) result = call (service, path, interface, method, arguments);

  return g_variant_dup_string (result, NULL);
}

static void
note_number (GDBusConnection *connection,
             const char *sender,
             const char *path,
             const char *interface,
             const char *name,
             GVariant *arguments,
             gpointer number)
{
  g_variant_get (arguments, "(u)", number);
}

static gboolean
give_up (gpointer data)
{
  g_error ("Mutter did not answer %s", (const char *) data);
  return G_SOURCE_REMOVE;
}

static void
wait_for_signal (const guint32 *number, const char *request)
{
  g_autoptr (GSource) timeout = g_timeout_source_new (PATIENCE_MILLISECONDS);

  g_source_set_callback (timeout, give_up, (gpointer) request, NULL);
  g_source_attach (timeout, signals);
  while (*number == 0)
    g_main_context_iteration (signals, TRUE);
  g_source_destroy (timeout);
}

static void
post (const char *service, const char *path, const char *interface, const char *method, GVariant *arguments)
{
  g_dbus_connection_call (bus, service, path, interface, method, arguments, NULL, G_DBUS_CALL_FLAGS_NONE, -1,
                          NULL, NULL, NULL);
}

#ifdef MUTTER_QUEUES_EVENTS
static void
note_frame (void *is_done, struct wl_callback *callback, uint32_t time)
{
  *(bool *) is_done = true;
}

/* Waits for Mutter's next frame. The answer comes in a queue of its own, so that GTK does not run. */
static void
wait_for_frame (GdkSurface *surface)
{
  static const struct wl_callback_listener listener = { note_frame };
  struct wl_display *display = gdk_wayland_display_get_wl_display (gdk_surface_get_display (surface));
  struct wl_surface *wl_surface = gdk_wayland_surface_get_wl_surface (surface);
  struct wl_event_queue *queue = wl_display_create_queue (display);
  struct wl_callback *callback = wl_surface_frame (wl_surface);
  gint64 deadline = g_get_monotonic_time () + PATIENCE_MILLISECONDS * G_TIME_SPAN_MILLISECOND;
  bool is_done = false;

  wl_proxy_set_queue ((struct wl_proxy *) callback, queue);
  wl_callback_add_listener (callback, &listener, &is_done);
  wl_surface_commit (wl_surface);
  while (wl_display_roundtrip_queue (display, queue) >= 0 && !is_done)
    {
      g_assert_cmpint (g_get_monotonic_time (), <, deadline);
      poll (&(struct pollfd){ wl_display_get_fd (display), POLLIN }, 1, 100);
    }

  wl_callback_destroy (callback);
  wl_event_queue_destroy (queue);
}

static bool
holds_grab (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return false;
  if (GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget)))
    return true;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (holds_grab (child))
      return true;

  return false;
}

/* While a popover holds a grab, a newer Mutter passes events on only with its next frame. */
static void
wait_for_queued_events (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link; link = link->next)
    if (holds_grab (link->data))
      wait_for_frame (gtk_native_get_surface (link->data));
}
#endif

/* Mutter would reply before its input thread has made the event. Its idle monitor tells when the event has come. */
static void
send (const char *method, GVariant *arguments)
{
  fired_watch = 0;
  post (IDLE_MONITOR, "/org/gnome/Mutter/IdleMonitor/Core", IDLE_MONITOR, "AddUserActiveWatch", NULL);
  post (REMOTE_DESKTOP, session, REMOTE_DESKTOP ".Session", method, arguments);
  wait_for_signal (&fired_watch, method);
#ifdef MUTTER_QUEUES_EVENTS
  wait_for_queued_events ();
#endif
}

static void
send_key (guint keyval, bool pressed)
{
  send ("NotifyKeyboardKeysym", g_variant_new ("(ub)", keyval, pressed));
}

static graphene_point_t
keep_on_screen (graphene_point_t point)
{
  return GRAPHENE_POINT_INIT (CLAMP (floorf (point.x), 0, screen_size.x - 1),
                              CLAMP (floorf (point.y), 0, screen_size.y - 1));
}

static void
send_motion (graphene_point_t point)
{
  pointer = keep_on_screen (point);
  send ("NotifyPointerMotionAbsolute", g_variant_new ("(sdd)", stream, pointer.x, pointer.y));
}

static void
send_button (guint button, bool pressed)
{
  static const int codes[] = { BTN_LEFT, BTN_MIDDLE, BTN_RIGHT };
  static bool is_down[G_N_ELEMENTS (codes)];

  if (button > G_N_ELEMENTS (codes))
    {
      /* X11 numbers the wheel's directions up, down, left and right from 4. */
      if (pressed)
        send ("NotifyPointerAxisDiscrete", g_variant_new ("(ui)", button >= 6, button % 2 ? 1 : -1));
    }
  else if (is_down[button - 1] != pressed)
    {
      is_down[button - 1] = pressed;
      send ("NotifyPointerButton", g_variant_new ("(ib)", codes[button - 1], pressed));
    }
}

static void
send_touch (GoopTestTouch phase, graphene_point_t point)
{
  point = keep_on_screen (point);
  if (phase == GOOP_TEST_TOUCH_UP)
    send ("NotifyTouchUp", g_variant_new ("(u)", 0));
  else
    send (phase == GOOP_TEST_TOUCH_DOWN ? "NotifyTouchDown" : "NotifyTouchMotion",
          g_variant_new ("(sudd)", stream, 0, point.x, point.y));
}

static void
sync_input (void)
{
  gdk_display_sync (gdk_display_get_default ());
}

/* Lets GDK deal out its events with the surface's handlers blocked, so that no widget gets them. */
static void
discard_events (GdkSurface *surface)
{
  guint signal = g_signal_lookup ("event", GDK_TYPE_SURFACE);
  gulong handler = g_signal_handler_find (surface, G_SIGNAL_MATCH_ID, signal, 0, NULL, NULL, NULL);

  g_signal_handler_block (surface, handler);
  goop_test_deliver_events ();
  g_signal_handler_unblock (surface, handler);
}

/* Goes to the next cell of a square spiral round 0, 0. */
static void
advance_in_spiral (int *column, int *row)
{
  if (*row <= *column && *row < -*column + (*column >= 0 && *row <= 0))
    ++*column;
  else if (*row < *column)
    ++*row;
  else if (*row > -*column)
    --*column;
  else
    --*row;
}

/* Wayland tells no program where its window is. So the pointer looks for it, and the window's report of where the
 * pointer is gives the answer. GTK is kept from seeing the visit. */
static graphene_point_t
find_toplevel (GdkSurface *toplevel)
{
  constexpr float stride = 45;
  GdkDevice *device = gdk_seat_get_pointer (gdk_display_get_default_seat (gdk_display_get_default ()));
  graphene_point_t before = pointer, origin;
  double x, y;
  int column = 0, row = 0;

  do
    {
      g_assert_cmpfloat (column * stride, <, screen_size.x);
      send_motion (
          GRAPHENE_POINT_INIT (screen_size.x / 2 + column * stride, screen_size.y / 2 + row * stride));
      advance_in_spiral (&column, &row);
      sync_input ();
    }
  while (gdk_device_get_surface_at_position (device, &x, &y) != toplevel);

  origin = GRAPHENE_POINT_INIT (roundf (pointer.x - (float) x), roundf (pointer.y - (float) y));
  send_motion (before);
  sync_input ();
  discard_events (toplevel);
  return origin;
}

static graphene_point_t
get_origin (GdkSurface *surface)
{
  graphene_point_t *known = g_object_get_data (G_OBJECT (surface), "goop-test-origin");

  if (GDK_IS_POPUP (surface))
    {
      graphene_point_t parent = get_origin (gdk_popup_get_parent (GDK_POPUP (surface)));

      return GRAPHENE_POINT_INIT (parent.x + gdk_popup_get_position_x (GDK_POPUP (surface)),
                                  parent.y + gdk_popup_get_position_y (GDK_POPUP (surface)));
    }

  if (!known)
    {
      known = graphene_point_alloc ();
      *known = find_toplevel (surface);
      g_object_set_data_full (G_OBJECT (surface), "goop-test-origin", known,
                              (GDestroyNotify) graphene_point_free);
    }

  return *known;
}

static void
adopt (GdkSurface *toplevel)
{
  /* The news that it has the keyboard must not be discarded with the pointer's visit. */
  goop_test_wait_until (gdk_toplevel_get_state (GDK_TOPLEVEL (toplevel)) & GDK_TOPLEVEL_STATE_FOCUSED);
  sync_input ();
  goop_test_deliver_events ();

  g_object_set_data (G_OBJECT (toplevel), "goop-test-origin", NULL);
  get_origin (toplevel);
}

/* Each photograph has a screen cast of its own, because one stream runs out of buffers after sixteen. */
static char *
start_screen_cast (void)
{
  char *cast = call_for_path (SCREEN_CAST, "/org/gnome/Mutter/ScreenCast", SCREEN_CAST, "CreateSession",
                              g_variant_new_parsed ("(@a{sv} {},)"));

  g_free (call_for_path (SCREEN_CAST, cast, SCREEN_CAST ".Session", "RecordMonitor",
                         g_variant_new_parsed ("('Meta-0', @a{sv} {})")));
  stream_node = 0;
  call (SCREEN_CAST, cast, SCREEN_CAST ".Session", "Start", NULL);
  wait_for_signal (&stream_node, "Start");
  return cast;
}

static cairo_surface_t *
photograph (void)
{
  g_autofree char *cast = start_screen_cast ();
  g_autofree char *node = g_strdup_printf ("%u", stream_node);
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "screen.png", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) grabber =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, &error, SCREEN_GRABBER, node, path, NULL);
  g_autoptr (cairo_surface_t) opaque = NULL;
  g_autoptr (cairo_t) cr = NULL;
  cairo_surface_t *result =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) screen_size.x, (int) screen_size.y);

  g_assert_no_error (error);
  g_subprocess_wait_check (grabber, NULL, &error);
  g_assert_no_error (error);
  call (SCREEN_CAST, cast, SCREEN_CAST ".Session", "Stop", NULL);

  opaque = cairo_image_surface_create_from_png (path);
  cr = cairo_create (result);
  cairo_set_source_surface (cr, opaque, 0, 0);
  cairo_paint (cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return result;
}

static void
start_session (void)
{
  g_autoptr (GListModel) monitors = g_object_ref (gdk_display_get_monitors (gdk_display_get_default ()));
  g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, 0);
  g_autoptr (GVariant) id = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *cast = NULL;
  GdkRectangle screen;

  gdk_monitor_get_geometry (monitor, &screen);
  screen_size = GRAPHENE_POINT_INIT (screen.width, screen.height);
  bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, &error);
  g_assert_no_error (error);

  signals = g_main_context_new ();
  g_main_context_push_thread_default (signals);
  g_dbus_connection_signal_subscribe (bus, NULL, IDLE_MONITOR, "WatchFired", NULL, NULL,
                                      G_DBUS_SIGNAL_FLAGS_NONE, note_number, &fired_watch, NULL);
  g_dbus_connection_signal_subscribe (bus, NULL, SCREEN_CAST ".Stream", "PipeWireStreamAdded", NULL, NULL,
                                      G_DBUS_SIGNAL_FLAGS_NONE, note_number, &stream_node, NULL);
  g_main_context_pop_thread_default (signals);

  /* Mutter takes a position only as a point in a screen cast. */
  session = call_for_path (REMOTE_DESKTOP, "/org/gnome/Mutter/RemoteDesktop", REMOTE_DESKTOP, "CreateSession",
                           NULL);
  id = call (REMOTE_DESKTOP, session, "org.freedesktop.DBus.Properties", "Get",
             g_variant_new ("(ss)", REMOTE_DESKTOP ".Session", "SessionId"));
  cast = call_for_path (SCREEN_CAST, "/org/gnome/Mutter/ScreenCast", SCREEN_CAST, "CreateSession",
                        g_variant_new_parsed ("({'remote-desktop-session-id': %@v},)", id));
  stream = call_for_path (SCREEN_CAST, cast, SCREEN_CAST ".Session", "RecordMonitor",
                          g_variant_new_parsed ("('Meta-0', @a{sv} {})"));
  call (REMOTE_DESKTOP, session, REMOTE_DESKTOP ".Session", "Start", NULL);
  wait_for_signal (&stream_node, "Start");

  /* A device comes into being with its first event, which reaches no window. */
  send_key (GDK_KEY_Shift_L, true);
  send_key (GDK_KEY_Shift_L, false);
  send_touch (GOOP_TEST_TOUCH_DOWN, screen_size);
  send_touch (GOOP_TEST_TOUCH_UP, screen_size);
  send_motion (screen_size);

  /* GDK hears of the devices in one round trip, and Mutter of GDK's interest in the next. */
  sync_input ();
  sync_input ();
}

const GoopTestServer *
goop_test_get_mutter_server (void)
{
  static const GoopTestServer server = { adopt,       get_origin,  photograph, send_key,
                                         send_motion, send_button, send_touch, sync_input };

  if (!bus)
    start_session ();

  return &server;
}

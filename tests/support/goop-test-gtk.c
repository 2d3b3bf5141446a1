/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-test-gtk.h"

#include "goop-compat.h"
#include "goop-test-server.h"
#include "goop.h"

#include <math.h>

void
goop_test_init_gtk (int *argc, char ***argv)
{
  gtk_test_init (argc, argv, NULL);
  goop_init ();

  /* A blinking cursor would make frames at rest. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, "gtk-cursor-blink", FALSE, NULL);
  goop_test_park_pointer ();
}

void
goop_test_set_css (const char *css)
{
  static GtkCssProvider *provider;

  if (!provider)
    {
      provider = gtk_css_provider_new ();
      gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }

  goop_css_provider_load_from_string (provider, css);
}

void
goop_test_set_animations (bool enabled)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", enabled, NULL);
}

GtkWindow *
goop_test_show (GtkWidget *child, int width, int height)
{
  GtkWindow *window = GTK_WINDOW (gtk_window_new ());

  gtk_window_set_decorated (window, FALSE);
  gtk_window_set_default_size (window, width, height);
  gtk_window_set_child (window, child);
  goop_test_present (window);
  return window;
}

void
goop_test_present (GtkWindow *window)
{
  /* This gives Mutter its keyboard, without which no window has the focus. */
  const GoopTestServer *server = goop_test_get_server ();

  gtk_window_present (window);
  goop_test_wait_until (gtk_widget_get_mapped (GTK_WIDGET (window)));
  goop_test_wait_for_frame (GTK_WIDGET (window));

  server->adopt (gtk_native_get_surface (GTK_NATIVE (window)));
  goop_test_wait_until (gtk_window_is_active (window));
  goop_test_wait_for_frame (GTK_WIDGET (window));
}

void
goop_test_wait_for_frame (GtkWidget *widget)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (widget));
  guint n_frames = 0;
  gulong handler = goop_test_count_signal (clock, "after-paint", &n_frames);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  goop_test_wait_until (n_frames > 0);
  g_signal_handler_disconnect (clock, handler);
}

gboolean
goop_test_is_ticking (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);

  /* GTK connects a widget to its clock's update signal while it has tick callbacks, and a window always. */
  if (clock && !GTK_IS_NATIVE (widget) &&
      g_signal_handler_find (clock, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
                             g_signal_lookup ("update", GDK_TYPE_FRAME_CLOCK), 0, NULL, NULL, widget))
    return TRUE;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (goop_test_is_ticking (child))
      return TRUE;

  return FALSE;
}

guint
goop_test_count_frames (GtkWidget *widget, guint milliseconds)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gint64 first = gdk_frame_clock_get_frame_counter (clock);

  goop_test_run_for (milliseconds);
  return (guint) (gdk_frame_clock_get_frame_counter (clock) - first);
}

/* What a widget drew in the last frame. It is NULL once the widget has been marked to be drawn again. */
static GskRenderNode *
get_last_picture (GtkWidget *widget)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  graphene_rect_t whole;

  g_assert_true (gtk_widget_compute_bounds (widget, widget, &whole));
  gdk_paintable_snapshot (paintable, snapshot, whole.size.width, whole.size.height);
  return gtk_snapshot_free_to_node (snapshot);
}

/* A frame passes over a surface that waits for the compositor, and an event may come right after it. */
static bool
draws_in_next_frame (GtkNative *native)
{
  goop_test_wait_for_frame (GTK_WIDGET (native));

  g_autoptr (GskRenderNode) node = get_last_picture (GTK_WIDGET (native));

  return node != NULL;
}

/* Draws the next frame of `source` within the bounds of `widget`. */
static cairo_surface_t *
render_within (GtkWidget *source, GtkWidget *widget)
{
  goop_test_wait_until (draws_in_next_frame (gtk_widget_get_native (source)));

  g_autoptr (GskRenderNode) node = get_last_picture (source);
  double scale = gtk_widget_get_scale_factor (widget);
  graphene_rect_t whole, part;
  cairo_surface_t *surface;
  cairo_t *cr;

  g_assert_true (gtk_widget_compute_bounds (source, source, &whole));
  g_assert_true (gtk_widget_compute_bounds (widget, source, &part));

  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil (part.size.width * scale),
                                        (int) ceil (part.size.height * scale));
  cairo_surface_set_device_scale (surface, scale, scale);
  cr = cairo_create (surface);
  cairo_translate (cr, whole.origin.x - part.origin.x, whole.origin.y - part.origin.y);
  if (node)
    gsk_render_node_draw (node, cr);
  cairo_destroy (cr);

  cairo_surface_flush (surface);
  return surface;
}

cairo_surface_t *
goop_test_render (GtkWidget *widget)
{
  return render_within (GTK_WIDGET (gtk_widget_get_native (widget)), widget);
}

cairo_surface_t *
goop_test_render_alone (GtkWidget *widget)
{
  return render_within (widget, widget);
}

cairo_surface_t *
goop_test_photograph (GtkWidget *widget)
{
  goop_test_wait_for_frame (widget);
  gdk_display_sync (gdk_display_get_default ());
  return goop_test_get_server ()->photograph ();
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-screenshot.h"

/* Frames in which the window gets its size and its focus. */
static constexpr int SETTLING_FRAMES = 5;

/* Goop's widgets take a longer gap between frames for a stall, and advance only by this much. */
static constexpr double MAX_STEP_SECONDS = 0.1;

typedef struct
{
  char *path;
  int frames;
  gint64 last_frame_time;
  double seconds_left;
} Shot;

static void
shot_free (gpointer data)
{
  Shot *shot = data;

  g_free (shot->path);
  g_free (shot);
}

static GdkTexture *
render (GtkWidget *window)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (window);
  g_autoptr (GskRenderNode) node = NULL;
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  int scale = gtk_widget_get_scale_factor (window);
  graphene_rect_t area = GRAPHENE_RECT_INIT (0, 0, scale * gdk_paintable_get_intrinsic_width (paintable),
                                             scale * gdk_paintable_get_intrinsic_height (paintable));

  gdk_paintable_snapshot (paintable, snapshot, area.size.width, area.size.height);
  node = gtk_snapshot_free_to_node (snapshot);

  return node ? gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (window)), node, &area)
              : NULL;
}

static void
save (GTask *task, GdkTexture *texture)
{
  Shot *shot = g_task_get_task_data (task);
  g_autoptr (GBytes) png = gdk_texture_save_to_png_bytes (texture);
  GError *error = NULL;

  if (g_file_set_contents (shot->path, g_bytes_get_data (png, NULL), (gssize) g_bytes_get_size (png), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_after_paint (GdkFrameClock *clock, GTask *task)
{
  DemoWindow *window = g_task_get_source_object (task);
  Shot *shot = g_task_get_task_data (task);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  g_autoptr (GdkTexture) texture = NULL;

  shot->seconds_left -= MIN ((double) (now - shot->last_frame_time) / G_USEC_PER_SEC, MAX_STEP_SECONDS);
  shot->last_frame_time = now;
  shot->frames++;

  if (shot->frames == SETTLING_FRAMES)
    shot->seconds_left = demo_page_pose (demo_window_get_page (window));
  else if (shot->frames > SETTLING_FRAMES && shot->seconds_left <= 0)
    texture = render (GTK_WIDGET (window));

  if (!texture)
    {
      gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
      return;
    }

  g_signal_handlers_disconnect_by_data (clock, task);
  save (task, texture);
  g_object_unref (task);
}

void
demo_screenshot_save (DemoWindow *window, const char *path, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (window, NULL, callback, data);
  Shot *shot = g_new0 (Shot, 1);

  shot->path = g_strdup (path);
  g_task_set_task_data (task, shot, shot_free);
  g_signal_connect (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                    G_CALLBACK (on_after_paint), task);
}

gboolean
demo_screenshot_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

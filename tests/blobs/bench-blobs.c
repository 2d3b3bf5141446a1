/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Whole frames of GoopBlobField and GoopBin, each beside the filter's time on the same picture. */

#include "goop-bench-gtk.h"
#include "goop-memory.h"
#include "goop.h"

#include <malloc.h>
#include <math.h>
#include <sys/resource.h>

#define N_FRAMES 40
#define N_SMALL_BLOBS 4

typedef struct
{
  GoopFilter *filter;
  cairo_surface_t *source;
  cairo_surface_t *result;
} Picture;

static void
apply_filter (gpointer data)
{
  Picture *picture = data;

  goop_filter_apply (picture->filter, picture->source, picture->result, NULL);
}

/* Takes the filter away from the widget, to get at the picture that goes into it. */
static void
report_beside_filter (const char *name, double frame, GtkWidget *widget)
{
  g_autoptr (GoopFilter) plain = g_object_new (GOOP_TYPE_FILTER, "sigma", 0.0, "sharpness", 1.0, "offset",
                                               0.0, "composite", GOOP_COMPOSITE_NONE, NULL);
  GoopBenchRow row = { name, frame, "filter", .target = 0.5 };
  g_autofree char *note = NULL;
  Picture picture;

  g_object_get (widget, "filter", &picture.filter, NULL);
  g_object_set (widget, "filter", plain, NULL);
  picture.source = goop_test_render_alone (widget);
  picture.result = goop_test_render_alone (widget);
  row.baseline = goop_bench_time_once_a_frame (widget, N_FRAMES, apply_filter, &picture);
  note = g_strdup_printf ("filter in a tight loop: %.2f ms", 1000 * goop_bench_time (apply_filter, &picture));
  row.note = note;
  goop_bench_print (&row);

  cairo_surface_destroy (picture.source);
  cairo_surface_destroy (picture.result);
  g_object_unref (picture.filter);
}

static void
bench_drifters (const char *name, guint count, double sigma, int width, int height)
{
  GtkWidget *field = g_object_new (GOOP_TYPE_BLOB_FIELD, "n-drifters", count, NULL);
  GtkWindow *window;
  double frame;

  goop_filter_set_sigma (goop_blob_field_get_filter (GOOP_BLOB_FIELD (field)), sigma);
  window = goop_test_show (field, width, height);
  frame = goop_bench_time_frames (field, N_FRAMES, NULL, NULL).median;
  goop_blob_field_set_paused (GOOP_BLOB_FIELD (field), TRUE);
  report_beside_filter (name, frame, field);
  goop_test_close (window);
}

static GtkWidget *
create_small_blobs (void)
{
  GtkWidget *field = g_object_new (GOOP_TYPE_BLOB_FIELD, "n-drifters", 0, "interactive", FALSE, NULL);

  for (int i = 0; i < N_SMALL_BLOBS; i++)
    goop_blob_field_add_blob (GOOP_BLOB_FIELD (field), 0, 0, 30, NULL);

  return field;
}

/* Each circles in a corner of its own. */
static void
move_small_blobs (gpointer field)
{
  static double angle;

  angle += 0.1;
  for (guint i = 0; i < N_SMALL_BLOBS; i++)
    {
      double x = i % 2 ? gtk_widget_get_width (field) - 50 : 50;
      double y = i / 2 ? gtk_widget_get_height (field) - 50 : 50;

      goop_blob_field_move_blob (field, i + 1, x + 10 * cos (angle + i), y + 10 * sin (angle + i));
    }
}

static double
time_small_blobs (int width, int height)
{
  GtkWidget *field = create_small_blobs ();
  GtkWindow *window = goop_test_show (field, width, height);
  double frame = goop_bench_time_frames (field, N_FRAMES, move_small_blobs, field).median;

  goop_test_close (window);
  return frame;
}

static void
nudge_filter (gpointer bin)
{
  GoopFilter *filter = goop_bin_get_filter (bin);

  goop_filter_set_offset (filter, goop_filter_get_offset (filter) == 9 ? 9.01 : 9);
}

typedef struct
{
  GskRenderNode *node;
  cairo_t *cr;
} Drawing;

static void
draw_child (gpointer data)
{
  Drawing *drawing = data;

  gsk_render_node_draw (drawing->node, drawing->cr);
}

static double
time_child_alone (GtkWidget *bin)
{
  cairo_surface_t *surface = goop_test_render_alone (bin);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  Drawing drawing = { NULL, cairo_create (surface) };
  double seconds;

  gtk_widget_snapshot_child (bin, gtk_widget_get_first_child (bin), snapshot);
  drawing.node = gtk_snapshot_free_to_node (snapshot);
  seconds = goop_bench_time_once_a_frame (bin, N_FRAMES, draw_child, &drawing);

  gsk_render_node_unref (drawing.node);
  cairo_destroy (drawing.cr);
  cairo_surface_destroy (surface);
  return seconds;
}

static GtkWidget *
create_bin (int columns, int rows)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);

  for (int i = 0; i < columns * rows; i++)
    gtk_grid_attach (GTK_GRID (grid), g_object_new (GTK_TYPE_BOX, "css-name", "disc", NULL), i % columns,
                     i / columns, 1, 1);

  return g_object_new (GOOP_TYPE_BIN, "child", grid, NULL);
}

static void
bench_bin (const char *name, int columns, int rows, int cell)
{
  GtkWidget *bin = create_bin (columns, rows);
  GtkWindow *window = goop_test_show (bin, columns * cell, rows * cell);
  double frame = goop_bench_time_frames (bin, N_FRAMES, nudge_filter, bin).median - time_child_alone (bin);

  report_beside_filter (name, frame, bin);
  goop_test_close (window);
}

static void
nudge_disc (gpointer disc)
{
  gtk_widget_set_margin_start (disc, (gtk_widget_get_margin_start (disc) + 1) % 8);
}

/* Both times include the child's drawing. */
static void
bench_bin_in_parts (void)
{
  GtkWidget *bin = create_bin (16, 9);
  GtkWindow *window = goop_test_show (bin, 1920, 1080);
  GtkWidget *disc = gtk_grid_get_child_at (GTK_GRID (goop_bin_get_child (GOOP_BIN (bin))), 5, 3);

  goop_bench_report ("GoopBin, one of 144 discs changes",
                     goop_bench_time_frames (bin, N_FRAMES, nudge_disc, disc).median, "all filtered",
                     goop_bench_time_frames (bin, N_FRAMES, nudge_filter, bin).median, 2);
  goop_test_close (window);
}

static double
get_heap_size (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return (double) (heap.uordblks + heap.hblkhd);
}

/* A frame clock would take half an hour over these. */
static void
make_frames (GtkWidget *field, int count)
{
  for (int i = 0; i < count; i++)
    {
      g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();

      g_signal_emit_by_name (gtk_widget_get_frame_clock (field), "update");
      move_small_blobs (field);
      gtk_widget_snapshot_child (gtk_widget_get_parent (field), field, snapshot);
    }
}

static void
bench_memory (void)
{
  GtkWidget *field = create_small_blobs ();
  GoopBenchRow row = { "GoopBlobField, heap after 100,000 frames", .baseline_name = "after 1,000",
                       .target = 0.99, .bytes = TRUE };
  g_autofree char *note = NULL;
  GtkWindow *window;
  gsize allocations;

  goop_blob_field_set_n_drifters (GOOP_BLOB_FIELD (field), 2);
  window = goop_test_show (field, 130, 130);
  make_frames (field, 1000);
  row.baseline = get_heap_size ();
  allocations = goop_memory_get_allocations ();
  make_frames (field, 99000);
  row.goop = get_heap_size ();
  note = g_strdup_printf ("%zu buffers allocated", goop_memory_get_allocations () - allocations);
  row.note = note;
  goop_bench_print (&row);
  goop_test_close (window);
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* Of all threads, less the one that ends the wait. */
static long
count_wake_ups (guint milliseconds)
{
  struct rusage before, after;
  gboolean over = FALSE;

  g_timeout_add_once (milliseconds, set_flag, &over);
  getrusage (RUSAGE_SELF, &before);
  while (!over)
    g_main_context_iteration (NULL, TRUE);
  getrusage (RUSAGE_SELF, &after);

  return MAX (after.ru_nvcsw - before.ru_nvcsw - 1, 0);
}

static void
bench_rest (const char *name, const char *property, gboolean value)
{
  GtkWidget *field = goop_blob_field_new ();
  GtkWindow *window = goop_test_show (field, 1280, 720);
  g_autofree char *note = NULL;

  g_object_set (field, property, value, NULL);
  goop_test_run_for (500);
  note = g_strdup_printf ("%ld wake-ups in 1 s", count_wake_ups (1000));
  goop_bench_print (&(GoopBenchRow){ name, (double) goop_memory_get_held (), .bytes = TRUE, .note = note });
  goop_test_close (window);
}

int
main (void)
{
  goop_bench_init_gtk ();
  goop_test_set_css ("disc { margin: 3px; border-radius: 50%; background: tomato; }");

  bench_rest ("GoopBlobField, buffers while hidden", "visible", FALSE);
  bench_rest ("GoopBlobField, buffers while paused", "paused", TRUE);
  bench_memory ();
  bench_drifters ("GoopBlobField, 14 blobs, 480x320", 14, 12, 480, 320);
  bench_drifters ("GoopBlobField, 24 blobs, 1080p", 24, 12, 1920, 1080);
  bench_drifters ("GoopBlobField, 2,000 blobs, 1080p, sigma 6", 2000, 6, 1920, 1080);
  goop_bench_report ("GoopBlobField, 4 small blobs, 4K", time_small_blobs (3840, 2160), "in 200x200",
                     time_small_blobs (200, 200), 0.5);
  bench_bin ("GoopBin, 6 discs, 300x200", 3, 2, 100);
  bench_bin ("GoopBin, 144 discs, 1080p", 16, 9, 120);
  bench_bin_in_parts ();

  return 0;
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-bench-gtk.h"
#include "goop-menu-fixture.h"
#include "peer-gsk.h"

#include <malloc.h>
#include <time.h>

/* An opening takes about this many frames. */
#define FRAMES_PER_OPENING 24
#define N_MENUS 200

/* What the peers get for one frame. */
typedef struct
{
  GskRenderNode *node;
  cairo_surface_t *source, *destination;
} Picture;

typedef struct
{
  Fixture *f;
  int n_frames;
  Picture pictures[FRAMES_PER_OPENING];
} Scene;

static void
close_now (Fixture *f)
{
  goop_menu_popdown (f->menu);
  goop_test_step_clock (f->toggle, 2);
}

/* Each frame is a sixtieth of a second further on, however long it really takes. */
static void
keep_opening (gpointer data)
{
  Scene *scene = data;

  if (scene->n_frames++ % FRAMES_PER_OPENING == 0)
    {
      close_now (scene->f);
      goop_menu_popup (scene->f->menu);
    }

  goop_test_skip_time (1.0 / 60);
}

static void
draw (GskRenderNode *node, cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);

  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
}

static Picture *
next_picture (Scene *scene)
{
  return &scene->pictures[scene->n_frames++ % FRAMES_PER_OPENING];
}

static void
draw_nodes (gpointer data)
{
  Picture *picture = next_picture (data);

  draw (picture->node, picture->destination);
}

static void
apply_filter (gpointer data)
{
  Picture *picture = next_picture (data);

  goop_filter_apply (goop_menu_get_filter (((Scene *) data)->f->menu), picture->source, picture->destination,
                     NULL);
}

static void
append_disc (GtkSnapshot *snapshot, GoopCapsule disc, int scale)
{
  graphene_rect_t box =
      GRAPHENE_RECT_INIT (disc.x - disc.radius, disc.y - disc.radius, 2 * disc.radius, 2 * disc.radius);
  GskRoundedRect outline;

  graphene_rect_scale (&box, scale, scale, &box);
  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&outline, &box, box.size.height / 2));
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.2f, 0.45f, 0.8f, 1 }, &box);
  gtk_snapshot_pop (snapshot);
}

/* The outlines of the menu's buttons as they are now, in device pixels, on a picture that is just large enough for their goo. */
static void
copy_blobs (Fixture *f, int scale, Picture *picture)
{
  g_autoptr (GPtrArray) buttons = fixture_list_items (f);
  GoopFilter *filter = goop_menu_get_filter (f->menu);
  float margin = ceil (goop_filter_get_reach (filter) + 2) * scale;
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) blobs = NULL;
  g_autoptr (GskRenderNode) moved = NULL;
  g_autoptr (GskTransform) transform = NULL;
  graphene_rect_t bounds;

  g_ptr_array_add (buttons, f->toggle);
  for (guint i = 0; i < buttons->len; i++)
    append_disc (snapshot, get_outline (buttons->pdata[i], f->window), scale);

  blobs = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_get_bounds (blobs, &bounds);
  graphene_rect_inset (&bounds, -margin, -margin);
  graphene_rect_round_extents (&bounds, &bounds);
  transform = gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (-bounds.origin.x, -bounds.origin.y));
  moved = gsk_transform_node_new (blobs, transform);

  picture->node = peer_gsk_new_node (moved, filter, goop_filter_get_sigma (filter) * scale);
  picture->source = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, bounds.size.width, bounds.size.height);
  picture->destination =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, bounds.size.width, bounds.size.height);
  draw (moved, picture->source);
  cairo_surface_set_device_scale (picture->source, scale, scale);
}

static void
bench_frame (Fixture *f, int scale)
{
  g_autofree char *name = g_strdup_printf ("six items opening, scale %d, at 60 Hz", scale);
  const guint n_frames = 3 * FRAMES_PER_OPENING;
  GtkWidget *widget = GTK_WIDGET (f->menu);
  Scene scene = { f };
  GoopFrameTimes times;

  fixture_set_scale (f, scale);
  times = goop_bench_time_frames (widget, n_frames, keep_opening, &scene);
  if (scale == 1)
    goop_bench_report ("the first frame of the first opening", times.first, "budget", 1.0 / 60, 1);

  scene.n_frames = 0;
  for (int frame = 0; frame < FRAMES_PER_OPENING; frame++)
    {
      keep_opening (&scene);
      goop_test_wait_for_frame (widget);
      copy_blobs (f, scale, &scene.pictures[frame]);
    }

  close_now (f);
  goop_bench_report (name, times.median, "GTK's nodes",
                     goop_bench_time_once_a_frame (widget, n_frames, draw_nodes, &scene), 5);
  goop_bench_report (name, times.median, "the filter alone",
                     goop_bench_time_once_a_frame (widget, n_frames, apply_filter, &scene), 0.5);

  for (int frame = 0; frame < FRAMES_PER_OPENING; frame++)
    {
      gsk_render_node_unref (scene.pictures[frame].node);
      cairo_surface_destroy (scene.pictures[frame].source);
      cairo_surface_destroy (scene.pictures[frame].destination);
    }
}

/* Seconds for opening a menu and turning to its last page. */
static double
time_long_menu (Fixture *f, int n_items)
{
  gint64 start;

  close_now (f);
  goop_test_wait_for_frame (f->toggle);
  fixture_fill (f, n_items);
  start = g_get_monotonic_time ();
  goop_menu_popup (f->menu);
  press (End);
  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

static void
bench_long_menus (Fixture *f)
{
  double hundred;

  fixture_set_scale (f, 1);
  hundred = time_long_menu (f, 100);
  goop_bench_report ("opening 100 items, then End", hundred, NULL, 0, 0);
  goop_bench_report ("opening 2,000 items, then End", time_long_menu (f, 2000), "20 times 100 items",
                     20 * hundred, 0.5);
  close_now (f);
  fixture_fill (f, 6);
}

typedef struct
{
  double seconds, bytes;
} Cost;

/* Processor time and heap for making closed menus, and showing them until the first frame is drawn. */
static Cost
measure_closed (Fixture *f, GType type, int count)
{
  GtkWidget *grid = gtk_grid_new ();
  size_t heap;
  clock_t start;
  Cost cost;

  gtk_window_set_child (f->window, grid);
  goop_test_wait_for_frame (grid);
  heap = mallinfo2 ().uordblks;
  start = clock ();

  for (int i = 0; i < count; i++)
    gtk_grid_attach (GTK_GRID (grid),
                     g_object_new (type, "menu-model", f->model, "icon-name", "list-add-symbolic", NULL),
                     i % 20, i / 20, 1, 1);
  goop_test_wait_for_frame (grid);

  cost =
      (Cost){ (double) (clock () - start) / CLOCKS_PER_SEC, (double) mallinfo2 ().uordblks - (double) heap };
  gtk_window_set_child (f->window, NULL);
  return cost;
}

static void
bench_closed (Fixture *f)
{
  Cost goop, gtk;

  gtk_window_set_default_size (f->window, 1200, 600);
  measure_closed (f, GOOP_TYPE_MENU, 1);
  measure_closed (f, GTK_TYPE_MENU_BUTTON, 1);
  goop = measure_closed (f, GOOP_TYPE_MENU, N_MENUS);
  gtk = measure_closed (f, GTK_TYPE_MENU_BUTTON, N_MENUS);

  goop_bench_report ("200 closed, made and drawn", goop.seconds, "GtkMenuButton", gtk.seconds, 1);
  goop_bench_print (&(GoopBenchRow){ "200 closed, heap", goop.bytes, "GtkMenuButton", gtk.bytes, 1, TRUE });
}

int
main (void)
{
  Fixture fixture, *f = &fixture;

  goop_bench_init_gtk ();
  fixture_init (f);
  fixture_fill (f, 6);
  g_set_object (&f->menu,
                g_object_new (GOOP_TYPE_MENU, "menu-model", f->model, "layout", GOOP_MENU_LAYOUT_ARC, NULL));
  f->toggle = get_toggle (f->menu);
  fixture_show (f);

  bench_frame (f, 1);
  bench_frame (f, 2);
  bench_long_menus (f);
  bench_closed (f);
  fixture_clear (f);
  return 0;
}

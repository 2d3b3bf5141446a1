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
keep_opening (gpointer data)
{
  Scene *scene = data;

  if (scene->n_frames++ % FRAMES_PER_OPENING == 0)
    {
      goop_menu_close_now (scene->f->menu);
      goop_menu_popup (scene->f->menu);
    }
}

/* Goop's part of a frame. The menu's own clock is stopped, so that nothing else moves it. */
static void
run_frame (gpointer data)
{
  Scene *scene = data;
  GoopMenu *menu = scene->f->menu;
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();

  if (scene->n_frames++ % FRAMES_PER_OPENING == 0)
    {
      goop_menu_popdown (menu);
      goop_menu_level_advance (menu->top, INFINITY);
      goop_menu_popup (menu);
      goop_ticker_stop (menu->ticker);
    }

  goop_menu_advance (menu, 1.0 / 60);
  GTK_WIDGET_GET_CLASS (menu->layer)->snapshot (menu->layer, snapshot);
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

typedef struct
{
  GoopBenchFunc func;
  Scene *scene;
} Opening;

static void
run_opening (gpointer data)
{
  Opening *opening = data;

  for (int frame = 0; frame < FRAMES_PER_OPENING; frame++)
    opening->func (opening->scene);
}

/* The menu's blobs as they are now, in device pixels, on a picture that is just large enough for their goo. */
static void
copy_blobs (GoopMenu *menu, int scale, Picture *picture)
{
  GoopFilter *filter = goop_menu_get_filter (menu);
  float margin = ceil (goop_filter_get_reach (filter) + 2) * scale;
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) blobs = NULL;
  g_autoptr (GskRenderNode) moved = NULL;
  g_autoptr (GskTransform) transform = NULL;
  graphene_rect_t bounds;

  for (guint i = 0; i <= menu->top->buds->len; i++)
    {
      GoopCapsule blob =
          i == 0 ? menu->hub : goop_menu_level_get_outline (menu->top, menu->top->buds->pdata[i - 1]);

      goop_snapshot_append_capsule (snapshot,
                                    &(GoopCapsule){ blob.x * scale, blob.y * scale, blob.radius * scale },
                                    &(GdkRGBA){ 0.2f, 0.45f, 0.8f, 1 });
    }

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
  g_autofree char *name = g_strdup_printf ("six items opening, scale %d, back to back", scale);
  g_autofree char *paced_name = g_strdup_printf ("six items opening, scale %d, at 60 Hz", scale);
  g_autofree char *whole_name = g_strconcat (paced_name, ", with GTK's frame clock", NULL);
  const guint n_frames = 3 * FRAMES_PER_OPENING;
  GtkWidget *widget = GTK_WIDGET (f->menu);
  Scene scene = { f };
  GoopBenchCall calls[] = { { run_opening, &(Opening){ run_frame, &scene } },
                            { run_opening, &(Opening){ draw_nodes, &scene } },
                            { run_opening, &(Opening){ apply_filter, &scene } } };
  GoopFrameTimes times;
  double paced;

  fixture_set_scale (f, scale);
  times = goop_bench_time_frames (widget, n_frames, keep_opening, &scene);
  if (scale == 1)
    goop_bench_report ("the first frame of the first opening", times.first, "budget", 1.0 / 60, 1);
  goop_bench_report (whole_name, times.median, NULL, 0, 0);

  fixture_settle (f);
  scene.n_frames = 0;
  for (int frame = 0; frame < FRAMES_PER_OPENING; frame++)
    {
      run_frame (&scene);
      copy_blobs (f->menu, scale, &scene.pictures[frame]);
    }

  goop_bench_time_in_turns (calls, G_N_ELEMENTS (calls));
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    calls[i].seconds /= FRAMES_PER_OPENING;
  goop_bench_report (name, calls[0].seconds, "GTK's nodes", calls[1].seconds, 5);
  goop_bench_report (name, calls[0].seconds, "the filter alone", calls[2].seconds, 0.5);

  paced = goop_bench_time_once_a_frame (widget, n_frames, run_frame, &scene);
  goop_menu_close_now (f->menu);
  goop_bench_report (paced_name, paced, "GTK's nodes",
                     goop_bench_time_once_a_frame (widget, n_frames, draw_nodes, &scene), 5);
  goop_bench_report (paced_name, paced, "the filter alone",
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

  goop_menu_close_now (f->menu);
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
  goop_menu_close_now (f->menu);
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
  g_set_object (&f->menu, g_object_new (GOOP_TYPE_MENU, "menu-model", f->model, NULL));
  f->toggle = GTK_WIDGET (f->menu->toggle);
  fixture_show (f);

  bench_frame (f, 1);
  bench_frame (f, 2);
  bench_long_menus (f);
  bench_closed (f);
  fixture_clear (f);
  return 0;
}

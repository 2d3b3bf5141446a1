/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The processor time of the whole process, GTK's renderer included, for a frame of a blob field. Beside it stands the
 * same motion drawn as plain discs by GTK's own nodes. */

#include "goop-bench-gtk.h"
#include "goop.h"

#include <math.h>
#include <time.h>

static constexpr int WIDTH = 1920;
static constexpr int HEIGHT = 1080;
static constexpr int N_DISCS = 24;
static constexpr int N_ROUNDS = 3;
static constexpr int WARM_FRAMES = 10;
static constexpr int TIMED_FRAMES = 40;

typedef struct
{
  graphene_point_t home, centre;
  float radius;
  guint blob;
} Disc;

static Disc discs[N_DISCS];

G_DECLARE_FINAL_TYPE (PlainDiscs, plain_discs, PLAIN, DISCS, GtkWidget)

struct _PlainDiscs
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (PlainDiscs, plain_discs, GTK_TYPE_WIDGET)

static void
plain_discs_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  for (const Disc *disc = discs; disc < discs + N_DISCS; disc++)
    {
      graphene_rect_t box = { disc->centre };
      GskRoundedRect outline;

      graphene_rect_inset (&box, -disc->radius, -disc->radius);
      gtk_snapshot_push_rounded_clip (snapshot,
                                      gsk_rounded_rect_init_from_rect (&outline, &box, disc->radius));
      gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0, 0.5F, 0.5F, 1 }, &box);
      gtk_snapshot_pop (snapshot);
    }
}

static void
plain_discs_class_init (PlainDiscsClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = plain_discs_snapshot;
}

static void
plain_discs_init (PlainDiscs *self)
{
}

static void
scatter_discs (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  for (Disc *disc = discs; disc < discs + N_DISCS; disc++)
    {
      disc->home.x = (float) g_rand_double_range (random, 140, WIDTH - 140);
      disc->home.y = (float) g_rand_double_range (random, 140, HEIGHT - 140);
      disc->radius = (float) g_rand_double_range (random, 40, 110);
      disc->centre = disc->home;
    }
}

static GtkWidget *
create_field (void)
{
  GoopBlobField *field = g_object_new (GOOP_TYPE_BLOB_FIELD, "n-drifters", 0, "interactive", FALSE, NULL);

  for (Disc *disc = discs; disc < discs + N_DISCS; disc++)
    disc->blob = goop_blob_field_add_blob (field, disc->centre.x, disc->centre.y, disc->radius, NULL);

  return GTK_WIDGET (field);
}

typedef struct
{
  int n_moving;
  int frame;
  clock_t spent;
} Motion;

static gboolean
move_discs (GtkWidget *widget, GdkFrameClock *frame_clock, gpointer data)
{
  Motion *motion = data;

  if (motion->frame == WARM_FRAMES || motion->frame == WARM_FRAMES + TIMED_FRAMES)
    motion->spent = clock () - motion->spent;

  for (int i = 0; i < motion->n_moving; i++)
    {
      Disc *disc = &discs[i];
      float angle = 0.05F * (float) motion->frame + (float) i;

      disc->centre = GRAPHENE_POINT_INIT (disc->home.x + 25 * cosf (angle), disc->home.y + 25 * sinf (angle));
      if (GOOP_IS_BLOB_FIELD (widget))
        goop_blob_field_move_blob (GOOP_BLOB_FIELD (widget), disc->blob, disc->centre.x, disc->centre.y);
    }

  gtk_widget_queue_draw (widget);
  return motion->frame++ < WARM_FRAMES + TIMED_FRAMES;
}

static double
time_frame (GtkWidget *widget, int n_moving)
{
  GtkWindow *window = goop_test_show (widget, WIDTH, HEIGHT);
  Motion motion = { n_moving };

  gtk_widget_add_tick_callback (widget, move_discs, &motion, NULL);
  for (int frame = 0; frame <= WARM_FRAMES + TIMED_FRAMES; frame++)
    goop_test_wait_until (motion.frame > frame);

  goop_test_close (window);
  return (double) motion.spent / CLOCKS_PER_SEC / TIMED_FRAMES;
}

/* Each round has other discs. */
static void
compare (const char *name, int n_moving, double greatest_ratio)
{
  double goo = 0;
  double plain = 0;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      scatter_discs (round);
      goo += time_frame (create_field (), n_moving) / N_ROUNDS;
      plain += time_frame (g_object_new (plain_discs_get_type (), NULL), n_moving) / N_ROUNDS;
    }

  goop_bench_report (name, goo, "plain discs", plain, 1 / greatest_ratio);
}

int
main (void)
{
  goop_bench_init_gtk ();
  compare ("24 blobs, 1080p, all move", N_DISCS, 1.25);
  compare ("24 blobs, 1080p, one moves", 1, 1.5);
  return 0;
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* goop_filter_apply() beside memcpy, GTK's nodes and Chromium: the time and the largest error of each. */

#include "filter-reference.h"
#include "filter-timing.h"
#include "goop-bench.h"
#include "goop-filter-private.h"
#include "goop-simd.h"
#include "peer-chromium.h"
#include "peer-gsk.h"

static const struct
{
  const char *name;
  PictureKind kind;
  int width, height;
  double scale, sigma;
  double target; /* times Chromium, with AVX-512 */
} scenes[] = {
  { "menu, 320x320", PICTURE_MENU, 320, 320, 1, 12, 25 },
  { "menu at scale 2", PICTURE_MENU, 640, 640, 2, 12, 60 },
  { "24 discs, 1080p", PICTURE_DISCS, 1920, 1080, 1, 12, 40 },
  { "24 discs, 4K", PICTURE_DISCS, 3840, 2160, 2, 12, 45 },
  { "2,000 discs, sigma 8", PICTURE_SWARM, 1920, 1080, 1, 8, 20 },
  { "translucent haze", PICTURE_HAZE, 1920, 1080, 1, 12, 18 },
  { "2,000 discs, sigma 3", PICTURE_SWARM, 1920, 1080, 1, 3, 8 },
};

typedef struct
{
  GskRenderNode *node;
  cairo_t *cr;
} Nodes;

static void
draw_nodes (gpointer data)
{
  const Nodes *nodes = data;

  cairo_set_operator (nodes->cr, CAIRO_OPERATOR_CLEAR);
  cairo_paint (nodes->cr);
  cairo_set_operator (nodes->cr, CAIRO_OPERATOR_OVER);
  gsk_render_node_draw (nodes->node, nodes->cr);
}

/* They have no atop, so their error is against the goo alone. */
static double
time_gtk (Trial *trial, double sigma, double *error)
{
  cairo_surface_t *source = trial->sources[0];
  int width = cairo_image_surface_get_width (source);
  int height = cairo_image_surface_get_height (source);
  gsize stride = cairo_image_surface_get_stride (source);
  g_autoptr (GBytes) bytes = g_bytes_new_static (cairo_image_surface_get_data (source), stride * height);
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);
  g_autoptr (GskRenderNode) picture =
      gsk_texture_node_new (texture, &GRAPHENE_RECT_INIT (0, 0, width, height));
  g_autoptr (GskRenderNode) node = peer_gsk_new_node (picture, trial->filter, sigma);
  g_autoptr (GoopFilter) goo_alone = goop_filter_copy (trial->filter);
  g_autoptr (cairo_t) cr = cairo_create (trial->result);
  double seconds = goop_bench_time (draw_nodes, &(Nodes){ node, cr });

  /* GTK blurs only within the clip, and its error at the picture's border would hide the rest. */
  int margin = (int) (4 * sigma);
  g_autoptr (cairo_surface_t) roomy =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width + 2 * margin, height + 2 * margin);
  g_autoptr (cairo_t) roomy_cr = cairo_create (roomy);

  cairo_translate (roomy_cr, margin, margin);
  gsk_render_node_draw (node, roomy_cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_surface (cr, roomy, -margin, -margin);
  cairo_paint (cr);

  goop_filter_set_composite (goo_alone, GOOP_COMPOSITE_NONE);
  *error = reference_measure_error (goop_filter_get_settings (goo_alone), source, trial->result);
  return seconds;
}

static void
report (const char *name, const double goop[2], const char *peer_name, const double peer[2], double target)
{
  g_autofree char *note = g_strdup_printf ("errors %.1f and %.0f of 255", goop[1], peer[1]);

  goop_bench_print (&(GoopBenchRow){ name, goop[0], peer_name, peer[0], target, FALSE, note });
}

static double
scale_target (double target)
{
  if (goop_simd_get_level () == GOOP_SIMD_BASELINE)
    return 2;

  return goop_simd_get_level () == GOOP_SIMD_AVX2 ? target * 2 / 3 : target;
}

int
main (void)
{
  Trial trials[G_N_ELEMENTS (scenes)];
  ChromiumCase cases[G_N_ELEMENTS (scenes)];

  gtk_init ();

  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      trial_init (&trials[i], scenes[i].kind, scenes[i].width, scenes[i].height, scenes[i].scale,
                  scenes[i].sigma);
      cases[i] = (ChromiumCase){ trials[i].filter, trials[i].sources[0], TRUE };
    }

  gboolean has_chromium = peer_chromium_run (cases, G_N_ELEMENTS (cases));

  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      Trial *trial = &trials[i];
      g_autoptr (Reference) exact =
          reference_new (goop_filter_get_settings (trial->filter), trial->sources[0]);
      double copy = trial_time_memcpy (trial);
      double goop[2] = { trial_time_filter (trial) };
      double gtk[2];

      goop[1] = reference_compare (exact, trial->result);
      gtk[0] = time_gtk (trial, scenes[i].sigma * scenes[i].scale, &gtk[1]);

      if (has_chromium)
        report (scenes[i].name, goop, "Chromium",
                (double[]){ cases[i].seconds, reference_compare (exact, cases[i].result) },
                scale_target (scenes[i].target));

      report (scenes[i].name, goop, "GTK's nodes", gtk, 0);
      goop_bench_report (scenes[i].name, goop[0], "memcpy", copy, 0);

      cairo_surface_destroy (cases[i].result);
      trial_clear (trial);
    }

  return 0;
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-test-blobs.h"

static const char style[] = ".round { min-width: 80px; min-height: 80px; padding: 0; border: none; "
                            "border-radius: 50%; box-shadow: none;"
                            "         background: red; transition: none; }"
                            ".round:focus:focus-visible { outline: 2px solid blue; outline-offset: 8px; }"
                            ".solid { background: red; }"
                            ".ink { color: blue; font-size: 14px; }"
                            "@keyframes slide { to { transform: translateY(10px); } }"
                            ".sliding { animation: slide 200ms linear infinite alternate; }";

/* Two round buttons, 6 pixels apart, with their centres at (60, 60) and (146, 60). */
static struct
{
  GoopBin *bin;
  GtkBox *box;
  GtkWidget *buttons[2];
} the;

static GtkWidget *
create_bin (void)
{
  the.box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-start", 20, "margin-top", 20, "margin-bottom",
                          20, NULL);

  for (int i = 0; i < 2; i++)
    {
      the.buttons[i] = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_START, "focusable", FALSE, NULL);
      gtk_widget_add_css_class (the.buttons[i], "round");
      gtk_box_append (the.box, the.buttons[i]);
    }

  the.bin = g_object_new (GOOP_TYPE_BIN, "child", the.box, NULL);
  return GTK_WIDGET (the.bin);
}

static bool
is_tile (GskRenderNode *node)
{
  if (gsk_render_node_get_node_type (node) != GSK_TRANSFORM_NODE)
    return false;

  GskRenderNodeType type = gsk_render_node_get_node_type (gsk_transform_node_get_child (node));

  return type == GSK_TEXTURE_NODE || type == GSK_CAIRO_NODE;
}

/* The painter makes a new container of tiles whenever it filters. Later versions of GTK unpack that container, so there
 * the first tile stands for it, which is new only if its pixels are. */
static GskRenderNode *
find_goo (GskRenderNode *node)
{
  GskRenderNode *goo = NULL;

  if (gsk_render_node_get_node_type (node) == GSK_TRANSFORM_NODE)
    return find_goo (gsk_transform_node_get_child (node));

  if (gsk_render_node_get_node_type (node) == GSK_CONTAINER_NODE)
    for (guint i = 0; !goo && i < gsk_container_node_get_n_children (node); i++)
      {
        GskRenderNode *child = gsk_container_node_get_child (node, i);

        if (is_tile (child))
          return GTK_CHECK_VERSION (4, 10, 0) ? child : node;

        goo = find_goo (child);
      }

  return goo;
}

/* Redraws the bin, and tells whether its goo is another node than `*last`. */
static gboolean
has_filtered_again (GskRenderNode **last)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GtkWidget *bin = GTK_WIDGET (the.bin);
  g_autoptr (GskRenderNode) node = NULL;

  gtk_widget_queue_draw (bin);
  goop_test_wait_for_frame (bin);
  gtk_widget_snapshot_child (gtk_widget_get_parent (bin), bin, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  g_assert_nonnull (find_goo (node));

  g_autoptr (GskRenderNode) before = *last;

  *last = gsk_render_node_ref (find_goo (node));
  return *last != before;
}

static void
test_builder (void)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (
      "<interface><object class='GoopBin' id='bin'><property name='keep-text'>true</property>"
      "<child><object class='GtkBox' id='box'><property name='hexpand'>true</property>"
      "<property name='width-request'>123</property></object></child></object></interface>",
      -1);
  GoopBin *bin = GOOP_BIN (gtk_builder_get_object (builder, "bin"));
  GtkWidget *box = GTK_WIDGET (gtk_builder_get_object (builder, "box"));
  guint notifications = 0;
  int width;

  g_assert_true (goop_bin_get_child (bin) == box);
  g_assert_true (goop_bin_get_keep_text (bin));
  g_assert_true (gtk_widget_compute_expand (GTK_WIDGET (bin), GTK_ORIENTATION_HORIZONTAL));
  gtk_widget_measure (GTK_WIDGET (bin), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, ==, 123);

  goop_test_count_signal (bin, "notify", &notifications);
  for (int i = 0; i < 2; i++)
    g_object_set (bin, "child", NULL, "keep-text", FALSE, "filter", goop_bin_get_filter (bin), NULL);
  g_assert_cmpuint (notifications, ==, 2);
  g_assert_null (gtk_widget_get_parent (box));
}

static void
test_is_the_filter (void)
{
  GtkWindow *window = goop_test_show (create_bin (), 240, 120);
  g_autoptr (GoopFilter) filter = goop_filter_copy (goop_bin_get_filter (the.bin));
  cairo_surface_t *goo = goop_test_render_alone (GTK_WIDGET (the.bin));
  cairo_surface_t *expected;

  g_object_set (goop_bin_get_filter (the.bin), "sigma", 0.0, "sharpness", 1.0, "offset", 0.0, "composite",
                GOOP_COMPOSITE_NONE, NULL);
  expected = goop_test_render_alone (GTK_WIDGET (the.bin));
  g_assert_cmphex (goop_test_get_pixel (expected, 103, 60), ==, 0);
  g_assert_cmphex (goop_test_get_pixel (goo, 103, 60), ==, RED);

  g_assert_true (goop_filter_apply (filter, expected, expected, NULL));
  g_assert_cmpint (goop_test_compare_images (goo, expected), <=, 3);

  cairo_surface_destroy (goo);
  cairo_surface_destroy (expected);
  goop_test_close (window);
}

static void
test_input_passes_through (void)
{
  GtkWindow *window = goop_test_show (create_bin (), 240, 120);
  guint clicks = 0;

  goop_filter_set_composite (goop_bin_get_filter (the.bin), GOOP_COMPOSITE_ATOP);
  gtk_widget_set_focusable (the.buttons[1], TRUE);
  goop_test_count_signal (the.buttons[1], "clicked", &clicks);
  goop_test_press_key (GDK_KEY_Tab, 0);
  g_assert_true (gtk_widget_has_focus (the.buttons[1]));

  /* The cut would eat a ring so thin and so far out. */
  g_assert_cmphex (get_pixel (the.bin, 146, 60 - 49), ==, BLUE);

  goop_test_click (the.buttons[1]);
  g_assert_cmpuint (clicks, ==, 1);
  goop_test_park_pointer ();
  goop_test_close (window);
}

static int
count_ink (int left, int right)
{
  cairo_surface_t *picture = goop_test_render_alone (GTK_WIDGET (the.bin));
  int count = 0;

  for (int y = 0; y < 120; y++)
    for (int x = left; x < right; x++)
      count += (goop_test_get_pixel (picture, x, y) & 0xff) > 0x80;

  cairo_surface_destroy (picture);
  return count;
}

static void
test_small_sigma_is_crisp (void)
{
  GtkWindow *window = goop_test_show (create_bin (), 240, 120);
  g_autoptr (cairo_surface_t) picture = NULL;
  int n_blended = 0;

  g_object_set (goop_bin_get_filter (the.bin), "sigma", 2.0, "composite", GOOP_COMPOSITE_NONE, NULL);
  picture = goop_test_render_alone (GTK_WIDGET (the.bin));

  for (int i = 0; i < 103 * 120; i++)
    n_blended += (goop_test_get_pixel (picture, i % 103, i / 103) >> 24) % 255 != 0;

  /* The rim is 251 pixels long. */
  g_assert_cmpint (n_blended, >, 251);
  g_assert_cmpint (n_blended, <, 2 * 251);
  goop_test_close (window);
}

static void
test_keep_text (void)
{
  GtkWindow *window = goop_test_show (create_bin (), 400, 120);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", "Goop", "width-request", 100, NULL);
  GtkWidget *icon = gtk_image_new_from_icon_name ("list-add-symbolic");

  gtk_widget_add_css_class (GTK_WIDGET (the.box), "ink");
  gtk_box_append (the.box, label);
  gtk_box_append (the.box, icon);
  goop_filter_set_composite (goop_bin_get_filter (the.bin), GOOP_COMPOSITE_ATOP);
  goop_bin_set_keep_text (the.bin, FALSE);
  g_assert_cmpint (count_ink (0, 400), ==, 0);

  goop_bin_set_keep_text (the.bin, TRUE);
  g_assert_cmpint (count_ink (192, 292), >, 40);
  g_assert_cmpint (count_ink (292, 400), >, 20);
  g_assert_cmphex (get_pixel (the.bin, 103, 60), ==, RED);

  /* What is kept still fades with its ancestors. */
  gtk_widget_set_opacity (GTK_WIDGET (the.box), 0.4);
  g_assert_cmpint (count_ink (0, 400), ==, 0);
  goop_test_close (window);
}

static void
test_filters_only_on_change (gconstpointer keep_text)
{
  GtkAdjustment *scroll;
  GtkWindow *window = show_scrolled (create_bin (), 2000, &scroll);
  g_autoptr (GskRenderNode) last = NULL;

  gtk_box_append (the.box, gtk_label_new ("Goop"));
  goop_bin_set_keep_text (the.bin, keep_text != NULL);
  g_assert_true (has_filtered_again (&last));
  g_assert_false (has_filtered_again (&last));

  gtk_adjustment_set_value (scroll, 40);
  g_assert_false (has_filtered_again (&last));

  gtk_box_set_spacing (the.box, 8);
  g_assert_true (has_filtered_again (&last));
  goop_filter_set_sigma (goop_bin_get_filter (the.bin), 8);
  g_assert_true (has_filtered_again (&last));
  g_assert_false (has_filtered_again (&last));
  g_assert_false (goop_test_is_ticking (GTK_WIDGET (the.bin)));

  /* With no margin, the child has no transform node. */
  g_object_set (the.box, "margin-start", 0, "margin-top", 0, NULL);
  g_assert_true (has_filtered_again (&last));
  g_assert_false (has_filtered_again (&last));
  goop_test_close (window);
}

static void
test_css_animation (void)
{
  GtkAdjustment *scroll;
  GtkWindow *window = show_scrolled (create_bin (), 2000, &scroll);
  g_autoptr (GskRenderNode) last = NULL;

  gtk_widget_add_css_class (the.buttons[0], "sliding");
  for (int i = 0; i < 3; i++)
    goop_test_wait_until (has_filtered_again (&last));
  g_clear_pointer (&last, gsk_render_node_unref);
  assert_steady_frames_allocate_nothing (the.bin);

  /* The child goes on moving out of sight, but is not filtered. */
  gtk_adjustment_set_value (scroll, 1000);
  goop_test_wait_until (goop_memory_get_held () == 0);
  goop_test_run_for (100);
  g_assert_cmpuint (goop_memory_get_held (), ==, 0);

  gtk_adjustment_set_value (scroll, 0);
  g_assert_cmphex (get_pixel (the.bin, 146, 60), ==, RED);

  gtk_widget_set_visible (GTK_WIDGET (the.bin), FALSE);
  goop_test_wait_until (goop_memory_get_held () == 0);
  goop_test_close (window);
}

static void
test_shown_again_unchanged (void)
{
  GtkWindow *window = goop_test_show (create_bin (), 240, 120);

  gtk_widget_set_opacity (GTK_WIDGET (the.bin), 0);
  goop_test_wait_until (goop_memory_get_held () == 0);
  gtk_widget_set_opacity (GTK_WIDGET (the.bin), 1);
  g_assert_cmphex (get_pixel (the.bin, 103, 60), ==, RED);

  goop_bin_set_child (the.bin, NULL);
  g_assert_cmphex (get_pixel (the.bin, 103, 60), ==, 0);
  goop_test_wait_until (goop_memory_get_held () == 0);
  goop_test_close (window);
}

/* Taller than a Cairo surface can be. */
static void
test_tall_child (void)
{
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "height-request", 50000, "margin-end", 300, NULL);
  g_autoptr (GoopFilter) filter = goop_filter_new ();
  GtkAdjustment *scroll;
  GtkWindow *window;

  gtk_widget_add_css_class (column, "solid");
  window =
      show_scrolled (g_object_new (GOOP_TYPE_BIN, "child", column, "filter", filter, NULL), 50000, &scroll);

  gtk_adjustment_set_value (scroll, 30000);
  g_assert_cmphex (get_pixel (gtk_window_get_child (window), 100, 200), ==, RED);
  g_assert_cmpuint (goop_memory_get_held (), <, 200 * 50000 * 4 / 2);

  /* The filter has rounded its corner. */
  gtk_adjustment_set_value (scroll, 50000);
  g_assert_cmphex (get_pixel (gtk_window_get_child (window), 100, 398), ==, RED);
  g_assert_cmphex (get_pixel (gtk_window_get_child (window), 198, 398), ==, 0);
  goop_test_close (window);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  goop_test_set_css (style);

  g_test_add_func ("/bin/builder", test_builder);
  g_test_add_func ("/bin/is-the-filter", test_is_the_filter);
  g_test_add_func ("/bin/input-passes-through", test_input_passes_through);
  g_test_add_func ("/bin/small-sigma-is-crisp", test_small_sigma_is_crisp);
  g_test_add_func ("/bin/keep-text", test_keep_text);
  g_test_add_data_func ("/bin/filters-only-on-change", NULL, test_filters_only_on_change);
  g_test_add_data_func ("/bin/filters-only-on-change-with-text", "text", test_filters_only_on_change);
  g_test_add_func ("/bin/css-animation", test_css_animation);
  g_test_add_func ("/bin/shown-again-unchanged", test_shown_again_unchanged);
  g_test_add_func ("/bin/tall-child", test_tall_child);

  return g_test_run ();
}

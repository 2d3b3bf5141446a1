/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a bin with no settings does to its child, beside the same child drawn alone, under libadwaita's stylesheet. */

#include "goop-compat.h"
#include "goop-test-blobs.h"

#include <adwaita.h>

#if __has_feature(address_sanitizer)
#include <sanitizer/lsan_interface.h>
#else
#define __lsan_disable()
#define __lsan_enable()
#endif

/* The stage's balls have their centres at (60, 60) and (146, 60). */
static constexpr int NECK_X = 103;

static const char style[] = ".stage { padding: 20px; }"
                            ".ball { min-width: 80px; min-height: 80px; padding: 0; border-radius: 50%;"
                            "        background: red; color: blue; }";

static struct
{
  GtkWindow *window;
  GoopBin *bin;
  GtkWidget *stage;
  GtkCssProvider *provider;
} the;

static void
set_css (const char *css)
{
  g_autofree char *whole = g_strconcat (style, css, NULL);

  goop_css_provider_load_from_string (the.provider, whole);
}

/* `second` may be NULL. They get the CSS names #first and #second. */
static void
show (const char *css, GtkWidget *first, GtkWidget *second)
{
  GtkWidget *children[] = { first, second };

  set_css (css);
  the.stage = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_widget_add_css_class (the.stage, "stage");

  for (int i = 0; i < 2 && children[i]; i++)
    {
      g_object_set (children[i], "name", i == 0 ? "first" : "second", "valign", GTK_ALIGN_START, "can-focus",
                    FALSE, NULL);
      gtk_box_append (GTK_BOX (the.stage), children[i]);
    }

  the.bin = g_object_new (GOOP_TYPE_BIN, "child", the.stage, NULL);
  the.window = goop_test_show (GTK_WIDGET (the.bin), 260, 140);
}

static GtkWidget *
create_ball (const char *text)
{
  GtkWidget *ball = gtk_label_new (text);

  gtk_widget_add_css_class (ball, "ball");
  return ball;
}

static int
get_alpha (int x, int y)
{
  return (int) (get_pixel (the.bin, x, y) >> 24);
}

static int
compare_pixels (guint32 first, guint32 second)
{
  int difference = 0;

  for (int shift = 0; shift < 32; shift += 8)
    difference = MAX (difference, abs ((int) (first >> shift & 255) - (int) (second >> shift & 255)));

  return difference;
}

/* Whether all of the 5 by 5 pixels around one are drawn, or, if not `drawn`, clear. */
static bool
is_surrounded (cairo_surface_t *picture, int x, int y, bool drawn)
{
  for (int i = 0; i < 25; i++)
    if ((goop_test_get_pixel (picture, x + i % 5 - 2, y + i / 5 - 2) != 0) != drawn)
      return false;

  return true;
}

/* For something that is kept: no pixel differs. */
static void
assert_is_untouched (void)
{
  g_autoptr (cairo_surface_t) inside = goop_test_render_alone (GTK_WIDGET (the.bin));
  g_autoptr (cairo_surface_t) outside = goop_test_render_alone (the.stage);
  g_autoptr (cairo_surface_t) nothing = cairo_surface_create_similar_image (
      outside, CAIRO_FORMAT_ARGB32, cairo_image_surface_get_width (outside),
      cairo_image_surface_get_height (outside));

  g_assert_cmpint (goop_test_compare_images (outside, nothing), >, 10);
  g_assert_cmpint (goop_test_compare_images (inside, outside), <=, 2);
}

/* For a lone shape: only its very edge differs. */
static void
assert_looks_as_outside (void)
{
  g_autoptr (cairo_surface_t) inside = goop_test_render_alone (GTK_WIDGET (the.bin));
  g_autoptr (cairo_surface_t) outside = goop_test_render_alone (the.stage);
  int n_drawn = 0;

  for (int y = 2; y < cairo_image_surface_get_height (outside) - 2; y++)
    for (int x = 2; x < cairo_image_surface_get_width (outside) - 2; x++)
      {
        guint32 wanted = goop_test_get_pixel (outside, x, y);

        if (!is_surrounded (outside, x, y, wanted != 0))
          continue;

        n_drawn += wanted != 0;
        g_assert_cmpint (compare_pixels (goop_test_get_pixel (inside, x, y), wanted), <=, 3);
      }

  g_assert_cmpint (n_drawn, >, 100);
}

/* libadwaita turns transitions off for a moment after it loads a stylesheet, so this may take several tries. */
static bool
move_halfway (GtkWidget *ball)
{
  gtk_widget_remove_css_class (ball, "moved");
  goop_test_wait_for_frame (ball);
  gtk_widget_add_css_class (ball, "moved");
  return get_pixel (the.bin, 98, 60) != 0 && get_pixel (the.bin, 44, 60) != 0;
}

/* GTK's Cairo renderer cannot draw the transition itself, so the frame to match is written as a plain transform. */
static void
test_transition_of_unlike_transforms (void)
{
  show (
      "#first { transform: scale(.8); }"
      "#first.moved { transform: translateX(20px) scale(.8); transition: transform 100000s linear -50000s; }",
      create_ball ("Goop"), NULL);
  goop_test_wait_until (move_halfway (gtk_widget_get_first_child (the.stage)));

  g_autoptr (cairo_surface_t) halfway = goop_test_render_alone (GTK_WIDGET (the.bin));

  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (gtk_widget_get_first_child (the.stage), GTK_WIDGET (the.bin), &bounds));

  g_autofree char *css = g_strdup_printf ("#first { transform: translateX(%ldpx) scale(.8); }",
                                          lroundf (bounds.origin.x + bounds.size.width / 2 - 60));

  goop_test_close (the.window);
  show (css, create_ball ("Goop"), NULL);

  g_autoptr (cairo_surface_t) wanted = goop_test_render_alone (GTK_WIDGET (the.bin));

  g_assert_cmpint (goop_test_compare_images (halfway, wanted), <=, 8);
  assert_looks_as_outside ();
  goop_test_close (the.window);
}

static void
test_flat_matrix (void)
{
  show ("#first { transform: matrix(-.5, .25, .25, .75, 10, 0); }", create_ball (NULL), NULL);

  g_autoptr (cairo_surface_t) picture = goop_test_render_alone (GTK_WIDGET (the.bin));

  for (int y = 10; y < 110; y++)
    for (int x = 10; x < 130; x++)
      {
        /* The matrix's inverse, applied round the centre. */
        double radius =
            hypot (0.75 * (x - 69.5) - 0.25 * (y - 59.5), 0.25 * (x - 69.5) + 0.5 * (y - 59.5)) / 0.4375;

        if (radius < 37 || radius > 44)
          g_assert_cmphex (goop_test_get_pixel (picture, x, y), ==, radius < 40 ? RED : 0);
      }

  goop_test_close (the.window);
}

static void
test_perspective_is_left_to_gtk (void)
{
  show ("#first { transform: perspective(200px) rotateY(40deg); }", create_ball ("Goop"), NULL);
  assert_is_untouched ();
  g_assert_cmpuint (goop_memory_get_held (), ==, 0);
  goop_test_close (the.window);
}

static GtkWidget *
build (const char *type, const char *property, const char *value)
{
  g_autofree char *xml = g_markup_printf_escaped (
      "<interface><object class='%s' id='widget'><property name='%s'>%s</property></object></interface>",
      type, property, value);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (xml, -1);
  GObject *widget = g_object_ref (gtk_builder_get_object (builder, "widget"));

  g_object_force_floating (widget);
  return GTK_WIDGET (widget);
}

static void
test_stock_widgets (gconstpointer dark)
{
  const struct
  {
    const char *type, *property, *value;
    bool is_kept;
  } cases[] = {
    { "GtkLabel", "label", "Goop", true },
    { "GtkImage", "icon-name", "list-add-symbolic", true },
    { "GtkCheckButton", "label", "Goop", true },
    { "GtkCheckButton", "active", "true", true },
    { "GtkExpander", "label", "Goop", true },
    { "GtkScale", "width-request", "150", true },
    { "GtkProgressBar", "fraction", "0.4", true },
    { "GtkLevelBar", "width-request", "150", true },
    { "GtkSeparator", "width-request", "150", true },
    { "GtkButton", "label", "Goop" },
    { "GtkButton", "icon-name", "list-add-symbolic" },
    { "GtkEntry", "text", "Goop" },
    { "GtkSpinButton", "width-chars", "4" },
    { "GtkSwitch", "active", "false" },
  };

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      dark ? ADW_COLOR_SCHEME_FORCE_DARK : ADW_COLOR_SCHEME_FORCE_LIGHT);
  goop_test_set_animations (FALSE);

  /* GTK 4.22 leaks the check mark's texture each time that a stylesheet loads it, so that happens here, with no bin. */
  __lsan_disable ();
  goop_test_close (goop_test_show (build ("GtkCheckButton", "active", "true"), 50, 50));
  __lsan_enable ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GtkWidget *widget = build (cases[i].type, cases[i].property, cases[i].value);

      g_test_message ("%s with %s", cases[i].type, cases[i].property);
      if (GTK_IS_RANGE (widget))
        gtk_range_set_range (GTK_RANGE (widget), -1, 1);
      show ("", widget, NULL);

      for (int sensitive = 1; sensitive >= 0; sensitive--)
        {
          gtk_widget_set_sensitive (widget, sensitive);
          (cases[i].is_kept ? assert_is_untouched : assert_looks_as_outside) ();
        }

      goop_test_close (the.window);
    }

  goop_test_set_animations (TRUE);
}

static void
test_stock_buttons_melt (void)
{
  show ("button { min-width: 80px; min-height: 80px; padding: 0; }", gtk_button_new (), gtk_button_new ());

  guint32 button = get_pixel (the.stage, 60, 60);

  g_assert_cmpuint (button >> 24, <, 64);
  g_assert_cmpuint (button >> 24, >, 10);
  g_assert_cmphex (get_pixel (the.stage, NECK_X, 60), ==, 0);
  g_assert_cmpint (compare_pixels (get_pixel (the.bin, NECK_X, 60), button), <=, 1);
  goop_test_close (the.window);
}

static void
test_faded_text_keeps_its_contrast (void)
{
  show (".ball { opacity: .5; }", create_ball ("Goop"), NULL);
  assert_looks_as_outside ();
  set_css (".ball { filter: opacity(.3); }");
  assert_looks_as_outside ();
  goop_test_close (the.window);
}

static void
test_one_opacity_throughout (void)
{
  const char *const moves[] = { "0", "-30px" };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autofree char *css = g_strdup_printf (
          ".ball { background: rgba(255, 0, 0, .4); } #second { transform: translateX(%s); }", moves[i]);

      show (css, create_ball (NULL), create_ball (NULL));

      for (GoopComposite composite = 0; composite <= GOOP_COMPOSITE_NONE; composite++)
        {
          goop_filter_set_composite (goop_bin_get_filter (the.bin), composite);

          g_autoptr (cairo_surface_t) picture = goop_test_render_alone (GTK_WIDGET (the.bin));

          for (int x = 30; x < 146; x++)
            g_assert_cmpint (compare_pixels (goop_test_get_pixel (picture, x, 60), 0x66660000), <=, 2);
        }

      goop_test_close (the.window);
    }
}

static void
test_translucent_over_opaque (void)
{
  show ("#second { background: rgba(0, 0, 255, .4); transform: translateX(-30px); }", create_ball (NULL),
        create_ball (NULL));
  g_assert_cmpint (compare_pixels (get_pixel (the.bin, 88, 60), 0xff990066), <=, 1);
  g_assert_cmpint (compare_pixels (get_pixel (the.bin, 130, 60), 0x66000066), <=, 1);
  goop_test_close (the.window);
}

static void
test_outline_keeps_its_alpha (void)
{
  show (".ball { background: rgba(255, 0, 0, .4); }", create_ball (NULL), NULL);
  g_object_set (goop_bin_get_filter (the.bin), "outline-width", 6., "outline-color", &(GdkRGBA){ 0, 0, 1, 1 },
                NULL);
  g_assert_cmphex (get_pixel (the.bin, 21, 60), ==, BLUE);
  g_assert_cmphex (get_pixel (the.bin, 60, 60), ==, 0x66660000);
  goop_test_close (the.window);
}

static void
test_backgrounds_add_up (void)
{
  const char *const cards[] = { "#first { padding: 20px; background: white; }",
                                "#first { padding: 20px; background: rgba(0, 0, 0, .1); }" };

  for (gsize i = 0; i < G_N_ELEMENTS (cards); i++)
    {
      show (cards[i], g_object_new (ADW_TYPE_BIN, "child", gtk_button_new_with_label ("Goop"), NULL), NULL);
      assert_looks_as_outside ();
      goop_test_close (the.window);
    }
}

static void
test_fades_steadily (void)
{
  GtkWidget *ball = create_ball (NULL);

  show ("", create_ball (NULL), ball);

  for (GoopComposite composite = 0; composite <= GOOP_COMPOSITE_NONE; composite++)
    {
      int last_neck = G_MAXINT;

      goop_filter_set_composite (goop_bin_get_filter (the.bin), composite);

      for (int alpha = 255; alpha >= 0; alpha -= 15)
        {
          gtk_widget_set_opacity (ball, alpha / 255.);

          g_autoptr (cairo_surface_t) picture = goop_test_render_alone (GTK_WIDGET (the.bin));
          int neck = 0;

          for (int y = 0; y < 120; y++)
            neck += (int) (goop_test_get_pixel (picture, NECK_X, y) >> 24);

          g_assert_cmpint (abs ((int) (goop_test_get_pixel (picture, 146, 60) >> 24) - alpha), <=, 3);
          g_assert_cmphex (goop_test_get_pixel (picture, 50, 60), ==, RED);
          g_assert_cmpint (neck, <=, last_neck);
          last_neck = neck;

          /* The neck holds through a disabled button's opacity, and has gone before the ball has. */
          if (alpha >= 105)
            g_assert_cmpint (neck, >, 20 * alpha);
          else if (alpha <= 30)
            g_assert_cmpint (neck, ==, 0);
        }
    }

  goop_test_close (the.window);
}

static void
test_text_under_effects (void)
{
  const char *const effects[] = {
    "filter: drop-shadow(0 2px 2px black)", "text-shadow: 1px 1px 2px black", "filter: blur(1px)",
    "filter: invert(1) opacity(.5)",
#if GTK_CHECK_VERSION(4, 22, 0)
    "backdrop-filter: blur(4px)",
#endif
  };

  for (gsize i = 0; i < G_N_ELEMENTS (effects); i++)
    {
      g_autofree char *css = g_strdup_printf ("#first { %s; }", effects[i]);

      g_test_message ("%s", effects[i]);
      show (css, g_object_new (GTK_TYPE_LABEL, "label", "Goop\nGoop", NULL), NULL);

      /* This composite would erase whatever went through the filter. */
      goop_filter_set_composite (goop_bin_get_filter (the.bin), GOOP_COMPOSITE_NONE);
      assert_is_untouched ();
      goop_test_close (the.window);
    }
}

static int
count_ink (void)
{
  g_autoptr (cairo_surface_t) picture = goop_test_render_alone (GTK_WIDGET (the.bin));
  int count = 0;

  for (int i = 0; i < 200 * 120; i++)
    count += (goop_test_get_pixel (picture, i % 200, i / 200) & 0xff) > 0x60;

  return count;
}

static void
test_shadowed_shapes_melt (void)
{
  show (".ball { filter: drop-shadow(0 4px black); }", create_ball ("Goop"), create_ball (NULL));
  goop_filter_set_composite (goop_bin_get_filter (the.bin), GOOP_COMPOSITE_NONE);
  g_assert_cmpint (get_alpha (NECK_X, 60), ==, 255);
  g_assert_cmpint (count_ink (), >, 40);
  goop_test_close (the.window);
}

static void
test_text_in_a_cross_fade (void)
{
  GtkStack *stack = g_object_new (GTK_TYPE_STACK, "transition-type", GTK_STACK_TRANSITION_TYPE_CROSSFADE,
                                  "transition-duration", 1000000, NULL);

  gtk_stack_add_named (stack, create_ball ("Goop"), "old");
  gtk_stack_add_named (stack, create_ball (NULL), "new");
  show ("", GTK_WIDGET (stack), create_ball (NULL));
  goop_filter_set_composite (goop_bin_get_filter (the.bin), GOOP_COMPOSITE_NONE);
  gtk_stack_set_visible_child_name (stack, "new");

  g_assert_cmpint (count_ink (), >, 40);
  g_assert_cmpint (get_alpha (NECK_X, 60), >, 250);
  g_assert_true (gtk_stack_get_transition_running (stack));
  goop_test_close (the.window);
}

static void
test_style_class_keeps (void)
{
  GtkWidget *ball = create_ball (NULL);

  show ("", create_ball (NULL), ball);
  goop_bin_set_keep_text (the.bin, FALSE);
  g_assert_cmphex (get_pixel (the.bin, NECK_X, 60), ==, RED);

  gtk_widget_add_css_class (ball, "goop-keep");
  assert_looks_as_outside ();

  gtk_widget_remove_css_class (ball, "goop-keep");
  g_assert_cmphex (get_pixel (the.bin, NECK_X, 60), ==, RED);

  gtk_widget_add_css_class (the.stage, "goop-keep");
  assert_is_untouched ();
  goop_test_close (the.window);
}

/* A widget in its parent's very corner has no transform node of its own. */
static void
test_style_class_keeps_in_the_corner (void)
{
  GtkWidget *ball = create_ball ("Goop");

  gtk_widget_add_css_class (ball, "goop-keep");
  show ("", ball, create_ball (NULL));
  g_assert_cmphex (get_pixel (the.bin, NECK_X, 60), ==, 0);
  assert_looks_as_outside ();
  goop_test_close (the.window);
}

static void
test_entry_keeps_its_ring (void)
{
  GtkWidget *entry = gtk_entry_new ();

  show ("entry { transition: none; } entry:focus-within { outline: 2px solid blue; outline-offset: 8px; }",
        entry, NULL);
  goop_filter_set_composite (goop_bin_get_filter (the.bin), GOOP_COMPOSITE_NONE);
  gtk_widget_set_can_focus (entry, TRUE);
  gtk_widget_grab_focus (entry);
  g_assert_cmphex (get_pixel (the.bin, 80, 11), ==, BLUE);
  goop_test_close (the.window);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  adw_init ();
  the.provider = gtk_css_provider_new ();
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (the.provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  g_test_add_func ("/bin-look/transition-of-unlike-transforms", test_transition_of_unlike_transforms);
  g_test_add_func ("/bin-look/flat-matrix", test_flat_matrix);
  g_test_add_func ("/bin-look/perspective-is-left-to-gtk", test_perspective_is_left_to_gtk);
  g_test_add_data_func ("/bin-look/stock-widgets-dark", "dark", test_stock_widgets);
  g_test_add_data_func ("/bin-look/stock-widgets-light", NULL, test_stock_widgets);
  g_test_add_func ("/bin-look/stock-buttons-melt", test_stock_buttons_melt);
  g_test_add_func ("/bin-look/faded-text-keeps-its-contrast", test_faded_text_keeps_its_contrast);
  g_test_add_func ("/bin-look/one-opacity-throughout", test_one_opacity_throughout);
  g_test_add_func ("/bin-look/translucent-over-opaque", test_translucent_over_opaque);
  g_test_add_func ("/bin-look/outline-keeps-its-alpha", test_outline_keeps_its_alpha);
  g_test_add_func ("/bin-look/backgrounds-add-up", test_backgrounds_add_up);
  g_test_add_func ("/bin-look/fades-steadily", test_fades_steadily);
  g_test_add_func ("/bin-look/text-under-effects", test_text_under_effects);
  g_test_add_func ("/bin-look/shadowed-shapes-melt", test_shadowed_shapes_melt);
  g_test_add_func ("/bin-look/text-in-a-cross-fade", test_text_in_a_cross_fade);
  g_test_add_func ("/bin-look/style-class-keeps", test_style_class_keeps);
  g_test_add_func ("/bin-look/style-class-keeps-in-the-corner", test_style_class_keeps_in_the_corner);
  g_test_add_func ("/bin-look/entry-keeps-its-ring", test_entry_keeps_its_ring);

  return g_test_run ();
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The menu's pixels. */

#define _GNU_SOURCE

#include "goop-menu-fixture.h"

#include <dlfcn.h>

static const GdkRGBA white = { 1, 1, 1, 1 };
static const GdkRGBA red = { 1, 0, 0, 1 };

/* Black blobs on white, so that a pixel's darkness is its coverage. */
#define SILHOUETTE                                                                                           \
  "window { background: white; } goopmenu blob { color: black; } goopmenu > shadow { color: transparent; }"

static void
show_plain (Fixture *f)
{
  fixture_show (f);
  gtk_widget_set_opacity (f->backdrop, 0);
}

static cairo_surface_t *
render (Fixture *f)
{
  fixture_settle (f);
  return goop_test_render (GTK_WIDGET (f->window));
}

/* The colour at a distance outside a button's outline, in a direction from the centre of its nearer end. */
static GdkRGBA
sample (cairo_surface_t *image, Fixture *f, GtkWidget *button, double angle, double distance)
{
  GoopCapsule outline = get_outline (button, f->window);
  double end = outline.x + (cos (angle) < 0 ? -outline.half_length : outline.half_length);

  return get_color_at (image, f->window, end + (outline.radius + distance) * cos (angle),
                       outline.y + (outline.radius + distance) * sin (angle));
}

static GdkRGBA
sample_blob (Fixture *f, GtkWidget *button)
{
  cairo_surface_t *image = render (f);
  GdkRGBA color = sample (image, f, button, G_PI_2, -7);

  cairo_surface_destroy (image);
  return color;
}

/* Finds where the silhouette ends along 16 rays from each button, and how wide its edge is. */
static void
assert_outlines (Fixture *f, cairo_surface_t *image)
{
  g_autoptr (GPtrArray) buttons = fixture_list_items (f);
  const double step = 0.1;

  g_ptr_array_add (buttons, f->toggle);
  for (guint i = 0; i < buttons->len; i++)
    {
      double total_blur = 0;

      for (int ray = 0; ray < 16; ray++)
        {
          double edge = -4;

          for (int n = 0; n < 80; n++)
            {
              double coverage =
                  1 - sample (image, f, buttons->pdata[i], 0.1 + ray * G_PI / 8, n * step - 4).red;

              edge += step * coverage;
              total_blur += coverage > 0.1 && coverage < 0.9 ? step : 0;
            }

          g_assert_cmpfloat (fabs (edge), <, 1);
        }

      g_assert_cmpfloat (total_blur / 16, <, 1);
    }
}

static void
test_size_at_rest (Fixture *f)
{
  fixture_add_css (f, SILHOUETTE);
  fixture_fill (f, 4);
  show_plain (f);

  for (int setting = 0; setting < 7; setting++)
    {
      cairo_surface_t *image;

      g_object_set (f->menu, "layout", setting % 3, "show-labels", setting >= 3, "open", setting < 6, NULL);
      image = render (f);
      assert_outlines (f, image);
      cairo_surface_destroy (image);
    }
}

static void
test_size_under_a_high_cut (Fixture *f)
{
  fixture_add_css (f, SILHOUETTE);
  fixture_fill (f, 4);
  show_plain (f);
  fixture_open (f);

  goop_filter_set_sharpness (goop_menu_get_filter (f->menu), 56);
  for (int offset = 32; offset <= 48; offset += 8)
    {
      cairo_surface_t *image;

      goop_filter_set_offset (goop_menu_get_filter (f->menu), offset);
      image = render (f);
      assert_outlines (f, image);
      cairo_surface_destroy (image);
    }
}

static double forced_scale;

/* X11 has whole scales only. From GTK 4.12 on, this stands in for the function that tells of others. */
#if GTK_CHECK_VERSION(4, 12, 0)
double
gdk_surface_get_scale (GdkSurface *surface)
{
  double (*get_scale) (GdkSurface *) = dlsym (RTLD_NEXT, "gdk_surface_get_scale");

  return forced_scale > 0 ? forced_scale : get_scale (surface);
}
#endif

static void
test_scales (Fixture *f)
{
  fixture_add_css (f, SILHOUETTE);
  show_plain (f);
  fixture_open (f);

  for (int halves = 4; halves >= 2; halves--)
    {
      cairo_surface_t *image;

      if (halves % 2 && !GTK_CHECK_VERSION (4, 12, 0))
        continue;

      forced_scale = halves / 2.0;
      fixture_set_scale (f, (halves + 1) / 2);
      fixture_settle (f);
      image = fixture_render_at_scale (f, forced_scale);
      g_assert_cmpint (cairo_image_surface_get_width (image), ==, 240 * halves);
      assert_outlines (f, image);
      cairo_surface_destroy (image);
    }

  forced_scale = 0;
}

static void
test_clings (Fixture *f)
{
  GoopCapsule toggle, item;
  cairo_surface_t *image;

  fixture_add_css (f, SILHOUETTE);
  fixture_fill (f, 1);
  g_object_set (f->menu, "direction", GOOP_MENU_DIRECTION_UP, "radius", 200.0, "stiffness", 1.0, NULL);
  show_plain (f);
  goop_test_stop_clock ();
  goop_menu_popup (f->menu);
  goop_test_wait_for_frame (f->toggle);
  toggle = get_outline (f->toggle, f->window);

  do
    {
      fixture_advance (f, 0.01);
      item = get_outline (fixture_find (f, "Item 0"), f->window);
    }
  while (goop_capsule_get_gap (&item, &toggle) < 12);

  image = goop_test_render (GTK_WIDGET (f->window));
  g_assert_cmpfloat (sample (image, f, f->toggle, -G_PI_2, 6).red, <, 0.1);
  cairo_surface_destroy (image);
}

static void
test_swell (Fixture *f)
{
  GtkWidget *item;
  cairo_surface_t *image;

  fixture_add_css (f, SILHOUETTE);
  show_plain (f);
  fixture_open (f);
  item = fixture_find (f, "Item 0");

  goop_test_hover (item);
  image = render (f);
  g_assert_cmpfloat (sample (image, f, item, G_PI, 0.5).red, <, 0.1);
  cairo_surface_destroy (image);

  goop_test_set_button (GDK_BUTTON_PRIMARY, TRUE);
  image = render (f);
  g_assert_cmpfloat (sample (image, f, item, G_PI, -0.5).red, >, 0.9);
  cairo_surface_destroy (image);
  goop_test_set_button (GDK_BUTTON_PRIMARY, FALSE);
}

static void
assert_light_ink (GtkWidget *button, gboolean light)
{
  GdkRGBA ink = get_css_color (button);
  g_assert_cmpfloat_with_epsilon (ink.green, light, 0.1);
}

static void
test_colors (Fixture *f)
{
  GtkWidget *item;

  g_menu_append (f->model, "Off", "test.off");
  show_plain (f);
  fixture_open (f);
  item = fixture_find (f, "Item 0");
  assert_light_ink (item, TRUE);

  fixture_add_css (f, "goopmenu button.item { min-width: 50px; min-height: 50px; }"
                      "goopmenu blob { color: #ffff00; }"
                      "goopmenu :hover > blob { color: #ff0000; }"
                      "goopmenu :checked > blob { color: #0000ff; }"
                      "goopmenu :disabled > blob { color: #00ff00; }"
                      "goopmenu .item:focus-visible > blob { color: #00ffff; }");
  assert_color (sample_blob (f, item), &(GdkRGBA){ 1, 1, 0, 1 });
  g_assert_cmpint (gtk_widget_get_width (item), ==, 50);
  assert_light_ink (item, FALSE);
  assert_color (sample_blob (f, f->toggle), &(GdkRGBA){ 0, 0, 1, 1 });
  assert_light_ink (f->toggle, TRUE);
  assert_color (sample_blob (f, fixture_find (f, "Off")), &(GdkRGBA){ 0, 1, 0, 1 });

  goop_test_hover (item);
  assert_color (sample_blob (f, item), &red);
  press (Home);
  assert_color (sample_blob (f, item), &(GdkRGBA){ 0, 1, 1, 1 });

  goop_menu_item_set_blob_color (GOOP_MENU_ITEM (item), &(GdkRGBA){ 0, 0, 0, 1 });
  assert_color (sample_blob (f, item), &(GdkRGBA){ 0, 0, 0, 1 });
  assert_light_ink (item, TRUE);
}

static void
test_disabled_blob_stays (Fixture *f)
{
  GoopMenuItem *own =
      g_object_new (GOOP_TYPE_MENU_ITEM, "title", "Own", "blob-color", &red, "sensitive", FALSE, NULL);
  GdkRGBA color;

  fixture_add_css (f, "window { background: black; } goopmenu > ground { color: white; }");
  fixture_fill (f, 0);
  g_menu_append (f->model, "Off", "test.off");
  goop_menu_append (f->menu, own);
  show_plain (f);
  fixture_open (f);

  color = sample_blob (f, fixture_find (f, "Off"));
  g_assert_cmpfloat_with_epsilon (color.green, 0.85, 0.1);
  color = sample_blob (f, GTK_WIDGET (own));
  g_assert_cmpfloat (color.red, >, 0.98);
  g_assert_cmpfloat_with_epsilon (color.green, 0.7, 0.1);
}

static void
test_scrim_and_shadow (Fixture *f)
{
  cairo_surface_t *image;

  fixture_add_css (f, "window { background: white; } goopmenu > scrim { background: #ff0000; }");
  show_plain (f);
  fixture_open (f);
  image = render (f);
  assert_color (get_color_at (image, f->window, 0, 0), &red);
  cairo_surface_destroy (image);

  goop_menu_set_modal (f->menu, FALSE);
  image = render (f);
  assert_color (get_color_at (image, f->window, 0, 0), &white);
  g_assert_cmpfloat (sample (image, f, fixture_find (f, "Item 0"), G_PI_2, 2).red, <, 0.92);
  assert_color (sample (image, f, fixture_find (f, "Item 0"), G_PI, 20), &white);
  cairo_surface_destroy (image);
}

/* The number of pixels that are partly or wholly goo. */
static int
measure_goo (Fixture *f)
{
  cairo_surface_t *image = render (f);
  int count = 0;

  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    for (int x = 0; x < cairo_image_surface_get_width (image); x++)
      count += goop_test_get_pixel (image, x, y) != 0xffffffff;

  cairo_surface_destroy (image);
  return count;
}

static void
test_padding (Fixture *f)
{
  g_autoptr (GoopFilter) filter = g_object_new (GOOP_TYPE_FILTER, "offset", 4.0, NULL);
  int automatic;

  fixture_add_css (f, SILHOUETTE);
  goop_menu_set_filter (f->menu, filter);
  show_plain (f);
  fixture_open (f);
  automatic = measure_goo (f);

  goop_filter_set_padding (filter, 100);
  g_assert_cmpint (measure_goo (f), ==, automatic);
  goop_filter_set_padding (filter, 0);
  g_assert_cmpint (measure_goo (f), <, automatic - 100);
}

static void
set_theme (const char *name, gboolean dark)
{
  GtkSettings *settings = gtk_settings_get_default ();

  g_object_set (settings, "gtk-theme-name", name, NULL);
#if GTK_CHECK_VERSION(4, 20, 0)
  g_object_set (settings, "gtk-interface-color-scheme",
                dark ? GTK_INTERFACE_COLOR_SCHEME_DARK : GTK_INTERFACE_COLOR_SCHEME_LIGHT, NULL);
#else
  g_object_set (settings, "gtk-application-prefer-dark-theme", dark, NULL);
#endif
}

static void
test_high_contrast_outline (Fixture *f)
{
  fixture_add_css (f, SILHOUETTE "goopmenu > outline { color: #ff0000; }");
  set_theme ("HighContrast", FALSE);
  show_plain (f);

  for (int open = 0; open < 2; open++)
    {
      cairo_surface_t *image;
      GdkRGBA color;

      goop_menu_set_open (f->menu, open);
      image = render (f);
      color = sample (image, f, open ? fixture_find (f, "Item 0") : f->toggle, G_PI, -0.5);
      g_assert_cmpfloat (color.red - color.green, >, 0.8);
      cairo_surface_destroy (image);
    }

  g_assert_cmpfloat (goop_filter_get_outline_width (goop_menu_get_filter (f->menu)), ==, 0);
  set_theme ("Default", FALSE);
}

static double
get_luminance (const GdkRGBA *color)
{
  const double channels[] = { color->red, color->green, color->blue };
  const double weights[] = { 0.2126, 0.7152, 0.0722 };
  double sum = 0;

  for (int i = 0; i < 3; i++)
    sum += weights[i] *
           (channels[i] <= 0.04045 ? channels[i] / 12.92 : pow ((channels[i] + 0.055) / 1.055, 2.4));

  return sum;
}

/* WCAG's contrast ratio. */
static double
get_contrast (const GdkRGBA *first, const GdkRGBA *second)
{
  double ratio = (get_luminance (first) + 0.05) / (get_luminance (second) + 0.05);

  return MAX (ratio, 1 / ratio);
}

/* All round the button, the ring must stand out from the blob beside it and from what was there without it. */
static void
assert_ring (Fixture *f, GtkWidget *button)
{
  cairo_surface_t *without, *with;

  gtk_widget_grab_focus (button);
  gtk_window_set_focus_visible (f->window, FALSE);
  without = render (f);

  /* GTK takes the ring away again after a few seconds. */
  for (with = NULL; !with || !gtk_window_get_focus_visible (f->window); with = render (f))
    {
      g_clear_pointer (&with, cairo_surface_destroy);
      gtk_window_set_focus_visible (f->window, TRUE);
    }

  for (int ray = 0; ray < 16; ray++)
    {
      GdkRGBA ring = sample (with, f, button, ray * G_PI / 8, -2);
      GdkRGBA beside = sample (with, f, button, ray * G_PI / 8, -5);
      GdkRGBA before = sample (without, f, button, ray * G_PI / 8, -2);

      g_assert_cmpfloat (get_contrast (&ring, &beside), >=, 3);
      g_assert_cmpfloat (get_contrast (&ring, &before), >=, 3);
    }

  cairo_surface_destroy (without);
  cairo_surface_destroy (with);
}

static void
test_focus_ring (Fixture *f)
{
  GtkWidget *grey = goop_menu_item_new ("Grey", "edit-cut-symbolic");

  /* The colour on which neither ink has much contrast. */
  goop_menu_item_set_blob_color (GOOP_MENU_ITEM (grey), &(GdkRGBA){ 0.49f, 0.49f, 0.49f, 1 });
  goop_menu_append (f->menu, GOOP_MENU_ITEM (grey));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  show_plain (f);

  /* At this scale no sample falls on the ring's anti-aliased edge. */
  fixture_set_scale (f, 2);
  for (int theme = 0; theme < 4; theme++)
    {
      set_theme (theme < 2 ? "Default" : "HighContrast", theme % 2);
      gtk_widget_add_css_class (GTK_WIDGET (f->menu), "flat");
      assert_ring (f, f->toggle);
      gtk_widget_remove_css_class (GTK_WIDGET (f->menu), "flat");
      assert_ring (f, f->toggle);

      fixture_open (f);
      assert_ring (f, grey);
      assert_ring (f, fixture_find (f, "Item 0"));
      goop_menu_popdown (f->menu);
    }

  fixture_set_scale (f, 1);
  set_theme ("Default", FALSE);
}

static void
test_large_text (Fixture *f)
{
  GoopMenuItem *item;

  fixture_fill (f, 3);
  goop_menu_set_show_labels (f->menu, TRUE);
  show_plain (f);
  fixture_open (f);
  fixture_add_css (f, "window { font-size: 30px; }");
  fixture_settle (f);

  item = GOOP_MENU_ITEM (fixture_find (f, "Item 0"));
  fixture_assert_whole (f, f->window);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (item)), >, 60);
  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (get_title_label (item))));
}

static void
test_close_icon (Fixture *f)
{
  cairo_surface_t *closed, *open, *kept;

  fixture_add_css (f, SILHOUETTE "goopmenu > button { border-radius: 0; background: black; }");
  show_plain (f);
  fixture_settle (f);
  closed = goop_test_render (f->toggle);
  fixture_open (f);
  open = goop_test_render (f->toggle);
  goop_menu_set_close_icon_name (f->menu, "");
  kept = goop_test_render (f->toggle);

  g_assert_cmpint (goop_test_compare_images (closed, open), >, 200);
  g_assert_cmpint (goop_test_compare_images (closed, kept), <=, 1);
  cairo_surface_destroy (closed);
  cairo_surface_destroy (open);
  cairo_surface_destroy (kept);
}

/* The only item of a menu, always in the same place and with the same icon. */
static GtkWidget *
open_with_one (Fixture *f, const char *action, GMenuModel *submenu)
{
  g_autoptr (GMenuItem) entry = g_menu_item_new ("One", action);

  goop_menu_popdown (f->menu);
  fixture_assert_closed (f);
  fixture_fill (f, 0);
  g_menu_item_set_attribute (entry, "icon", "s", "edit-cut-symbolic");
  g_menu_item_set_submenu (entry, submenu);
  g_menu_append_item (f->model, entry);
  fixture_open (f);
  return fixture_find (f, "One");
}

static void
set_bold (Fixture *f, gboolean bold)
{
  g_action_group_change_action_state (G_ACTION_GROUP (f->actions), "bold", g_variant_new_boolean (bold));
}

static double
get_chroma (GdkRGBA color)
{
  return fmaxf (color.red, fmaxf (color.green, color.blue)) -
         fminf (color.red, fminf (color.green, color.blue));
}

static void
test_unchecked_is_neutral (Fixture *f)
{
  show_plain (f);
  g_assert_cmpfloat (get_chroma (sample_blob (f, open_with_one (f, "test.bold", NULL))), <, 0.1);
  set_bold (f, TRUE);
  g_assert_cmpfloat (get_chroma (sample_blob (f, fixture_find (f, "One"))), >, 0.4);
  g_assert_cmpfloat (get_chroma (sample_blob (f, open_with_one (f, "test.size::large", NULL))), <, 0.1);
  g_assert_cmpfloat (get_chroma (sample_blob (f, open_with_one (f, "test.size::small", NULL))), >, 0.4);
}

/* The pixels whose green, which stands for their lightness, differs by over a quarter of its range. */
static int
count_differences (cairo_surface_t *first, cairo_surface_t *second)
{
  int count = 0;

  for (int y = 0; y < cairo_image_surface_get_height (first); y++)
    for (int x = 0; x < cairo_image_surface_get_width (first); x++)
      count += abs ((int) (goop_test_get_pixel (first, x, y) >> 8 & 255) -
                    (int) (goop_test_get_pixel (second, x, y) >> 8 & 255)) > 64;

  return count;
}

/* Every blob is black here, so each kind of item must differ from the others by the shape of its badge. */
static void
test_badges_differ (Fixture *f)
{
  static const char *const actions[] = { "test.pick(1)",     "test.bold", "test.size::large",
                                         "test.size::small", "test.bold", NULL };
  g_autoptr (GPtrArray) images = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  g_autoptr (GMenu) submenu = g_menu_new ();

  g_menu_append (submenu, "Sub", "test.pick(8)");
  fixture_add_css (f, SILHOUETTE);
  show_plain (f);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      set_bold (f, i == 4);
      open_with_one (f, actions[i], actions[i] ? NULL : G_MENU_MODEL (submenu));
      g_ptr_array_add (images, render (f));
      for (guint other = 0; other < i; other++)
        {
          g_test_message ("kinds %u and %u", other, i);
          g_assert_cmpint (count_differences (images->pdata[other], images->pdata[i]), >=, 12);
        }
    }
}

static void
test_flat_toggle_has_no_disc (Fixture *f)
{
  fixture_add_css (f, "window { background: white; } goopmenu blob { color: #ff0000; }");
  gtk_widget_add_css_class (GTK_WIDGET (f->menu), "flat");
  show_plain (f);
  gtk_window_set_focus_visible (f->window, FALSE);

  for (int open = 0; open < 2; open++)
    {
      g_autoptr (cairo_surface_t) image = NULL;

      goop_menu_set_open (f->menu, open);
      image = render (f);
      assert_color (sample (image, f, f->toggle, G_PI_2, -5), open ? &red : &white);
    }
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  fixture_add_test ("/look/size-at-rest", test_size_at_rest);
  fixture_add_test ("/look/size-under-a-high-cut", test_size_under_a_high_cut);
  fixture_add_test ("/look/scales", test_scales);
  fixture_add_test ("/look/clings", test_clings);
  fixture_add_test ("/look/swell", test_swell);
  fixture_add_test ("/look/colors", test_colors);
  fixture_add_test ("/look/disabled-blob-stays", test_disabled_blob_stays);
  fixture_add_test ("/look/scrim-and-shadow", test_scrim_and_shadow);
  fixture_add_test ("/look/padding", test_padding);
  fixture_add_test ("/look/high-contrast-outline", test_high_contrast_outline);
  fixture_add_test ("/look/focus-ring", test_focus_ring);
  fixture_add_test ("/look/large-text", test_large_text);
  fixture_add_test ("/look/close-icon", test_close_icon);
  fixture_add_test ("/look/unchecked-is-neutral", test_unchecked_is_neutral);
  fixture_add_test ("/look/badges-differ", test_badges_differ);
  fixture_add_test ("/look/flat-toggle-has-no-disc", test_flat_toggle_has_no_disc);
  return g_test_run ();
}

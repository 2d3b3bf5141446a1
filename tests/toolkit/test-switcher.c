/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-ink.h"
#include "goop-toolkit-fixture.h"

static const char *const TITLES[] = { "Albums", "Artists", "Songs", "Playlists", "Favourites" };

static GtkWidget *
get_tab (GtkWidget *switcher, int index)
{
  return toolkit_get_child (switcher, GTK_TYPE_BUTTON, index);
}

static GtkWidget *
create_switcher (gpointer model)
{
  GtkWidget *switcher = g_object_new (GOOP_TYPE_SWITCHER, "model", model, NULL);

  g_object_unref (model);
  return switcher;
}

/* The stack is written as an application would, with one line that binds the switcher to it. */
static GtkBuilder *
build (const char *stack_type)
{
  g_autoptr (GString) ui = g_string_new (NULL);

  g_string_printf (
      ui,
      "<interface><object class='GtkBox' id='box'><property name='orientation'>vertical</property>"
      "<child><object class='GoopSwitcher' id='switcher'>"
      "<property name='model' bind-source='stack' bind-property='pages' bind-flags='sync-create'/>"
      "</object></child><child><object class='%s' id='stack'>",
      stack_type);
  for (gsize i = 0; i < G_N_ELEMENTS (TITLES); i++)
    g_string_append_printf (
        ui,
        "<child><object class='%sPage' id='page%d'><property name='name'>%s</property>"
        "<property name='title'>%s</property><property name='child'><object class='GtkLabel'/>"
        "</property></object></child>",
        stack_type, (int) i, TITLES[i], TITLES[i]);

  g_string_append (ui, "</object></child></object></interface>");
  return gtk_builder_new_from_string (ui->str, -1);
}

static bool
shows_page (GtkBuilder *builder, int index)
{
  g_autofree char *name = NULL;

  g_object_get (gtk_builder_get_object (builder, "stack"), "visible-child-name", &name, NULL);
  return g_str_equal (name, TITLES[index]);
}

/* Whether the indicator lies under the top of a tab, above its text. */
static bool
is_indicated (GtkWidget *switcher, int index)
{
  g_autoptr (cairo_surface_t) picture = goop_test_render_alone (switcher);
  graphene_rect_t whole = toolkit_get_bounds (switcher);
  graphene_rect_t tab = toolkit_get_bounds (get_tab (switcher, index));

  return toolkit_get_alpha (picture, tab.origin.x + tab.size.width / 2 - whole.origin.x,
                            tab.origin.y + 2 - whole.origin.y) == 255;
}

static void
assert_page (GtkBuilder *builder, int index)
{
  GtkWidget *switcher = GTK_WIDGET (gtk_builder_get_object (builder, "switcher"));

  goop_test_wait_until (shows_page (builder, index));
  toolkit_settle (switcher);
  for (int i = 0; i < (int) G_N_ELEMENTS (TITLES); i++)
    if (gtk_widget_get_visible (get_tab (switcher, i)))
      g_assert_cmpint (is_indicated (switcher, i), ==, i == index);
}

static void
drive (const char *stack_type, bool touch)
{
  GtkBuilder *builder = build (stack_type);
  GtkWidget *switcher = GTK_WIDGET (gtk_builder_get_object (builder, "switcher"));
  GtkWindow *window = toolkit_show (gtk_builder_get_object (builder, "box"));
  double pitch = toolkit_get_bounds (get_tab (switcher, 0)).size.width;

  assert_page (builder, 0);
  toolkit_activate (get_tab (switcher, 3), touch);
  assert_page (builder, 3);
  toolkit_activate (get_tab (switcher, 3), touch);
  assert_page (builder, 3);

  /* The indicator follows a drag, and the page changes when it is let go. */
  toolkit_press (switcher, 3.5 * pitch, 10, touch);
  toolkit_move (switcher, 3.2 * pitch, 10, touch);
  toolkit_move (switcher, 1.6 * pitch, 10, touch);
  toolkit_settle (switcher);
  g_assert_true (is_indicated (switcher, 1) && !is_indicated (switcher, 3) && shows_page (builder, 3));
  goop_test_wait_until (goop_test_count_frames (switcher, 100) == 0);
  toolkit_release (touch);
  assert_page (builder, 1);

  gtk_widget_grab_focus (get_tab (switcher, 1));
  goop_test_press_key (GDK_KEY_Right, 0);
  g_assert_true (gtk_widget_is_focus (get_tab (switcher, 2)) && shows_page (builder, 1));
  goop_test_press_key (GDK_KEY_space, 0);
  assert_page (builder, 2);
  goop_test_press_key (GDK_KEY_Tab, 0);
  goop_test_press_key (GDK_KEY_Return, 0);
  assert_page (builder, 3);

  g_object_set (gtk_builder_get_object (builder, "page0"), "title", "_Records", "use-underline", TRUE, NULL);
  goop_test_wait_for_frame (switcher);
  goop_test_press_key (GDK_KEY_r, GDK_ALT_MASK);
  assert_page (builder, 0);

  g_object_set (gtk_builder_get_object (builder, "page1"), "visible", FALSE, NULL);
  g_object_set (gtk_builder_get_object (builder, "stack"), "visible-child-name", TITLES[4], NULL);
  g_assert_false (gtk_widget_get_visible (get_tab (switcher, 1)));
  assert_page (builder, 4);
  g_object_unref (builder);
  goop_test_close (window);
}

static void
test_stack (gconstpointer touch)
{
  drive ("GtkStack", touch);
}

#ifdef WITH_ADWAITA
static void
test_view_stack (gconstpointer touch)
{
  drive ("AdwViewStack", touch);
}
#endif

static void
test_fits_a_phone (void)
{
  GtkBuilder *builder = build ("GtkStack");
  GtkWidget *switcher = GTK_WIDGET (gtk_builder_get_object (builder, "switcher"));
  GtkWindow *window = goop_test_show (GTK_WIDGET (gtk_builder_get_object (builder, "box")), 360, 200);
  GtkWidget *label = toolkit_get_child (get_tab (switcher, 4), GTK_TYPE_LABEL, 0);

  g_assert_cmpfloat (toolkit_get_bounds (switcher).size.width, ==, 360);
  g_assert_true (gtk_widget_get_mapped (label));

  g_object_set (gtk_builder_get_object (builder, "page4"), "icon-name", "edit-find-symbolic", NULL);
  toolkit_settle (switcher);

  graphene_rect_t last = toolkit_get_bounds (get_tab (switcher, 4));

  g_assert_cmpfloat (last.origin.x + last.size.width, ==, 357);
  g_assert_false (gtk_widget_get_mapped (label));
  g_assert_true (gtk_widget_get_mapped (toolkit_get_child (get_tab (switcher, 4), GTK_TYPE_IMAGE, 0)));
  g_object_unref (builder);
  goop_test_close (window);
}

static void
test_right_to_left (void)
{
  GtkWidget *switcher = create_switcher (toolkit_create_strings ("A B C"));

  gtk_widget_set_direction (switcher, GTK_TEXT_DIR_RTL);

  GtkWindow *window = toolkit_show (switcher);

  g_assert_cmpfloat (toolkit_get_bounds (get_tab (switcher, 0)).origin.x, >, 300);
  g_assert_true (is_indicated (switcher, 0));
  goop_test_close (window);
}

static void
test_no_selection (void)
{
  GtkSingleSelection *model = toolkit_create_strings ("A B");
  GtkWidget *switcher = create_switcher (model);
  GtkWindow *window = toolkit_show (switcher);

  g_object_set (model, "autoselect", FALSE, "can-unselect", TRUE, "selected", GTK_INVALID_LIST_POSITION,
                NULL);
  toolkit_settle (switcher);
  g_assert_false (is_indicated (switcher, 0) || is_indicated (switcher, 1));
  goop_test_click (get_tab (switcher, 1));
  toolkit_settle (switcher);
  g_assert_true (is_indicated (switcher, 1));

  gtk_single_selection_set_model (model, NULL);
  toolkit_settle (switcher);
  g_assert_null (get_tab (switcher, 0));
  goop_test_click (switcher);
  goop_test_close (window);
}

static double
get_contrast (guint32 first, guint32 second)
{
  GdkRGBA colors[2];

  for (int i = 0; i < 2; i++)
    {
      guint32 pixel = i ? first : second;

      colors[i] =
          (GdkRGBA){ (pixel >> 16 & 255) / 255.F, (pixel >> 8 & 255) / 255.F, (pixel & 255) / 255.F, 1 };
    }

  return goop_rgba_get_contrast (&colors[0], &colors[1]);
}

/* A frame with its text, and the same frame without. */
typedef struct
{
  cairo_surface_t *text, *ground;
} Frame;

static Frame
render_frame (GtkWidget *switcher)
{
  Frame frame = { goop_test_render (switcher) };

  gtk_widget_add_css_class (switcher, "blank");
  frame.ground = goop_test_render (switcher);
  gtk_widget_remove_css_class (switcher, "blank");
  return frame;
}

static void
clear_frame (Frame *frame)
{
  cairo_surface_destroy (frame->text);
  cairo_surface_destroy (frame->ground);
}

/* Wherever the ground of a frame is what it is in a frame at rest, the text must be what it is there. So each pixel of a
 * title has the contrast that it has at rest, on the indicator or off it. What is left is the goo's own edge. */
static void
test_contrast (gconstpointer css)
{
  g_autofree char *sheet = g_strconcat (
      "goopswitcher.blank label { opacity: 0; } goopswitcher > button { outline: none; }", css, NULL);
  GtkSingleSelection *model = toolkit_create_strings ("HHHH HHHH HHHH");
  GtkWidget *switcher = create_switcher (model);
  Frame rests[3];
  int n_changed = 0;

  goop_test_set_css (sheet);

  GtkWindow *window = toolkit_show (switcher);

  for (int i = 2; i >= 0; i--)
    {
      gtk_single_selection_set_selected (model, i);
      toolkit_settle (switcher);
      rests[i] = render_frame (switcher);
    }

  gtk_single_selection_set_selected (model, 2);
  goop_test_wait_for_frame (switcher);
  for (int step = 0; step < 30; step++)
    {
      goop_test_step_clock (switcher, FRAME);

      Frame frame = render_frame (switcher);
      int n_text = 0;
      int n_on_edge = 0;

      for (int y = 0; y < cairo_image_surface_get_height (frame.text); y++)
        for (int x = 0; x < cairo_image_surface_get_width (frame.text); x++)
          {
            guint32 ground = goop_test_get_pixel (frame.ground, x, y);
            Frame *rest = rests;

            if (goop_test_get_pixel (rests[0].text, x, y) == goop_test_get_pixel (rests[0].ground, x, y))
              continue;

            while (rest < rests + 3 && goop_test_get_pixel (rest->ground, x, y) != ground)
              rest++;

            n_text++;
            n_on_edge += rest == rests + 3;
            n_changed += rest == rests + 1;
            if (rest < rests + 3)
              g_assert_cmpfloat (get_contrast (goop_test_get_pixel (frame.text, x, y), ground), >=,
                                 0.97 * get_contrast (goop_test_get_pixel (rest->text, x, y), ground));
          }

      g_assert_cmpint (n_on_edge, <, n_text / 10);
      clear_frame (&frame);
    }

  g_assert_cmpint (n_changed, >, 500);

  /* At rest, the selected title stands out from the indicator. */
  double best = 1;

  for (int x = 0; x < cairo_image_surface_get_width (rests[0].text) / 3; x++)
    best = MAX (best, get_contrast (goop_test_get_pixel (rests[0].text, x, 14),
                                    goop_test_get_pixel (rests[0].ground, x, 14)));
  g_assert_cmpfloat (best, >, 3);

  for (int i = 0; i < 3; i++)
    clear_frame (&rests[i]);
  goop_test_set_css ("");
  goop_test_close (window);
}

int
main (int argc, char **argv)
{
  toolkit_init (&argc, &argv);
  toolkit_add_input_test ("/switcher/stack", test_stack);
#ifdef WITH_ADWAITA
  toolkit_add_input_test ("/switcher/view-stack", test_view_stack);
#endif
  g_test_add_func ("/switcher/fits-a-phone", test_fits_a_phone);
  g_test_add_func ("/switcher/right-to-left", test_right_to_left);
  g_test_add_func ("/switcher/no-selection", test_no_selection);
  g_test_add_data_func ("/switcher/contrast/accent", "", test_contrast);
  g_test_add_data_func ("/switcher/contrast/yellow-on-dark",
                        "window { background: #222; color: white; } goopswitcher > blob { color: #f6d32d; }",
                        test_contrast);
  return g_test_run ();
}

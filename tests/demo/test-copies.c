/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Builds what "Copy as" gives on the demo's pages, and compares it with the widget on the page.
 * Blueprint's compiler reads the typelib, so its case exists in the builds that have one. */

#include "demo-export.h"
#include "demo-page.h"
#include "goop-test-gtk.h"

#include <dlfcn.h>
#include <glib/gstdio.h>

GType demo_bin_page_get_type (void);
GType demo_ferrofluid_page_get_type (void);
GType demo_filter_page_get_type (void);
GType demo_liquid_page_get_type (void);
GType demo_menu_page_get_type (void);
GType demo_metaballs_page_get_type (void);
GType demo_sketch_page_get_type (void);
GType demo_toolkit_page_get_type (void);

static void
tune_menu (GtkWidget *page, GObject *menu)
{
  g_object_set (page, "n-items", 12, "position", 2, "toggle", 3, "close-icon", FALSE, "scrim", TRUE, NULL);
  g_object_set (menu, "label", "<b>R&D</b> \"é\"", "direction", GOOP_MENU_DIRECTION_UP_START, "modal", FALSE,
                "stagger", 0.125, NULL);
}

static void
flatten_menu (GtkWidget *page, GObject *menu)
{
  g_object_set (page, "flat", TRUE, "colorful", FALSE, "toggle", 1, NULL);
}

static void
tune_context_menu (GtkWidget *page, GObject *menu)
{
  g_object_set (menu, "layout", GOOP_MENU_LAYOUT_ARC, NULL);
}

static void
tune_box (GtkWidget *page, GObject *box)
{
  g_object_set (box, "spacing", 3, NULL);
  g_object_set (gtk_widget_get_last_child (GTK_WIDGET (box)), "active", TRUE, NULL);
}

static void
tune_spinner (GtkWidget *page, GObject *box)
{
  g_object_set (page, "copied", 1, NULL);
  goop_spinner_set_level (GOOP_SPINNER (demo_page_get_example (DEMO_PAGE (page)).widget), 0.75);
}

static void
tune_filter (GtkWidget *page, GObject *field)
{
  g_object_set (goop_blob_field_get_filter (GOOP_BLOB_FIELD (field)), "sigma", 7.25, "sharpness", 30.0,
                "padding", 0.0, "color-space", GOOP_COLOR_SPACE_LINEAR_RGB, "outline-color",
                &(GdkRGBA){ 1, 0.2F, 0, 0.5F }, NULL);
}

static void
compose_necklace (GtkWidget *page, GObject *metaballs)
{
  g_object_set (page, "composition", 2, NULL);
}

static void
color_metaballs (GtkWidget *page, GObject *metaballs)
{
  g_object_set (page, "palette", 1, NULL);
}

static void
color_liquid (GtkWidget *page, GObject *liquid)
{
  g_object_set (page, "palette", 1, NULL);
}

static void
dim_ferrofluid (GtkWidget *page, GObject *fluid)
{
  g_object_set (fluid, "shading", GOOP_FERROFLUID_SHADING_SPECULAR | GOOP_FERROFLUID_SHADING_FRESNEL, "stage",
                GOOP_FERROFLUID_STAGE_HEIGHT_MAP, NULL);
}

static void
darken_ferrofluid (GtkWidget *page, GObject *fluid)
{
  g_object_set (fluid, "shading", GOOP_FERROFLUID_SHADING_NONE, NULL);
}

typedef struct
{
  GType (*get_type) (void);
  void (*tune) (GtkWidget *page, GObject *subject);
  bool is_still; /* so that pictures of it can be compared */

  GtkWindow *window;
  DemoExample example;
  cairo_surface_t *picture;
} Scene;

static Scene scenes[] = {
  { demo_menu_page_get_type, NULL, true },
  { demo_menu_page_get_type, tune_menu, true },
  { demo_menu_page_get_type, flatten_menu, true },
  { demo_bin_page_get_type, NULL, true },
  { demo_filter_page_get_type, tune_filter },
  { demo_metaballs_page_get_type, compose_necklace },
  { demo_metaballs_page_get_type, color_metaballs },
  { demo_liquid_page_get_type, color_liquid },
  { demo_ferrofluid_page_get_type, dim_ferrofluid },
  { demo_ferrofluid_page_get_type, darken_ferrofluid },
  { demo_sketch_page_get_type, tune_context_menu },
  { demo_toolkit_page_get_type, tune_box, true },
  { demo_toolkit_page_get_type, tune_spinner, true },
};

static cairo_surface_t *
photograph (GtkWindow *window, GtkWidget *widget)
{
  gtk_widget_set_can_focus (GTK_WIDGET (window), FALSE);
  goop_test_present (window);

  cairo_surface_t *picture = goop_test_render_alone (widget);

  gtk_widget_set_visible (GTK_WIDGET (window), FALSE);
  return picture;
}

/* The demo's stylesheet is gone afterwards, so that a copy has only the style that it brings. */
static void
set_up_scenes (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, "/org/goop/Demo/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  for (Scene *scene = scenes; scene < scenes + G_N_ELEMENTS (scenes); scene++)
    {
      GtkWidget *page = g_object_new (scene->get_type (), NULL);

      scene->window = g_object_new (GTK_TYPE_WINDOW, "child", page, "default-width", 900, "default-height",
                                    700, "decorated", FALSE, NULL);
      if (scene->tune)
        scene->tune (page, G_OBJECT (demo_page_get_example (DEMO_PAGE (page)).widget));

      scene->example = demo_page_get_example (DEMO_PAGE (page));
      if (scene->is_still)
        scene->picture = photograph (scene->window, scene->example.widget);
    }

  gtk_style_context_remove_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider));
}

/* Text holds a channel as one of 256 steps. */
static void
assert_same_color (const GdkRGBA *color, const GdkRGBA *copy)
{
  g_assert_cmpfloat_with_epsilon (color->red, copy->red, 0.501 / 255);
  g_assert_cmpfloat_with_epsilon (color->green, copy->green, 0.501 / 255);
  g_assert_cmpfloat_with_epsilon (color->blue, copy->blue, 0.501 / 255);
  g_assert_cmpfloat_with_epsilon (color->alpha, copy->alpha, 0.501 / 255);
}

static void
assert_same_menu (GMenuModel *menu, GMenuModel *copy)
{
  g_assert_cmpint (g_menu_model_get_n_items (menu), ==, g_menu_model_get_n_items (copy));

  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuAttributeIter) attributes = g_menu_model_iterate_item_attributes (menu, i);
      g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menu, i);

      while (g_menu_attribute_iter_next (attributes))
        {
          g_autoptr (GVariant) value = g_menu_attribute_iter_get_value (attributes);
          g_autoptr (GVariant) copied = g_menu_model_get_item_attribute_value (
              copy, i, g_menu_attribute_iter_get_name (attributes), NULL);

          g_assert_cmpvariant (value, copied);
        }

      while (g_menu_link_iter_next (links))
        {
          g_autoptr (GMenuModel) link = g_menu_link_iter_get_value (links);
          g_autoptr (GMenuModel) copied =
              g_menu_model_get_item_link (copy, i, g_menu_link_iter_get_name (links));

          assert_same_menu (link, copied);
        }
    }
}

static void
assert_same_settings (GObject *object, GObject *copy)
{
  guint count;
  g_autofree GParamSpec **properties = g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &count);

  g_assert_cmpstr (G_OBJECT_TYPE_NAME (object), ==, G_OBJECT_TYPE_NAME (copy));

  for (guint i = 0; i < count; i++)
    {
      const char *name = properties[i]->name;
      g_auto (GValue) value = G_VALUE_INIT;
      g_auto (GValue) copied = G_VALUE_INIT;

      if (properties[i]->owner_type != G_OBJECT_TYPE (object) && !g_str_has_suffix (name, "align"))
        continue;
      if (g_str_equal (name, "autohide") || g_str_equal (name, "popover"))
        continue;

      g_test_message ("%s:%s", G_OBJECT_TYPE_NAME (object), name);
      g_object_get_property (object, name, &value);
      g_object_get_property (copy, name, &copied);

      if (G_VALUE_HOLDS (&value, G_TYPE_MENU_MODEL))
        assert_same_menu (g_value_get_object (&value), g_value_get_object (&copied));
      else if (G_VALUE_HOLDS_OBJECT (&value) && g_value_get_object (&value))
        assert_same_settings (g_value_get_object (&value), g_value_get_object (&copied));
      else if (G_VALUE_HOLDS (&value, G_TYPE_STRV))
        g_assert_cmpstrv (g_value_get_boxed (&value), g_value_get_boxed (&copied));
      else if (G_VALUE_HOLDS (&value, GDK_TYPE_RGBA) && g_value_get_boxed (&value))
        assert_same_color (g_value_get_boxed (&value), g_value_get_boxed (&copied));
      else
        g_assert_cmpint (g_param_values_cmp (properties[i], &value, &copied), ==, 0);
    }
}

static void
assert_reproduces (const Scene *scene, GtkWidget *copy)
{
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", copy, "default-width", 500, "default-height",
                                    400, "decorated", FALSE, NULL);

  assert_same_settings (G_OBJECT (scene->example.widget), G_OBJECT (copy));

  if (GOOP_IS_MENU (copy))
    {
      g_assert_false (goop_menu_get_autohide (GOOP_MENU (scene->example.widget)));
      g_assert_true (goop_menu_get_autohide (GOOP_MENU (copy)));
    }

  /* The keyboard opens a context menu only from a focused child. */
  if (GOOP_IS_CONTEXT_MENU (copy))
    g_assert_true (gtk_widget_get_focusable (goop_context_menu_get_child (GOOP_CONTEXT_MENU (copy))));

  if (scene->picture)
    {
      g_autoptr (cairo_surface_t) picture = photograph (window, copy);

      g_assert_cmpint (goop_test_compare_images (scene->picture, picture), <=, 2);
    }

  gtk_window_destroy (window);
}

/* The stylesheet comes from the comment in `text`, whose lines begin with `margin`. */
static void
assert_file_reproduces (const Scene *scene, const char *xml, const char *text, const char *margin)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (xml, -1);
  g_autoptr (GString) css = g_string_new (NULL);
  const char *heading = strstr (text, "your stylesheet:\n");
  g_auto (GStrv) lines = g_strsplit (heading ? heading : "\n", "\n", -1);

  for (char **line = lines + 1; g_str_has_prefix (*line, margin); line++)
    g_string_append (css, *line + strlen (margin));

  goop_test_set_css (css->str);
  assert_reproduces (scene, GTK_WIDGET (gtk_builder_get_object (builder, "goo")));
  goop_test_set_css ("");

  g_assert_cmpint (strstr (text, "example.view: 'list'") != NULL, ==, scene->tune == tune_menu);
  g_assert_cmpint (strstr (text, " sketch.undo\n") != NULL, ==, scene->tune == tune_context_menu);
  g_assert_cmpint (strstr (text, "/demo-ink-symbolic.svg") != NULL, ==, scene->tune == tune_context_menu);
  g_assert_cmpint (strstr (text, "goop_metaballs_add_ball") != NULL, ==, scene->tune == compose_necklace);
}

/* Runs a shell command on some input, with a further argument as $0, and returns its output. */
static char *
pipe_through (const char *command, const char *argument, const char *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) shell =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, "sh", "-c",
                        command, argument, NULL);
  char *output;

  g_assert_no_error (error);
  g_assert_true (g_subprocess_communicate_utf8 (shell, input, NULL, &output, NULL, NULL));
  if (!g_subprocess_get_successful (shell))
    g_error ("%s failed: %s", command, output);

  return output;
}

static void
test_xml (void)
{
  for (Scene *scene = scenes; scene < scenes + G_N_ELEMENTS (scenes); scene++)
    {
      g_autofree char *xml = demo_export_xml (&scene->example);

      g_test_message ("%s", xml);
      assert_file_reproduces (scene, xml, xml, "    ");
    }
}

static void
test_blueprint (void)
{
  for (Scene *scene = scenes; scene < scenes + G_N_ELEMENTS (scenes); scene++)
    {
      g_autofree char *code = demo_export_blueprint (&scene->example);
      g_autofree char *xml = NULL;

      g_test_message ("%s", code);

      /* Debian 12's compiler is older than Blueprint's lists of strings. */
      if (scene->tune == color_metaballs)
        {
          g_assert_nonnull (strstr (
              code, "  colors: [\"#7de2d1\", \"#22b8cf\", \"#2f80ed\", \"#4c4ddc\", \"#22b8cf\"];\n"));
          continue;
        }

      xml = pipe_through ("blueprint-compiler compile \"$0\"", "/dev/stdin", code);
      assert_file_reproduces (scene, xml, code, "//   ");
    }
}

/* The copies are compiled together, into a module that takes Goop and GTK from this program. */
static void *
load_c_copies (void)
{
  g_autoptr (GString) source = g_string_new (NULL);
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "copies.so", NULL);
  void *module;

  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      g_autofree char *code = demo_export_c (&scenes[i].example);

      g_test_message ("%s", code);
      g_string_append_printf (source, "#define create_goo create_%zu\n%s#undef create_goo\n", i, code);
    }

  g_free (pipe_through ("cc -std=c99 -Wall -Werror -shared -fPIC $(pkg-config --cflags gtk4) -I '" SOURCE_DIR
                        "/src/include' -I \"$GOOP_BUILD_DIR/src/include\" -x c - -o \"$0\"",
                        path, source->str));
  module = dlopen (path, RTLD_NOW);
  g_assert_cmpstr (module ? NULL : dlerror (), ==, NULL);
  g_remove (path);
  g_remove (folder);
  return module;
}

static void
test_c (void)
{
  void *module = load_c_copies ();

  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      g_autofree char *name = g_strdup_printf ("create_%zu", i);
      GtkWidget *(*create) (void) = (GtkWidget * (*) (void) ) dlsym (module, name);
      GtkWidget *copy = create ();

      if (scenes[i].tune == tune_menu)
        {
          g_assert_true (gtk_widget_activate_action (copy, "example.favourite", NULL));
          g_assert_true (gtk_widget_activate_action (copy, "example.view", "s", "grid"));
        }

      if (scenes[i].tune == tune_context_menu)
        {
          g_assert_true (gtk_widget_activate_action (copy, "sketch.undo", NULL));
          g_assert_true (gtk_widget_activate_action (copy, "sketch.width", "s", "3"));
        }

      if (scenes[i].tune == compose_necklace)
        g_assert_cmpuint (goop_metaballs_get_n_balls (GOOP_METABALLS (copy)), ==, 14);

      assert_reproduces (&scenes[i], copy);
    }
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  goop_test_set_animations (false);
  set_up_scenes ();

  g_test_add_func ("/copies/xml", test_xml);
  if (HAS_TYPELIB)
    g_test_add_func ("/copies/blueprint", test_blueprint);
  /* These install stylesheets that stay, so they come last. */
  g_test_add_func ("/copies/c", test_c);

  return g_test_run ();
}

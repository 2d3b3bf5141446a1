/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The UI files in released/ worked with the first release. They are never edited, and open whole in every version. */

#include "goop-panel-fixture.h"

#ifdef WITH_ADWAITA
#include <adwaita.h>
#endif

static void
assert_opens_three_blobs (Fixture *f)
{
  goop_test_present (f->window);
  fixture_use (f, find_node (f->window, "goopmenu", NULL));
  goop_test_click (f->toggle);
  fixture_settle (f);
  g_assert_cmpuint (fixture_count_items (f), ==, 3);
  fixture_assert_whole (f, f->window);
  for (const char *const *title = (const char *[]){ "Note", "Photo", "Folder", NULL }; *title; title++)
    g_assert_nonnull (find_entry (f->menu, *title));
}

static void
test_hello (Fixture *f)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_file (PANEL_DIR "/released/hello.ui");

  f->window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  assert_opens_three_blobs (f);
}

#ifdef WITH_ADWAITA
static void
on_item_activated (GoopMenu *menu, GoopMenuItem *item, GtkWindow *window)
{
  gtk_window_set_title (window, goop_menu_item_get_title (item));
}

static void
init_window_class (gpointer klass, gpointer unused)
{
  g_autoptr (GFile) file = g_file_new_for_path (PANEL_DIR "/released/hello-adwaita.ui");
  g_autoptr (GBytes) template = g_file_load_bytes (file, NULL, NULL, NULL);

  gtk_widget_class_set_template (klass, template);
  gtk_widget_class_bind_template_callback (klass, on_item_activated);
}

static void
init_window (GTypeInstance *window, gpointer klass)
{
  gtk_widget_init_template (GTK_WIDGET (window));
}

static void
test_hello_adwaita (Fixture *f)
{
  adw_init ();
  f->window =
      g_object_new (g_type_register_static_simple (ADW_TYPE_APPLICATION_WINDOW, "HelloWindow",
                                                   sizeof (AdwApplicationWindowClass), init_window_class,
                                                   sizeof (AdwApplicationWindow), init_window, 0),
                    NULL);
  assert_opens_three_blobs (f);
  goop_test_click (fixture_find (f, "Photo"));
  g_assert_cmpstr (gtk_window_get_title (f->window), ==, "Photo");
}
#endif

/* Asserts that an object has the value that each of the file's `property` elements gives it. */
static void
start_element (GMarkupParseContext *context,
               const char *element,
               const char **names,
               const char **values,
               gpointer builder,
               GError **error)
{
  if (g_str_equal (element, "object"))
    g_object_set_data (builder, "object", gtk_builder_get_object (builder, values[1]));
  else if (g_str_equal (element, "property"))
    g_object_set_data (
        builder, "property",
        g_object_class_find_property (G_OBJECT_GET_CLASS (g_object_get_data (builder, "object")), values[0]));
}

static void
check_value (GMarkupParseContext *context, const char *text, gsize length, gpointer builder, GError **error)
{
  if (!g_str_equal (g_markup_parse_context_get_element (context), "property"))
    return;

  GParamSpec *pspec = g_object_get_data (builder, "property");
  g_auto (GValue) given = G_VALUE_INIT;
  g_auto (GValue) found = G_VALUE_INIT;

  g_object_get_property (g_object_get_data (builder, "object"), pspec->name, &found);
  if (G_IS_PARAM_SPEC_OBJECT (pspec))
    {
      g_assert_true (g_value_get_object (&found) == gtk_builder_get_object (builder, text));
      return;
    }

  g_assert_true (gtk_builder_value_from_string (builder, pspec, text, &given, NULL));
  if (pspec->value_type == GDK_TYPE_RGBA)
    g_assert_true (gdk_rgba_equal (g_value_get_boxed (&given), g_value_get_boxed (&found)));
  else if (g_param_values_cmp (pspec, &given, &found) != 0)
    g_error ("%s is not %s", pspec->name, text);
}

static void
test_every_property (Fixture *f)
{
  static const char path[] = PANEL_DIR "/released/every-property.ui";
  static const GMarkupParser parser = { start_element, NULL, check_value };
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_file (path);
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, builder, NULL);
  g_autofree char *text = NULL;

  fixture_use (f, gtk_builder_get_object (builder, "menu"));
  fixture_show_in (f, GTK_WIDGET (f->menu), 500, 500);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_true (g_markup_parse_context_parse (context, text, -1, NULL));

  fixture_settle (f);
  g_assert_cmpuint (fixture_count_items (f), ==, 2);
  goop_test_click (fixture_find (f, "<b>Own</b>"));
  wait_for_entry (f->menu, "Inner");
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  fixture_add_test ("/released/hello", test_hello);
  fixture_add_test ("/released/every-property", test_every_property);
#ifdef WITH_ADWAITA
  fixture_add_test ("/released/hello-adwaita", test_hello_adwaita);
#endif
  return g_test_run ();
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Every block of XML and CSS in the manual loads by itself, as it would if a reader pasted it. */

#include "goop-compat.h"
#include "goop-test-gtk.h"

#include <adwaita.h>

static void
load_xml (const char *block)
{
  g_autofree char *xml = strstr (block, "<interface>")
                             ? g_strdup (block)
                             : g_strconcat ("<interface>", block, "</interface>", NULL);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (xml, -1);
  g_autoptr (GSList) objects = gtk_builder_get_objects (builder);

  g_assert_nonnull (objects);

  /* Showing a widget gives any warning about its sizes. */
  for (GSList *link = objects; link; link = link->next)
    if (GTK_IS_WIDGET (link->data) && !GTK_IS_NATIVE (link->data) && !gtk_widget_get_parent (link->data))
      gtk_window_destroy (goop_test_show (link->data, 360, 300));
}

/* GTK warns of any mistake, and warnings are fatal. */
static void
load_css (const char *block)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  goop_css_provider_load_from_string (provider, block);
}

static void
load_blocks (const char *language, void (*load) (const char *block))
{
  g_autoptr (GDir) folder = g_dir_open (DOCS_DIR, 0, NULL);
  g_autofree char *fence = g_strdup_printf ("```%s\n", language);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (folder));)
    {
      g_autofree char *path = g_build_filename (DOCS_DIR, name, NULL);
      g_autofree char *text = NULL;

      if (!g_str_has_suffix (name, ".md"))
        continue;

      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

      for (const char *start = text; (start = strstr (start, fence)); count++)
        {
          start += strlen (fence);

          g_autofree char *block = g_strndup (start, strstr (start, "```") - start);

          g_test_message ("%s:\n%s", name, block);
          load (block);
        }
    }

  g_assert_cmpuint (count, >, 0);
}

static void
test_xml (void)
{
  load_blocks ("xml", load_xml);
}

static void
test_css (void)
{
  load_blocks ("css", load_css);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  adw_init ();

  g_test_add_func ("/markup/xml", test_xml);
  g_test_add_func ("/markup/css", test_css);

  return g_test_run ();
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-style.h"

#include "goop-compat.h"
#include "goop-resources.h"

void
goop_resources_ensure (void)
{
  static gsize registered;

  if (g_once_init_enter (&registered))
    {
      goop_register_resource ();
      g_once_init_leave (&registered, TRUE);
    }
}

static void
load (GtkCssProvider *provider, const char *resource_path)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (resource_path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autofree char *css = g_strdup (g_bytes_get_data (bytes, NULL));

  /* Overwrite "var(--name," and the closing bracket with spaces, which leaves only the fallback. */
  for (char *start = css; !goop_css_has_variables () && (start = strstr (start, "var(--"));)
    {
      *strchr (start, ')') = ' ';
      memset (start, ' ', strcspn (start, ",") + 1);
    }

  goop_css_provider_load_from_string (provider, css);
}

void
goop_style_ensure (GtkWidget *widget, const char *resource_path, guint priority)
{
  GdkDisplay *display = gtk_widget_get_display (widget);
  GtkCssProvider *provider;

  if (g_object_get_data (G_OBJECT (display), resource_path))
    return;

  goop_resources_ensure ();
  provider = gtk_css_provider_new ();
  load (provider, resource_path);
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider), priority);
  g_object_set_data_full (G_OBJECT (display), resource_path, provider, g_object_unref);
}

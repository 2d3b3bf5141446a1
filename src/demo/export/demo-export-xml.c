/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-export.h"
#include "demo-literal.h"

static void
append_entries (GString *xml, GMenuModel *menu, int indent)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);
      const char *element = submenu ? "submenu" : "item";

      g_string_append_printf (xml, "%*s<%s>\n", indent, "", element);

      for (const char *const *name = demo_example_attributes; *name; name++)
        {
          g_autoptr (GVariant) value = g_menu_model_get_item_attribute_value (menu, i, *name, NULL);
          g_autofree char *text =
              value ? g_markup_escape_text (g_variant_get_string (value, NULL), -1) : NULL;

          if (text)
            g_string_append_printf (xml, "%*s<attribute name=\"%s\">%s</attribute>\n", indent + 2, "", *name,
                                    text);
        }

      if (submenu)
        append_entries (xml, submenu, indent + 2);
      g_string_append_printf (xml, "%*s</%s>\n", indent, "", element);
    }
}

/* A menu model stands by itself in the file, so it goes to `menus`. */
static void
append_object (GString *xml, GString *menus, GObject *object, const char *id, int indent)
{
  g_autoptr (GArray) settings = demo_example_list_settings (object);
  g_auto (GStrv) classes = demo_example_list_classes (object);

  g_string_append_printf (xml, "%*s<object class=\"%s\"%s>\n", indent, "", G_OBJECT_TYPE_NAME (object), id);

  for (guint i = 0; i < settings->len; i++)
    {
      DemoSetting *setting = &g_array_index (settings, DemoSetting, i);
      g_autofree char *text = demo_literal_xml (&setting->value);

      g_string_append_printf (xml, "%*s<property name=\"%s\">", indent + 2, "", setting->name);

      if (setting->part)
        {
          g_string_append_c (xml, '\n');
          append_object (xml, menus, setting->part, "", indent + 4);
          g_string_append_printf (xml, "%*s", indent + 2, "");
        }
      else if (setting->menu)
        {
          g_string_append (xml, "goo_menu");
          g_string_append (menus, "  <menu id=\"goo_menu\">\n");
          append_entries (menus, setting->menu, 4);
          g_string_append (menus, "  </menu>\n");
        }
      else
        {
          g_string_append (xml, text);
        }

      g_string_append (xml, "</property>\n");
    }

  for (GtkWidget *child = demo_example_get_first_child (object); child;
       child = gtk_widget_get_next_sibling (child))
    {
      g_string_append_printf (xml, "%*s<child>\n", indent + 2, "");
      append_object (xml, menus, G_OBJECT (child), "", indent + 4);
      g_string_append_printf (xml, "%*s</child>\n", indent + 2, "");
    }

  if (classes[0])
    {
      g_string_append_printf (xml, "%*s<style>\n", indent + 2, "");
      for (char **name = classes; *name; name++)
        g_string_append_printf (xml, "%*s<class name=\"%s\"/>\n", indent + 4, "", *name);
      g_string_append_printf (xml, "%*s</style>\n", indent + 2, "");
    }

  g_string_append_printf (xml, "%*s</object>\n", indent, "");
}

char *
demo_export_xml (const DemoExample *example)
{
  GString *xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  g_autoptr (GString) menus = g_string_new (NULL);
  g_autofree char *note = demo_example_dup_note (example, "  ");

  if (*note)
    g_string_append_printf (xml, "<!--\n%s-->\n", note);

  g_string_append (xml, "<interface>\n");
  append_object (xml, menus, G_OBJECT (example->widget), " id=\"goo\"", 2);
  g_string_append_printf (xml, "%s</interface>\n", menus->str);
  return g_string_free (xml, FALSE);
}

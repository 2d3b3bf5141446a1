/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-export.h"
#include "demo-literal.h"

static void
append_entries (GString *code, GMenuModel *menu, int indent)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);

      g_string_append_printf (code, "%*s%s {\n", indent, "", submenu ? "submenu" : "item");

      for (const char *const *name = demo_example_attributes; *name; name++)
        {
          g_autoptr (GVariant) value = g_menu_model_get_item_attribute_value (menu, i, *name, NULL);
          g_autofree char *text = value ? demo_literal_string (g_variant_get_string (value, NULL)) : NULL;

          if (text)
            g_string_append_printf (code, "%*s%s: %s;\n", indent + 2, "", *name, text);
        }

      if (submenu)
        append_entries (code, submenu, indent + 2);
      g_string_append_printf (code, "%*s}\n", indent, "");
    }
}

/* It begins and ends in the middle of a line. A menu model stands by itself in the file, so it goes to `menus`. */
static void
append_object (GString *code, GString *menus, GObject *object, const char *id, int indent)
{
  g_autoptr (GArray) settings = demo_example_list_settings (object);
  g_auto (GStrv) classes = demo_example_list_classes (object);
  const char *type_name = G_OBJECT_TYPE_NAME (object);

  if (g_str_has_prefix (type_name, "Goop"))
    g_string_append_printf (code, "Goop.%s%s {\n", type_name + strlen ("Goop"), id);
  else
    g_string_append_printf (code, "%s%s {\n", type_name + strlen ("Gtk"), id);

  for (guint i = 0; i < settings->len; i++)
    {
      DemoSetting *setting = &g_array_index (settings, DemoSetting, i);
      g_autofree char *text = demo_literal_blueprint (&setting->value);

      g_string_append_printf (code, "%*s%s: ", indent + 2, "", setting->name);

      if (setting->part)
        {
          append_object (code, menus, setting->part, "", indent + 2);
        }
      else if (setting->menu)
        {
          g_string_append (code, "goo_menu");
          g_string_append (menus, "\nmenu goo_menu {\n");
          append_entries (menus, setting->menu, 2);
          g_string_append (menus, "}\n");
        }
      else
        {
          g_string_append (code, text);
        }

      g_string_append (code, ";\n");
    }

  if (classes[0])
    {
      g_autofree char *names = demo_literal_strings ((const char *const *) classes);

      g_string_append_printf (code, "%*sstyles [%s]\n", indent + 2, "", names);
    }

  for (GtkWidget *child = demo_example_get_first_child (object); child;
       child = gtk_widget_get_next_sibling (child))
    {
      g_string_append_printf (code, "%*s", indent + 2, "");
      append_object (code, menus, G_OBJECT (child), "", indent + 2);
      g_string_append_c (code, '\n');
    }

  g_string_append_printf (code, "%*s}", indent, "");
}

char *
demo_export_blueprint (const DemoExample *example)
{
  GString *code = g_string_new ("using Gtk 4.0;\nusing Goop 1;\n\n");
  g_autoptr (GString) menus = g_string_new (NULL);
  g_autofree char *note = demo_example_dup_note (example, "// ");

  if (*note)
    g_string_append_printf (code, "%s\n", note);

  append_object (code, menus, G_OBJECT (example->widget), " goo", 0);
  g_string_append_printf (code, "\n%s", menus->str);
  return g_string_free (code, FALSE);
}

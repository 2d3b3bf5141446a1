/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-export.h"
#include "demo-literal.h"

typedef struct
{
  GString *code;
  GHashTable *variables; /* the names that are taken */
} Writer;

/* Returns a name for a new variable, which the writer owns. */
static const char *
name_variable (Writer *writer, const char *stem)
{
  char *name = g_strdup (stem);

  for (int number = 2; g_hash_table_contains (writer->variables, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s_%d", stem, number);
    }

  g_hash_table_add (writer->variables, name);
  return name;
}

/* GoopBlobField gives GOOP_TYPE_BLOB_FIELD. */
static void
append_type_macro (GString *code, const char *type_name)
{
  const char *prefix = g_str_has_prefix (type_name, "Goop") ? "GOOP" : "GTK";

  g_string_append_printf (code, "%s_TYPE", prefix);
  for (const char *letter = type_name + strlen (prefix); *letter; letter++)
    g_string_append_printf (code, "%s%c", g_ascii_isupper (*letter) ? "_" : "", g_ascii_toupper (*letter));
}

/* Returns the model's variable. */
static const char *
append_menu (Writer *writer, GMenuModel *menu, const char *stem)
{
  const char *variable = name_variable (writer, stem);

  g_string_append_printf (writer->code, "  g_autoptr (GMenu) %s = g_menu_new ();\n\n", variable);

  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);
      const char *link = submenu ? append_menu (writer, submenu, "submenu") : NULL;
      const char *item = name_variable (writer, "item");

      g_string_append_printf (writer->code, "  g_autoptr (GMenuItem) %s = g_menu_item_new (NULL, NULL);\n",
                              item);

      for (const char *const *name = demo_example_attributes; *name; name++)
        {
          g_autoptr (GVariant) value = g_menu_model_get_item_attribute_value (menu, i, *name, NULL);
          g_autofree char *text = value ? demo_literal_string (g_variant_get_string (value, NULL)) : NULL;

          if (text)
            g_string_append_printf (writer->code, "  g_menu_item_set_attribute (%s, \"%s\", \"s\", %s);\n",
                                    item, *name, text);
        }

      if (link)
        g_string_append_printf (writer->code, "  g_menu_item_set_submenu (%s, G_MENU_MODEL (%s));\n", item,
                                link);
      g_string_append_printf (writer->code, "  g_menu_append_item (%s, %s);\n\n", variable, item);
    }

  return variable;
}

/* Returns the object's variable. */
static const char *
append_object (Writer *writer, GObject *object, const char *stem)
{
  g_autoptr (GArray) settings = demo_example_list_settings (object);
  g_auto (GStrv) classes = demo_example_list_classes (object);
  g_autoptr (GString) arguments = g_string_new (NULL);
  const char *variable = name_variable (writer, stem);

  append_type_macro (arguments, G_OBJECT_TYPE_NAME (object));

  for (guint i = 0; i < settings->len; i++)
    {
      DemoSetting *setting = &g_array_index (settings, DemoSetting, i);
      g_autofree char *text = demo_literal_c (&setting->value);
      const char *value = text;

      if (setting->part)
        value = append_object (writer, setting->part, setting->name);
      else if (setting->menu)
        value = append_menu (writer, setting->menu, "model");

      g_string_append_printf (arguments, ",\n    \"%s\", %s", setting->name, value);
    }

  if (GTK_IS_WIDGET (object))
    g_string_append (writer->code, "  GtkWidget *");
  else
    g_string_append_printf (writer->code, "  g_autoptr (%s) ", G_OBJECT_TYPE_NAME (object));
  g_string_append_printf (writer->code, "%s = g_object_new (%s,\n    NULL);\n", variable, arguments->str);

  for (char **name = classes; *name; name++)
    g_string_append_printf (writer->code, "  gtk_widget_add_css_class (%s, \"%s\");\n", variable, *name);
  g_string_append_c (writer->code, '\n');

  for (GtkWidget *child = demo_example_get_first_child (object); child;
       child = gtk_widget_get_next_sibling (child))
    {
      const char *name = append_object (writer, G_OBJECT (child), "child");

      if (GOOP_IS_BOX (object))
        g_string_append_printf (writer->code, "  goop_box_append (GOOP_BOX (%s), %s);\n\n", variable, name);
      else
        g_string_append_printf (writer->code, "  gtk_box_append (GTK_BOX (%s), %s);\n\n", variable, name);
    }

  return variable;
}

static void
append_actions (GString *code, const DemoExample *example)
{
  g_auto (GStrv) names = demo_example_list_actions (example);

  if (!names[0])
    return;

  g_string_append (code, "  static const GActionEntry entries[] = {\n");

  for (char **name = names; *name; name++)
    {
      const GVariantType *type = g_action_group_get_action_parameter_type (example->actions, *name);
      g_autoptr (GVariant) state = g_action_group_get_action_state (example->actions, *name);
      g_autofree char *parameter = type ? g_variant_type_dup_string (type) : NULL;
      g_autofree char *printed = state ? g_variant_print (state, TRUE) : NULL;
      g_autofree char *text = state ? demo_literal_string (printed) : NULL;

      g_string_append_printf (code, "    { .name = \"%s\"", *name);
      if (parameter)
        g_string_append_printf (code, ", .parameter_type = \"%s\"", parameter);
      if (text)
        g_string_append_printf (code, ", .state = %s", text);
      g_string_append (code, " },\n");
    }

  g_string_append_printf (
      code,
      "  };\n"
      "  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();\n"
      "  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), NULL);\n"
      "  gtk_widget_insert_action_group (goo, \"%s\", G_ACTION_GROUP (actions));\n\n",
      example->prefix);
}

static void
append_css (GString *code, const DemoExample *example)
{
  g_autofree char *css = demo_example_dup_css (example);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (css), "\n", -1);

  if (!lines[0])
    return;

  g_string_append (code, "  const char *css =");

  for (char **line = lines; *line; line++)
    {
      g_autofree char *text = demo_literal_string (*line);

      g_string_append_printf (code, "\n    %s", text);
    }

  g_string_append (code, ";\n"
                         "  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();\n"
                         "#if GTK_CHECK_VERSION (4, 12, 0)\n"
                         "  gtk_css_provider_load_from_string (provider, css);\n"
                         "#else\n"
                         "  gtk_css_provider_load_from_data (provider, css, -1);\n"
                         "#endif\n"
                         "  gtk_style_context_add_provider_for_display (gtk_widget_get_display (goo),\n"
                         "    GTK_STYLE_PROVIDER (provider), GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);\n\n");
}

char *
demo_export_c (const DemoExample *example)
{
  g_autoptr (GHashTable) variables = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *icon_note = demo_example_dup_icon_note (example, "// ");
  GString *code = g_string_new (NULL);
  g_auto (GStrv) statements = g_strsplit (example->code ? example->code : "", "\n", -1);

  g_string_printf (code, "#include <goop.h>\n\n%sGtkWidget *\ncreate_goo (void)\n{\n", icon_note);
  append_object (&(Writer){ code, variables }, G_OBJECT (example->widget), "goo");

  for (char **line = statements; *line; line++)
    g_string_append_printf (code, "%s%s\n", **line ? "  " : "", *line);

  append_actions (code, example);
  append_css (code, example);
  return g_string_free (g_string_append (code, "  return goo;\n}\n"), FALSE);
}

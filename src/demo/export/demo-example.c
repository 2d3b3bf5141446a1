/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-example.h"

#include "demo-literal.h"

#include <glib/gi18n.h>

const char *const demo_example_attributes[] = { "label",      "icon",      "action", "target",
                                                "blob-color", "keep-open", NULL };

static void
setting_clear (gpointer setting)
{
  g_value_unset (&((DemoSetting *) setting)->value);
}

static gboolean
is_setting (GObject *object, GParamSpec *property)
{
  /* The first four tell what the user is doing just now. The demo turns `autohide` off for its own sake, to keep
   * a menu open while it is tuned. The popover is made from the model. */
  static const char *const left_out[] = {
    "open", "magnet-x", "magnet-y", "paused", "autohide", "popover", NULL,
  };
  static const char *const from_gtk[] = {
    "halign",        "valign",          "margin-start", "margin-end", "margin-top",
    "margin-bottom", "spacing",         "label",        "child",      "icon-name",
    "active",        "accessible-role", "focusable",    "hexpand",    "vexpand",
    "width-request", "height-request",  "tooltip-text", NULL,
  };

  if ((property->flags & G_PARAM_READWRITE) != G_PARAM_READWRITE)
    return FALSE;

  /* A button makes its own child for an icon or a label. */
  if (GTK_IS_BUTTON (object) && g_str_equal (property->name, "child"))
    return !gtk_button_get_icon_name (GTK_BUTTON (object)) && !gtk_button_get_label (GTK_BUTTON (object));

  if (g_str_has_prefix (g_type_name (property->owner_type), "Goop"))
    return !g_strv_contains (left_out, property->name);

  return g_strv_contains (from_gtk, property->name);
}

static gboolean
is_same (const GValue *value, const GValue *other)
{
  g_autofree char *text = demo_literal_c (value);
  g_autofree char *other_text = demo_literal_c (other);

  return g_strcmp0 (text, other_text) == 0;
}

/* A filter's three numbers are always given, since they are what one goes on to edit. */
GArray *
demo_example_list_settings (GObject *object)
{
  static const char *const essentials[] = { "sigma", "sharpness", "offset", NULL };
  g_autoptr (GObject) fresh = g_object_take_ref (g_object_new (G_OBJECT_TYPE (object), NULL));
  GArray *settings = g_array_new (FALSE, FALSE, sizeof (DemoSetting));
  guint count;
  g_autofree GParamSpec **properties = g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &count);

  g_array_set_clear_func (settings, setting_clear);

  for (guint i = 0; i < count; i++)
    {
      DemoSetting setting = { properties[i]->name };
      g_auto (GValue) standard = G_VALUE_INIT;
      GObject *held;

      if (!is_setting (object, properties[i]))
        continue;

      g_object_get_property (object, setting.name, &setting.value);
      g_object_get_property (fresh, setting.name, &standard);
      held = G_VALUE_HOLDS_OBJECT (&setting.value) ? g_value_get_object (&setting.value) : NULL;
      if (G_IS_MENU_MODEL (held))
        setting.menu = G_MENU_MODEL (held);
      else
        setting.part = held;

      if (held || !is_same (&setting.value, &standard) ||
          (GOOP_IS_FILTER (object) && g_strv_contains (essentials, setting.name)))
        g_array_append_val (settings, setting);
      else
        setting_clear (&setting);
    }

  return settings;
}

/* Appends the rules of examples.css in which `css_class` is the first class. */
static void
append_rules (GString *css, const char *css_class)
{
  g_autoptr (GBytes) sheet = g_resources_lookup_data ("/org/goop/Demo/export/examples.css", 0, NULL);
  g_auto (GStrv) rules = g_strsplit (g_bytes_get_data (sheet, NULL), "\n\n", -1);
  g_autofree char *pattern = g_strdup_printf ("^[a-z]*\\.%s[ :]", css_class);

  for (char **rule = rules; *rule; rule++)
    if (g_regex_match_simple (pattern, g_strstrip (*rule), 0, 0) && !strstr (css->str, *rule))
      g_string_append_printf (css, "%s\n", *rule);
}

/* The classes that a widget gives itself are left out, because its copy will give itself the same ones. */
GStrv
demo_example_list_classes (GObject *object)
{
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();
  g_auto (GStrv) classes = GTK_IS_WIDGET (object) ? gtk_widget_get_css_classes (GTK_WIDGET (object)) : NULL;

  for (char **name = classes; name && *name; name++)
    {
      g_autoptr (GString) rules = g_string_new (NULL);

      append_rules (rules, *name);
      if (rules->len > 0 || g_str_equal (*name, "flat"))
        g_strv_builder_add (kept, *name);
    }

  return g_strv_builder_end (kept);
}

GtkWidget *
demo_example_get_first_child (GObject *object)
{
  return GTK_IS_BOX (object) || GOOP_IS_BOX (object) ? gtk_widget_get_first_child (GTK_WIDGET (object))
                                                     : NULL;
}

static void
append_css (GString *css, GtkWidget *widget)
{
  g_auto (GStrv) classes = demo_example_list_classes (G_OBJECT (widget));

  for (char **name = classes; *name; name++)
    append_rules (css, *name);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    append_css (css, child);
}

char *
demo_example_dup_css (const DemoExample *example)
{
  GString *css = g_string_new (NULL);

  append_css (css, example->widget);
  return g_string_free (css, FALSE);
}

static void
collect_attribute (GMenuModel *menu, const char *attribute, const char *prefix, GPtrArray *values)
{
  for (int i = 0; menu && i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);
      g_autofree char *value = NULL;

      if (g_menu_model_get_item_attribute (menu, i, attribute, "s", &value) &&
          g_str_has_prefix (value, prefix) &&
          !g_ptr_array_find_with_equal_func (values, value, g_str_equal, NULL))
        g_ptr_array_add (values, g_steal_pointer (&value));

      collect_attribute (submenu, attribute, prefix, values);
    }
}

/* The values of an attribute in the widget's menu that begin with `prefix`, each one once. */
static GStrv
list_attribute (const DemoExample *example, const char *attribute, const char *prefix)
{
  GPtrArray *values = g_ptr_array_new ();
  g_autoptr (GMenuModel) menu = NULL;

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (example->widget), "menu-model"))
    g_object_get (example->widget, "menu-model", &menu, NULL);

  collect_attribute (menu, attribute, prefix, values);
  g_ptr_array_add (values, NULL);
  return (GStrv) g_ptr_array_free (values, FALSE);
}

GStrv
demo_example_list_actions (const DemoExample *example)
{
  g_autoptr (GStrvBuilder) used = g_strv_builder_new ();
  g_auto (GStrv) names =
      example->actions ? list_attribute (example, G_MENU_ATTRIBUTE_ACTION, example->prefix) : NULL;

  for (char **full_name = names; full_name && *full_name; full_name++)
    {
      const char *name = strchr (*full_name, '.') + 1;

      if (g_action_group_has_action (example->actions, name))
        g_strv_builder_add (used, name);
    }

  return g_strv_builder_end (used);
}

static char *
describe_actions (const DemoExample *example)
{
  GString *text = g_string_new (NULL);
  g_auto (GStrv) names = demo_example_list_actions (example);

  for (char **name = names; *name; name++)
    {
      g_autoptr (GVariant) state = g_action_group_get_action_state (example->actions, *name);

      g_string_append_printf (text, "%s.%s", example->prefix, *name);
      if (state)
        g_variant_print_string (state, g_string_append (text, ": "), TRUE);
      g_string_append_c (text, '\n');
    }

  return g_string_free (text, FALSE);
}

/* Each line of the body ends in a line break. */
static void
append_paragraph (GString *note, const char *margin, const char *heading, const char *body)
{
  g_auto (GStrv) lines = g_strsplit (body ? body : "", "\n", -1);

  if (!lines[0])
    return;

  g_string_append_printf (note, "%s%s\n", margin, heading);
  for (char **line = lines; line[1]; line++)
    g_string_append_printf (note, "%s  %s\n", margin, *line);
}

char *
demo_example_dup_icon_note (const DemoExample *example, const char *margin)
{
  GString *note = g_string_new (NULL);
  g_auto (GStrv) icons = list_attribute (example, G_MENU_ATTRIBUTE_ICON, "demo-");
  g_autoptr (GString) files = g_string_new (NULL);

  for (char **icon = icons; *icon; icon++)
    g_string_append_printf (files, "src/demo/icons/%s.svg\n", *icon);

  append_paragraph (note, margin, _ ("Add these icons from Goop’s sources, or name your own:"), files->str);
  return g_string_free (note, FALSE);
}

char *
demo_example_dup_note (const DemoExample *example, const char *margin)
{
  g_autofree char *icon_note = demo_example_dup_icon_note (example, margin);
  GString *note = g_string_new (icon_note);
  g_autofree char *css = demo_example_dup_css (example);
  g_autofree char *actions = describe_actions (example);

  append_paragraph (note, margin, _ ("Add this to your stylesheet:"), css);
  append_paragraph (note, margin, _ ("Add these actions, with these states:"), actions);
  append_paragraph (note, margin, _ ("Make these calls from code:"), example->code);
  return g_string_free (note, FALSE);
}

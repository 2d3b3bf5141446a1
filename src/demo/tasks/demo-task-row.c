/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-task-row.h"

#include "demo-page.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *label;
} kinds[] = { { "home", N_ ("Home") }, { "work", N_ ("Work") }, { "errand", N_ ("Errand") } };

struct _DemoTaskRow
{
  GtkListBoxRow parent_instance;

  GtkCheckButton *check;
  GtkEditable *title;
  GtkWidget *star;
  GtkLabel *tag;

  const char *kind;
  guint serial;
};

G_DEFINE_FINAL_TYPE (DemoTaskRow, demo_task_row, GTK_TYPE_LIST_BOX_ROW)

static void
update (DemoTaskRow *self)
{
  demo_set_css_class (GTK_WIDGET (self), "done", demo_task_row_is_done (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "tasks.update", NULL);
}

static void
on_title_changed (DemoTaskRow *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->check), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_editable_get_text (self->title), -1);
}

static void
on_title_entered (DemoTaskRow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->check));
  update (self);
}

static void
on_duplicate (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  DemoTaskRow *self = DEMO_TASK_ROW (widget);
  DemoTaskRow *copy = demo_task_row_new (gtk_editable_get_text (self->title), self->kind, FALSE,
                                         gtk_widget_get_visible (self->star));

  copy->serial = self->serial;
  gtk_list_box_append (GTK_LIST_BOX (gtk_widget_get_parent (widget)), GTK_WIDGET (copy));
  update (copy);
}

static void
on_delete (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  GtkWidget *list = gtk_widget_get_parent (widget);

  gtk_list_box_remove (GTK_LIST_BOX (list), widget);
  gtk_widget_activate_action (list, "tasks.update", NULL);
}

static void
demo_task_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, gtk_widget_get_visible (DEMO_TASK_ROW (object)->star));
}

static void
demo_task_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DemoTaskRow *self = DEMO_TASK_ROW (object);

  gtk_widget_set_visible (self->star, g_value_get_boolean (value));
  update (self);
}

static void
demo_task_row_class_init (DemoTaskRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = demo_task_row_get_property;
  object_class->set_property = demo_task_row_set_property;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_boolean ("important", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_property_action (widget_class, "task.important", "important");
  gtk_widget_class_install_action (widget_class, "task.duplicate", NULL, on_duplicate);
  gtk_widget_class_install_action (widget_class, "task.delete", NULL, on_delete);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/goop/Demo/tasks/demo-task-row.ui");
  gtk_widget_class_bind_template_child (widget_class, DemoTaskRow, check);
  gtk_widget_class_bind_template_child (widget_class, DemoTaskRow, title);
  gtk_widget_class_bind_template_child (widget_class, DemoTaskRow, star);
  gtk_widget_class_bind_template_child (widget_class, DemoTaskRow, tag);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_title_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_title_entered);
}

static void
demo_task_row_init (DemoTaskRow *self)
{
  static guint last_serial;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->serial = ++last_serial;
}

DemoTaskRow *
demo_task_row_new (const char *title, const char *kind, gboolean done, gboolean important)
{
  DemoTaskRow *self = g_object_new (DEMO_TYPE_TASK_ROW, "important", important, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_str_equal (kinds[i].name, kind))
      {
        self->kind = kinds[i].name;
        gtk_label_set_label (self->tag, _ (kinds[i].label));
      }

  gtk_widget_add_css_class (GTK_WIDGET (self->tag), kind);
  gtk_editable_set_text (self->title, title);
  gtk_check_button_set_active (self->check, done);
  return self;
}

gboolean
demo_task_row_is_done (DemoTaskRow *self)
{
  return gtk_check_button_get_active (self->check);
}

int
demo_task_row_compare (DemoTaskRow *self, DemoTaskRow *other, const char *order)
{
  int difference = 0;

  if (g_str_equal (order, "name"))
    difference = g_utf8_collate (gtk_editable_get_text (self->title), gtk_editable_get_text (other->title));
  else if (g_str_equal (order, "importance"))
    difference = gtk_widget_get_visible (other->star) - gtk_widget_get_visible (self->star);

  return difference ? difference : (int) self->serial - (int) other->serial;
}

void
demo_task_row_start_editing (DemoTaskRow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->title));
}

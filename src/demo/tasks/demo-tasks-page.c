/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-page.h"
#include "demo-task-row.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (DemoTasksPage, demo_tasks_page, DEMO, TASKS_PAGE, DemoPage)

static const struct
{
  const char *title;
  const char *kind;
  gboolean done;
  gboolean important;
} first_tasks[] = {
  { N_ ("Water the ferns"), "home", TRUE, FALSE },
  { N_ ("Send the slides"), "work", FALSE, TRUE },
  { N_ ("Buy cornflour for slime"), "errand", FALSE, FALSE },
  { N_ ("Fix the dripping tap"), "home", FALSE, FALSE },
  { N_ ("Review the new icons"), "work", FALSE, FALSE },
  { N_ ("Pick up the lava lamp"), "errand", FALSE, TRUE },
};

struct _DemoTasksPage
{
  DemoPage parent_instance;

  GtkWidget *card;
  GtkListBox *list;
  GtkLabel *summary;
  GoopMenu *add_button;
  GActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (DemoTasksPage, demo_tasks_page, DEMO_TYPE_PAGE)

static DemoTaskRow *
get_task (DemoTasksPage *self, int index)
{
  return DEMO_TASK_ROW (gtk_list_box_get_row_at_index (self->list, index));
}

static int
compare_tasks (GtkListBoxRow *first, GtkListBoxRow *second, gpointer data)
{
  g_autoptr (GVariant) order = g_action_group_get_action_state (DEMO_TASKS_PAGE (data)->actions, "sort");

  return demo_task_row_compare (DEMO_TASK_ROW (first), DEMO_TASK_ROW (second),
                                g_variant_get_string (order, NULL));
}

static gboolean
is_shown (GtkListBoxRow *row, gpointer data)
{
  g_autoptr (GVariant) show_done =
      g_action_group_get_action_state (DEMO_TASKS_PAGE (data)->actions, "show-done");

  return g_variant_get_boolean (show_done) || !demo_task_row_is_done (DEMO_TASK_ROW (row));
}

static void
update (DemoTasksPage *self)
{
  GAction *clear = g_action_map_lookup_action (G_ACTION_MAP (self->actions), "clear");
  g_autofree char *summary = NULL;
  int count = 0, done = 0;

  for (; get_task (self, count); count++)
    done += demo_task_row_is_done (get_task (self, count));

  /* Translators: the first number counts finished tasks, and the second all of them. */
  summary = g_strdup_printf (_ ("Finished: %d of %d"), done, count);
  gtk_label_set_label (self->summary, summary);
  g_simple_action_set_enabled (G_SIMPLE_ACTION (clear), done > 0);
  gtk_list_box_invalidate_sort (self->list);
  gtk_list_box_invalidate_filter (self->list);
}

static void
on_update (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  update (self);
}

static void
on_change_view (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  update (self);
}

/* A viewport follows the focus only to a row that has been laid out. In the middle, the floating button is clear of
 * it. */
static gboolean
reveal (GtkWidget *task, GdkFrameClock *clock, gpointer list)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (gtk_widget_get_parent (list)));
  graphene_rect_t bounds;

  if (gtk_widget_get_height (task) == 0 || !gtk_widget_compute_bounds (task, list, &bounds))
    return gtk_widget_get_mapped (task);

  gtk_adjustment_set_value (adjustment, bounds.origin.y - gtk_adjustment_get_page_size (adjustment) / 2);
  return G_SOURCE_REMOVE;
}

static void
on_add (GSimpleAction *action, GVariant *kind, gpointer data)
{
  DemoTasksPage *self = data;
  DemoTaskRow *task = demo_task_row_new (_ ("New Task"), g_variant_get_string (kind, NULL), FALSE, FALSE);

  gtk_list_box_append (self->list, GTK_WIDGET (task));
  update (self);
  demo_task_row_start_editing (task);
  gtk_widget_add_tick_callback (GTK_WIDGET (task), reveal, self->list, NULL);
}

static void
on_clear (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DemoTasksPage *self = data;

  for (int i = 0; get_task (self, i);)
    {
      if (demo_task_row_is_done (get_task (self, i)))
        gtk_list_box_remove (self->list, GTK_WIDGET (get_task (self, i)));
      else
        i++;
    }

  update (self);
}

static double
demo_tasks_page_pose (DemoPage *page)
{
  goop_menu_popup (DEMO_TASKS_PAGE (page)->add_button);
  return 0.5;
}

static void
demo_tasks_page_adapt (DemoPage *page, gboolean narrow)
{
  gtk_widget_set_halign (DEMO_TASKS_PAGE (page)->card, narrow ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
}

static void
demo_tasks_page_class_init (DemoTasksPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  DEMO_PAGE_CLASS (klass)->pose = demo_tasks_page_pose;
  DEMO_PAGE_CLASS (klass)->adapt = demo_tasks_page_adapt;

  gtk_widget_class_set_template_from_resource (widget_class, "/org/goop/Demo/tasks/demo-tasks-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DemoTasksPage, card);
  gtk_widget_class_bind_template_child (widget_class, DemoTasksPage, list);
  gtk_widget_class_bind_template_child (widget_class, DemoTasksPage, summary);
  gtk_widget_class_bind_template_child (widget_class, DemoTasksPage, add_button);
}

static void
demo_tasks_page_init (DemoTasksPage *self)
{
  static const GActionEntry entries[] = {
    { .name = "add", .activate = on_add, .parameter_type = "s" },
    { .name = "clear", .activate = on_clear },
    { .name = "show-done", .state = "true", .change_state = on_change_view },
    { .name = "sort", .parameter_type = "s", .state = "'age'", .change_state = on_change_view },
    { .name = "update", .activate = on_update },
  };

  gtk_widget_init_template (GTK_WIDGET (self));

  self->actions = demo_page_add_actions (DEMO_PAGE (self), "tasks", entries, G_N_ELEMENTS (entries));

  gtk_list_box_set_sort_func (self->list, compare_tasks, self, NULL);
  gtk_list_box_set_filter_func (self->list, is_shown, self, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (first_tasks); i++)
    gtk_list_box_append (self->list,
                         GTK_WIDGET (demo_task_row_new (_ (first_tasks[i].title), first_tasks[i].kind,
                                                        first_tasks[i].done, first_tasks[i].important)));

  update (self);
}

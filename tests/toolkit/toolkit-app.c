/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Each widget beside the stock one that it stands in for, for test-toolkit-accessibility.py. */

#include <goop.h>

static GtkWidget *column;

static gpointer
add (GType type, const char *name)
{
  GtkWidget *widget = g_object_new (type, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_box_append (GTK_BOX (column), widget);
  return widget;
}

static void
fill (GtkWidget *box)
{
  GtkWidget *leaving = gtk_button_new_with_label ("Leave");

  g_signal_connect (leaving, "clicked", G_CALLBACK (gtk_widget_unparent), NULL);
  gtk_widget_set_parent (gtk_button_new_with_label ("Stay"), box);
  gtk_widget_set_parent (leaving, box);
  gtk_widget_set_parent (g_object_new (GTK_TYPE_BUTTON, "label", "Hidden", "visible", FALSE, NULL), box);
}

int
main (void)
{
  gtk_init ();
  column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append (GTK_BOX (column), gtk_button_new_with_label ("First"));

  GtkStack *stack = add (GTK_TYPE_STACK, "Stack");
  g_autoptr (GtkSelectionModel) pages = gtk_stack_get_pages (stack);

  gtk_stack_add_titled (stack, gtk_label_new ("1"), NULL, "One");
  gtk_stack_add_titled (stack, gtk_label_new ("2"), NULL, "Two");
  gtk_stack_page_set_icon_name (gtk_stack_add_titled (stack, gtk_label_new ("3"), NULL, "Three"),
                                "edit-find-symbolic");
  gtk_stack_switcher_set_stack (add (GTK_TYPE_STACK_SWITCHER, "Stock switcher"), stack);
  goop_switcher_set_model (add (GOOP_TYPE_SWITCHER, "Goop switcher"), pages);
  gtk_spinner_start (add (GTK_TYPE_SPINNER, "Stock spinner"));
  add (GOOP_TYPE_SPINNER, "Goop spinner");
  goop_spinner_set_level (add (GOOP_TYPE_SPINNER, "Goop level"), 0);
  fill (add (GTK_TYPE_BOX, "Stock box"));
  fill (add (GOOP_TYPE_BOX, "Goop box"));
  goop_dots_set_n_pages (add (GOOP_TYPE_DOTS, "Goop dots"), 3);
  gtk_window_present (g_object_new (GTK_TYPE_WINDOW, "child", column, "decorated", FALSE, NULL));

  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    g_main_context_iteration (NULL, TRUE);

  return 0;
}

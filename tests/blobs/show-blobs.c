/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A field and a bin for test-blobs-atspi.py, which reads what happens to them from standard output. */

#include <goop.h>

static void
on_dropped (GoopBlobField *field, guint id)
{
  double x, y;

  goop_blob_field_get_blob (field, id, &x, &y, NULL);
  g_print ("dropped %.0f %.0f\n", x, y);
}

static void
on_clicked (void)
{
  g_print ("clicked\n");
}

int
main (void)
{
  GtkWidget *box, *field, *button, *window;

  gtk_init ();
  field = g_object_new (GOOP_TYPE_BLOB_FIELD, "paused", TRUE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (field), GTK_ACCESSIBLE_PROPERTY_LABEL, "Field", -1);
  g_signal_connect (field, "blob-dropped", G_CALLBACK (on_dropped), NULL);

  button = gtk_button_new_with_label ("Inside");
  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), NULL);

  box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append (GTK_BOX (box), g_object_new (GOOP_TYPE_BIN, "child", button, NULL));
  gtk_box_append (GTK_BOX (box), field);

  window = g_object_new (GTK_TYPE_WINDOW, "child", box, "decorated", FALSE, NULL);
  gtk_window_present (GTK_WINDOW (window));

  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    g_main_context_iteration (NULL, TRUE);

  return 0;
}

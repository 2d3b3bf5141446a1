/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-caption.h"

#include "goop-widget-utils.h"

static constexpr double FINGER_GAP = 16;

GtkWidget *
goop_caption_new (GtkWidget *parent, const char *text)
{
  GtkWidget *caption = g_object_new (GTK_TYPE_BOX, "css-name", "tooltip", "can-target", FALSE,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *label = goop_decorative_label_new ();

  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_box_append (GTK_BOX (caption), label);
  gtk_widget_add_css_class (caption, "background");
  gtk_widget_set_parent (caption, parent);
  return caption;
}

void
goop_caption_allocate (GtkWidget *caption, const GoopCapsule *blob, const GoopBounds *window)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (caption, NULL, &size);

  double width = MIN (size.width, window->right - window->left);
  double x = CLAMP (blob->x - width / 2, window->left, window->right - width);
  double y = blob->y - blob->radius - FINGER_GAP - size.height;

  if (y < window->top)
    y = blob->y + blob->radius + 2 * FINGER_GAP;

  goop_widget_allocate_box (caption, (int) round (x), (int) round (y), (int) width, size.height);
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The frame of a page: a heading, a stage, and a column of controls, with buttons to pause, reset and copy.
 *
 * A page is a subclass with a template, in which these properties are set:
 *
 *   title, description   the heading
 *   stage                the widget that is shown
 *   pausable             an object with a `paused` property, if the page moves by itself
 *   subject              the widget that "Copy as" copies
 *
 * Its children are the controls: those of demo-control.h and demo-slider.h, or any other widget. A label that is
 * added as <child type="heading"> begins a group of them.
 *
 * When it is too narrow for a column beside the stage, it has the style class `narrow`, and the controls fold out
 * below the stage. */

#pragma once

#include "demo-example.h"
#include "demo-slider.h"

#include <goop.h>

#define DEMO_TYPE_PAGE (demo_page_get_type ())

G_DECLARE_DERIVABLE_TYPE (DemoPage, demo_page, DEMO, PAGE, GtkWidget)

struct _DemoPageClass
{
  GtkWidgetClass parent_class;

  /* Optional: restores what the controls do not, after they have been reset. */
  void (*reset) (DemoPage *self);

  /* Optional: starts the motion that a screenshot should show, and returns the seconds until its best moment. */
  double (*pose) (DemoPage *self);

  /* Optional: adds what "Copy as" cannot read from the subject itself, or names another widget to copy. */
  void (*complete_example) (DemoPage *self, DemoExample *example);

  /* Optional: rearranges the stage when the page becomes narrow or wide. */
  void (*adapt) (DemoPage *self, gboolean narrow);
};

const char *demo_page_get_title (DemoPage *self);

double demo_page_pose (DemoPage *self);

/* Gives the page and its widgets these actions, whose callbacks get the page. The page owns the result. */
GActionGroup *
demo_page_add_actions (DemoPage *self, const char *prefix, const GActionEntry *entries, int n_entries);

/* What "Copy as" copies. It is borrowed from the page, and has no widget if the page has no subject. */
DemoExample demo_page_get_example (DemoPage *self);

/* Shows a short message over the stage for a few seconds. */
void demo_page_show_toast (DemoPage *self, const char *message);

static inline void
demo_set_css_class (GtkWidget *widget, const char *css_class, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Decides what belongs in a copy of a widget, whatever the language. */

#pragma once

#include <goop.h>

typedef struct
{
  GtkWidget *widget;
  GActionGroup *actions; /* optional: the actions of its menu */
  const char *prefix;    /* the prefix of those actions */
  const char *code;      /* optional: C statements on the widget `goo`, for what no property holds */
} DemoExample;

typedef struct
{
  const char *name;
  GValue value;
  GObject *part;    /* the value, if it is an object with settings of its own, such as a filter or a child */
  GMenuModel *menu; /* the value, if it is a menu model */
} DemoSetting;

/* The attributes of a menu's entry that are copied. All of them are strings. */
extern const char *const demo_example_attributes[];

/* The properties that differ from their defaults, as an array of DemoSetting. */
GArray *demo_example_list_settings (GObject *object);

/* The style classes that the demo has given to a widget. Any other object has none. */
GStrv demo_example_list_classes (GObject *object);

/* The first child of a GtkBox or a GoopBox. Any other object has none, or holds its child in a property. */
GtkWidget *demo_example_get_first_child (GObject *object);

/* The rules of examples.css that the widget and its children need. */
char *demo_example_dup_css (const DemoExample *example);

/* The actions that the widget's menu uses, without their prefix. */
GStrv demo_example_list_actions (const DemoExample *example);

/* The demo's own icons that the menu names, as the text of a comment with `margin` before each line. It may be
 * empty. */
char *demo_example_dup_icon_note (const DemoExample *example, const char *margin);

/* What a UI file cannot hold, as the text of a comment with `margin` before each line. It may be empty. */
char *demo_example_dup_note (const DemoExample *example, const char *margin);

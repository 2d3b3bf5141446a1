/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Labelled controls for one property of an object. Each takes these properties:
 *
 *   label              its name, which may have a mnemonic
 *   target, property   what it shows and changes
 *
 * It is bound when it joins a window, and "Reset" restores the value that the property had then. */

#pragma once

#include <gtk/gtk.h>

#define DEMO_TYPE_CONTROL (demo_control_get_type ())

G_DECLARE_DERIVABLE_TYPE (DemoControl, demo_control, DEMO, CONTROL, GtkBox)

struct _DemoControlClass
{
  GtkBoxClass parent_class;

  /* Adds the widgets that edit the property, and returns the one that the label names. `line` holds the label. */
  GtkWidget *(*bind) (DemoControl *self, GtkBox *line, GObject *target, GParamSpec *property);
};

void demo_control_reset (DemoControl *self);

/* A switch for a boolean. */
#define DEMO_TYPE_SWITCH (demo_switch_get_type ())

G_DECLARE_FINAL_TYPE (DemoSwitch, demo_switch, DEMO, SWITCH, DemoControl)

/* A drop-down for an enum or an index. `choices` is a GtkStringList that names the values in order. */
#define DEMO_TYPE_CHOICE (demo_choice_get_type ())

G_DECLARE_FINAL_TYPE (DemoChoice, demo_choice, DEMO, CHOICE, DemoControl)

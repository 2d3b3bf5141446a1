/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Filmstrips. Each frame is a widget of its own, and the later ones are set going first. */

#include "demo-box-examples.h"
#include "scenes.h"

static constexpr int N_FRAMES = 6;

/* Lays the frames out in reading order, and starts each so many seconds before the picture is taken. */
static void
film (GtkWidget *(*create) (int frame),
      void (*start) (GtkWidget *widget),
      const double ages[N_FRAMES],
      int n_columns,
      const char *style,
      int width,
      int height)
{
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE, "margin-top", 16,
                    "margin-bottom", 16, "margin-start", 16, "margin-end", 16, NULL);
  GtkWidget *frames[N_FRAMES];

  for (int i = 0; i < N_FRAMES; i++)
    {
      frames[i] = create (i);
      g_object_set (frames[i], "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "can-focus", FALSE,
                    NULL);
      gtk_grid_attach (GTK_GRID (grid), frames[i], i % n_columns, i / n_columns, 1, 1);
    }

  studio_open (grid, style, width, height);
  for (int i = N_FRAMES - 1; i >= 0 && ages[i] > 0; i--)
    {
      start (frames[i]);
      goop_test_wait_for_frame (grid);
      studio_advance (ages[i] - (i > 0 ? ages[i - 1] : 0));
    }
}

static GtkWidget *
create_search (int frame)
{
  GtkWidget *box = demo_create_search ();

  gtk_widget_add_css_class (gtk_widget_get_last_child (box), "suggested-action");
  return box;
}

static void
open_search (GtkWidget *box)
{
  g_object_set (gtk_widget_get_last_child (box), "active", TRUE, NULL);
}

void
scene_box (void)
{
  film (create_search, open_search, (double[]){ 0, 0.08, 0.16, 0.24, 0.32, 1.5 }, 3, "day", 900, 160);
}

static GtkWidget *
create_switcher (int frame)
{
  g_autoptr (GtkSingleSelection) model = gtk_single_selection_new (
      G_LIST_MODEL (gtk_string_list_new ((const char *[]){ "Day", "Week", "Month", NULL })));

  return g_object_new (GOOP_TYPE_SWITCHER, "model", model, NULL);
}

static void
select_last (GtkWidget *switcher)
{
  gtk_selection_model_select_item (goop_switcher_get_model (GOOP_SWITCHER (switcher)), 2, TRUE);
}

void
scene_switcher (void)
{
  film (create_switcher, select_last, (double[]){ 0, 0.04, 0.1, 0.18, 0.28, 1.5 }, 3, "day", 900, 160);
}

static GtkWidget *
create_dots (int frame)
{
  return g_object_new (GOOP_TYPE_DOTS, "n-pages", 4, "position", 1 + frame / (N_FRAMES - 1.0), NULL);
}

void
scene_dots (void)
{
  film (create_dots, NULL, (double[N_FRAMES]){}, N_FRAMES, "day", 900, 90);
}

/* The first four frames spin from the moment that they are shown, and the others have a level. */
static GtkWidget *
create_spinner (int frame)
{
  return g_object_new (GOOP_TYPE_SPINNER, "width-request", 96, "height-request", 96, "visible", FALSE,
                       "level",
                       frame < 4    ? -1
                       : frame == 4 ? 0.3
                                    : 1,
                       NULL);
}

static void
show (GtkWidget *widget)
{
  gtk_widget_set_visible (widget, TRUE);
}

void
scene_spinner (void)
{
  film (create_spinner, show, (double[]){ 0.04, 0.3, 0.66, 1.3, 1.4, 1.5 }, N_FRAMES, "night", 900, 150);
}

void
scene_toolkit_animation (void)
{
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 22,
                                    "valign", GTK_ALIGN_CENTER, "can-focus", FALSE, NULL);
  GtkWidget *toolbar = demo_create_toolbar ();
  GtkWidget *switcher = create_switcher (0);
  GtkWidget *dots = g_object_new (GOOP_TYPE_DOTS, "n-pages", 3, NULL);
  GtkWidget *spinner = g_object_new (GOOP_TYPE_SPINNER, "width-request", 56, "height-request", 56, NULL);
  GtkWidget *widgets[] = { toolbar, switcher, dots, spinner };
  GtkSelectionModel *tabs = goop_switcher_get_model (GOOP_SWITCHER (switcher));

  for (gsize i = 0; i < G_N_ELEMENTS (widgets); i++)
    {
      gtk_widget_set_halign (widgets[i], GTK_ALIGN_CENTER);
      gtk_box_append (GTK_BOX (column), widgets[i]);
    }

  gtk_widget_add_css_class (gtk_widget_get_first_child (toolbar), "suggested-action");
  g_object_bind_property (tabs, "selected", dots, "position", G_BINDING_DEFAULT);
  studio_open (column, "day", 360, 280);

  for (int out = 1; out >= 0; out--)
    {
      g_object_set (gtk_widget_get_first_child (toolbar), "active", out, NULL);
      studio_record (0.8);
      gtk_selection_model_select_item (tabs, out ? 2 : 0, TRUE);
      studio_record (0.8);
    }
}

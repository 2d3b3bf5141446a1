/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-window.h"

#include "demo-breakpoint.h"

#include <glib/gi18n.h>

GType demo_filter_page_get_type (void);
GType demo_menu_page_get_type (void);
GType demo_toolkit_page_get_type (void);
GType demo_tasks_page_get_type (void);
GType demo_sketch_page_get_type (void);
GType demo_bin_page_get_type (void);
GType demo_metaballs_page_get_type (void);
GType demo_liquid_page_get_type (void);
GType demo_ferrofluid_page_get_type (void);

/* In the order of the sidebar. A page named "liquid" has the icon demo-liquid-symbolic. */
static const struct
{
  const char *name;
  GType (*get_type) (void);
} pages[] = {
  { "menu", demo_menu_page_get_type },
  { "sketch", demo_sketch_page_get_type },
  { "toolkit", demo_toolkit_page_get_type },
  { "tasks", demo_tasks_page_get_type },
  { "filter", demo_filter_page_get_type },
  { "bin", demo_bin_page_get_type },
  { "metaballs", demo_metaballs_page_get_type },
  { "liquid", demo_liquid_page_get_type },
  { "ferrofluid", demo_ferrofluid_page_get_type },
};

struct _DemoWindow
{
  GtkApplicationWindow parent_instance;

  DemoBreakpoint *breakpoint;
  GtkToggleButton *list_button;
  GtkWidget *scroller;
  GtkListBox *sidebar;
  GtkBox *content;
  GtkWidget *pages[G_N_ELEMENTS (pages)];
  GtkWidget *page; /* the one that is shown */
  GtkToggleButton *dark_button;
};

G_DEFINE_FINAL_TYPE (DemoWindow, demo_window, GTK_TYPE_APPLICATION_WINDOW)

/* A narrow window shows either the list or the page. */
static void
arrange (DemoWindow *self)
{
  gboolean narrow = demo_breakpoint_is_narrow (self->breakpoint);
  gboolean list_only = narrow && gtk_toggle_button_get_active (self->list_button);

  gtk_widget_set_visible (GTK_WIDGET (self->list_button), narrow);
  gtk_widget_set_visible (self->scroller, list_only || !narrow);
  gtk_widget_set_hexpand (self->scroller, list_only);
  gtk_widget_set_visible (self->page, !list_only);

  if (list_only)
    gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (self->sidebar)));
}

/* The others are hidden outright: in a GtkStack a screen reader would still find their controls. */
static void
on_row_selected (DemoWindow *self, GtkListBoxRow *row)
{
  if (!row)
    return;

  gtk_widget_set_visible (self->page, FALSE);
  self->page = self->pages[gtk_list_box_row_get_index (row)];
  arrange (self);
}

static void
on_row_activated (DemoWindow *self)
{
  if (!gtk_toggle_button_get_active (self->list_button))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self->list_button));
  gtk_toggle_button_set_active (self->list_button, FALSE);
}

static void
on_dark_toggled (DemoWindow *self)
{
  GtkSettings *settings = gtk_widget_get_settings (GTK_WIDGET (self));
  gboolean dark = gtk_toggle_button_get_active (self->dark_button);

#if GTK_CHECK_VERSION(4, 20, 0)
  g_object_set (settings, "gtk-interface-color-scheme",
                dark ? GTK_INTERFACE_COLOR_SCHEME_DARK : GTK_INTERFACE_COLOR_SCHEME_LIGHT, NULL);
#else
  g_object_set (settings, "gtk-application-prefer-dark-theme", dark, NULL);
#endif
}

/* Several settings can make a theme dark, so this looks at whether its text is light. */
static gboolean
has_dark_theme (GtkWidget *widget)
{
  GdkRGBA text;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &text);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &text);
#endif

  return text.green > 0.5;
}

static GtkWidget *
add_page (DemoWindow *self, const char *name, GType type)
{
  DemoPage *page = g_object_new (type, "visible", FALSE, "hexpand", TRUE, NULL);
  g_autofree char *icon_name = g_strdup_printf ("demo-%s-symbolic", name);
  const char *title = demo_page_get_title (page);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "accessible-role",
                                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box), gtk_label_new (title));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);

  gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);

  gtk_box_append (self->content, GTK_WIDGET (page));
  gtk_list_box_append (self->sidebar, row);
  return GTK_WIDGET (page);
}

static void
select_page (DemoWindow *self, guint index)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->sidebar, (int) index);

  /* Otherwise the first row takes the window's focus, and the selection with it. */
  gtk_list_box_select_row (self->sidebar, row);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (row));
}

static void
demo_window_class_init (DemoWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (DEMO_TYPE_BREAKPOINT);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/goop/Demo/shell/demo-window.ui");
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, breakpoint);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, list_button);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, content);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, dark_button);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
demo_window_init (DemoWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    self->pages[i] = add_page (self, pages[i].name, pages[i].get_type ());
  self->page = self->pages[0];
  select_page (self, 0);

  gtk_toggle_button_set_active (self->dark_button, has_dark_theme (GTK_WIDGET (self)));
  g_signal_connect_swapped (self->dark_button, "toggled", G_CALLBACK (on_dark_toggled), self);
}

DemoWindow *
demo_window_new (GtkApplication *application)
{
  return g_object_new (DEMO_TYPE_WINDOW, "application", application, NULL);
}

gboolean
demo_window_show_page (DemoWindow *self, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      if (g_str_equal (pages[i].name, name))
        {
          select_page (self, i);
          return TRUE;
        }

      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", pages[i].name);
    }

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("There is no page “%s”. The pages are: %s"), name, names->str);
  return FALSE;
}

DemoPage *
demo_window_get_page (DemoWindow *self)
{
  return DEMO_PAGE (self->page);
}

void
demo_window_set_dark (DemoWindow *self, gboolean dark)
{
  gtk_toggle_button_set_active (self->dark_button, dark);
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* All that differs between GTK 4.8 and current GTK. */

#pragma once

#include <gtk/gtk.h>
#include <string.h>

/* The states in which nobody sees a toplevel. */
#if GTK_CHECK_VERSION(4, 12, 0)
#define GOOP_TOPLEVEL_STATE_UNSEEN (GDK_TOPLEVEL_STATE_MINIMIZED | GDK_TOPLEVEL_STATE_SUSPENDED)
#else
#define GOOP_TOPLEVEL_STATE_UNSEEN GDK_TOPLEVEL_STATE_MINIMIZED
#endif

/* The signal by which a GdkSurface tells that goop_widget_get_device_scale() has changed. */
#if GTK_CHECK_VERSION(4, 12, 0)
#define GOOP_SURFACE_SCALE_SIGNAL "notify::scale"
#else
#define GOOP_SURFACE_SCALE_SIGNAL "notify::scale-factor"
#endif

/* Whether GTK's Cairo renderer takes a texture's pixels as they are. Older ones convert each to floats and back. */
static constexpr bool GOOP_CAIRO_COPIES_TEXTURES = GTK_CHECK_VERSION (4, 16, 0);

/* The CSS `color` of a widget. */
static inline void
goop_widget_get_color (GtkWidget *widget, GdkRGBA *color)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), color);
#endif
}

/* Device pixels in a logical pixel of the widget's surface. */
static inline double
goop_widget_get_device_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native ? gtk_native_get_surface (native) : NULL;

  if (surface)
    return gdk_surface_get_scale (surface);
#endif

  return gtk_widget_get_scale_factor (widget);
}

static inline void
goop_css_provider_load_from_string (GtkCssProvider *provider, const char *css)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_css_provider_load_from_string (provider, css);
#else
  gtk_css_provider_load_from_data (provider, css, -1);
#endif
}

/* Draws a widget's CSS background, which is the only way to learn its colour. */
static inline void
goop_snapshot_append_background (GtkSnapshot *snapshot, GtkWidget *widget, double width, double height)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_snapshot_render_background (snapshot, gtk_widget_get_style_context (widget), 0, 0, width, height);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

/* Tells the compositor that any part of a surface may be translucent. From 4.16 on, GTK works that out by itself. */
static inline void
goop_surface_clear_opaque_region (GdkSurface *surface)
{
#if !GTK_CHECK_VERSION(4, 16, 0)
  gdk_surface_set_opaque_region (surface, NULL);
#endif
}

/* Whether the GTK that runs has variables in its CSS. */
static inline bool
goop_css_has_variables (void)
{
  return gtk_get_minor_version () >= 16;
}

/* Whether an enum setting has the value named `nick`. It is looked up at run time, because the GTK that runs may be
 * newer than the one that was built against. */
static inline gboolean
goop_settings_has_value (GtkSettings *settings, const char *name, const char *nick)
{
  GParamSpec *property = g_object_class_find_property (G_OBJECT_GET_CLASS (settings), name);
  const GEnumValue *wanted;
  int value;

  if (!G_IS_PARAM_SPEC_ENUM (property))
    return FALSE;

  wanted = g_enum_get_value_by_nick (G_PARAM_SPEC_ENUM (property)->enum_class, nick);
  g_object_get (settings, name, &value, NULL);
  return wanted && wanted->value == value;
}

static inline gboolean
goop_widget_has_reduced_motion (GtkWidget *widget)
{
  GtkSettings *settings = gtk_widget_get_settings (widget);
  gboolean animations;

  g_object_get (settings, "gtk-enable-animations", &animations, NULL);
  return !animations || goop_settings_has_value (settings, "gtk-interface-reduced-motion", "reduce");
}

/* libadwaita replaces the theme, and tells of high contrast only through its application's style manager. */
static inline gboolean
goop_application_has_high_contrast (void)
{
  GApplication *application = g_application_get_default ();
  GType adwaita_type = g_type_from_name ("AdwApplication");
  g_autoptr (GObject) manager = NULL;
  gboolean high_contrast;

  if (!adwaita_type || !G_TYPE_CHECK_INSTANCE_TYPE (application, adwaita_type))
    return FALSE;

  g_object_get (application, "style-manager", &manager, NULL);
  g_object_get (manager, "high-contrast", &high_contrast, NULL);
  return high_contrast;
}

/* A change reloads the theme, so ask again in GtkWidgetClass.css_changed. */
static inline gboolean
goop_widget_has_high_contrast (GtkWidget *widget)
{
  GtkSettings *settings = gtk_widget_get_settings (widget);
  const char *theme = g_getenv ("GTK_THEME");
  g_autofree char *setting = NULL;

  if (!theme || !*theme)
    {
      g_object_get (settings, "gtk-theme-name", &setting, NULL);
      theme = setting ? setting : "";
    }

  return g_str_has_prefix (theme, "HighContrast") || strstr (theme, "-hc") || strstr (theme, ":hc") ||
         goop_settings_has_value (settings, "gtk-interface-contrast", "more") ||
         goop_application_has_high_contrast ();
}

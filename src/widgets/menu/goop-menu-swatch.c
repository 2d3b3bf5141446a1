/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-swatch.h"

#include "goop-compat.h"
#include "goop-menu-util.h"

#include <math.h>

/* How much of its own colour a disabled blob keeps. */
static constexpr float DISABLED_ALPHA = 0.3f;

struct _GoopMenuSwatch
{
  GtkWidget parent_instance;

  GdkRGBA *override;
  gboolean picks_ink;
};

G_DEFINE_FINAL_TYPE (GoopMenuSwatch, goop_menu_swatch, GTK_TYPE_WIDGET)

static double
linearize (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
get_luminance (const GdkRGBA *color)
{
  return 0.2126 * linearize (color->red) + 0.7152 * linearize (color->green) +
         0.0722 * linearize (color->blue);
}

double
goop_rgba_get_contrast (const GdkRGBA *first, const GdkRGBA *second)
{
  double ratio = (get_luminance (first) + 0.05) / (get_luminance (second) + 0.05);

  return MAX (ratio, 1 / ratio);
}

static gboolean
wants_light_ink (const GdkRGBA *color)
{
  /* The two inks of the stylesheet. */
  static const GdkRGBA white = { 1, 1, 1, 1 };
  static const GdkRGBA near_black = { 0.08f, 0.08f, 0.1f, 1 };

  return goop_rgba_get_contrast (color, &white) >= goop_rgba_get_contrast (color, &near_black);
}

static void
pick_ink (GoopMenuSwatch *self)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));
  GdkRGBA color, text;
  gboolean bare, light;

  if (!self->picks_ink || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  /* Where the window shows through the blob, the text around the button tells what is legible there. */
  color = goop_menu_swatch_get_color (self);
  goop_widget_get_color (gtk_widget_get_parent (parent), &text);
  bare = color.alpha < 0.5;
  light = bare ? !wants_light_ink (&text) : wants_light_ink (&color);

  goop_widget_set_css_class (parent, "bare", bare);
  goop_widget_set_css_class (parent, "light-ink", light);
  goop_widget_set_css_class (parent, "dark-ink", !light);
}

/* An ancestor's classes must not change while GTK computes styles, so the ink waits for the layout. */
static void
update (GoopMenuSwatch *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (gtk_widget_get_parent (GTK_WIDGET (self)));
}

static void
goop_menu_swatch_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  pick_ink (GOOP_MENU_SWATCH (widget));
}

static void
goop_menu_swatch_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (goop_menu_swatch_parent_class)->css_changed (widget, change);
  update (GOOP_MENU_SWATCH (widget));
}

static void
goop_menu_swatch_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (goop_menu_swatch_parent_class)->map (widget);
  pick_ink (GOOP_MENU_SWATCH (widget));
}

static void
goop_menu_swatch_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  if (GOOP_MENU_SWATCH (widget)->override)
    update (GOOP_MENU_SWATCH (widget));
}

static void
goop_menu_swatch_finalize (GObject *object)
{
  g_clear_pointer (&GOOP_MENU_SWATCH (object)->override, gdk_rgba_free);
  G_OBJECT_CLASS (goop_menu_swatch_parent_class)->finalize (object);
}

static void
goop_menu_swatch_class_init (GoopMenuSwatchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = goop_menu_swatch_finalize;
  widget_class->css_changed = goop_menu_swatch_css_changed;
  widget_class->size_allocate = goop_menu_swatch_size_allocate;
  widget_class->map = goop_menu_swatch_map;
  widget_class->state_flags_changed = goop_menu_swatch_state_flags_changed;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
goop_menu_swatch_init (GoopMenuSwatch *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

GoopMenuSwatch *
goop_menu_swatch_new (GtkWidget *parent, const char *css_name)
{
  GoopMenuSwatch *self = g_object_new (goop_menu_swatch_get_type (), "css-name", css_name, NULL);

  gtk_widget_insert_after (GTK_WIDGET (self), parent, NULL);
  return self;
}

GoopMenuSwatch *
goop_menu_swatch_new_blob (GtkButton *button)
{
  GoopMenuSwatch *self = goop_menu_swatch_new (GTK_WIDGET (button), "blob");

  self->picks_ink = TRUE;
  return self;
}

const GdkRGBA *
goop_menu_swatch_get_override (GoopMenuSwatch *self)
{
  return self->override;
}

void
goop_menu_swatch_set_override (GoopMenuSwatch *self, const GdkRGBA *color)
{
  g_clear_pointer (&self->override, gdk_rgba_free);
  self->override = color ? gdk_rgba_copy (color) : NULL;
  update (self);
}

GdkRGBA
goop_menu_swatch_get_color (GoopMenuSwatch *self)
{
  GdkRGBA color;

  if (!self->override)
    {
      goop_widget_get_color (GTK_WIDGET (self), &color);
      return color;
    }

  color = *self->override;
  if (!gtk_widget_is_sensitive (GTK_WIDGET (self)))
    color.alpha *= DISABLED_ALPHA;

  return color;
}

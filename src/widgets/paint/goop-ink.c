/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-ink.h"

#include "goop-compat.h"
#include "goop-widget-utils.h"

/* The two inks of the stylesheets. */
static constexpr GdkRGBA WHITE = { 1, 1, 1, 1 };
static constexpr GdkRGBA NEAR_BLACK = { 0.08F, 0.08F, 0.1F, 1 };

/* A pressed blob keeps at least this much of the accent's brightness. */
static constexpr float DARKEST_SHADE = 0.7F;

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

GdkRGBA
goop_rgba_flatten (const GdkRGBA *color, const GdkRGBA *ground)
{
  return (GdkRGBA){ ground->red + color->alpha * (color->red - ground->red),
                    ground->green + color->alpha * (color->green - ground->green),
                    ground->blue + color->alpha * (color->blue - ground->blue), 1 };
}

static bool
wants_light_ink (const GdkRGBA *color)
{
  return goop_rgba_get_contrast (color, &WHITE) >= goop_rgba_get_contrast (color, &NEAR_BLACK);
}

static bool
is_shade_of (const GdkRGBA *color, const GdkRGBA *accent)
{
  float share =
      (color->red + color->green + color->blue) / MAX (accent->red + accent->green + accent->blue, 1e-3F);

  return share >= DARKEST_SHADE && share < 1.01F && fabsf (color->red - share * accent->red) < 0.005F &&
         fabsf (color->green - share * accent->green) < 0.005F;
}

void
goop_widget_pick_ink (GtkWidget *widget, const GdkRGBA *blob, const GdkRGBA *accent)
{
  bool is_bare = blob->alpha < 0.5F;
  bool is_accent = !is_bare && is_shade_of (blob, accent);
  bool is_light = wants_light_ink (blob) || (is_accent && goop_rgba_get_contrast (blob, &WHITE) >= 3);

  /* Where the window shows through the blob, the text around the widget tells what is legible there. */
  if (is_bare)
    {
      GdkRGBA text;

      goop_widget_get_color (gtk_widget_get_parent (widget), &text);
      is_light = !wants_light_ink (&text);
    }

  goop_widget_set_css_class (widget, "bare", is_bare);
  goop_widget_set_css_class (widget, "accent-ink", is_accent);
  goop_widget_set_css_class (widget, "light-ink", is_light);
  goop_widget_set_css_class (widget, "dark-ink", !is_light);
}

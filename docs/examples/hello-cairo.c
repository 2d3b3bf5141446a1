/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Goo with Cairo alone: it needs no display, and writes hello.png. */

#include <goop.h>

static gboolean
draw (cairo_t *cr, GError **error)
{
  g_autoptr (GoopCanvas) canvas = goop_canvas_new (NULL);

  if (!goop_canvas_begin (canvas, 0, 0, 240, 120, 1, error))
    return FALSE;

  goop_canvas_set_color (canvas, 0.21, 0.52, 0.89, 1);
  goop_canvas_add_disc (canvas, 68, 60, 50);
  goop_canvas_set_color (canvas, 0.96, 0.32, 0.54, 1);
  goop_canvas_add_disc (canvas, 166, 60, 42);

  return goop_canvas_paint (canvas, cr, error);
}

int
main (void)
{
  g_autoptr (GError) error = NULL;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 240, 120);
  cairo_t *cr = cairo_create (surface);
  gboolean done =
      draw (cr, &error) && cairo_surface_write_to_png (surface, "hello.png") == CAIRO_STATUS_SUCCESS;

  if (!done)
    g_printerr ("%s\n", error ? error->message : "Cannot write hello.png");

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return done ? 0 : 1;
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-dish-screen.h"

#include "goop-error.h"
#include "goop-i18n.h"

static constexpr int MESSAGE_MARGIN = 18;

struct _GoopDishScreen
{
  GtkWidget *widget;
  GoopDishScreenFunc error_changed; /* NULL once detached */
  gpointer data;
  GtkGLArea *area;
  GtkWidget *message;

  GoopDishRenderer *renderer; /* while the area is realized and has OpenGL */
  GoopDishShape shape;
  GoopDishLook look;
  int width, height; /* of the area's framebuffer */

  GError *drawing_error;
  GError *shape_error;
  guint announce_id;
};

static void
announce_error (gpointer data)
{
  GoopDishScreen *self = data;
  const GError *error = goop_dish_screen_get_error (self);

  self->announce_id = 0;

  if (error)
    {
      const char *summary = error->domain == GOOP_ERROR
                                ? _ ("The ferrofluid cannot be shown.")
                                : _ ("The ferrofluid needs OpenGL 3.3 or OpenGL ES 3.0.");
      g_autofree char *markup =
          g_markup_printf_escaped ("<b>%s</b>\n<small>%s</small>", summary, error->message);

      gtk_label_set_markup (GTK_LABEL (self->message), markup);
    }

  gtk_widget_set_visible (self->message, error != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
  self->error_changed (self->data);
}

/* Failures come to light while GTK is mapping or drawing, when no widget may be shown or hidden. */
static void
take_error (GoopDishScreen *self, GError **field, GError *error)
{
  if (!error && !*field)
    return;

  g_clear_error (field);
  *field = error;

  if (!self->announce_id && self->error_changed)
    self->announce_id = g_idle_add_once (announce_error, self);
}

static GdkGLContext *
create_context (GtkWidget *widget, int major, int minor, GError **error)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));
  g_autoptr (GdkGLContext) context = gdk_surface_create_gl_context (surface, error);

  if (!context)
    return NULL;

  if (major > 0)
    gdk_gl_context_set_required_version (context, major, minor);

  return gdk_gl_context_realize (context, error) ? g_steal_pointer (&context) : NULL;
}

/* GTK 4.8 asks for GL 3.2, and some drivers give no more than that. Asking for 3.3 at once would rule GLES out. */
static GdkGLContext *
on_create_context (GtkGLArea *area)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkGLContext) context = create_context (GTK_WIDGET (area), 0, 0, &error);
  GdkGLContext *newer = NULL;
  int major = 0;
  int minor = 0;

  if (!context)
    {
      gtk_gl_area_set_error (area, error);
      return NULL;
    }

  gdk_gl_context_get_version (context, &major, &minor);
  if (!gdk_gl_context_get_use_es (context) && major == 3 && minor < 3)
    newer = create_context (GTK_WIDGET (area), 3, 3, NULL);

  return newer ? newer : g_steal_pointer (&context);
}

static void
on_realize (GoopDishScreen *self)
{
  const GError *context_error = gtk_gl_area_get_error (self->area);
  GError *error = NULL;

  if (context_error)
    error = g_error_copy (context_error);
  else
    {
      gtk_gl_area_make_current (self->area);
      self->renderer = goop_dish_renderer_new (&error);
    }

  take_error (self, &self->drawing_error, error);
}

/* All contexts of a display share their objects, so destroying this one would not free them. */
static void
on_unrealize (GoopDishScreen *self)
{
  if (!self->renderer)
    return;

  gtk_gl_area_make_current (self->area);
  g_clear_pointer (&self->renderer, goop_dish_renderer_free);
}

static void
on_resize (GoopDishScreen *self, int width, int height)
{
  self->width = width;
  self->height = height;
}

static gboolean
on_render (GoopDishScreen *self)
{
  GError *error = NULL;

  if (self->renderer &&
      !goop_dish_renderer_draw (self->renderer, &self->shape, &self->look, self->width, self->height, &error))
    take_error (self, &self->drawing_error, error);

  return TRUE;
}

GoopDishScreen *
goop_dish_screen_new (GtkWidget *widget, GoopDishScreenFunc error_changed, gpointer data)
{
  GoopDishScreen *self = g_new0 (GoopDishScreen, 1);

  self->widget = widget;
  self->error_changed = error_changed;
  self->data = data;

  self->area = g_object_new (GTK_TYPE_GL_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_signal_connect (self->area, "create-context", G_CALLBACK (on_create_context), NULL);
  g_signal_connect_swapped (self->area, "realize", G_CALLBACK (on_realize), self);
  g_signal_connect_swapped (self->area, "unrealize", G_CALLBACK (on_unrealize), self);
  g_signal_connect_swapped (self->area, "resize", G_CALLBACK (on_resize), self);
  g_signal_connect_swapped (self->area, "render", G_CALLBACK (on_render), self);
  gtk_widget_set_parent (g_object_ref_sink (GTK_WIDGET (self->area)), widget);

  self->message = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, "width-chars", 16,
                                "margin-start", MESSAGE_MARGIN, "margin-end", MESSAGE_MARGIN, NULL);
  gtk_widget_add_css_class (self->message, "goop-message");
  gtk_widget_set_parent (g_object_ref_sink (self->message), widget);

  return self;
}

void
goop_dish_screen_detach (GoopDishScreen *self)
{
  gtk_widget_unparent (GTK_WIDGET (self->area));
  gtk_widget_unparent (self->message);
  g_signal_handlers_disconnect_by_data (self->area, self);
  g_clear_handle_id (&self->announce_id, g_source_remove);
  self->error_changed = NULL;
}

void
goop_dish_screen_free (GoopDishScreen *self)
{
  g_object_unref (self->area);
  g_object_unref (self->message);
  g_clear_error (&self->drawing_error);
  g_clear_error (&self->shape_error);
  g_free (self);
}

int
goop_dish_screen_measure (GoopDishScreen *self, GtkOrientation orientation, int for_size)
{
  int size = 0;

  gtk_widget_measure (self->message, orientation, for_size, &size, NULL, NULL, NULL);
  return size;
}

void
goop_dish_screen_allocate (GoopDishScreen *self, int width, int height)
{
  gtk_widget_measure (GTK_WIDGET (self->area), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (GTK_WIDGET (self->area), width, height, -1, NULL);
  gtk_widget_allocate (self->message, width, height, -1, NULL);
}

void
goop_dish_screen_snapshot (GoopDishScreen *self, GtkSnapshot *snapshot)
{
  gtk_widget_snapshot_child (
      self->widget, goop_dish_screen_get_error (self) ? self->message : GTK_WIDGET (self->area), snapshot);
}

void
goop_dish_screen_show (GoopDishScreen *self, const GoopDishShape *shape, const GoopDishLook *look)
{
  if (shape->serial == self->shape.serial && look->stage == self->look.stage &&
      look->shading == self->look.shading && look->moving == self->look.moving)
    return;

  self->shape = *shape;
  self->look = *look;
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
}

void
goop_dish_screen_release (GoopDishScreen *self)
{
  if (!self->renderer)
    return;

  gtk_gl_area_make_current (self->area);
  goop_dish_renderer_release (self->renderer);
  take_error (self, &self->drawing_error, NULL);
}

void
goop_dish_screen_set_shape_error (GoopDishScreen *self, const GError *error)
{
  take_error (self, &self->shape_error, error ? g_error_copy (error) : NULL);
}

const GError *
goop_dish_screen_get_error (GoopDishScreen *self)
{
  return self->drawing_error ? self->drawing_error : self->shape_error;
}

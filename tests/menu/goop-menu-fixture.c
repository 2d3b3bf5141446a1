/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-fixture.h"

#include <gdk/x11/gdkx.h>

static GtkCssProvider *provider;

static void
on_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_string_append_printf (((Fixture *) data)->fired, "%s(%d) ", g_action_get_name (G_ACTION (action)),
                          parameter ? g_variant_get_int32 (parameter) : 0);
}

void
model_append (GMenu *model, const char *label, const char *icon_name, const char *detailed_action)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, detailed_action);

  if (icon_name)
    g_menu_item_set_attribute (item, "icon", "s", icon_name);
  g_menu_append_item (model, item);
}

void
fixture_fill (Fixture *self, int n_items)
{
  static const char *icons[] = { "edit-cut-symbolic",   "edit-copy-symbolic", "edit-paste-symbolic",
                                 "folder-new-symbolic", "edit-find-symbolic", "user-trash-symbolic" };

  g_menu_remove_all (self->model);
  for (int i = 0; i < n_items; i++)
    {
      g_autofree char *label = g_strdup_printf ("Item %d", i);
      g_autofree char *action = g_strdup_printf ("test.pick(%d)", i);

      model_append (self->model, label, icons[i % G_N_ELEMENTS (icons)], action);
    }
}

void
fixture_init (Fixture *self)
{
  const GActionEntry entries[] = {
    { "pick", on_action, "i" },
    { "off", on_action },
    { "bold", NULL, NULL, "false" },
    { "size", NULL, "s", "'small'" },
  };

  *self = (Fixture){ .menu = GOOP_MENU (g_object_ref_sink (goop_menu_new ())),
                     .model = g_menu_new (),
                     .actions = g_simple_action_group_new (),
                     .fired = g_string_new ("") };
  self->toggle = GTK_WIDGET (self->menu->toggle);
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries), self);
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "off")), FALSE);
  fixture_fill (self, 5);

  /* Quick springs keep the tests short. */
  g_object_set (self->menu, "menu-model", self->model, "stiffness", 2500.0, "damping", 0.9, "stagger", 0.005,
                NULL);
}

void
fixture_clear (Fixture *self)
{
  goop_test_park_pointer ();
  if (self->window)
    goop_test_close (self->window);
  if (self->menu)
    goop_test_assert_finalized (self->menu);
  goop_test_assert_finalized (self->model);
  g_object_unref (self->actions);
  g_string_free (self->fired, TRUE);

  if (provider)
    gtk_style_context_remove_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider));
  g_clear_object (&provider);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

static void
run_test (gconstpointer test)
{
  Fixture fixture;

  fixture_init (&fixture);
  ((FixtureTest) test) (&fixture);
  fixture_clear (&fixture);
}

void
fixture_add_test (const char *path, FixtureTest test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_test);
}

GtkWidget *
fixture_create_overlay (Fixture *self, GtkAlign halign, GtkAlign valign)
{
  GtkWidget *overlay = gtk_overlay_new ();

  self->backdrop = gtk_button_new ();
  goop_test_count_signal (self->backdrop, "clicked", &self->n_backdrop_clicks);
  g_object_set (self->menu, "halign", halign, "valign", valign, "margin-start", 10, "margin-end", 10,
                "margin-top", 10, "margin-bottom", 10, NULL);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), self->backdrop);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), GTK_WIDGET (self->menu));
  return overlay;
}

void
fixture_show_in (Fixture *self, GtkWidget *content, int width, int height)
{
  if (!self->window)
    self->window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, NULL);

  gtk_widget_insert_action_group (GTK_WIDGET (self->window), "test", G_ACTION_GROUP (self->actions));
  gtk_window_set_default_size (self->window, width, height);
  gtk_window_set_child (self->window, content);
  goop_test_present (self->window);
}

void
fixture_show (Fixture *self)
{
  fixture_show_in (self, fixture_create_overlay (self, GTK_ALIGN_END, GTK_ALIGN_END), 480, 400);
}

void
fixture_settle (Fixture *self)
{
  do
    {
      goop_test_wait_until (!goop_test_is_ticking (GTK_WIDGET (self->menu)));
      goop_test_wait_for_frame (GTK_WIDGET (self->window));
    }
  while (goop_test_is_ticking (GTK_WIDGET (self->menu)));
}

void
fixture_open (Fixture *self)
{
  goop_menu_popup (self->menu);
  fixture_settle (self);
  g_assert_true (goop_menu_get_open (self->menu));
}

void
fixture_advance (Fixture *self, double seconds)
{
  goop_menu_arrange (self->menu);
  goop_menu_advance (self->menu, seconds);
  if (self->menu->ticker)
    goop_ticker_stop (self->menu->ticker);
}

static void
collect_items (GtkWidget *widget, GPtrArray *items)
{
  if (GOOP_IS_MENU_ITEM (widget) && gtk_widget_get_mapped (widget))
    g_ptr_array_add (items, widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    collect_items (child, items);
}

GPtrArray *
fixture_list_items (Fixture *self)
{
  GPtrArray *items = g_ptr_array_new ();

  collect_items (GTK_WIDGET (self->menu), items);
  return items;
}

guint
fixture_count_items (Fixture *self)
{
  g_autoptr (GPtrArray) items = fixture_list_items (self);

  return items->len;
}

GtkWidget *
fixture_find (Fixture *self, const char *title)
{
  g_autoptr (GPtrArray) items = fixture_list_items (self);

  for (guint i = 0; i < items->len; i++)
    if (g_strcmp0 (goop_menu_item_get_title (items->pdata[i]), title) == 0)
      return items->pdata[i];

  g_error ("No item shows with the title %s", title);
}

const char *
fixture_get_focus (Fixture *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);

  if (GOOP_IS_MENU_ITEM (focus))
    return goop_menu_item_get_title (GOOP_MENU_ITEM (focus));

  return focus == self->toggle ? "toggle" : focus ? "elsewhere" : "nowhere";
}

graphene_rect_t
get_bounds (gpointer widget, gpointer target)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, target, &bounds));
  return bounds;
}

void
fixture_assert_whole (Fixture *self, gpointer container)
{
  g_autoptr (GPtrArray) buttons = fixture_list_items (self);
  graphene_rect_t room = get_bounds (container, container);

  g_ptr_array_add (buttons, self->toggle);
  for (guint i = 0; i < buttons->len; i++)
    {
      graphene_rect_t bounds = get_bounds (buttons->pdata[i], container);
      GoopCapsule outline = goop_widget_get_capsule (buttons->pdata[i], container);

      g_assert_true (graphene_rect_contains_rect (&room, &bounds));
      g_assert_cmpfloat (bounds.size.width, >=, bounds.size.height);
      g_assert_cmpfloat (bounds.size.height, >=, buttons->pdata[i] == self->toggle ? 34 : 44);

      for (guint other = 0; other < i; other++)
        {
          GoopCapsule other_outline = goop_widget_get_capsule (buttons->pdata[other], container);

          g_assert_cmpfloat (goop_capsule_get_gap (&outline, &other_outline), >, 0);
        }
    }
}

void
fixture_assert_closed (Fixture *self)
{
  g_assert_false (goop_menu_get_open (self->menu));
  fixture_settle (self);
  g_assert_cmpuint (fixture_count_items (self), ==, 0);
  g_assert_null (self->menu->layer);
  g_assert_null (self->menu->watch);
}

GdkRGBA
get_color_at (cairo_surface_t *window_image, gpointer widget, double x, double y)
{
  graphene_point_t point;
  double scale, unused;
  guint32 pixel;

  cairo_surface_get_device_scale (window_image, &scale, &unused);

  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (gtk_widget_get_native (widget)),
                                           &GRAPHENE_POINT_INIT (x, y), &point));
  pixel = goop_test_get_pixel (window_image, (int) floor (point.x * scale), (int) floor (point.y * scale));
  return (GdkRGBA){ (pixel >> 16 & 255) / 255.f, (pixel >> 8 & 255) / 255.f, (pixel & 255) / 255.f, 1 };
}

void
assert_color (GdkRGBA found, const GdkRGBA *expected)
{
  g_assert_cmpfloat_with_epsilon (found.red, expected->red, 0.012);
  g_assert_cmpfloat_with_epsilon (found.green, expected->green, 0.012);
  g_assert_cmpfloat_with_epsilon (found.blue, expected->blue, 0.012);
}

void
fixture_set_scale (Fixture *self, int scale)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self->window));

  /* GTK 4.18 deprecated its X11 backend, and only that backend can set a scale. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gdk_x11_display_set_surface_scale (gdk_display_get_default (), scale);
  G_GNUC_END_IGNORE_DEPRECATIONS

  gtk_widget_queue_draw (GTK_WIDGET (self->window));
  goop_test_wait_for_frame (GTK_WIDGET (self->window));
  goop_test_wait_until (gtk_widget_get_scale_factor (self->toggle) == scale &&
                        gtk_widget_get_width (GTK_WIDGET (self->window)) == width);
}

cairo_surface_t *
fixture_render_at_scale (Fixture *self, double scale)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (GTK_WIDGET (self->window));
  g_autoptr (GskRenderNode) node = NULL;
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  int width = gdk_paintable_get_intrinsic_width (paintable);
  int height = gdk_paintable_get_intrinsic_height (paintable);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (width * scale), (int) (height * scale));
  cairo_t *cr;

  gdk_paintable_snapshot (paintable, snapshot, width, height);
  node = gtk_snapshot_free_to_node (snapshot);
  cairo_surface_set_device_scale (image, scale, scale);
  cr = cairo_create (image);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  return image;
}

void
fixture_add_css (Fixture *self, const char *css)
{
  if (!provider)
    {
      provider = gtk_css_provider_new ();
      gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }

  goop_css_provider_load_from_string (provider, css);
}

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

GoopMenu *
create_dial (GMenuModel *model)
{
  return g_object_new (GOOP_TYPE_MENU, "menu-model", model, "layout", GOOP_MENU_LAYOUT_ARC, "stiffness",
                       2500.0, "damping", 0.9, "stagger", 0.005, NULL);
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

  *self = (Fixture){ .menu_type = GOOP_TYPE_MENU,
                     .model = g_menu_new (),
                     .actions = g_simple_action_group_new (),
                     .fired = g_string_new ("") };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries), self);
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "off")), FALSE);
  fixture_fill (self, 5);

  self->menu = g_object_ref_sink (create_dial (G_MENU_MODEL (self->model)));
  self->toggle = get_toggle (self->menu);
}

void
fixture_clear (Fixture *self)
{
  goop_test_resume_clock ();
  goop_test_park_pointer ();
  if (self->window)
    goop_test_close (self->window);
  if (self->menu)
    goop_test_assert_finalized (self->menu);

  /* GTK's popover menu can keep its model for ever. */
  if (self->menu_type == GOOP_TYPE_MENU)
    goop_test_assert_finalized (self->model);
  else
    g_object_unref (self->model);

  g_object_unref (self->actions);
  g_string_free (self->fired, TRUE);

  if (provider)
    gtk_style_context_remove_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider));
  g_clear_object (&provider);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-long-press-time");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

static void
run_test (FixtureTest test, GType menu_type)
{
  Fixture fixture;

  fixture_init (&fixture);
  fixture.menu_type = menu_type;
  test (&fixture);
  fixture_clear (&fixture);
}

static void
run_with_goop (gconstpointer test)
{
  run_test ((FixtureTest) test, GOOP_TYPE_MENU);
}

static void
run_with_gtk (gconstpointer test)
{
  run_test ((FixtureTest) test, GTK_TYPE_MENU_BUTTON);
}

void
fixture_add_test (const char *path, FixtureTest test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_with_goop);
}

void
fixture_add_test_of_both (const char *path, FixtureTest test)
{
  g_autofree char *gtk_path = g_strconcat (path, "/gtk", NULL);
  g_autofree char *goop_path = g_strconcat (path, "/goop", NULL);

  g_test_add_data_func (gtk_path, (gconstpointer) test, run_with_gtk);
  fixture_add_test (goop_path, test);
}

GtkWidget *
fixture_create_menu (Fixture *self, GMenuModel *model)
{
  if (self->menu_type == GOOP_TYPE_MENU)
    return GTK_WIDGET (create_dial (model));

  return g_object_new (GTK_TYPE_MENU_BUTTON, "menu-model", model, NULL);
}

gboolean
is_open (gpointer menu)
{
  if (GOOP_IS_MENU (menu))
    return goop_menu_get_open (menu);

  return gtk_widget_get_visible (GTK_WIDGET (gtk_menu_button_get_popover (menu)));
}

void
fixture_use (Fixture *self, gpointer menu)
{
  g_set_object (&self->menu, GOOP_MENU (menu));
  self->toggle = get_toggle (menu);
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

static void
settle (GtkWidget *widget, GtkWindow *window)
{
  goop_test_resume_clock ();
  do
    {
      goop_test_wait_until (!goop_test_is_ticking (widget));
      goop_test_wait_for_frame (GTK_WIDGET (window));
    }
  while (goop_test_is_ticking (widget));
}

void
fixture_settle (Fixture *self)
{
  settle (GTK_WIDGET (self->menu), self->window);
}

void
fixture_settle_window (Fixture *self)
{
  /* Some of libadwaita's animations begin only in the frame after their cause. */
  goop_test_wait_for_frame (GTK_WIDGET (self->window));
  settle (GTK_WIDGET (self->window), self->window);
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
  goop_test_step_clock (GTK_WIDGET (self->window), seconds);
  goop_test_wait_for_frame (GTK_WIDGET (self->window));
}

typedef bool (*Matcher) (GtkWidget *widget, const char *text);

static void
collect (GtkWidget *widget, Matcher matches, const char *text, GPtrArray *found)
{
  if (matches (widget, text))
    g_ptr_array_add (found, widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    collect (child, matches, text, found);
}

/* Those of `root` and its descendants that match, in the order of the widget tree. */
static GPtrArray *
list_widgets (gpointer root, Matcher matches, const char *text)
{
  GPtrArray *found = g_ptr_array_new ();

  collect (root, matches, text, found);
  return found;
}

static bool
is_shown_item (GtkWidget *widget, const char *unused)
{
  return GOOP_IS_MENU_ITEM (widget) && gtk_widget_get_mapped (widget);
}

static bool
is_shown_node (GtkWidget *widget, const char *css_name)
{
  return gtk_widget_get_mapped (widget) && g_str_equal (gtk_widget_get_css_name (widget), css_name);
}

static bool
is_shown_entry (GtkWidget *widget, const char *title)
{
  g_autofree char *text = NULL;

  if (is_shown_item (widget, NULL))
    return g_strcmp0 (goop_menu_item_get_title (GOOP_MENU_ITEM (widget)), title) == 0;
  if (is_shown_node (widget, "modelbutton"))
    g_object_get (widget, "text", &text, NULL);

  return g_strcmp0 (text, title) == 0;
}

GPtrArray *
list_nodes (gpointer root, const char *css_name)
{
  return list_widgets (root, is_shown_node, css_name);
}

GtkWidget *
find_node (gpointer root, const char *css_name, const char *css_class)
{
  g_autoptr (GPtrArray) nodes = list_nodes (root, css_name);

  for (guint i = 0; i < nodes->len; i++)
    if (!css_class || gtk_widget_has_css_class (nodes->pdata[i], css_class))
      return nodes->pdata[i];

  return NULL;
}

GtkWidget *
find_entry (gpointer root, const char *title)
{
  g_autoptr (GPtrArray) entries = list_widgets (root, is_shown_entry, title);

  return entries->len > 0 ? entries->pdata[0] : NULL;
}

GtkWidget *
wait_for_entry (gpointer root, const char *title)
{
  goop_test_wait_until (find_entry (root, title));
  goop_test_wait_for_frame (find_entry (root, title));
  return find_entry (root, title);
}

GtkWidget *
get_toggle (gpointer menu)
{
  GtkWidget *child = gtk_widget_get_first_child (menu);

  while (child && !gtk_widget_has_css_class (child, "toggle"))
    child = gtk_widget_get_next_sibling (child);

  g_assert_nonnull (child);
  return child;
}

GtkLabel *
get_title_label (gpointer item)
{
  return GTK_LABEL (find_node (item, "label", NULL));
}

gboolean
has_state (gpointer widget, GtkStateFlags flags)
{
  return (gtk_widget_get_state_flags (widget) & flags) != 0;
}

GdkRGBA
get_css_color (gpointer widget)
{
  GdkRGBA color;

  /* What replaces this call is newer than GTK 4.8. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  G_GNUC_END_IGNORE_DEPRECATIONS
  return color;
}

GPtrArray *
fixture_list_items (Fixture *self)
{
  return list_widgets (self->menu, is_shown_item, NULL);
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
  GtkWidget *item = find_entry (self->menu, title);

  if (!item)
    g_error ("No item shows with the title %s", title);

  return item;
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

GoopCapsule
get_outline (gpointer button, gpointer target)
{
  graphene_rect_t bounds = get_bounds (button, target);

  return goop_capsule_from_box (bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height);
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
      GoopCapsule outline = get_outline (buttons->pdata[i], container);

      g_assert_true (graphene_rect_contains_rect (&room, &bounds));
      g_assert_cmpfloat (bounds.size.width, >=, bounds.size.height);
      g_assert_cmpfloat (bounds.size.height, >=, buttons->pdata[i] == self->toggle ? 34 : 44);

      for (guint other = 0; other < i; other++)
        {
          GoopCapsule other_outline = get_outline (buttons->pdata[other], container);

          g_assert_cmpfloat (goop_capsule_get_gap (&outline, &other_outline), >, 0);
        }
    }
}

static bool
is_gooey_menu (GtkWidget *widget, const char *unused)
{
  return (GOOP_IS_MENU (widget) || GOOP_IS_CONTEXT_MENU (widget)) &&
         gtk_widget_has_css_class (widget, "gooey");
}

static bool
is_outside_its_menu (GtkWidget *widget, const char *unused)
{
  return g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Goop") &&
         !gtk_widget_get_ancestor (widget, GOOP_TYPE_MENU) &&
         !gtk_widget_get_ancestor (widget, GOOP_TYPE_CONTEXT_MENU);
}

void
fixture_assert_gone (Fixture *self)
{
  g_autoptr (GPtrArray) other_menus = list_widgets (self->window, is_gooey_menu, NULL);
  g_autoptr (GPtrArray) strays = list_widgets (self->window, is_outside_its_menu, NULL);

  g_assert_cmpuint (fixture_count_items (self), ==, 0);
  g_assert_false (is_gooey_menu (GTK_WIDGET (self->menu), NULL));
  if (other_menus->len == 0)
    g_assert_cmpuint (strays->len, ==, 0);
}

void
fixture_assert_closed (Fixture *self)
{
  g_assert_false (goop_menu_get_open (self->menu));
  fixture_settle (self);
  fixture_assert_gone (self);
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

  /* What replaces this call is newer than GTK 4.8. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_css_provider_load_from_data (provider, css, -1);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

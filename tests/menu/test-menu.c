/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The interface, and the life of a menu from opening to destruction. */

#include "goop-memory.h"
#include "goop-menu-fixture.h"

static GoopMenuItem *
append (Fixture *f, const char *title)
{
  GoopMenuItem *item = GOOP_MENU_ITEM (goop_menu_item_new (title, "edit-copy-symbolic"));

  goop_menu_append (f->menu, item);
  return item;
}

static void
make_other_value (GParamSpec *pspec, GValue *value)
{
  GType type = pspec->value_type;

  if (type == G_TYPE_BOOLEAN)
    g_value_set_boolean (value, !g_value_get_boolean (value));
  else if (type == G_TYPE_DOUBLE)
    g_value_set_double (value, G_PARAM_SPEC_DOUBLE (pspec)->maximum);
  else if (type == G_TYPE_STRING)
    g_value_set_string (value, "edit-find-symbolic");
  else if (type == GDK_TYPE_RGBA)
    g_value_set_boxed (value, &(GdkRGBA){ 1, 0, 0, 1 });
  else if (G_TYPE_IS_ENUM (type))
    g_value_set_enum (value, g_value_get_enum (value) == 0);
  else if (g_type_is_a (type, GTK_TYPE_WIDGET))
    g_value_take_object (
        value, g_object_ref_sink (g_object_new (type == GTK_TYPE_WIDGET ? GTK_TYPE_IMAGE : type, NULL)));
  else
    g_value_take_object (value, g_object_new (type == G_TYPE_MENU_MODEL ? G_TYPE_MENU : type, NULL));
}

static void
check_properties (gpointer object)
{
  guint count;
  g_autofree GParamSpec **pspecs = g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &count);

  for (guint i = 0; i < count; i++)
    {
      GParamSpec *pspec = pspecs[i];
      g_autofree char *signal = g_strconcat ("notify::", pspec->name, NULL);
      g_auto (GValue) value = G_VALUE_INIT;
      g_auto (GValue) read = G_VALUE_INIT;
      guint n_notifications = 0;
      gulong handler;

      if (pspec->owner_type != G_OBJECT_TYPE (object))
        continue;

      g_object_get_property (object, pspec->name, &value);
      g_assert_true (g_param_value_defaults (pspec, &value) || pspec->value_type == GOOP_TYPE_FILTER);

      make_other_value (pspec, &value);
      handler = goop_test_count_signal (object, signal, &n_notifications);
      g_object_set_property (object, pspec->name, &value);
      g_object_set_property (object, pspec->name, &value);
      g_signal_handler_disconnect (object, handler);
      g_assert_cmpuint (n_notifications, ==, 1);

      g_object_get_property (object, pspec->name, &read);
      if (pspec->value_type == GDK_TYPE_RGBA)
        g_assert_true (gdk_rgba_equal (g_value_get_boxed (&read), g_value_get_boxed (&value)));
      else
        g_assert_cmpint (g_param_values_cmp (pspec, &read, &value), ==, 0);
    }

  goop_test_assert_finalized (object);
}

static void
test_properties (void)
{
  check_properties (g_object_ref_sink (goop_menu_new ()));
  check_properties (g_object_ref_sink (goop_menu_item_new (NULL, NULL)));
}

static void
test_bad_values (Fixture *f)
{
  GoopMenuItem *item = append (f, "Own");

  g_test_expect_message ("Goop", G_LOG_LEVEL_CRITICAL, "GoopMenu:radius must be *");
  g_test_expect_message ("Goop", G_LOG_LEVEL_CRITICAL, "GoopMenu:arc-sweep must be from -1 to 360, not 361");
  g_test_expect_message ("Goop", G_LOG_LEVEL_CRITICAL, "GoopMenu:stiffness must be *");
  for (int i = 0; i < 2; i++)
    g_test_expect_message ("Goop", G_LOG_LEVEL_CRITICAL, "*assertion*");

  goop_menu_set_radius (f->menu, NAN);
  goop_menu_set_arc_sweep (f->menu, 361);
  goop_menu_set_stiffness (f->menu, 0);
  goop_menu_set_direction (f->menu, 99);
  goop_menu_item_set_blob_color (item, &(GdkRGBA){ NAN, 0, 0, 1 });
  g_test_assert_expected_messages ();

  g_assert_cmpfloat (goop_menu_get_radius (f->menu), ==, 0);
  g_assert_cmpfloat (goop_menu_get_arc_sweep (f->menu), ==, -1);
  g_assert_cmpfloat (goop_menu_get_stiffness (f->menu), >, 0);
  g_assert_cmpint (goop_menu_get_direction (f->menu), ==, GOOP_MENU_DIRECTION_AUTO);
  g_assert_null (goop_menu_item_get_blob_color (item));
}

static void
test_builder (Fixture *f)
{
  GtkBuilder *builder = gtk_builder_new_from_string (
      "<interface>"
      "  <object class='GoopMenu' id='menu'>"
      "    <property name='open'>true</property>"
      "    <property name='menu-model'>model</property>"
      "    <property name='layout'>line</property>"
      "    <property name='direction'>up</property>"
      "    <property name='filter'><object class='GoopFilter'><property "
      "name='sigma'>7</property></object></property>"
      "    <child><object class='GoopMenuItem'>"
      "      <property name='title'>Own</property><property name='blob-color'>red</property>"
      "    </object></child>"
      "  </object>"
      "  <menu id='model'><item>"
      "    <attribute name='label'>&lt;b&gt;Made&lt;/b&gt;</attribute><attribute "
      "name='use-markup'>yes</attribute>"
      "  </item></menu>"
      "</interface>",
      -1);
  g_autoptr (GPtrArray) items = NULL;

  fixture_use (f, gtk_builder_get_object (builder, "menu"));
  g_object_unref (builder);
  fixture_show (f);

  items = fixture_list_items (f);
  g_assert_cmpuint (items->len, ==, 2);
  g_assert_true (items->pdata[0] == goop_menu_get_item (f->menu, 0));
  g_assert_cmpfloat (goop_menu_item_get_blob_color (items->pdata[0])->red, ==, 1);
  g_assert_cmpfloat (goop_filter_get_sigma (goop_menu_get_filter (f->menu)), ==, 7);
  gtk_test_accessible_assert_property (items->pdata[1], GTK_ACCESSIBLE_PROPERTY_LABEL, "Made");
}

static void
test_own_items (Fixture *f)
{
  GoopMenuItem *last = append (f, "Last");
  GoopMenuItem *first = GOOP_MENU_ITEM (goop_menu_item_new (NULL, NULL));
  guint n_activations = 0;

  gtk_button_set_label (GTK_BUTTON (first), "First");
  goop_menu_insert (f->menu, first, 0);
  goop_test_count_signal (f->menu, "item-activated", &n_activations);
  g_assert_cmpuint (goop_menu_get_n_items (f->menu), ==, 2);
  g_assert_true (goop_menu_get_item (f->menu, 1) == last);
  g_assert_null (goop_menu_get_item (f->menu, 2));

  fixture_show (f);
  fixture_open (f);
  gtk_test_accessible_assert_property (first, GTK_ACCESSIBLE_PROPERTY_LABEL, "First");
  g_assert_cmpstr (gtk_widget_get_tooltip_text (GTK_WIDGET (last)), ==, "Last");
  goop_menu_set_show_labels (f->menu, TRUE);
  g_assert_null (gtk_widget_get_tooltip_text (GTK_WIDGET (last)));
  fixture_settle (f);

  goop_test_click (GTK_WIDGET (last));
  g_assert_cmpuint (n_activations, ==, 1);
  fixture_assert_closed (f);

  g_object_ref (last);
  goop_menu_remove_all (f->menu);
  goop_test_assert_finalized (last);
  fixture_open (f);
  g_assert_cmpuint (fixture_count_items (f), ==, 5);
}

static void
test_toggle_face (Fixture *f)
{
  GtkWidget *child = gtk_label_new ("+");
  graphene_rect_t bounds;

  fixture_show (f);
  gtk_test_accessible_assert_property (f->toggle, GTK_ACCESSIBLE_PROPERTY_LABEL, "Menu");
  gtk_widget_set_tooltip_text (GTK_WIDGET (f->menu), "Tip");
  gtk_test_accessible_assert_property (f->toggle, GTK_ACCESSIBLE_PROPERTY_LABEL, "Tip");

  g_object_set (f->menu, "label", "_Create something", "use-underline", TRUE, NULL);
  gtk_test_accessible_assert_property (f->toggle, GTK_ACCESSIBLE_PROPERTY_LABEL, "Create something");
  fixture_open (f);
  bounds = get_bounds (f->menu, f->menu);
  g_assert_cmpfloat (bounds.size.width, >, 2 * bounds.size.height);
  fixture_assert_whole (f, f->window);

  goop_menu_set_icon_name (f->menu, "edit-find-symbolic");
  fixture_settle (f);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (f->menu)), ==, 56);

  goop_menu_set_child (f->menu, child);
  g_assert_true (gtk_widget_get_parent (child) == f->toggle);
  gtk_test_accessible_assert_property (f->toggle, GTK_ACCESSIBLE_PROPERTY_LABEL, "Create something");
}

static void
fill_with_two (Fixture *f)
{
  g_assert_cmpuint (fixture_count_items (f), ==, 0);
  fixture_fill (f, 2);
}

static void
test_opening_signal (Fixture *f)
{
  g_signal_connect_swapped (f->menu, "opening", G_CALLBACK (fill_with_two), f);
  fixture_show (f);
  goop_menu_popup (f->menu);
  g_assert_cmpuint (fixture_count_items (f), ==, 2);

  gtk_widget_activate (GTK_WIDGET (f->menu));
  fixture_assert_closed (f);

  g_signal_connect (f->menu, "opening", G_CALLBACK (goop_menu_popdown), NULL);
  goop_menu_popup (f->menu);
  fixture_assert_closed (f);
}

static guint
count_controllers (gpointer widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  return g_list_model_get_n_items (controllers);
}

static bool
holds_item (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (GOOP_IS_MENU_ITEM (child) || holds_item (child))
      return true;

  return false;
}

static void
test_holds_nothing_closed (Fixture *f)
{
  gsize held = goop_memory_get_held ();
  GtkWidget *last_child;
  guint n_controllers;

  fixture_show (f);
  n_controllers = count_controllers (f->window);
  last_child = gtk_widget_get_last_child (GTK_WIDGET (f->window));
  g_assert_false (holds_item (GTK_WIDGET (f->menu)));
  g_assert_cmpuint (goop_memory_get_held (), <=, held);

  fixture_open (f);
  g_assert_cmpuint (goop_memory_get_held (), >, held);
  g_assert_cmpuint (goop_test_count_frames (GTK_WIDGET (f->window), 200), <=, 1);

  goop_menu_popdown (f->menu);
  fixture_assert_closed (f);
  g_assert_true (gtk_widget_get_last_child (GTK_WIDGET (f->window)) == last_child);
  g_assert_cmpuint (count_controllers (f->window), ==, n_controllers);
  g_assert_false (holds_item (GTK_WIDGET (f->menu)));
  g_assert_cmpuint (goop_test_count_frames (GTK_WIDGET (f->window), 200), <=, 1);
  g_assert_cmpuint (goop_memory_get_held (), <=, held);
}

static void
test_reduced_motion (Fixture *f)
{
  fixture_show (f);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  goop_test_stop_clock ();
  goop_menu_popup (f->menu);
  g_assert_false (goop_test_is_ticking (GTK_WIDGET (f->menu)));
  fixture_advance (f, 0);
  g_assert_cmpuint (fixture_count_items (f), ==, 5);
  fixture_assert_whole (f, f->window);

  goop_menu_popdown (f->menu);
  fixture_assert_gone (f);

  fixture_open (f);
  goop_test_click (fixture_find (f, "Item 3"));
  assert_fired (f, "pick(3) ");
  fixture_assert_closed (f);

  /* The setting also ends a motion that has begun. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  goop_test_stop_clock ();
  goop_menu_popup (f->menu);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  fixture_advance (f, 0);
  fixture_assert_whole (f, f->window);
}

static void
check_first_frame (Fixture *f, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, check_first_frame, f);
  g_assert_cmpuint (fixture_count_items (f), ==, 5);
  fixture_assert_whole (f, f->window);
  g_assert_false (goop_test_is_ticking (GTK_WIDGET (f->menu)));
  g_string_append (f->fired, "checked");
}

static void
watch_first_frame (Fixture *f)
{
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (f->menu)), "after-paint",
                            G_CALLBACK (check_first_frame), f);
}

static void
test_open_before_first_frame (Fixture *f)
{
  goop_menu_set_open (f->menu, TRUE);
  g_signal_connect_swapped (f->menu, "map", G_CALLBACK (watch_first_frame), f);
  fixture_show (f);
  assert_fired (f, "checked");
  g_assert_true (goop_menu_get_open (f->menu));
}

static void
test_quick_reversal (Fixture *f)
{
  double x[3];

  goop_menu_set_stiffness (f->menu, 220);
  fixture_show (f);
  goop_test_stop_clock ();
  goop_menu_popup (f->menu);
  fixture_advance (f, 0.048);

  for (int i = 0; i < 3; i++)
    {
      goop_menu_set_open (f->menu, i < 2);
      fixture_advance (f, 0.001);
      x[i] = get_outline (fixture_find (f, "Item 0"), f->window).x;
    }

  /* It has the same speed in the millisecond before it is called back and in the one after. */
  g_assert_cmpfloat ((x[1] - x[0]) / 0.001, <, -100);
  g_assert_cmpfloat_with_epsilon (x[2] - x[1], x[1] - x[0], 0.1);
  fixture_assert_closed (f);
}

static void
test_thousand_toggles (Fixture *f)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1000);
  graphene_rect_t expected, found;

  g_object_set (f->menu, "stiffness", 220.0, "damping", 0.62, "stagger", 0.035, NULL);
  fixture_show (f);
  fixture_open (f);
  expected = get_bounds (fixture_find (f, "Item 4"), f->window);

  for (int i = 0; i < 1000; i++)
    {
      gtk_widget_activate (GTK_WIDGET (f->menu));
      goop_test_step_clock (f->toggle, pow (g_rand_double (rand), 4));
      if (i % 50 == 0)
        goop_test_wait_for_frame (GTK_WIDGET (f->window));
    }

  fixture_settle (f);
  g_assert_cmpuint (fixture_count_items (f), ==, 5);
  fixture_assert_whole (f, f->window);
  found = get_bounds (fixture_find (f, "Item 4"), f->window);
  g_assert_true (graphene_rect_equal (&found, &expected));

  goop_menu_popdown (f->menu);
  fixture_assert_closed (f);
}

/* The area of red goo, in items. */
static double
measure_goo (Fixture *f)
{
  g_autoptr (cairo_surface_t) image = goop_test_render (GTK_WIDGET (f->window));
  int count = 0;

  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    for (int x = 0; x < cairo_image_surface_get_width (image); x++)
      count += goop_test_get_pixel (image, x, y) == 0xffff0000;

  return count / (G_PI * 22 * 22);
}

static void
test_items_change_while_open (Fixture *f)
{
  GoopMenuItem *one = append (f, "One");
  GoopMenuItem *two = append (f, "Two");
  GoopMenuItem *three;
  double area;

  fixture_add_css (f, "goopmenu blob { color: #ff0000; }");
  goop_menu_set_menu_model (f->menu, NULL);
  fixture_show (f);
  fixture_open (f);

  area = measure_goo (f);
  goop_test_stop_clock ();
  three = append (f, "Three");
  fixture_advance (f, 0.01);
  g_assert_cmpfloat (measure_goo (f), <, area + 0.5);
  fixture_settle (f);
  g_assert_cmpfloat (measure_goo (f), >, area + 0.7);

  /* Its blob outlives it. */
  gtk_widget_grab_focus (GTK_WIDGET (one));
  fixture_settle (f);
  area = measure_goo (f);
  goop_test_stop_clock ();
  goop_menu_remove (f->menu, one);
  assert_focus (f, "Two");
  fixture_advance (f, 0.002);
  g_assert_cmpfloat (measure_goo (f), >, area - 0.5);

  gtk_widget_set_visible (GTK_WIDGET (two), FALSE);
  assert_focus (f, "Three");
  gtk_widget_set_sensitive (GTK_WIDGET (three), FALSE);
  assert_focus (f, "toggle");

  fixture_settle (f);
  g_assert_cmpfloat (measure_goo (f), <, area - 1.5);
  gtk_widget_set_visible (GTK_WIDGET (two), TRUE);
  fixture_settle (f);
  g_assert_true (goop_menu_get_open (f->menu));
  g_assert_cmpuint (fixture_count_items (f), ==, 2);
  fixture_assert_whole (f, f->window);
}

static void
destroy_menu (Fixture *f)
{
  gtk_overlay_remove_overlay (GTK_OVERLAY (gtk_window_get_child (f->window)), GTK_WIDGET (f->menu));
}

static void
destroy_window (Fixture *f)
{
  gtk_window_destroy (g_steal_pointer (&f->window));
}

static void
test_action_destroys (void)
{
  for (int variant = 0; variant < 12; variant++)
    {
      GCallback destroy = variant & 1 ? G_CALLBACK (destroy_window) : G_CALLBACK (destroy_menu);
      Fixture fixture, *f = &fixture;

      fixture_init (f);
      fixture_show (f);
      fixture_open (f);
      g_object_add_weak_pointer (G_OBJECT (f->menu), (gpointer *) &f->menu);
      g_object_unref (f->menu);

      if (variant < 4)
        g_signal_connect_swapped (g_action_map_lookup_action (G_ACTION_MAP (f->actions), "pick"), "activate",
                                  destroy, f);
      else
        g_signal_connect_swapped (f->menu, variant < 8 ? "item-activated" : "notify::open", destroy, f);

      if (variant & 2)
        {
          press (Home);
          press (Return);
        }
      else
        goop_test_click (fixture_find (f, "Item 0"));

      /* A window finds a new focus, and lets go of the old one, after its next frame. */
      goop_test_wait_until (f->menu == NULL);
      if (f->window)
        goop_test_wait_for_frame (GTK_WIDGET (f->window));
      fixture_clear (f);
    }
}

static void
test_second_menu (Fixture *f)
{
  GoopMenu *second = create_dial (G_MENU_MODEL (f->model));

  fixture_show (f);
  gtk_widget_set_halign (GTK_WIDGET (second), GTK_ALIGN_START);
  gtk_overlay_add_overlay (GTK_OVERLAY (gtk_window_get_child (f->window)), GTK_WIDGET (second));

  /* It is not the focus that closes the first. */
  gtk_widget_set_can_focus (GTK_WIDGET (second), FALSE);
  fixture_open (f);
  goop_menu_popup (second);
  fixture_assert_closed (f);
  g_assert_true (goop_menu_get_open (second));
}

static void
test_window_loses_focus (Fixture *f)
{
  GtkWindow *other;

  fixture_show (f);
  fixture_open (f);
  other = goop_test_show (gtk_button_new (), 50, 50);
  goop_test_wait_until (!gtk_window_is_active (f->window));
  fixture_assert_closed (f);
  goop_test_close (other);
}

static void
test_insensitive (Fixture *f)
{
  fixture_show (f);
  fixture_open (f);
  gtk_widget_set_sensitive (GTK_WIDGET (f->menu), FALSE);
  fixture_assert_closed (f);
  goop_test_click (f->toggle);
  fixture_assert_closed (f);
}

static void
test_shown_and_opened_at_once (Fixture *f)
{
  GoopCapsule early, at_rest;

  gtk_widget_set_visible (GTK_WIDGET (f->menu), FALSE);
  fixture_show (f);
  goop_test_stop_clock ();
  gtk_widget_set_visible (GTK_WIDGET (f->menu), TRUE);
  goop_menu_popup (f->menu);
  goop_test_wait_for_frame (f->toggle);
  fixture_advance (f, 0.01);
  early = get_outline (fixture_find (f, "Item 0"), f->window);

  fixture_settle (f);
  at_rest = get_outline (fixture_find (f, "Item 0"), f->window);
  g_assert_cmpfloat (hypot (at_rest.x - early.x, at_rest.y - early.y), >, 40);
}

static void
test_nothing_to_show (Fixture *f)
{
  fixture_fill (f, 0);
  fixture_show (f);
  goop_test_click (f->toggle);
  fixture_assert_closed (f);

  goop_menu_set_menu_model (f->menu, NULL);
  goop_menu_popup (f->menu);
  fixture_assert_closed (f);
  goop_test_click_at (f->backdrop, 20, 20);
  g_assert_cmpuint (f->n_backdrop_clicks, ==, 1);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  g_test_add_func ("/menu/properties", test_properties);
  fixture_add_test ("/menu/bad-values", test_bad_values);
  fixture_add_test ("/menu/builder", test_builder);
  fixture_add_test ("/menu/own-items", test_own_items);
  fixture_add_test ("/menu/toggle-face", test_toggle_face);
  fixture_add_test ("/menu/opening-signal", test_opening_signal);
  fixture_add_test ("/menu/holds-nothing-closed", test_holds_nothing_closed);
  fixture_add_test ("/menu/reduced-motion", test_reduced_motion);
  fixture_add_test ("/menu/open-before-first-frame", test_open_before_first_frame);
  fixture_add_test ("/menu/quick-reversal", test_quick_reversal);
  fixture_add_test ("/menu/thousand-toggles", test_thousand_toggles);
  fixture_add_test ("/menu/items-change-while-open", test_items_change_while_open);
  g_test_add_func ("/menu/action-destroys", test_action_destroys);
  fixture_add_test ("/menu/second-menu", test_second_menu);
  fixture_add_test ("/menu/window-loses-focus", test_window_loses_focus);
  fixture_add_test ("/menu/insensitive", test_insensitive);
  fixture_add_test ("/menu/shown-and-opened-at-once", test_shown_and_opened_at_once);
  fixture_add_test ("/menu/nothing-to-show", test_nothing_to_show);
  return g_test_run ();
}

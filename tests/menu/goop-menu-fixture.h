/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A menu with a model and actions, floating over a button that fills its window.
 * Tests know the menu as the manual describes it: by its public calls, its CSS nodes and its roles. */

#pragma once

#include "goop-capsule.h"
#include "goop-test-gtk.h"
#include "goop.h"

typedef struct
{
  GoopMenu *menu;
  GtkWidget *toggle;
  GType menu_type; /* of the menus that fixture_create_menu() makes */
  GMenu *model;
  GSimpleActionGroup *actions; /* "test.pick" with an integer, "test.off", "test.bold" and "test.size" */
  GString *fired;              /* such as "pick(2) pick(0) " */

  GtkWindow *window;
  GtkWidget *backdrop;
  guint n_backdrop_clicks;
} Fixture;

typedef void (*FixtureTest) (Fixture *fixture);

/* The test begins with a menu of five items that is not in a window. Afterwards the window is closed, and the menu
 * must be finalized. */
void fixture_add_test (const char *path, FixtureTest test);

/* Adds the case twice: as PATH/gtk with GtkMenuButton for the `menu_type`, to show that GTK behaves so, and as
 * PATH/goop with GoopMenu. */
void fixture_add_test_of_both (const char *path, FixtureTest test);

/* A dial or a GtkMenuButton, as `menu_type` says. */
GtkWidget *fixture_create_menu (Fixture *self, GMenuModel *model);

/* Whether a GoopMenu or a GtkMenuButton is open. */
gboolean is_open (gpointer menu);

/* Makes another GoopMenu the fixture's `menu`. */
void fixture_use (Fixture *self, gpointer menu);

void fixture_init (Fixture *self);
void fixture_clear (Fixture *self);

/* Replaces the model's items with "Item 0" and so on, which have icons and fire "test.pick". */
void fixture_fill (Fixture *self, int n_items);

/* `icon_name` may be NULL. */
void model_append (GMenu *model, const char *label, const char *icon_name, const char *detailed_action);

/* Puts the menu over the backdrop, 10 px from the edges that it is aligned to. */
GtkWidget *fixture_create_overlay (Fixture *self, GtkAlign halign, GtkAlign valign);

/* Shows that, in the bottom corner at the end of a 480x400 window. */
void fixture_show (Fixture *self);

void fixture_show_in (Fixture *self, GtkWidget *content, int width, int height);

/* Opens it from code, and waits for it to come to rest. */
void fixture_open (Fixture *self);

/* Lets the clock run, and waits for the menu to come to rest. */
void fixture_settle (Fixture *self);

/* The same for all that moves in the window. */
void fixture_settle_window (Fixture *self);

/* Stops the clock, moves it on by a time, and waits for that frame. */
void fixture_advance (Fixture *self, double seconds);

/* The items that show, in the order of the widget tree. */
GPtrArray *fixture_list_items (Fixture *self);
guint fixture_count_items (Fixture *self);

/* The item that shows with that title. */
GtkWidget *fixture_find (Fixture *self, const char *title);

/* The title of the focused item, "toggle", "elsewhere" or "nowhere". */
const char *fixture_get_focus (Fixture *self);

graphene_rect_t get_bounds (gpointer widget, gpointer target);

/* A button's outline in the coordinates of `target`. */
GoopCapsule get_outline (gpointer button, gpointer target);

/* The first mapped widget within `root` that has a CSS name, and a style class unless that is NULL. May be NULL. */
GtkWidget *find_node (gpointer root, const char *css_name, const char *css_class);

/* All those with a CSS name, in the order of the widget tree. */
GPtrArray *list_nodes (gpointer root, const char *css_name);

/* The toggle of a GoopMenu or a GtkMenuButton. */
GtkWidget *get_toggle (gpointer menu);

/* The label that an item shows, or NULL. */
GtkLabel *get_title_label (gpointer item);

/* The item of a dial, or the row of a popover menu, that shows within `root` with that title. May be NULL. */
GtkWidget *find_entry (gpointer root, const char *title);

/* Waits until that entry is drawn, which in a popover can be later than its window's next frame. */
GtkWidget *wait_for_entry (gpointer root, const char *title);

gboolean has_state (gpointer widget, GtkStateFlags flags);

/* A widget's CSS `color`. */
GdkRGBA get_css_color (gpointer widget);

/* A menu that is an arc whatever its model holds, with quick springs that keep the tests short. */
GoopMenu *create_dial (GMenuModel *model);

/* Asserts that the buttons are round or pills, apart from each other, and inside `container`. */
void fixture_assert_whole (Fixture *self, gpointer container);

/* Asserts that no item shows, and that the menu has left nothing in the window. */
void fixture_assert_gone (Fixture *self);

/* Asserts that it is closed, and comes to hold nothing of the window. */
void fixture_assert_closed (Fixture *self);

/* The colour of a rendered window at a point of a widget. */
GdkRGBA get_color_at (cairo_surface_t *window_image, gpointer widget, double x, double y);

/* Allows for the little that a blob takes from its neighbours. */
void assert_color (GdkRGBA found, const GdkRGBA *expected);

/* Changes the X11 display's scale, and waits for the window to follow. */
void fixture_set_scale (Fixture *self, int scale);

/* The window's last frame, at any scale. */
cairo_surface_t *fixture_render_at_scale (Fixture *self, double scale);

/* Adds a stylesheet as an application would, until the fixture is cleared. */
void fixture_add_css (Fixture *self, const char *css);

#define press(key) goop_test_press_key (GDK_KEY_##key, 0)
#define assert_focus(fixture, title) g_assert_cmpstr (fixture_get_focus (fixture), ==, title)
#define assert_fired(fixture, text) g_assert_cmpstr ((fixture)->fired->str, ==, text)

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A random walk through everything that a user and an application can do to a menu. GOOP_WALK_SEED picks another. */

#include "goop-menu-fixture.h"

#define N_STEPS 10000

typedef struct
{
  Fixture *f;
  GRand *rand;
  GMenu *models[3]; /* the menu's, and two that it may link to */
  GtkWidget *hosts[3];
  int serial;
} Walk;

static int
roll (Walk *walk, int limit)
{
  return g_rand_int_range (walk->rand, 0, limit);
}

static void
toggle (Walk *walk)
{
  goop_menu_set_open (walk->f->menu, roll (walk, 4) > 0);
}

static void
press_any_key (Walk *walk)
{
  static const guint keys[] = { GDK_KEY_Up,        GDK_KEY_Down,  GDK_KEY_Left,    GDK_KEY_Right,
                                GDK_KEY_Home,      GDK_KEY_End,   GDK_KEY_Tab,     GDK_KEY_Escape,
                                GDK_KEY_Return,    GDK_KEY_space, GDK_KEY_Page_Up, GDK_KEY_F10,
                                GDK_KEY_Page_Down, GDK_KEY_e };
  guint key = keys[roll (walk, G_N_ELEMENTS (keys))];

  goop_test_press_key (key, key == GDK_KEY_Tab && roll (walk, 2) ? GDK_SHIFT_MASK : 0);
}

static void
use_pointer (Walk *walk)
{
  g_autoptr (GPtrArray) targets = fixture_list_items (walk->f);

  g_ptr_array_add (targets, walk->f->toggle);
  g_ptr_array_add (targets, walk->f->backdrop);
  goop_test_hover (targets->pdata[roll (walk, (int) targets->len)]);
  goop_test_set_button (GDK_BUTTON_PRIMARY, TRUE);
  if (roll (walk, 3) > 0)
    goop_test_set_button (GDK_BUTTON_PRIMARY, FALSE);
}

static void
edit_model (Walk *walk)
{
  static const char *actions[] = { "test.pick(1)",     "test.pick(2)", "test.off", "test.bold",
                                   "test.size::large", "test.missing", NULL };
  int depth = roll (walk, 3);
  GMenu *model = walk->models[depth];
  int count = g_menu_model_get_n_items (G_MENU_MODEL (model));
  g_autofree char *label = g_strdup_printf ("_Entry %d", walk->serial++);
  g_autoptr (GMenuItem) item = g_menu_item_new (label, actions[roll (walk, G_N_ELEMENTS (actions))]);

  if (count > roll (walk, 12))
    {
      g_menu_remove (model, roll (walk, count));
      return;
    }

  if (roll (walk, 4) > 0)
    g_menu_item_set_attribute (item, "icon", "s", "edit-cut-symbolic");
  if (roll (walk, 5) == 0)
    g_menu_item_set_attribute (item, "hidden-when", "s",
                               roll (walk, 2) ? "action-disabled" : "action-missing");
  if (depth < 2 && roll (walk, 3) == 0)
    g_menu_item_set_link (item, roll (walk, 4) ? G_MENU_LINK_SUBMENU : G_MENU_LINK_SECTION,
                          G_MENU_MODEL (walk->models[depth + 1]));

  g_menu_insert_item (model, roll (walk, count + 1), item);
}

static void
edit_own_items (Walk *walk)
{
  GoopMenu *menu = walk->f->menu;
  GoopMenuItem *item = goop_menu_get_item (menu, roll (walk, 4));
  int choice = roll (walk, 5);

  if (!item)
    goop_menu_insert (menu, GOOP_MENU_ITEM (goop_menu_item_new ("Own", "edit-find-symbolic")),
                      roll (walk, 4));
  else if (choice == 0)
    goop_menu_remove (menu, item);
  else if (choice == 1)
    goop_menu_item_set_submenu (item, roll (walk, 2) ? G_MENU_MODEL (walk->models[1]) : NULL);
  else if (choice == 2)
    gtk_widget_grab_focus (GTK_WIDGET (item));
  else
    g_object_set (item, choice == 3 ? "visible" : "sensitive", roll (walk, 3) > 0, NULL);
}

static void
change_setting (Walk *walk)
{
  static const char *flags[] = { "show-labels", "modal", "primary", "autohide" };
  Fixture *f = walk->f;
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (f->actions), roll (walk, 2) ? "off" : "pick");
  int choice = roll (walk, 6);

  if (choice == 0)
    g_object_set (f->menu, "layout", roll (walk, 3), "direction", roll (walk, 9), NULL);
  else if (choice == 1)
    g_object_set (f->menu, flags[roll (walk, G_N_ELEMENTS (flags))], roll (walk, 2), NULL);
  else if (choice == 2)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (action), roll (walk, 3) > 0);
  else if (choice == 3)
    g_object_set (gtk_settings_get_default (), "gtk-enable-animations", roll (walk, 4) > 0, NULL);
  else if (choice == 4)
    goop_menu_set_menu_model (f->menu, roll (walk, 8) ? G_MENU_MODEL (walk->models[roll (walk, 2)]) : NULL);
  else
    gtk_widget_set_direction (GTK_WIDGET (f->menu), roll (walk, 2) ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR);
}

static void
pass_time (Walk *walk)
{
  goop_test_step_clock (GTK_WIDGET (walk->f->window), g_rand_double_range (walk->rand, 0, 0.1));
  g_main_context_iteration (NULL, FALSE);
}

static void
draw_frame (Walk *walk)
{
  goop_test_wait_for_frame (GTK_WIDGET (walk->f->window));
}

static void
resize (Walk *walk)
{
  gtk_window_set_default_size (walk->f->window, 120 + roll (walk, 300), 200 + roll (walk, 200));
}

static void
detach (Walk *walk)
{
  GtkWidget *menu = GTK_WIDGET (walk->f->menu);

  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (menu)), menu);

  /* A window finds a new focus after its next frame. */
  draw_frame (walk);
}

static void
attach (Walk *walk)
{
  gtk_box_append (GTK_BOX (walk->hosts[roll (walk, 3)]), GTK_WIDGET (walk->f->menu));
}

static void
reparent (Walk *walk)
{
  detach (walk);
  attach (walk);
}

static void
destroy (Walk *walk)
{
  Fixture *f = walk->f;

  detach (walk);
  goop_test_assert_finalized (f->menu);
  f->menu = g_object_ref_sink (g_object_new (GOOP_TYPE_MENU, "menu-model", f->model, "layout",
                                             GOOP_MENU_LAYOUT_ARC, "open", roll (walk, 2), NULL));
  f->toggle = get_toggle (f->menu);
  attach (walk);
}

static void
assert_focus_is_valid (Fixture *f)
{
  GtkWidget *focus = gtk_window_get_focus (f->window);

  if (!focus)
    return;

  g_assert_true (gtk_widget_is_ancestor (focus, GTK_WIDGET (f->window)));
  g_assert_true (gtk_widget_get_mapped (focus));
  g_assert_true (gtk_widget_is_sensitive (focus));
  if (GOOP_IS_MENU_ITEM (focus))
    g_assert_true (goop_menu_get_open (f->menu));
}

static void
test_walk (Fixture *f)
{
  static const struct
  {
    void (*take) (Walk *walk);
    int weight;
  } steps[] = {
    { toggle, 120 },        { press_any_key, 400 }, { edit_model, 150 }, { edit_own_items, 100 },
    { change_setting, 80 }, { pass_time, 115 },     { draw_frame, 10 },  { resize, 10 },
    { use_pointer, 8 },     { reparent, 4 },        { destroy, 3 },
  };
  const char *seed = g_getenv ("GOOP_WALK_SEED");
  Walk walk = { f,
                g_rand_new_with_seed (seed ? g_str_hash (seed) : 1),
                { f->model, g_menu_new (), g_menu_new () } };
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  guint n_openings = 0;

  /* The first only looks like a header bar, because a stray press on a real one would begin to move the window. */
  for (int i = 0; i < 3; i++)
    walk.hosts[i] = g_object_new (GTK_TYPE_BOX, "css-name", i == 0 ? "headerbar" : "box", "halign",
                                  GTK_ALIGN_START + i, NULL);

  f->backdrop = g_object_new (GTK_TYPE_BUTTON, "vexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (column), walk.hosts[0]);
  gtk_box_append (GTK_BOX (column), f->backdrop);
  gtk_box_append (GTK_BOX (column), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", walk.hosts[1],
                                                  "min-content-height", 70, NULL));
  gtk_box_append (GTK_BOX (column), walk.hosts[2]);
  attach (&walk);
  fixture_show_in (f, column, 300, 300);

  for (int i = 0; i < N_STEPS; i++)
    {
      gboolean was_open = goop_menu_get_open (f->menu);
      int number = roll (&walk, 1000);
      int step = 0;

      while (number >= steps[step].weight)
        number -= steps[step++].weight;

      steps[step].take (&walk);
      assert_focus_is_valid (f);
      n_openings += !was_open && goop_menu_get_open (f->menu);
    }

  g_assert_cmpuint (n_openings, >, 200);
  g_assert_cmpuint (f->fired->len, >, 0);

  goop_test_set_button (GDK_BUTTON_PRIMARY, FALSE);
  goop_menu_popdown (f->menu);
  fixture_assert_closed (f);
  g_object_unref (walk.models[1]);
  g_object_unref (walk.models[2]);
  g_rand_free (walk.rand);
}

int
main (int argc, char **argv)
{
  goop_test_init_gtk (&argc, &argv);
  fixture_add_test ("/walk", test_walk);
  return g_test_run ();
}

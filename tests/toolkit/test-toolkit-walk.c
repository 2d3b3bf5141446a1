/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Seeded random changes in mid-motion. GOOP_WALK_SEED gives another seed. */

#include "goop-toolkit-fixture.h"

static constexpr int N_ROUNDS = 12;
static constexpr int N_CHANGES = 14;

static GRand *dice;

static int
roll (int n_sides)
{
  return g_rand_int_range (dice, 0, MAX (n_sides, 1));
}

static GtkWidget *
get_child (gpointer box, int index)
{
  return toolkit_get_child (box, GTK_TYPE_WIDGET, index);
}

static int
count_children (gpointer box)
{
  int count = 0;

  while (get_child (box, count))
    count++;

  return count;
}

/* Each round ends in mid-motion. */
static void
walk_round (GtkWidget *widget, void (*change) (GtkWidget *))
{
  for (int i = 0; i < N_CHANGES; i++)
    {
      change (widget);
      if (roll (12) == 0)
        {
          gtk_widget_set_visible (widget, FALSE);
          change (widget);
          gtk_widget_set_visible (widget, TRUE);
        }
      if (roll (20) == 0)
        goop_test_set_animations (roll (3) > 0);
      if (roll (3) > 0)
        toolkit_step (widget, roll (8) * FRAME);
    }

  goop_test_set_animations (true);
}

/* At rest a widget looks like a new one that was given its properties. Takes the new one. */
static void
assert_looks_like (GtkWidget *widget, GtkWidget *fresh)
{
  GtkWidget *frame = gtk_widget_get_parent (widget);

  g_object_set (fresh, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (frame), fresh);
  gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  toolkit_settle (frame);

  g_autoptr (cairo_surface_t) expected = goop_test_render_alone (fresh);
  g_autoptr (cairo_surface_t) actual = goop_test_render_alone (widget);

  g_assert_cmpint (goop_test_compare_images (actual, expected), <=, 1);
  gtk_box_remove (GTK_BOX (frame), fresh);
}

static GtkWidget *
create_child (void)
{
  GtkWidget *child =
      g_object_new (roll (4) ? GTK_TYPE_BUTTON : GTK_TYPE_IMAGE, "width-request", 36 + roll (20),
                    "height-request", 36 + roll (8), "margin-start", roll (3) * 2, NULL);

  g_object_set (child, "hexpand", roll (4) == 0, "valign", roll (2) ? GTK_ALIGN_FILL : GTK_ALIGN_END, NULL);
  return child;
}

static void
change_box (GtkWidget *widget)
{
  GoopBox *box = GOOP_BOX (widget);
  int n_children = count_children (box);
  GtkWidget *child = get_child (box, roll (n_children));
  GtkWidget *sibling = get_child (box, roll (n_children + 1));

  switch (child ? roll (12) : 0)
    {
    case 0:
    case 1:
    case 2:
      if (n_children < 6)
        goop_box_insert_child_after (box, create_child (), sibling);
      break;
    case 3:
      gtk_widget_grab_focus (child);
      goop_box_remove (box, child);
      break;
    case 4:
    case 5:
      gtk_widget_set_visible (child, !gtk_widget_get_visible (child));
      break;
    case 6:
      goop_box_reorder_child_after (box, child, sibling);
      break;
    case 7:
      g_object_ref (child);
      goop_box_remove (box, child);
      goop_test_wait_for_frame (widget);
      goop_box_prepend (box, child);
      g_object_unref (child);
      break;
    case 8:
      gtk_widget_set_size_request (child, 36 + roll (30), 36);
      gtk_widget_queue_resize (child); /* which GTK leaves out for a hidden one */
      break;
    case 9:
      g_object_set (box, "spacing", roll (3) * 7, "homogeneous", roll (4) == 0, NULL);
      break;
    case 10:
      gtk_orientable_set_orientation (GTK_ORIENTABLE (box),
                                      roll (4) ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
      gtk_widget_set_direction (widget, roll (2) ? GTK_TEXT_DIR_LTR : GTK_TEXT_DIR_RTL);
      break;
    default:
      gtk_widget_unparent (child);
    }
}

/* Fills a box of either type with copies of the children, and gives it the same settings. */
static GtkWidget *
copy_box (GtkWidget *box, GType type)
{
  GtkWidget *copy = g_object_new (type, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  for (const char *const *name = (const char *[]){ "orientation", "spacing", "homogeneous", "width-request",
                                                   "height-request", NULL };
       *name; name++)
    g_binding_unbind (g_object_bind_property (box, *name, copy, *name, G_BINDING_SYNC_CREATE));
  gtk_widget_set_direction (copy, gtk_widget_get_direction (box));

  for (GtkWidget *child = get_child (box, 0); child; child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *twin = g_object_new (G_OBJECT_TYPE (child), NULL);

      for (const char *const *name = (const char *[]){ "width-request", "height-request", "margin-start",
                                                       "hexpand", "valign", "visible", NULL };
           *name; name++)
        g_binding_unbind (g_object_bind_property (child, *name, twin, *name, G_BINDING_SYNC_CREATE));
      gtk_widget_set_parent (twin, copy);
    }

  return copy;
}

static void
assert_laid_out_like_gtk (GtkWidget *box)
{
  GtkBox *frame = GTK_BOX (gtk_widget_get_parent (box));
  GtkWidget *stock = copy_box (box, GTK_TYPE_BOX);

  gtk_box_append (frame, stock);
  toolkit_settle (box);
  for (int i = 0; i < count_children (box); i++)
    {
      graphene_rect_t actual, expected;

      if (!gtk_widget_get_visible (get_child (box, i)))
        continue;

      g_assert_true (gtk_widget_compute_bounds (get_child (box, i), box, &actual));
      g_assert_true (gtk_widget_compute_bounds (get_child (stock, i), stock, &expected));
      g_assert_true (graphene_rect_equal (&actual, &expected));
    }

  gtk_box_remove (frame, stock);
}

static void
test_box (void)
{
  GtkWidget *box = g_object_new (GOOP_TYPE_BOX, "width-request", 200, "height-request", 50, NULL);
  GtkWindow *window = toolkit_show (box);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      walk_round (box, change_box);
      assert_laid_out_like_gtk (box);
      assert_looks_like (box, copy_box (box, GOOP_TYPE_BOX));
    }

  walk_round (box, change_box);
  goop_test_close (window);
}

static GtkStack *stack;

static void
change_pages (GtkWidget *switcher)
{
  int n_pages = count_children (stack);
  GtkWidget *child = get_child (stack, roll (n_pages));
  GtkWidget *tab = toolkit_get_child (switcher, GTK_TYPE_BUTTON, roll (n_pages));
  g_autoptr (GtkSelectionModel) pages = gtk_stack_get_pages (stack);

  switch (child ? roll (10) : 0)
    {
    case 0:
    case 1:
      if (n_pages < 6)
        gtk_stack_add_titled (stack, gtk_label_new (NULL), NULL, &"Title"[roll (5)]);
      break;
    case 2:
      gtk_stack_remove (stack, child);
      break;
    case 3:
      gtk_stack_page_set_visible (gtk_stack_get_page (stack, child), roll (2));
      break;
    case 4:
      g_object_set (gtk_stack_get_page (stack, child), "title", roll (4) ? &"Renamed"[roll (8)] : NULL,
                    "icon-name", roll (2) ? "edit-find-symbolic" : NULL, NULL);
      break;
    case 5:
      goop_switcher_set_model (GOOP_SWITCHER (switcher), NULL);
      goop_switcher_set_model (GOOP_SWITCHER (switcher), pages);
      break;
    default:
      if (gtk_widget_get_visible (tab))
        g_signal_emit_by_name (tab, "clicked");
    }
}

/* A list can also reorder its items, and replace several at once. */
static void
change_strings (GtkWidget *switcher)
{
  GtkSingleSelection *model = GTK_SINGLE_SELECTION (goop_switcher_get_model (GOOP_SWITCHER (switcher)));
  GListStore *store = G_LIST_STORE (gtk_single_selection_get_model (model));
  int n_items = (int) g_list_model_get_n_items (G_LIST_MODEL (model));
  int position = roll (n_items + 1);
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (model), roll (n_items + 2));

  if (n_items > 0 && roll (2))
    gtk_single_selection_set_selected (model, roll (n_items));
  else
    {
      if (!item)
        item = G_OBJECT (gtk_string_object_new (&"String"[roll (7)]));
      g_list_store_splice (store, position, roll (2) ? 0 : roll (n_items - position + 1), (gpointer *) &item,
                           n_items < 6 && roll (4));
    }
}

static void
walk_switcher (GtkSelectionModel *model, void (*change) (GtkWidget *))
{
  GtkWidget *switcher = g_object_new (GOOP_TYPE_SWITCHER, "model", model, NULL);
  GtkWindow *window = toolkit_show (switcher);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      walk_round (switcher, change);
      assert_looks_like (switcher, g_object_new (GOOP_TYPE_SWITCHER, "model", model, NULL));
    }

  /* The stack goes first, and leaves the switcher with a model of nothing. */
  walk_round (switcher, change);
  g_clear_object (&stack);
  toolkit_step (switcher, FRAME);
  goop_test_close (window);
  goop_test_assert_finalized (model);
}

static void
test_stack (void)
{
  stack = g_object_ref_sink (GTK_STACK (gtk_stack_new ()));
  walk_switcher (gtk_stack_get_pages (stack), change_pages);
}

static void
test_strings (void)
{
  walk_switcher (
      GTK_SELECTION_MODEL (gtk_single_selection_new (G_LIST_MODEL (g_list_store_new (G_TYPE_OBJECT)))),
      change_strings);
}

static void
change_dots (GtkWidget *widget)
{
  GoopDots *dots = GOOP_DOTS (widget);

  if (roll (3) == 0)
    goop_dots_set_n_pages (dots, roll (8));
  else if (roll (2))
    goop_dots_set_position (dots, goop_dots_get_position (dots) + g_rand_double_range (dice, -0.5, 0.5));
  else
    goop_dots_set_position (dots, roll (8) ? roll (12) - 2 : 1e300);
}

static void
test_dots (void)
{
  GtkWidget *dots = goop_dots_new ();
  GtkWindow *window = toolkit_show (dots);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      walk_round (dots, change_dots);
      assert_looks_like (dots,
                         g_object_new (GOOP_TYPE_DOTS, "n-pages", goop_dots_get_n_pages (GOOP_DOTS (dots)),
                                       "position", goop_dots_get_position (GOOP_DOTS (dots)), NULL));
    }

  walk_round (dots, change_dots);
  goop_test_close (window);
}

static void
change_spinner (GtkWidget *spinner)
{
  goop_spinner_set_level (GOOP_SPINNER (spinner), g_rand_double_range (dice, -1, 1));
  gtk_widget_set_size_request (spinner, roll (120), roll (120));
}

static void
test_spinner (void)
{
  GtkWidget *spinner = goop_spinner_new ();
  GtkWindow *window = toolkit_show (spinner);

  for (int round = 0; round < N_ROUNDS / 3; round++)
    {
      walk_round (spinner, change_spinner);
      g_object_set (spinner, "level", 0.0, "width-request", 40, "height-request", 40, NULL);
      toolkit_settle (spinner);

      g_autoptr (cairo_surface_t) picture = goop_test_render_alone (spinner);

      g_assert_cmpint (toolkit_get_alpha (picture, 20, 20), >, 128);
      g_assert_cmpint (toolkit_get_alpha (picture, 20, 8), ==, 0);
    }

  walk_round (spinner, change_spinner);
  goop_test_close (window);
}

int
main (int argc, char **argv)
{
  const char *seed = g_getenv ("GOOP_WALK_SEED");

  toolkit_init (&argc, &argv);
  goop_test_set_css ("* { transition: none; } goopbox > image { padding: 0; }");
  dice = g_rand_new_with_seed (seed ? (guint32) g_ascii_strtoull (seed, NULL, 10) : 1);
  g_test_add_func ("/walk/box", test_box);
  g_test_add_func ("/walk/switcher/stack", test_stack);
  g_test_add_func ("/walk/switcher/strings", test_strings);
  g_test_add_func ("/walk/dots", test_dots);
  g_test_add_func ("/walk/spinner", test_spinner);
  return g_test_run ();
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "demo-page.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (DemoMenuPage, demo_menu_page, DEMO, MENU_PAGE, DemoPage)

/* What the page offers beyond the menu's own properties. Each is a property of the page. */
enum
{
  OPTION_N_ITEMS = 1,
  OPTION_POSITION,
  OPTION_TOGGLE,
  OPTION_CLOSE_ICON,
  OPTION_LARGE,
  OPTION_COLORFUL,
  OPTION_FLAT,
  OPTION_SCRIM,
  OPTION_RIGHT_TO_LEFT,
  OPTION_STAY_OPEN,
  N_OPTIONS
};

enum
{
  TOGGLE_PLUS,
  TOGGLE_ICON,
  TOGGLE_LABEL,
  TOGGLE_CHILD,
};

static const char *const option_names[N_OPTIONS] = {
  NULL,       "n-items", "position", "toggle",        "close-icon", "large",
  "colorful", "flat",    "scrim",    "right-to-left", "stay-open",
};

static const struct
{
  GtkAlign horizontal, vertical;
} positions[] = {
  { GTK_ALIGN_CENTER, GTK_ALIGN_CENTER }, { GTK_ALIGN_CENTER, GTK_ALIGN_END },
  { GTK_ALIGN_END, GTK_ALIGN_END },       { GTK_ALIGN_START, GTK_ALIGN_START },
  { GTK_ALIGN_START, GTK_ALIGN_CENTER },
};

struct _DemoMenuPage
{
  DemoPage parent_instance;

  GoopMenu *menu;
  GMenuModel *all_items;
  guint options[N_OPTIONS];
};

G_DEFINE_FINAL_TYPE (DemoMenuPage, demo_menu_page, DEMO_TYPE_PAGE)

/* Beyond the items of the template come numbered ones with no icon. */
static GMenuItem *
create_item (DemoMenuPage *self, int index)
{
  int n_named = g_menu_model_get_n_items (self->all_items);
  GMenuItem *item = g_menu_item_new_from_model (self->all_items, index < n_named ? index : index % 6);

  if (index >= n_named)
    {
      g_autofree char *number = g_strdup_printf ("%d", index + 1);

      g_menu_item_set_label (item, number);
      g_menu_item_set_attribute_value (item, G_MENU_ATTRIBUTE_ICON, NULL);
      g_menu_item_set_submenu (item, NULL);
    }

  if (!self->options[OPTION_COLORFUL])
    g_menu_item_set_attribute_value (item, "blob-color", NULL);

  return item;
}

static void
fill_menu (DemoMenuPage *self)
{
  g_autoptr (GMenu) model = g_menu_new ();

  for (guint i = 0; i < self->options[OPTION_N_ITEMS]; i++)
    {
      g_autoptr (GMenuItem) item = create_item (self, (int) i);

      g_menu_append_item (model, item);
    }

  goop_menu_set_menu_model (self->menu, G_MENU_MODEL (model));
}

static void
set_toggle (GoopMenu *menu, guint toggle)
{
  static const char *const icon_names[] = { "list-add-symbolic", "open-menu-symbolic", NULL, NULL };

  goop_menu_set_child (menu,
                       toggle == TOGGLE_CHILD
                           ? g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "swatch", NULL },
                                           "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL)
                           : NULL);
  goop_menu_set_icon_name (menu, icon_names[toggle]);
  goop_menu_set_use_underline (menu, toggle == TOGGLE_LABEL);
  goop_menu_set_label (menu, toggle == TOGGLE_LABEL ? _ ("Cr_eate") : _ ("Create"));
}

static void
apply_option (DemoMenuPage *self, guint option)
{
  GtkWidget *menu = GTK_WIDGET (self->menu);
  guint value = self->options[option];

  switch (option)
    {
    case OPTION_N_ITEMS:
    case OPTION_COLORFUL:
      fill_menu (self);
      break;
    case OPTION_POSITION:
      gtk_widget_set_halign (menu, positions[value].horizontal);
      gtk_widget_set_valign (menu, positions[value].vertical);
      break;
    case OPTION_TOGGLE:
      set_toggle (self->menu, value);
      break;
    case OPTION_CLOSE_ICON:
      goop_menu_set_close_icon_name (self->menu, value ? "window-close-symbolic" : NULL);
      break;
    case OPTION_RIGHT_TO_LEFT:
      gtk_widget_set_direction (menu, value ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR);
      break;
    case OPTION_STAY_OPEN:
      goop_menu_set_autohide (self->menu, !value);
      break;
    default: /* The rest are style classes. */
      demo_set_css_class (menu, option_names[option], (gboolean) value);
    }
}

/* Most settings show only on an open menu. One that closes by itself would take the focus from the control. */
static void
show_change (DemoMenuPage *self, GParamSpec *property)
{
  GType owner = property->owner_type;

  if ((owner == GOOP_TYPE_MENU || owner == GOOP_TYPE_FILTER) && !g_str_equal (property->name, "open") &&
      gtk_widget_get_mapped (GTK_WIDGET (self)) && !goop_menu_get_autohide (self->menu))
    goop_menu_popup (self->menu);
}

static void
on_item_activated (DemoPage *self, GoopMenuItem *item)
{
  if (!goop_menu_item_get_submenu (item))
    demo_page_show_toast (self, goop_menu_item_get_title (item));
}

static double
demo_menu_page_pose (DemoPage *page)
{
  goop_menu_popup (DEMO_MENU_PAGE (page)->menu);
  return 0.22;
}

static void
demo_menu_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, DEMO_MENU_PAGE (object)->options[id]);
}

static void
demo_menu_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DemoMenuPage *self = DEMO_MENU_PAGE (object);

  self->options[id] = g_value_get_uint (value);
  apply_option (self, id);
}

static void
demo_menu_page_class_init (DemoMenuPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = demo_menu_page_get_property;
  object_class->set_property = demo_menu_page_set_property;

  for (guint id = 1; id < N_OPTIONS; id++)
    g_object_class_install_property (object_class, id,
                                     g_param_spec_uint (option_names[id], NULL, NULL, 0, G_MAXUINT, 0,
                                                        G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  DEMO_PAGE_CLASS (klass)->pose = demo_menu_page_pose;

  gtk_widget_class_set_template_from_resource (widget_class, "/org/goop/Demo/menu/demo-menu-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DemoMenuPage, menu);
  gtk_widget_class_bind_template_child (widget_class, DemoMenuPage, all_items);
  gtk_widget_class_bind_template_callback (widget_class, on_item_activated);
  gtk_widget_class_bind_template_callback (widget_class, show_change);
}

static void
demo_menu_page_init (DemoMenuPage *self)
{
  /* "example.unavailable" is missing on purpose, to show a disabled item. */
  static const GActionEntry entries[] = {
    { .name = "favourite", .state = "false" },
    { .name = "view", .parameter_type = "s", .state = "'list'" },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  demo_page_add_actions (DEMO_PAGE (self), "example", entries, G_N_ELEMENTS (entries));

  g_object_set (self, "n-items", 6, "position", 0, "toggle", TOGGLE_PLUS, "stay-open", TRUE, "close-icon",
                TRUE, "large", TRUE, "colorful", TRUE, "right-to-left",
                gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL, NULL);
}

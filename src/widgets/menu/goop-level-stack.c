/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-level-stack.h"

#include "goop-submenu-action.h"
#include "goop-widget-utils.h"

typedef struct
{
  GoopMenuLevel *level;
  GoopItemGroup *made_group; /* unless the level has the application's */
  GoopMenuItem *owner;       /* a reference */
  GMenuModel *submenu;       /* only to compare with the owner's */
  GoopSubmenuAction *shown;  /* while it is open */
} Tier;

struct _GoopLevelStack
{
  const GoopMenuPlace *place;
  const GoopLevelFuncs *funcs;
  gpointer data;

  GPtrArray *tiers; /* each comes after the one that it budded from */
  GPtrArray *open;
  GoopCapsule hub;
  GoopBounds window;
};

static Tier *
get_open (GoopLevelStack *self, guint depth)
{
  return self->open->pdata[depth];
}

static GoopMenuLevel *
get_any_level (GoopLevelStack *self, guint index)
{
  return ((Tier *) self->tiers->pdata[index])->level;
}

static Tier *
push_tier (GoopLevelStack *self, GoopItemGroup *group, GMenuModel *model, const char *action_namespace)
{
  Tier *tier = g_new0 (Tier, 1);

  if (!group)
    group = tier->made_group = goop_item_group_new (self->place->anchor);

  tier->level =
      goop_menu_level_new (group, model, action_namespace, self->place->settings, self->funcs, self->data);
  g_ptr_array_add (self->tiers, tier);
  g_ptr_array_add (self->open, tier);
  return tier;
}

static void
drop_tier (GoopLevelStack *self, guint index)
{
  Tier *tier = g_ptr_array_steal_index (self->tiers, index);

  goop_menu_level_free (tier->level);
  goop_clear_child (tier->made_group);
  g_clear_object (&tier->owner);
  g_free (tier);
}

/* A submenu whose owner has gone melts into the hub. */
static void
update_home (GoopLevelStack *self, Tier *tier)
{
  GoopCapsule home = self->hub;

  if (tier->owner)
    goop_level_stack_get_outline (self, tier->owner, &home);
  goop_menu_level_set_surroundings (tier->level, &home, &self->window);
}

/* A submenu goes on in the direction in which its owner left. */
static void
descend (GoopLayout *layout, const GoopSlot *slot, GArray *obstacles)
{
  double heading = atan2 (slot->anchor_x - layout->hub.x, layout->hub.y - slot->anchor_y) * 180 / G_PI;

  if (layout->layout == GOOP_MENU_LAYOUT_LINE)
    heading = 45 * round (heading / 45);
  else
    layout->layout = GOOP_MENU_LAYOUT_ARC;

  g_array_append_val (obstacles, layout->hub);
  layout->obstacles = &g_array_index (obstacles, GoopCapsule, 0);
  layout->n_obstacles = obstacles->len;
  layout->hub = slot->capsule;
  layout->heading = fmod (heading + 360, 360);
  layout->arc_start = layout->arc_sweep = -1;
  layout->radius = 0;
}

static GoopLayout
choose_room (GoopMenuLevel *level, const GoopLayout *layout, const GArray *panes)
{
  for (guint i = 0; i < panes->len; i++)
    {
      GoopLayout in_pane = *layout;

      in_pane.room = g_array_index (panes, GoopBounds, i);
      if (goop_menu_level_try (level, &in_pane, &(GoopBounds){}) == GOOP_FIT_AS_ASKED)
        return in_pane;
    }

  return *layout;
}

GoopLevelStack *
goop_level_stack_new (const GoopMenuPlace *place,
                      GoopItemGroup *group,
                      GMenuModel *model,
                      const GoopLevelFuncs *funcs,
                      gpointer data)
{
  GoopLevelStack *self = g_new (GoopLevelStack, 1);

  *self = (GoopLevelStack){ place, funcs, data, g_ptr_array_new (), g_ptr_array_new () };
  push_tier (self, group, model, NULL);
  return self;
}

void
goop_level_stack_clear (GoopLevelStack *self)
{
  goop_level_stack_collapse (self, 0);
  g_ptr_array_set_size (self->open, 0);
  while (self->tiers->len > 0)
    drop_tier (self, self->tiers->len - 1);
}

void
goop_level_stack_free (GoopLevelStack *self)
{
  goop_level_stack_clear (self);
  g_ptr_array_unref (self->tiers);
  g_ptr_array_unref (self->open);
  g_free (self);
}

guint
goop_level_stack_get_depth (GoopLevelStack *self)
{
  return self->open->len;
}

GoopMenuLevel *
goop_level_stack_get_level (GoopLevelStack *self, guint depth)
{
  return get_open (self, depth)->level;
}

GoopMenuItem *
goop_level_stack_get_owner (GoopLevelStack *self, guint depth)
{
  return get_open (self, depth)->owner;
}

int
goop_level_stack_locate (GoopLevelStack *self, gpointer widget, guint *position)
{
  for (guint depth = 0; depth < self->open->len; depth++)
    {
      int place = goop_menu_level_find_on_page (get_open (self, depth)->level, widget);

      if (place >= 0)
        {
          *position = place;
          return (int) depth;
        }
    }

  return -1;
}

bool
goop_level_stack_is_available (GoopLevelStack *self, gpointer widget)
{
  return goop_level_stack_locate (self, widget, &(guint){ 0 }) >= 0 && gtk_widget_is_sensitive (widget);
}

bool
goop_level_stack_get_outline (GoopLevelStack *self, GoopMenuItem *item, GoopCapsule *outline)
{
  for (guint i = 0; i < self->tiers->len; i++)
    if (goop_menu_level_get_outline (get_any_level (self, i), item, outline))
      return true;

  return false;
}

void
goop_level_stack_expand (GoopLevelStack *self, GoopMenuItem *item)
{
  int depth = goop_level_stack_locate (self, item, &(guint){ 0 });
  const GoopMenuEntry *entry = goop_menu_level_get_entry (get_open (self, depth)->level, item);
  g_autofree char *action_namespace = entry ? goop_menu_entry_dup_submenu_namespace (entry) : NULL;

  goop_level_stack_collapse (self, depth);

  Tier *tier = push_tier (self, NULL, goop_menu_item_get_submenu (item), action_namespace);

  tier->owner = g_object_ref (item);
  tier->submenu = goop_menu_item_get_submenu (item);
  tier->shown = goop_submenu_action_begin (self->place->anchor, entry);
  update_home (self, tier);
  goop_menu_item_set_expanded (item, GTK_WIDGET (tier->made_group));
  self->funcs->invalidated (self->data);
}

void
goop_level_stack_collapse (GoopLevelStack *self, guint depth)
{
  while (self->open->len > depth + 1)
    {
      Tier *tier = g_ptr_array_steal_index (self->open, self->open->len - 1);

      goop_menu_level_send_home (tier->level);
      goop_menu_item_set_expanded (tier->owner, NULL);
      g_clear_pointer (&tier->shown, goop_submenu_action_end);
      self->funcs->invalidated (self->data);
    }
}

void
goop_level_stack_check_owners (GoopLevelStack *self)
{
  for (guint depth = 1; depth < self->open->len; depth++)
    {
      Tier *tier = get_open (self, depth);

      if (!goop_level_stack_is_available (self, tier->owner) ||
          goop_menu_item_get_submenu (tier->owner) != tier->submenu)
        goop_level_stack_collapse (self, depth - 1);
    }
}

void
goop_level_stack_update (GoopLevelStack *self)
{
  for (guint depth = 0; depth < self->open->len; depth++)
    goop_menu_level_update (get_open (self, depth)->level);

  goop_level_stack_check_owners (self);
}

void
goop_level_stack_arrange (GoopLevelStack *self, GoopLayout layout, const GArray *panes, GoopMenuItem *focused)
{
  g_autoptr (GArray) obstacles = g_array_new (FALSE, FALSE, sizeof (GoopCapsule));

  for (guint depth = 0; depth < self->open->len; depth++)
    {
      GoopMenuLevel *level = get_open (self, depth)->level;
      GoopMenuItem *owner = depth + 1 < self->open->len ? get_open (self, depth + 1)->owner : NULL;
      GoopLayout chosen = choose_room (level, &layout, panes);

      goop_menu_level_arrange (level, &chosen, owner ? owner : focused, owner != NULL);
      if (owner)
        descend (&layout, goop_menu_level_get_page_slot (level, 0), obstacles);
    }
}

void
goop_level_stack_send_home (GoopLevelStack *self)
{
  goop_level_stack_collapse (self, 0);
  goop_menu_level_send_home (get_open (self, 0)->level);
}

void
goop_level_stack_prune (GoopLevelStack *self)
{
  for (guint i = 0; i < self->tiers->len; i++)
    goop_menu_level_prune (get_any_level (self, i));
}

void
goop_level_stack_set_surroundings (GoopLevelStack *self, const GoopCapsule *hub, const GoopBounds *window)
{
  self->hub = *hub;
  self->window = *window;
  for (guint i = 0; i < self->tiers->len; i++)
    update_home (self, self->tiers->pdata[i]);
}

void
goop_level_stack_allocate (GoopLevelStack *self)
{
  for (guint i = 0; i < self->tiers->len; i++)
    {
      GoopItemGroup *group = goop_menu_level_get_group (get_any_level (self, i));

      goop_widget_allocate_box (group, 0, 0, 0, 0);
    }
}

bool
goop_level_stack_advance (GoopLevelStack *self, double seconds)
{
  bool moving = false;

  for (guint i = 0; i < self->tiers->len; i++)
    {
      update_home (self, self->tiers->pdata[i]);
      moving |= goop_menu_level_advance (get_any_level (self, i), seconds);
    }

  for (guint i = self->tiers->len; i-- > 0;)
    if (goop_menu_level_get_growth (get_any_level (self, i)) < 0 &&
        !g_ptr_array_find (self->open, self->tiers->pdata[i], NULL))
      drop_tier (self, i);

  return moving;
}

double
goop_level_stack_get_growth (GoopLevelStack *self)
{
  double growth = -1;

  for (guint i = 0; i < self->tiers->len; i++)
    growth = MAX (growth, goop_menu_level_get_growth (get_any_level (self, i)));

  return growth;
}

/* What a blob buds from lies on top of it. */
void
goop_level_stack_add_blobs (GoopLevelStack *self, GoopBlobPainter *painter, const GdkRGBA *ground)
{
  for (guint i = self->tiers->len; i-- > 0;)
    goop_menu_level_add_blobs (get_any_level (self, i), painter, ground);
}

void
goop_level_stack_snapshot_items (GoopLevelStack *self, GtkSnapshot *snapshot)
{
  for (guint i = self->tiers->len; i-- > 0;)
    gtk_widget_snapshot_child (self->place->anchor,
                               GTK_WIDGET (goop_menu_level_get_group (get_any_level (self, i))), snapshot);
}

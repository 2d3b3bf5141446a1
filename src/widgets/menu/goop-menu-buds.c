/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A level in motion: which of its items are out, and where their blobs and buttons are. */

#include "goop-i18n.h"
#include "goop-menu-private.h"

/* However many items there are, the last leaves after no more than this many staggers. */
static constexpr double MOST_STAGGERS = 8.0;

/* Slots for a page, and one more to show that there are too many. */
typedef GoopSlot Slots[GOOP_LAYOUT_PAGE_LIMIT + 1];

static GoopSlot
measure_slot (GoopMenuItem *item, const GoopBounds *room)
{
  GtkRequisition least, natural;
  double width;

  gtk_widget_get_preferred_size (GTK_WIDGET (item), &least, &natural);
  width = MAX (least.width, MIN (natural.width, floor (room->right - room->left)));
  return (GoopSlot){ goop_capsule_from_box (0, 0, width, natural.height), item->starts_section };
}

static void
create_pager (GoopMenuLevel *self)
{
  self->pager = GOOP_MENU_ITEM (goop_menu_item_new (_ ("More"), "view-more-horizontal-symbolic"));
  gtk_widget_add_css_class (GTK_WIDGET (self->pager), "pager");
  goop_menu_level_insert (self, self->pager, gtk_widget_get_last_child (GTK_WIDGET (self)));
}

/* Lays out the page that begins at `self->first`. Returns whether the pager follows it in `slots`. */
static gboolean
place_page (GoopMenuLevel *self, const GoopLayout *layout, GPtrArray *items, Slots slots)
{
  guint count = MIN (items->len - self->first, GOOP_LAYOUT_PAGE_LIMIT + 1);
  GoopSlot pager = { 0 };

  for (guint i = 0; i < count; i++)
    slots[i] = measure_slot (items->pdata[self->first + i], &layout->room);
  if (self->pager)
    pager = measure_slot (self->pager, &layout->room);

  self->n_on_page = goop_layout_place (layout, slots, count, &pager, self->first > 0);
  if (self->n_on_page == items->len)
    return FALSE;

  if (!self->pager)
    {
      create_pager (self);
      return place_page (self, layout, items, slots);
    }

  slots[self->n_on_page] = pager;
  return TRUE;
}

/* The place of the item that has to be on the page. */
static guint
find_anchor (GoopMenuLevel *self, GPtrArray *items)
{
  guint anchor = self->wanted >= 0 ? (guint) self->wanted : self->first;

  if (self->sublevel)
    g_ptr_array_find (items, self->sublevel->owner, &anchor);
  else if (self->wanted < 0 && self->menu->focused &&
           gtk_widget_get_parent (self->menu->focused) == GTK_WIDGET (self))
    g_ptr_array_find (items, self->menu->focused, &anchor);

  return MIN (anchor, MAX (items->len, 1) - 1);
}

static void
add_to_page (GoopMenuLevel *self, GoopMenuItem *item, GoopSlot slot)
{
  GoopCapsule *capsule = &slot.capsule;
  double half_width = capsule->half_length + capsule->radius;

  if (self->sublevel && item != self->sublevel->owner)
    return;

  if (!item->bud)
    {
      item->bud = g_new0 (GoopBud, 1);
      item->bud->item = item;
      g_ptr_array_add (self->buds, item->bud);
      gtk_widget_set_child_visible (GTK_WIDGET (item), TRUE);
    }

  /* On whole pixels, icons and text are sharp. */
  capsule->x = round (capsule->x - half_width) + half_width;
  capsule->y = round (capsule->y - capsule->radius) + capsule->radius;
  item->bud->slot = slot;
  item->bud->flight.slot = *capsule;
  g_ptr_array_add (self->page, item->bud);
}

static void
fill_page (GoopMenuLevel *self, const GoopLayout *layout)
{
  g_autoptr (GPtrArray) items = goop_menu_level_list_items (self);
  guint anchor = find_anchor (self, items);
  gboolean paged;
  Slots slots;

  /* Only a turn forwards can trust the pages before it to be as they were. */
  if (self->wanted < (int) self->first || self->first > anchor)
    self->first = 0;
  self->wanted = -1;

  while ((paged = place_page (self, layout, items, slots)) && self->first + self->n_on_page <= anchor)
    self->first += self->n_on_page;

  for (guint i = 0; i < self->n_on_page; i++)
    add_to_page (self, items->pdata[self->first + i], slots[i]);
  if (paged)
    add_to_page (self, self->pager, slots[self->n_on_page]);

  for (guint i = 0; i < items->len; i++)
    if (!GOOP_MENU_ITEM (items->pdata[i])->bud)
      goop_menu_item_set_reachable (items->pdata[i], FALSE);
}

static GoopCapsule
get_home (GoopMenuLevel *self)
{
  if (self->owner && self->owner->bud)
    return goop_flight_get_capsule (&self->owner->bud->flight);

  return self->menu->hub;
}

static double
get_delay (GoopMenuLevel *self, guint place, guint count)
{
  return self->menu->stagger * place * MIN (1, MOST_STAGGERS / count);
}

void
goop_menu_level_arrange (GoopMenuLevel *self, const GoopLayout *layout)
{
  guint n_leaving = 0;

  g_ptr_array_set_size (self->page, 0);
  if (layout)
    fill_page (self, layout);

  /* The last to leave is the first to return, and the way back is brisker. */
  for (guint i = self->buds->len, n_returning = 0; i-- > 0;)
    {
      GoopBud *bud = self->buds->pdata[i];
      gboolean out = g_ptr_array_find (self->page, bud, NULL);

      bud->flight.home = get_home (self);
      if (!out && bud->flight.is_out)
        goop_flight_send (&bud->flight, FALSE, get_delay (self, n_returning++, self->buds->len) / 2);
      if (bud->item)
        goop_menu_item_set_reachable (bud->item, out);
    }

  for (guint i = 0; i < self->page->len; i++)
    {
      GoopBud *bud = self->page->pdata[i];

      if (!bud->flight.is_out)
        goop_flight_send (&bud->flight, TRUE, get_delay (self, n_leaving++, self->page->len));
    }
}

gboolean
goop_menu_level_advance (GoopMenuLevel *self, double seconds)
{
  GoopCapsule home = get_home (self);
  gboolean moving = FALSE;

  for (guint i = self->buds->len; i-- > 0;)
    {
      GoopBud *bud = self->buds->pdata[i];

      bud->flight.home = home;
      if (isinf (seconds))
        goop_flight_arrive (&bud->flight);
      else
        moving |= goop_flight_advance (&bud->flight, &self->menu->params, seconds);

      if (!goop_flight_is_absorbed (&bud->flight))
        continue;

      if (bud->item)
        {
          goop_menu_forget_button (self->menu, GTK_WIDGET (bud->item));
          bud->item->bud = NULL;
          gtk_widget_set_child_visible (GTK_WIDGET (bud->item), FALSE);
        }
      g_ptr_array_remove_index (self->buds, i);
    }

  return moving;
}

GoopCapsule
goop_menu_level_get_outline (GoopMenuLevel *self, const GoopBud *bud)
{
  GoopCapsule outline = goop_flight_get_capsule (&bud->flight);

  goop_capsule_keep_inside (&outline, &self->menu->window);
  return outline;
}

static void
allocate_item (GoopMenuLevel *self, GoopBud *bud)
{
  GoopCapsule outline = goop_menu_level_get_outline (self, bud);
  const GoopCapsule *slot = &bud->slot.capsule;
  double scale = MIN (1, (outline.half_length + outline.radius) / MAX (slot->half_length + slot->radius, 1));
  GskTransform *transform;
  GtkRequisition size;

  /* The item may have grown since it was given its slot. */
  gtk_widget_get_preferred_size (GTK_WIDGET (bud->item), &size, NULL);
  size.width = MAX (size.width, (int) round (2 * (slot->half_length + slot->radius)));
  size.height = MAX (size.height, (int) round (2 * slot->radius));

  transform = gsk_transform_translate (
      NULL, &GRAPHENE_POINT_INIT (outline.x - scale * size.width / 2, outline.y - scale * size.height / 2));
  if (scale < 0.999)
    transform = gsk_transform_scale (transform, MAX (scale, 0.01), MAX (scale, 0.01));

  gtk_widget_allocate (GTK_WIDGET (bud->item), size.width, size.height, -1, transform);
}

void
goop_menu_level_allocate_items (GoopMenuLevel *self)
{
  for (guint i = 0; i < self->buds->len; i++)
    if (((GoopBud *) self->buds->pdata[i])->item)
      allocate_item (self, self->buds->pdata[i]);

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

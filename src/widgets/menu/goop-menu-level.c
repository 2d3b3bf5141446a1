/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-level.h"

#include "goop-i18n.h"
#include "goop-ink.h"
#include "goop-menu-tracker.h"
#include "goop-widget-utils.h"

/* However many items there are, the last leaves after no more than this many staggers. */
static constexpr double MOST_STAGGERS = 8;

/* Pages of fewer items than this are more trouble than they are worth. */
static constexpr guint LEAST_PAGE_SIZE = 3;

/* Slots for a page, and one more to show that there are too many. */
typedef GoopSlot Slots[GOOP_LAYOUT_PAGE_LIMIT + 1];

typedef struct
{
  GoopMenuItem *item; /* NULL once it has gone, while the blob melts away */
  GoopSlot slot;
  GoopFlight flight;
  GdkRGBA color; /* as it was last drawn */
} Blob;

/* The level's members are its visible own items and then the tracker's entries. */
struct _GoopMenuLevel
{
  GoopItemGroup *group;
  GoopMenuTracker *tracker;
  const GoopMenuSettings *settings;
  const GoopLevelFuncs *funcs;
  gpointer data;

  GPtrArray *own_items; /* the visible ones, as of the last update */
  GoopMenuItem *pager;
  GoopCapsule icon_size; /* of an entry that shows only an icon; it has no radius until it is measured */
  bool is_muted;         /* while its own work changes its items */

  GPtrArray *blobs;
  GPtrArray *page; /* the blobs that are out or bound there, in order */
  guint first;     /* the page's place among the members */
  guint n_on_page; /* without the pager */
  int wanted;      /* the place of a member to turn the pages to, or -1 */
  GoopFit fit;

  GoopCapsule home;
  GoopBounds window;
};

static guint
count_members (GoopMenuLevel *self)
{
  return self->own_items->len + goop_menu_tracker_get_n_entries (self->tracker);
}

static GoopMenuItem *
get_member (GoopMenuLevel *self, guint place)
{
  GoopMenuItem *item = place < self->own_items->len
                           ? self->own_items->pdata[place]
                           : goop_menu_tracker_get_item (self->tracker, place - self->own_items->len);

  goop_menu_item_set_shows_title (item, self->settings->show_labels);
  if (!gtk_widget_get_parent (GTK_WIDGET (item)))
    goop_item_group_append (self->group, item);

  return item;
}

static int
find_member (GoopMenuLevel *self, GoopMenuItem *item)
{
  int position = goop_menu_tracker_find (self->tracker, item);
  guint place;

  if (position >= 0)
    return (int) self->own_items->len + position;

  return g_ptr_array_find (self->own_items, item, &place) ? (int) place : -1;
}

static Blob *
find_blob (const GPtrArray *blobs, GoopMenuItem *item, guint *place)
{
  for (guint i = 0; item && i < blobs->len; i++)
    if (((Blob *) blobs->pdata[i])->item == item)
      {
        *place = i;
        return blobs->pdata[i];
      }

  return NULL;
}

static GoopCapsule
get_outline (GoopMenuLevel *self, const Blob *blob)
{
  GoopCapsule outline = goop_flight_get_capsule (&blob->flight);

  goop_capsule_keep_inside (&outline, &self->window);
  return outline;
}

/* Leaves a blob to melt away without its item. */
static void
release_item (GoopMenuLevel *self, Blob *blob)
{
  g_ptr_array_remove (self->page, blob);
  goop_flight_send (&blob->flight, false, 0);
  goop_menu_item_set_reachable (g_steal_pointer (&blob->item), false);
}

static GoopCapsule
measure_item (GoopMenuItem *item, const GoopBounds *room)
{
  GtkRequisition least, natural;

  gtk_widget_get_preferred_size (GTK_WIDGET (item), &least, &natural);
  return goop_capsule_from_box (
      0, 0, MAX (least.width, MIN (natural.width, floor (room->right - room->left))), natural.height);
}

/* Entries that show only an icon have one size, so most of them need no widget to be measured. */
static GoopSlot
measure_member (GoopMenuLevel *self, guint place, const GoopBounds *room)
{
  if (place < self->own_items->len)
    return (GoopSlot){ measure_item (get_member (self, place), room) };

  guint position = place - self->own_items->len;
  const GoopMenuEntry *entry = goop_menu_tracker_get_entry (self->tracker, position);
  bool is_icon_only = !self->settings->show_labels && goop_menu_entry_has_icon (entry);
  GoopSlot slot = { self->icon_size, entry->starts_section };

  if (!is_icon_only || self->icon_size.radius == 0 || goop_menu_tracker_peek_item (self->tracker, position))
    slot.capsule = measure_item (get_member (self, place), room);
  if (is_icon_only && self->icon_size.radius == 0)
    self->icon_size = slot.capsule;

  return slot;
}

/* Lays out the page that begins at `first`, followed by the pager if there is one. Returns how many members it has. */
static guint
place_page (GoopMenuLevel *self, const GoopLayout *layout, guint first, Slots slots, GoopFit *fit)
{
  guint count = MIN (count_members (self) - first, GOOP_LAYOUT_PAGE_LIMIT + 1);
  GoopSlot pager = {};

  for (guint i = 0; i < count; i++)
    slots[i] = measure_member (self, first + i, &layout->room);
  if (self->pager)
    pager.capsule = measure_item (self->pager, &layout->room);

  count = goop_layout_place (layout, slots, count, &pager, first > 0, fit);
  slots[count] = pager;
  return count;
}

static void
create_pager (GoopMenuLevel *self)
{
  self->pager = GOOP_MENU_ITEM (goop_menu_item_new (_ ("More"), "view-more-horizontal-symbolic"));
  gtk_widget_add_css_class (GTK_WIDGET (self->pager), "pager");
  goop_menu_item_set_shows_title (self->pager, self->settings->show_labels);
  goop_item_group_append (self->group, self->pager);
}

/* Finds the page that holds the member at `place`. */
static void
find_page (GoopMenuLevel *self, const GoopLayout *layout, guint place, Slots slots)
{
  /* Count the pages from the start again, unless this is a turn to a later page. */
  if (self->wanted < (int) self->first || self->first > place)
    self->first = 0;
  self->wanted = -1;

  for (;;)
    {
      self->n_on_page = place_page (self, layout, self->first, slots, &self->fit);
      if (self->n_on_page < count_members (self) && !self->pager)
        create_pager (self);
      else if (self->first + self->n_on_page <= place && self->n_on_page > 0)
        self->first += self->n_on_page;
      else
        break;
    }
}

static void
add_to_page (GoopMenuLevel *self, GoopMenuItem *item, GoopSlot slot)
{
  GoopCapsule *capsule = &slot.capsule;
  double half_width = capsule->half_length + capsule->radius;
  Blob *blob = find_blob (self->blobs, item, &(guint){ 0 });

  if (!blob)
    {
      blob = g_new0 (Blob, 1);
      blob->item = item;
      blob->flight.home = self->home;
      g_ptr_array_add (self->blobs, blob);
      gtk_widget_set_child_visible (GTK_WIDGET (item), TRUE);
    }

  /* On whole pixels, icons and text are sharp. */
  capsule->x = round (capsule->x - half_width) + half_width;
  capsule->y = round (capsule->y - capsule->radius) + capsule->radius;
  blob->slot = slot;
  blob->flight.slot = *capsule;
  g_ptr_array_add (self->page, blob);
}

/* A screen reader takes the items in the order of the widget tree. */
static void
sort_widgets (GoopMenuLevel *self)
{
  GtkWidget *next = NULL;

  for (guint i = self->page->len; i-- > 0;)
    {
      GoopMenuItem *item = ((Blob *) self->page->pdata[i])->item;

      if (goop_item_group_is_own (self->group, item))
        break;

      if (gtk_widget_get_next_sibling (GTK_WIDGET (item)) != next)
        gtk_widget_insert_before (GTK_WIDGET (item), GTK_WIDGET (self->group), next);
      next = GTK_WIDGET (item);
    }
}

static double
get_delay (GoopMenuLevel *self, guint place, guint count)
{
  return self->settings->stagger * place * MIN (1, MOST_STAGGERS / count);
}

/* Sends the page's blobs out and the others home. */
static void
send_blobs (GoopMenuLevel *self)
{
  guint n_leaving = 0;

  /* The last to leave is the first to return, and the way back is brisker. */
  for (guint i = self->blobs->len, n_returning = 0; i-- > 0;)
    {
      Blob *blob = self->blobs->pdata[i];
      bool out = g_ptr_array_find (self->page, blob, NULL);

      if (!out && blob->flight.is_out)
        goop_flight_send (&blob->flight, false, get_delay (self, n_returning++, self->blobs->len) / 2);
      if (blob->item)
        goop_menu_item_set_reachable (blob->item, out);
    }

  for (guint i = 0; i < self->page->len; i++)
    {
      Blob *blob = self->page->pdata[i];

      if (!blob->flight.is_out)
        goop_flight_send (&blob->flight, true, get_delay (self, n_leaving++, self->page->len));
    }
}

static void
allocate_item (GoopMenuLevel *self, Blob *blob)
{
  GoopCapsule outline = get_outline (self, blob);
  const GoopCapsule *slot = &blob->slot.capsule;
  double scale = MIN (1, (outline.half_length + outline.radius) / MAX (slot->half_length + slot->radius, 1));
  GtkRequisition size;

  /* The item may have grown since it was given its slot. */
  gtk_widget_get_preferred_size (GTK_WIDGET (blob->item), &size, NULL);
  size.width = MAX (size.width, (int) round (2 * (slot->half_length + slot->radius)));
  size.height = MAX (size.height, (int) round (2 * slot->radius));

  GskTransform *transform = gsk_transform_translate (
      NULL, &GRAPHENE_POINT_INIT (outline.x - scale * size.width / 2, outline.y - scale * size.height / 2));

  if (scale < 0.999)
    transform = gsk_transform_scale (transform, MAX (scale, 0.01), MAX (scale, 0.01));

  gtk_widget_allocate (GTK_WIDGET (blob->item), size.width, size.height, -1, transform);
}

static void
allocate_items (gpointer data)
{
  GoopMenuLevel *self = data;

  for (guint i = 0; i < self->blobs->len; i++)
    if (((Blob *) self->blobs->pdata[i])->item)
      allocate_item (self, self->blobs->pdata[i]);

  gtk_widget_queue_draw (GTK_WIDGET (self->group));
}

static void
snapshot_items (gpointer data, GtkSnapshot *snapshot)
{
  GoopMenuLevel *self = data;

  for (guint i = 0; i < self->blobs->len; i++)
    {
      Blob *blob = self->blobs->pdata[i];
      double opacity = goop_flight_get_opacity (&blob->flight);

      if (!blob->item || opacity == 0)
        continue;

      gtk_snapshot_push_opacity (snapshot, opacity);
      gtk_widget_snapshot_child (GTK_WIDGET (self->group), GTK_WIDGET (blob->item), snapshot);
      goop_menu_item_snapshot_badge (
          blob->item, atan2 (blob->slot.anchor_x - self->home.x, self->home.y - blob->slot.anchor_y),
          &blob->color, snapshot);
      gtk_snapshot_pop (snapshot);
    }
}

static void
invalidate (gpointer data)
{
  GoopMenuLevel *self = data;

  self->funcs->invalidated (self->data);
}

static void
on_resized (gpointer data)
{
  if (!((GoopMenuLevel *) data)->is_muted)
    invalidate (data);
}

static bool
on_item_clicked (gpointer data, GoopMenuItem *item)
{
  GoopMenuLevel *self = data;

  return self->funcs->clicked (self->data, item);
}

static void
on_item_changed (gpointer data, GoopMenuItem *item)
{
  GoopMenuLevel *self = data;
  Blob *blob = find_blob (self->blobs, item, &(guint){ 0 });
  bool is_member = gtk_widget_get_visible (GTK_WIDGET (item)) &&
                   (goop_item_group_is_own (self->group, item) || item == self->pager ||
                    goop_menu_tracker_find (self->tracker, item) >= 0);

  if (self->is_muted)
    return;

  if (!is_member)
    g_ptr_array_remove (self->own_items, item);
  if (!is_member && blob)
    release_item (self, blob);

  invalidate (self);
  self->funcs->item_changed (self->data);
}

static void
on_item_state_changed (gpointer data, GoopMenuItem *item)
{
  GoopMenuLevel *self = data;
  Blob *blob = find_blob (self->blobs, item, &(guint){ 0 });
  double swell = goop_button_get_wanted_swell (item);

  if (!blob || blob->flight.swell.target == swell)
    return;

  blob->flight.swell.target = swell;
  if (!self->funcs->swelled (self->data))
    goop_spring_arrive (&blob->flight.swell);
}

static GtkWidget *
find_focus (gpointer data, GoopMenuItem *item)
{
  GoopMenuLevel *self = data;

  return self->funcs->find_focus (self->data, item);
}

GoopMenuLevel *
goop_menu_level_new (GoopItemGroup *group,
                     GMenuModel *model,
                     const char *action_namespace,
                     const GoopMenuSettings *settings,
                     const GoopLevelFuncs *funcs,
                     gpointer data)
{
  static const GoopItemGroupDelegate delegate = { { on_item_clicked, on_item_changed, on_item_state_changed,
                                                    find_focus },
                                                  on_resized,
                                                  allocate_items,
                                                  snapshot_items };
  GoopMenuLevel *self = g_new (GoopMenuLevel, 1);

  *self = (GoopMenuLevel){
    g_object_ref (group),
    goop_menu_tracker_new (GTK_WIDGET (group), model, action_namespace, invalidate, self),
    settings,
    funcs,
    data,
    .own_items = g_ptr_array_new (),
    .blobs = g_ptr_array_new_with_free_func (g_free),
    .page = g_ptr_array_new (),
    .wanted = -1,
  };

  goop_item_group_set_delegate (group, &delegate, self);
  return self;
}

void
goop_menu_level_free (GoopMenuLevel *self)
{
  goop_item_group_set_delegate (self->group, NULL, NULL);

  g_ptr_array_set_size (self->page, 0);
  g_ptr_array_set_size (self->blobs, 0);
  self->pager = NULL;
  goop_menu_level_prune (self);

  goop_menu_tracker_free (self->tracker);
  g_ptr_array_unref (self->own_items);
  g_ptr_array_unref (self->blobs);
  g_ptr_array_unref (self->page);
  g_object_unref (self->group);
  g_free (self);
}

GoopItemGroup *
goop_menu_level_get_group (GoopMenuLevel *self)
{
  return self->group;
}

void
goop_menu_level_set_model (GoopMenuLevel *self, GMenuModel *model)
{
  goop_menu_tracker_set_model (self->tracker, model);
}

void
goop_menu_level_update (GoopMenuLevel *self)
{
  const GPtrArray *own_items = goop_item_group_get_own_items (self->group);

  self->is_muted = true;
  goop_menu_tracker_update (self->tracker);
  self->is_muted = false;

  self->icon_size = (GoopCapsule){};
  g_ptr_array_set_size (self->own_items, 0);
  for (guint i = 0; i < own_items->len; i++)
    if (gtk_widget_get_visible (own_items->pdata[i]))
      g_ptr_array_add (self->own_items, own_items->pdata[i]);

  for (guint i = 0; i < self->blobs->len; i++)
    {
      Blob *blob = self->blobs->pdata[i];

      if (blob->item && blob->item != self->pager && find_member (self, blob->item) < 0)
        release_item (self, blob);
    }
}

GoopFit
goop_menu_level_try (GoopMenuLevel *self, const GoopLayout *layout, GoopBounds *extent)
{
  Slots slots;
  GoopFit fit;

  *extent = goop_capsule_get_bounds (&layout->hub);
  if (count_members (self) > GOOP_LAYOUT_PAGE_LIMIT)
    return GOOP_FIT_IN_ROWS;

  guint count = place_page (self, layout, 0, slots, &fit);

  for (guint i = 0; i < count; i++)
    *extent = goop_bounds_union (*extent, goop_capsule_get_bounds (&slots[i].capsule));

  return fit;
}

void
goop_menu_level_arrange (GoopMenuLevel *self, const GoopLayout *layout, GoopMenuItem *kept, bool alone)
{
  int place = self->wanted >= 0 && !alone ? self->wanted : find_member (self, kept);
  guint n_members = count_members (self);
  Slots slots;

  if (self->pager)
    goop_menu_item_set_shows_title (self->pager, self->settings->show_labels);
  find_page (self, layout, MIN (place >= 0 ? (guint) place : self->first, MAX (n_members, 1) - 1), slots);

  g_ptr_array_set_size (self->page, 0);
  for (guint i = 0; i < self->n_on_page; i++)
    if (!alone || (int) (self->first + i) == place)
      add_to_page (self, get_member (self, self->first + i), slots[i]);
  if (!alone && self->n_on_page < n_members)
    add_to_page (self, self->pager, slots[self->n_on_page]);

  sort_widgets (self);
  send_blobs (self);
}

void
goop_menu_level_send_home (GoopMenuLevel *self)
{
  g_ptr_array_set_size (self->page, 0);
  self->first = 0;
  send_blobs (self);
}

void
goop_menu_level_prune (GoopMenuLevel *self)
{
  GtkWidget *previous;

  /* GTK measures the group again after any change, which asks for a new layout. Measuring it first reports a change that
   * is already pending. Measuring it again while muted keeps the removals below from being reported. */
  gtk_widget_get_preferred_size (GTK_WIDGET (self->group), NULL, &(GtkRequisition){});
  self->is_muted = true;

  for (GtkWidget *child = gtk_widget_get_last_child (GTK_WIDGET (self->group)); child; child = previous)
    {
      GoopMenuItem *item = GOOP_IS_MENU_ITEM (child) ? GOOP_MENU_ITEM (child) : NULL;

      previous = gtk_widget_get_prev_sibling (child);
      if (!item || find_blob (self->blobs, item, &(guint){ 0 }))
        continue;

      if (item == self->pager || goop_item_group_is_own (self->group, item))
        {
          gtk_widget_set_child_visible (child, FALSE);
          goop_menu_item_set_reachable (item, false);
          continue;
        }

      goop_menu_tracker_drop_item (self->tracker, item);
      goop_item_group_remove (self->group, item);
    }

  gtk_widget_get_preferred_size (GTK_WIDGET (self->group), NULL, &(GtkRequisition){});
  self->is_muted = false;
}

bool
goop_menu_level_is_cramped (GoopMenuLevel *self, bool allows_pages)
{
  bool has_pages = self->n_on_page < count_members (self);

  return self->fit == GOOP_FIT_CRAMPED || (has_pages && (!allows_pages || self->n_on_page < LEAST_PAGE_SIZE));
}

bool
goop_menu_level_turn_page (GoopMenuLevel *self, bool forwards)
{
  guint n_members = count_members (self);

  if (self->n_on_page >= n_members)
    return false;

  self->wanted = (int) ((self->first + (forwards ? self->n_on_page : n_members - 1)) % n_members);
  invalidate (self);
  return true;
}

void
goop_menu_level_turn_to_end (GoopMenuLevel *self, bool last)
{
  guint n_own = self->own_items->len;

  for (guint i = 0, n_members = count_members (self); i < n_members && self->n_on_page < n_members; i++)
    {
      guint place = last ? n_members - 1 - i : i;

      if (place < n_own ? gtk_widget_get_sensitive (self->own_items->pdata[place])
                        : goop_menu_tracker_is_enabled (self->tracker, place - n_own))
        {
          self->wanted = (int) place;
          invalidate (self);
          return;
        }
    }
}

guint
goop_menu_level_get_page_size (GoopMenuLevel *self)
{
  return self->page->len;
}

GoopMenuItem *
goop_menu_level_get_page_item (GoopMenuLevel *self, guint position)
{
  return ((Blob *) self->page->pdata[position])->item;
}

const GoopSlot *
goop_menu_level_get_page_slot (GoopMenuLevel *self, guint position)
{
  return &((Blob *) self->page->pdata[position])->slot;
}

int
goop_menu_level_find_on_page (GoopMenuLevel *self, GoopMenuItem *item)
{
  guint place;

  return find_blob (self->page, item, &place) ? (int) place : -1;
}

bool
goop_menu_level_is_pager (GoopMenuLevel *self, GoopMenuItem *item)
{
  return item == self->pager;
}

const GoopMenuEntry *
goop_menu_level_get_entry (GoopMenuLevel *self, GoopMenuItem *item)
{
  int position = goop_menu_tracker_find (self->tracker, item);

  return position >= 0 ? goop_menu_tracker_get_entry (self->tracker, position) : NULL;
}

bool
goop_menu_level_get_outline (GoopMenuLevel *self, GoopMenuItem *item, GoopCapsule *outline)
{
  Blob *blob = find_blob (self->blobs, item, &(guint){ 0 });

  if (blob)
    *outline = get_outline (self, blob);

  return blob != NULL;
}

GoopMenuItem *
goop_menu_level_pick_in_flight (GoopMenuLevel *self, double x, double y)
{
  for (guint i = 0; i < self->page->len; i++)
    {
      Blob *blob = self->page->pdata[i];
      GoopCapsule outline = get_outline (self, blob);

      if (goop_flight_get_opacity (&blob->flight) > 0 && goop_capsule_contains (&outline, x, y))
        return blob->item;
    }

  return NULL;
}

void
goop_menu_level_set_surroundings (GoopMenuLevel *self, const GoopCapsule *home, const GoopBounds *window)
{
  self->home = *home;
  self->window = *window;
  for (guint i = 0; i < self->blobs->len; i++)
    ((Blob *) self->blobs->pdata[i])->flight.home = *home;
}

bool
goop_menu_level_advance (GoopMenuLevel *self, double seconds)
{
  guint n_blobs = self->blobs->len;
  bool moving = false;

  for (guint i = n_blobs; i-- > 0;)
    {
      Blob *blob = self->blobs->pdata[i];

      if (isinf (seconds))
        goop_flight_arrive (&blob->flight);
      else
        moving |= goop_flight_advance (&blob->flight, &self->settings->spring, seconds);

      if (goop_flight_is_absorbed (&blob->flight))
        g_ptr_array_remove_index (self->blobs, i);
    }

  if (self->blobs->len < n_blobs)
    goop_menu_level_prune (self);

  allocate_items (self);
  return moving;
}

double
goop_menu_level_get_growth (GoopMenuLevel *self)
{
  double growth = self->blobs->len > 0 ? 0 : -1;

  for (guint i = 0; i < self->blobs->len; i++)
    growth = MAX (growth, ((Blob *) self->blobs->pdata[i])->flight.growth.value);

  return growth;
}

void
goop_menu_level_add_blobs (GoopMenuLevel *self, GoopBlobPainter *painter, const GdkRGBA *ground)
{
  const GoopCapsule *home = &self->home;

  for (guint i = self->blobs->len; i-- > 0;)
    {
      Blob *blob = self->blobs->pdata[i];
      GoopCapsule outline = get_outline (self, blob);
      double start_x = CLAMP (outline.x, home->x - home->half_length, home->x + home->half_length);
      double end_x = CLAMP (start_x, outline.x - outline.half_length, outline.x + outline.half_length);

      if (blob->item)
        {
          GdkRGBA color = goop_menu_item_get_current_color (blob->item);

          blob->color = goop_rgba_flatten (&color, ground);
        }
      if (blob->flight.growth.value <= 0)
        continue;

      goop_blob_painter_add_neck (painter, GRAPHENE_POINT_INIT (start_x, home->y),
                                  GRAPHENE_POINT_INIT (end_x, outline.y),
                                  goop_flight_get_thread_radius (&blob->flight), &blob->color);
      outline.radius *= 1 + blob->flight.swell.value;
      goop_blob_painter_add_capsule (painter, &outline, &blob->color);
    }
}

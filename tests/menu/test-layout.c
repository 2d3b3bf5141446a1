/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-arrows.h"
#include "goop-flight.h"
#include "goop-test.h"

#define N_CASES 400
#define MOST_SLOTS 150
#define EPSILON 1e-3

typedef struct
{
  GoopLayout layout;
  GoopCapsule obstacle;
  GoopSlot slots[MOST_SLOTS + 1];
  guint n_slots;
} Case;

static const GoopSlot disc = { { .radius = 22 } };

static Case
plain_case (GoopMenuLayout layout, GoopMenuDirection direction, guint n_slots)
{
  Case self = { { layout, direction, -1, -1, -1, 0, 19, FALSE, { -900, -900, 900, 900 }, { .radius = 28 } } };

  for (self.n_slots = 0; self.n_slots < n_slots; self.n_slots++)
    self.slots[self.n_slots] = disc;

  return self;
}

/* The room is never so small that the layout may give up its spacing. */
static Case
random_case (guint seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Case self = plain_case (g_rand_int_range (rand, 0, 3), g_rand_int_range (rand, 0, 9),
                          g_rand_int_range (rand, 1, seed % 8 == 0 ? MOST_SLOTS : 16));
  GoopLayout *layout = &self.layout;
  gboolean pills = g_rand_boolean (rand);
  double width = g_rand_double_range (rand, 330, 1200);
  double height = g_rand_double_range (rand, 330, 900);

  layout->room = (GoopBounds){ 0, 0, width, height };
  layout->hub.radius = g_rand_double_range (rand, 17, 28);
  layout->hub.half_length = seed % 5 == 0 ? 20 : 0;
  layout->hub.x = CLAMP (g_rand_double_range (rand, -width / 2, 1.5 * width), 17, width - 17);
  layout->hub.y = CLAMP (g_rand_double_range (rand, -height / 2, 1.5 * height), 17, height - 17);
  layout->arc_start = g_rand_boolean (rand) ? -1 : g_rand_double_range (rand, 0, 360);
  layout->arc_sweep = g_rand_boolean (rand) ? -1 : g_rand_double_range (rand, 0, 360);
  layout->radius = g_rand_boolean (rand) ? 0 : g_rand_double_range (rand, 0, 400);
  layout->spacing = g_rand_double_range (rand, 0, 25);
  layout->right_to_left = g_rand_boolean (rand);
  self.obstacle = (GoopCapsule){ layout->hub.x + 70, layout->hub.y - 40, 22 };
  layout->n_obstacles = seed % 3 == 0;

  for (guint i = 0; i < self.n_slots; i++)
    {
      self.slots[i].capsule.half_length = pills ? g_rand_double_range (rand, 0, 70) : 0;
      self.slots[i].starts_section = g_rand_int_range (rand, 0, 6) == 0;
    }

  return self;
}

/* Places the page that begins at `first` into `page`, the pager included. Returns the number of items. */
static guint
place (Case *self, guint first, GoopSlot *page, guint *n_on_page)
{
  GoopSlot pager = disc;
  guint count;

  self->layout.obstacles = &self->obstacle;
  memcpy (page, self->slots + first, (self->n_slots - first) * sizeof *page);
  count = goop_layout_place (&self->layout, page, self->n_slots - first, &pager, first > 0, &(GoopFit){});
  page[count] = pager;
  *n_on_page = count + (count < self->n_slots);
  return count;
}

static void
place_all (Case *self)
{
  GoopSlot page[MOST_SLOTS + 1];
  guint n_on_page;

  g_assert_cmpuint (place (self, 0, page, &n_on_page), ==, self->n_slots);
  memcpy (self->slots, page, self->n_slots * sizeof *page);
}

static double
get_degrees (const GoopSlot *slot)
{
  return atan2 (slot->capsule.x, -slot->capsule.y) * 180 / G_PI;
}

#define assert_degrees(slot, degrees)                                                                        \
  g_assert_cmpfloat_with_epsilon (remainder (get_degrees (slot) - (degrees), 360), 0, 0.2)

static void
assert_sound (const GoopLayout *layout, const GoopSlot *page, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      const GoopCapsule *capsule = &page[i].capsule;
      double half_width = capsule->half_length + capsule->radius;
      double least = layout->spacing - EPSILON;

      g_assert_cmpfloat (capsule->x - half_width, >=, layout->room.left - EPSILON);
      g_assert_cmpfloat (capsule->x + half_width, <=, layout->room.right + EPSILON);
      g_assert_cmpfloat (capsule->y - capsule->radius, >=, layout->room.top - EPSILON);
      g_assert_cmpfloat (capsule->y + capsule->radius, <=, layout->room.bottom + EPSILON);

      g_assert_cmpfloat (goop_capsule_get_gap (capsule, &layout->hub), >=, least);
      if (layout->n_obstacles > 0)
        g_assert_cmpfloat (goop_capsule_get_gap (capsule, layout->obstacles), >=, least);
      for (guint other = 0; other < i; other++)
        g_assert_cmpfloat (goop_capsule_get_gap (capsule, &page[other].capsule), >=, least);
    }
}

static void
test_sound (void)
{
  for (guint seed = 0; seed < N_CASES; seed++)
    {
      Case self = random_case (seed);
      GoopSlot page[MOST_SLOTS + 1];

      for (guint first = 0, count, n_on_page; first < self.n_slots; first += count)
        {
          count = place (&self, first, page, &n_on_page);
          g_assert_cmpuint (count, >, 0);
          g_assert_cmpuint (n_on_page, <=, GOOP_LAYOUT_PAGE_LIMIT);
          assert_sound (&self.layout, page, n_on_page);
        }
    }
}

static void
test_mirrored (void)
{
  for (guint seed = 0; seed < N_CASES / 4; seed++)
    {
      Case self = random_case (seed);
      Case mirror = self;
      GoopSlot page[MOST_SLOTS + 1], mirror_page[MOST_SLOTS + 1];
      guint count;

      mirror.layout.right_to_left = !self.layout.right_to_left;
      mirror.layout.room.left = -self.layout.room.right;
      mirror.layout.room.right = -self.layout.room.left;
      mirror.layout.hub.x *= -1;
      mirror.obstacle.x *= -1;

      g_assert_cmpuint (place (&self, 0, page, &count), ==, place (&mirror, 0, mirror_page, &count));
      for (guint i = 0; i < count; i++)
        {
          g_assert_cmpfloat_with_epsilon (page[i].capsule.x, -mirror_page[i].capsule.x, EPSILON);
          g_assert_cmpfloat_with_epsilon (page[i].capsule.y, mirror_page[i].capsule.y, EPSILON);
        }
    }
}

static guint
count_reachable (const GoopSlot *page, guint count, guint from, gboolean *reached)
{
  guint total = 1;

  reached[from] = TRUE;
  for (GoopArrow arrow = 0; arrow < GOOP_N_ARROWS; arrow++)
    {
      int to = goop_arrow_follow_from_slot (page, count, from, arrow);

      if (to >= 0 && !reached[to])
        total += count_reachable (page, count, (guint) to, reached);
    }

  return total;
}

static void
test_arrows_reach_all (void)
{
  for (guint seed = 0; seed < N_CASES; seed++)
    {
      Case self = random_case (seed);
      GoopSlot page[MOST_SLOTS + 1];
      gboolean reached[MOST_SLOTS] = { FALSE };
      guint count;

      self.n_slots = MIN (self.n_slots, 24);
      place (&self, 0, page, &count);
      g_assert_cmpuint (count_reachable (page, count, seed % count, reached), ==, count);
    }
}

static void
test_arrows_follow_an_arc (void)
{
  Case self = plain_case (GOOP_MENU_LAYOUT_ARC, GOOP_MENU_DIRECTION_UP_START, 5);

  place_all (&self);
  for (int i = 0; i < 5; i++)
    {
      g_assert_cmpint (goop_arrow_follow_from_slot (self.slots, 5, i, GOOP_ARROW_UP), ==, i < 4 ? i + 1 : -1);
      g_assert_cmpint (goop_arrow_follow_from_slot (self.slots, 5, i, GOOP_ARROW_RIGHT), ==,
                       i < 4 ? i + 1 : -1);
      g_assert_cmpint (goop_arrow_follow_from_slot (self.slots, 5, i, GOOP_ARROW_DOWN), ==, i - 1);
      g_assert_cmpint (goop_arrow_follow_from_slot (self.slots, 5, i, GOOP_ARROW_LEFT), ==, i - 1);
    }
}

static void
test_directions (void)
{
  static const double degrees[] = { 0, 0, 180, 270, 90, 315, 45, 225, 135 };

  for (GoopMenuDirection direction = 0; direction < G_N_ELEMENTS (degrees); direction++)
    {
      Case line = plain_case (GOOP_MENU_LAYOUT_LINE, direction, 3);
      Case arc = plain_case (GOOP_MENU_LAYOUT_ARC, direction, 3);
      Case ring = plain_case (GOOP_MENU_LAYOUT_RING, direction, 5);

      place_all (&line);
      place_all (&arc);
      place_all (&ring);

      assert_degrees (&arc.slots[1], degrees[direction]);
      for (int i = 0; i < 3; i++)
        {
          assert_degrees (&line.slots[i], degrees[direction]);
          g_assert_cmpfloat_with_epsilon (hypot (line.slots[i].capsule.x, line.slots[i].capsule.y),
                                          69 + 63 * i, 0.1);
        }
      for (int i = 0; i < 5; i++)
        assert_degrees (&ring.slots[i], degrees[direction] + 72 * i);
    }
}

static void
test_short_arcs (void)
{
  for (guint count = 0; count <= 3; count++)
    {
      Case self = plain_case (GOOP_MENU_LAYOUT_ARC, GOOP_MENU_DIRECTION_AUTO, count);

      self.layout.arc_start = 30;
      self.layout.arc_sweep = 280;
      place_all (&self);
      for (guint i = 0; i < count; i++)
        assert_degrees (&self.slots[i], count == 1 ? 170 : 30 + 280.0 * i / (count - 1));
    }
}

static void
test_auto_finds_room (void)
{
  for (int across = -1; across <= 1; across++)
    for (int down = -1; down <= 1; down++)
      {
        Case self = plain_case (GOOP_MENU_LAYOUT_ARC, GOOP_MENU_DIRECTION_AUTO, 5);

        self.layout.room = (GoopBounds){ across > 0 ? -32 : -500, down > 0 ? -32 : -500,
                                         across < 0 ? 32 : 500, down < 0 ? 32 : 500 };
        place_all (&self);
        assert_degrees (&self.slots[2], across || down ? atan2 (across, -down) * 180 / G_PI : 0);
      }
}

static guint
count_rings (const Case *self)
{
  guint count = 1;

  for (guint i = 1; i < self->n_slots; i++)
    count += fabs (hypot (self->slots[i].capsule.x, self->slots[i].capsule.y) -
                   hypot (self->slots[i - 1].capsule.x, self->slots[i - 1].capsule.y)) > 1;

  return count;
}

static void
test_grows_turns_then_adds_rings (void)
{
  Case few = plain_case (GOOP_MENU_LAYOUT_ARC, GOOP_MENU_DIRECTION_UP, 3);
  Case more = plain_case (GOOP_MENU_LAYOUT_ARC, GOOP_MENU_DIRECTION_UP, 9);
  Case many = plain_case (GOOP_MENU_LAYOUT_ARC, GOOP_MENU_DIRECTION_UP, 30);
  Case blocked = more;

  blocked.layout.room.top = -30;
  place_all (&few);
  place_all (&more);
  place_all (&many);
  place_all (&blocked);

  g_assert_cmpfloat_with_epsilon (few.slots[1].capsule.y, -69, 0.1);
  g_assert_cmpfloat_with_epsilon (more.slots[4].capsule.y, -63 / (2 * sin (G_PI / 16)), 0.5);
  g_assert_cmpfloat (blocked.slots[4].capsule.y, >, 100);
  g_assert_cmpuint (count_rings (&blocked), ==, 1);
  g_assert_cmpuint (count_rings (&many), ==, 4);
}

static void
test_sections (void)
{
  Case self = plain_case (GOOP_MENU_LAYOUT_LINE, GOOP_MENU_DIRECTION_DOWN, 3);

  self.slots[2].starts_section = TRUE;
  place_all (&self);
  g_assert_cmpfloat (goop_capsule_get_gap (&self.slots[2].capsule, &self.slots[1].capsule), >,
                     goop_capsule_get_gap (&self.slots[1].capsule, &self.slots[0].capsule) + 8);
}

static void
test_no_room (void)
{
  for (int size = 0; size < 160; size += 7)
    for (GoopMenuLayout layout = 0; layout <= GOOP_MENU_LAYOUT_RING; layout++)
      {
        Case self = plain_case (layout, GOOP_MENU_DIRECTION_AUTO, 4);
        GoopSlot page[5];
        guint count;

        self.layout.room = (GoopBounds){ -size / 2.0, -size / 2.0, size / 2.0, size / 2.0 };
        g_assert_cmpuint (place (&self, 0, page, &count), >, 0);
        for (guint i = 0; i < count; i++)
          g_assert_cmpfloat (MAX (fabs (page[i].capsule.x), fabs (page[i].capsule.y)), <=, size / 2.0);
      }
}

static void
test_narrow_strip (void)
{
  for (int round = 0; round < 60; round++)
    {
      Case self = plain_case (round % 3, GOOP_MENU_DIRECTION_AUTO, 4);
      gboolean upright = round % 2;
      double half = 5 + 0.27 * round;

      self.layout.room =
          upright ? (GoopBounds){ -half, -400, half, 28 } : (GoopBounds){ -400, -half, 28, half };
      place_all (&self);
      for (guint i = 0; i < self.n_slots; i++)
        {
          const GoopCapsule *capsule = &self.slots[i].capsule;

          g_assert_cmpfloat_with_epsilon (upright ? capsule->x : capsule->y, 0, EPSILON);
          g_assert_cmpfloat (goop_capsule_get_gap (capsule, &self.layout.hub), >, 19 - EPSILON);
          for (guint other = 0; other < i; other++)
            g_assert_cmpfloat (goop_capsule_get_gap (capsule, &self.slots[other].capsule), >, 19 - EPSILON);
        }
    }
}

static void
test_droplet_reverses (void)
{
  const GoopSpringParams params = { 220, 0.62 };
  GoopFlight flight = { { 0, 0, 28 }, { 100, -50, 22, 30 } };
  GoopFlight before;

  goop_flight_send (&flight, TRUE, 0.05);
  g_assert_true (goop_flight_advance (&flight, &params, 0.04));
  g_assert_cmpfloat (flight.x.value, ==, 0);
  g_assert_true (goop_flight_advance (&flight, &params, 0.06));
  g_assert_cmpfloat (goop_flight_get_thread_radius (&flight), >, 0);

  /* It turns round without the delay, and with the speed that it had. */
  before = flight;
  goop_flight_send (&flight, FALSE, 1);
  goop_flight_advance (&flight, &params, 1e-4);
  g_assert_cmpfloat_with_epsilon (flight.x.value, before.x.value + 1e-4 * before.x.velocity, 0.001);
  g_assert_cmpfloat (flight.x.velocity, >, 0.99 * before.x.velocity);
  g_assert_false (goop_flight_advance (&flight, &params, 0.6));
  g_assert_true (goop_flight_is_absorbed (&flight));

  goop_flight_send (&flight, TRUE, 0);
  g_assert_false (goop_flight_advance (&flight, &params, 2));
  before.slot = goop_flight_get_capsule (&flight);
  g_assert_cmpmem (&before.slot, sizeof (GoopCapsule), &flight.slot, sizeof (GoopCapsule));
  g_assert_cmpfloat (goop_flight_get_thread_radius (&flight), ==, 0);
}

int
main (int argc, char **argv)
{
  goop_test_init (&argc, &argv);
  g_test_add_func ("/layout/sound", test_sound);
  g_test_add_func ("/layout/mirrored", test_mirrored);
  g_test_add_func ("/layout/directions", test_directions);
  g_test_add_func ("/layout/short-arcs", test_short_arcs);
  g_test_add_func ("/layout/auto-finds-room", test_auto_finds_room);
  g_test_add_func ("/layout/grows-turns-then-adds-rings", test_grows_turns_then_adds_rings);
  g_test_add_func ("/layout/sections", test_sections);
  g_test_add_func ("/layout/no-room", test_no_room);
  g_test_add_func ("/layout/narrow-strip", test_narrow_strip);
  g_test_add_func ("/arrows/reach-all", test_arrows_reach_all);
  g_test_add_func ("/arrows/follow-an-arc", test_arrows_follow_an_arc);
  g_test_add_func ("/flight/reverses", test_droplet_reverses);
  return g_test_run ();
}

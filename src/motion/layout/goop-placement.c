/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-placement.h"

/* Added to the spacing before the first slot of a section. */
static constexpr int SECTION_GAP = 12;

double
goop_placement_put (GoopPlacement *self, guint index, double anchor_x, double anchor_y, double lean)
{
  GoopSlot *slot = &self->slots[index];
  GoopCapsule *capsule = &slot->capsule;
  const GoopBounds *room = &self->room;
  double outside = capsule->radius + MAX (MAX (room->left - anchor_x, anchor_x - room->right),
                                          MAX (room->top - anchor_y, anchor_y - room->bottom));

  slot->anchor_x = anchor_x;
  slot->anchor_y = anchor_y;
  capsule->x = anchor_x + lean * capsule->half_length;
  capsule->y = anchor_y;
  goop_capsule_keep_inside (capsule, room);
  if (outside > GOOP_PLACEMENT_SLACK)
    return outside;

  /* The latest slot is the likeliest to be in the way. */
  for (guint other = index; other-- > 0;)
    {
      double wanted = self->spacing + (slot->starts_section && other + 1 == index ? SECTION_GAP : 0);
      double missing = wanted - goop_capsule_get_gap (capsule, &self->slots[other].capsule);

      if (missing > GOOP_PLACEMENT_SLACK)
        return missing;
    }

  for (guint i = 0; i < self->n_fixed; i++)
    {
      double missing = self->spacing - goop_capsule_get_gap (capsule, &self->fixed[i]);

      if (missing > GOOP_PLACEMENT_SLACK)
        return missing;
    }

  return 0;
}

double
goop_placement_get_first_radius (const GoopPlacement *self)
{
  return MAX (self->least_radius, self->fixed[0].radius + self->spacing + self->largest.radius);
}

double
goop_placement_get_pitch (const GoopPlacement *self)
{
  return MAX (2 * self->largest.radius + self->spacing, 1);
}

double
goop_placement_get_extent (const GoopPlacement *self)
{
  return hypot (MAX (-self->room.left, self->room.right), MAX (-self->room.top, self->room.bottom));
}

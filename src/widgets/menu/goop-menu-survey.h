/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the top level of a menu holds, and so whether it is better shown as a dial or as a panel. */

#pragma once

#include "goop-item-group.h"
#include "goop-menu-place.h"

typedef struct
{
  guint n_entries;
  bool all_have_icons;
  bool has_custom_widgets;
  bool can_be_panel; /* its models are within the limits */
} GoopMenuSurvey;

/* Either may be NULL. */
GoopMenuSurvey goop_menu_survey (GoopItemGroup *own_items, GMenuModel *model);

static inline bool
goop_menu_survey_is_empty (const GoopMenuSurvey *self)
{
  return self->n_entries == 0 && !self->has_custom_widgets && self->can_be_panel;
}

bool goop_menu_survey_wants_panel (const GoopMenuSurvey *self, const GoopMenuSettings *settings);

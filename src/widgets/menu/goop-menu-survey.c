/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-menu-survey.h"

#include "goop-menu-reading.h"

/* More blobs than this are slower to take in than a list. */
static constexpr guint MOST_AUTOMATIC_BLOBS = 8;

GoopMenuSurvey
goop_menu_survey (GoopItemGroup *own_items, GMenuModel *model)
{
  g_autoptr (GoopMenuReading) reading = goop_menu_reading_new (model, NULL);
  const GPtrArray *items = own_items ? goop_item_group_get_own_items (own_items) : NULL;
  GoopMenuSurvey survey = { goop_menu_reading_get_n_entries (reading), true,
                            goop_menu_reading_has_custom_widgets (reading),
                            !model || goop_menu_model_is_within_limits (model) };

  for (guint i = 0; i < survey.n_entries && survey.all_have_icons; i++)
    survey.all_have_icons = goop_menu_entry_has_icon (goop_menu_reading_get_entry (reading, i));

  for (guint i = 0; items && i < items->len; i++)
    {
      GMenuModel *submenu = goop_menu_item_get_submenu (items->pdata[i]);

      if (!gtk_widget_get_visible (items->pdata[i]))
        continue;

      survey.n_entries++;
      survey.all_have_icons &= goop_menu_item_has_icon (items->pdata[i]);
      survey.can_be_panel &= !submenu || goop_menu_model_is_within_limits (submenu);
    }

  return survey;
}

bool
goop_menu_survey_wants_panel (const GoopMenuSurvey *self, const GoopMenuSettings *settings)
{
  bool suits_dial = self->n_entries <= MOST_AUTOMATIC_BLOBS && !self->has_custom_widgets &&
                    (self->all_have_icons || settings->show_labels);

  return self->can_be_panel && (settings->layout == GOOP_MENU_LAYOUT_PANEL ||
                                (settings->layout == GOOP_MENU_LAYOUT_AUTO && !suits_dial));
}

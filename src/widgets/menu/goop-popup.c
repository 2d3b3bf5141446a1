/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-popup.h"

enum
{
  SIGNAL_DISMISSED,
  SIGNAL_FINISHED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_ABSTRACT_TYPE (GoopPopup, goop_popup, G_TYPE_OBJECT)

static void
goop_popup_class_init (GoopPopupClass *klass)
{
  signals[SIGNAL_DISMISSED] = g_signal_new ("dismissed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                            NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  signals[SIGNAL_FINISHED] = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 0);
}

static void
goop_popup_init (GoopPopup *self)
{
}

void
goop_popup_emit_dismissed (gpointer self, bool at_once)
{
  g_signal_emit (self, signals[SIGNAL_DISMISSED], 0, (gboolean) at_once);
}

void
goop_popup_emit_finished (gpointer self)
{
  g_signal_emit (self, signals[SIGNAL_FINISHED], 0);
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A strip of previews of the filter's stages. Choosing one shows that stage in the large field. */

#pragma once

#include <goop.h>

#define DEMO_TYPE_STAGES (demo_stages_get_type ())

G_DECLARE_FINAL_TYPE (DemoStages, demo_stages, DEMO, STAGES, GtkBox)

/* The previews follow `filter`. */
void demo_stages_connect (DemoStages *self, GoopFilter *filter, GoopBlobField *field);

void demo_stages_show_result (DemoStages *self);

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Each scene opens the studio, and leaves it showing its picture. */

#pragma once

#include "studio.h"

/* scenes-cairo.c: the parts that need no widget, in drawing areas. */
void scene_canvas (void);
void scene_metaball_styles (void);
void scene_tuning_offset (void);
void scene_tuning_padding (void);
void scene_tuning_sharpness (void);
void scene_tuning_sigma (void);

/* scenes-menu.c */
void scene_context_menu (void);
void scene_context_menu_animation (void);
void scene_menu (void);
void scene_menu_animation (void);
void scene_menu_item (void);
void scene_menu_layouts (void);

/* scenes-toolkit.c */
void scene_box (void);
void scene_dots (void);
void scene_spinner (void);
void scene_switcher (void);
void scene_toolkit_animation (void);

/* scenes-widgets.c */
void scene_bin (void);
void scene_blob_field (void);
void scene_ferrofluid (void);
void scene_ferrofluid_stages (void);
void scene_liquid (void);
void scene_metaballs (void);

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Collects the frames of an animation, and saves them as a GIF. The functions take over the pictures. */

#pragma once

#include <cairo.h>

/* The time of one frame. GIF counts in hundredths of a second. */
#define FILM_STEP_SECONDS 0.02

void film_add_frame (cairo_surface_t *picture);

/* Saves the frames so far, and begins a new film. */
void film_save (const char *path);

/* Saves one picture as a PNG. */
void film_save_picture (cairo_surface_t *picture, const char *path);

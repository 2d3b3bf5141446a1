/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* "Copy as": the settings of a Goop object that differ from the defaults, and its filter's or renderer's, as source text. */

#pragma once

#include <goop.h>

char *demo_export_xml (GObject *subject);

char *demo_export_c (GObject *subject);

/* Only a filter, or an object with one, can be an SVG <filter>. */
gboolean demo_export_has_svg (GObject *subject);

char *demo_export_svg (GObject *subject);

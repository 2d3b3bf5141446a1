/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* "Copy as": a widget as source text that an application can use as it is. */

#pragma once

#include "demo-example.h"

/* A whole UI file, in which the widget has the id "goo". A comment gives what a UI file cannot hold. */
char *demo_export_xml (const DemoExample *example);

/* The same in Blueprint. */
char *demo_export_blueprint (const DemoExample *example);

/* A whole source file, with the function create_goo(). */
char *demo_export_c (const DemoExample *example);

/* Only a widget with a filter can be an SVG <filter>. */
gboolean demo_export_has_svg (GtkWidget *widget);

char *demo_export_svg (const DemoExample *example);

/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A control for a number of any type, with these further properties:
 *
 *   lower, upper    its range
 *   digits          decimals, 0 by default
 *   unit            shown after the value
 *   has-automatic   adds a check box that sets the property to -1 */

#pragma once

#include "demo-control.h"

#define DEMO_TYPE_SLIDER (demo_slider_get_type ())

G_DECLARE_FINAL_TYPE (DemoSlider, demo_slider, DEMO, SLIDER, DemoControl)

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "goop-filter-settings.h"
#include "goop-filter.h"

const GoopFilterSettings *goop_filter_get_settings (GoopFilter *self);

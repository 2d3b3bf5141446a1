/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#ifndef __GI_SCANNER__
#define GOOP_API __attribute__ ((visibility ("default")))
#else
#define GOOP_API
#endif

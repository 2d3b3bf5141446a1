/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#if !defined(GOOP_INSIDE) && !defined(GOOP_COMPILATION)
#error "Only <goop.h> can be included directly."
#endif

#ifndef __GI_SCANNER__
#define GOOP_API __attribute__ ((visibility ("default")))
#else
#define GOOP_API
#endif

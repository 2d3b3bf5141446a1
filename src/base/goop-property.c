/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "goop-property.h"

gboolean
goop_property_store_double (GParamSpec *property, double *field, double value)
{
  const GParamSpecDouble *range = G_PARAM_SPEC_DOUBLE (property);

  if (!(value >= range->minimum && value <= range->maximum))
    {
      g_critical ("%s:%s must be from %g to %g, not %g", g_type_name (property->owner_type), property->name,
                  range->minimum, range->maximum, value);
      return FALSE;
    }

  if (*field == value)
    return FALSE;

  *field = value;
  return TRUE;
}

/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "cli-profile.h"

#include <lcms2.h>
#include <math.h>

typedef void Profile;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Profile, cmsCloseProfile)

/* Programs write a gamma of 2.2 when they mean sRGB. */
static bool
is_srgb (const CliPrimaries *primaries, double exponent)
{
  for (gsize i = 0; i < G_N_ELEMENTS (primaries->xy); i++)
    if (fabs (primaries->xy[i] - CLI_SRGB_PRIMARIES.xy[i]) > 0.002)
      return false;

  return exponent == CLI_SRGB_CURVE || fabs (exponent - 2.2) < 0.03;
}

GBytes *
cli_profile_new (const CliPrimaries *primaries, double exponent)
{
  static constexpr double srgb_curve[] = { 2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045 };
  const double *xy = primaries->xy;

  if (is_srgb (primaries, exponent))
    return NULL;

  cmsToneCurve *curve = exponent == CLI_SRGB_CURVE ? cmsBuildParametricToneCurve (NULL, 4, srgb_curve)
                                                   : cmsBuildGamma (NULL, exponent);
  cmsCIExyY white = { xy[0], xy[1], 1 };
  cmsCIExyYTRIPLE corners = { { xy[2], xy[3], 1 }, { xy[4], xy[5], 1 }, { xy[6], xy[7], 1 } };
  g_autoptr (Profile) profile =
      cmsCreateRGBProfile (&white, &corners, (cmsToneCurve *[]){ curve, curve, curve });
  cmsUInt32Number size;

  cmsFreeToneCurve (curve);
  if (!profile || !cmsSaveProfileToMem (profile, NULL, &size))
    return NULL;

  gpointer data = g_malloc (size);

  cmsSaveProfileToMem (profile, data, &size);
  return g_bytes_new_take (data, size);
}

static Profile *
open_profile (VipsImage *image)
{
  const void *data;
  size_t size;

  if (!cli_image_has (image, VIPS_META_ICC_NAME) ||
      vips_image_get_blob (image, VIPS_META_ICC_NAME, &data, &size) != 0)
    return NULL;

  return cmsOpenProfileFromMem (data, size);
}

bool
cli_profile_suits (VipsImage *image)
{
  g_autoptr (Profile) profile = open_profile (image);
  cmsColorSpaceSignature colors = image->Bands < 3 ? cmsSigGrayData : cmsSigRgbData;

  return profile &&
         cmsGetColorSpace (profile) == (image->Type == VIPS_INTERPRETATION_CMYK ? cmsSigCmykData : colors);
}

GoopColor
cli_profile_convert_color (VipsImage *picture, GoopColor color)
{
  g_autoptr (Profile) profile = open_profile (picture);

  if (!profile)
    return color;

  g_autoptr (Profile) srgb = cmsCreate_sRGBProfile ();
  cmsHTRANSFORM transform =
      cmsCreateTransform (srgb, TYPE_RGB_FLT, profile, TYPE_RGB_FLT, INTENT_RELATIVE_COLORIMETRIC, 0);
  float rgb[] = { color.red, color.green, color.blue };

  if (transform)
    {
      cmsDoTransform (transform, rgb, rgb, 1);
      cmsDeleteTransform (transform);
    }

  return (GoopColor){ goop_color_clamp_channel (rgb[0]), goop_color_clamp_channel (rgb[1]),
                      goop_color_clamp_channel (rgb[2]), color.alpha };
}

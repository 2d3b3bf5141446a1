# The filter is linked in, because loading libgoop would load GTK as well.
goop_filter_cli = executable('goop-filter',
  'cli-background.c',
  'cli-file.c',
  'cli-frame.c',
  'cli-input.c',
  'cli-main.c',
  'cli-melt.c',
  'cli-options.c',
  'cli-output.c',
  'cli-profile.c',
  'cli-shapes.c',
  'cli-tags.c',
  c_args: ['-D_GNU_SOURCE', '-DGOOP_FILTER_VERSION="@0@"'.format(meson.project_version()), gettext_args],
  dependencies: [compositor_dep, vips_dep, lcms_dep, dependency('pango'), math_dep, threads_dep],
  install: true,
)

install_man('goop-filter.1')

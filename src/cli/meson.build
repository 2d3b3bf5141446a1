# The filter is linked in, because loading libgoop would load GTK and Cairo, which takes longer than a small picture does.
goop_filter_cli = executable('goop-filter', 'cli-main.c', 'cli-input.c', 'cli-output.c',
  c_args: ['-D_GNU_SOURCE', '-DGOOP_FILTER_VERSION="@0@"'.format(meson.project_version()), gettext_args],
  dependencies: [compositor_dep, dependency('gdk-pixbuf-2.0'), dependency('libpng'), dependency('zlib'), threads_dep],
  install: true,
)

install_man('goop-filter.1')

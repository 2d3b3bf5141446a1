# What the layers below add to the public interface.
public_headers = []
public_sources = []  # the files that hold the documentation blocks
public_types = []    # 'goop_filter' for goop_filter_get_type()

library_args = [
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Goop"',
  '-DGETTEXT_PACKAGE="goop"',
  '-DGOOP_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
]

subdir('kernels')
subdir('compositor')
subdir('motion')
subdir('widgets')

libgoop = library('goop-' + api_version,
  link_whole: [kernel_libraries, compositor_library, motion_library, widget_library],
  dependencies: [gtk_dep, cairo_dep, epoxy_dep, math_dep],
  version: '0.0.0',
  install: true,
)

libgoop_dep = declare_dependency(
  link_with: libgoop,
  include_directories: [compositor_includes, motion_includes, widget_includes],
  dependencies: [gtk_dep, cairo_dep],
)

subdir('cli')
if get_option('demo')
  subdir('demo')
endif

# The library and its programs share one gettext domain.
gettext_args = [
  '-DGETTEXT_PACKAGE="goop"',
  '-DGOOP_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
]
library_args = ['-D_GNU_SOURCE', '-DGOOP_COMPILATION', '-DG_LOG_DOMAIN="Goop"', gettext_args]

subdir('include')
subdir('base')
subdir('kernels')
subdir('compositor')
subdir('motion')
subdir('widgets')

if not get_option('widgets')
  libgoop = disabler()
  libgoop_dep = disabler()
  goop_filter_cli = disabler()
  goop_demo = disabler()
  subdir_done()
endif

libgoop = library('goop-' + api_version,
  link_whole: [base_library, kernel_libraries, compositor_library, motion_library, widget_library],
  include_directories: public_includes,
  dependencies: [gtk_dep, cairo_dep, epoxy_dep, math_dep, threads_dep],
  link_args: '-Wl,--version-script=' + meson.current_source_dir() / 'goop.map',
  link_depends: 'goop.map',
  version: '0.0.0',
  install: true,
)

install_headers(public_headers, subdir: package_name)

import('pkgconfig').generate(libgoop,
  name: 'Goop',
  description: 'Shapes that melt together, and a gooey menu, for GTK and Cairo',
  filebase: package_name,
  subdirs: package_name,
  requires: [gtk_dep, cairo_dep],
)

introspection = get_option('introspection') \
  .require(get_option('default_library') != 'static', error_message: 'introspection needs a shared library') \
  .disable_auto_if(get_option('b_sanitize') != 'none' or meson.is_cross_build())

if dependency('gobject-introspection-1.0', required: introspection).found()
  goop_gir = gnome.generate_gir(libgoop,
    sources: [public_headers, base_sources, compositor_sources, widget_sources],
    include_directories: public_includes,
    namespace: 'Goop',
    nsversion: api_version,
    identifier_prefix: 'Goop',
    symbol_prefix: 'goop',
    header: 'goop.h',
    export_packages: package_name,
    includes: ['Gtk-4.0', 'cairo-1.0'],
    extra_args: ['--quiet', '-DGOOP_COMPILATION'],
    fatal_warnings: get_option('werror'),
    install: true,
  )

  if find_program('vapigen', required: get_option('vapi')).found()
    goop_vapi = gnome.generate_vapi(package_name,
      sources: goop_gir[0],
      packages: ['gtk4', 'cairo'],
      metadata_dirs: '.',
      install: true,
    )
  endif
elif get_option('vapi').enabled()
  error('The Vala API needs introspection')
endif

# Linking a shared library as a target leaves a text file named libgoop-1.so*.symbols in the build folder, which
# tools that look there for the library take for a second one. Linking it by its path does not.
libgoop_linking = {'link_with': libgoop}
if get_option('default_library') != 'static'
  libgoop_linking = {
    'link_args': libgoop.full_path(),
    'link_depends': custom_target(input: libgoop, output: 'library.stamp', command: ['touch', '@OUTPUT@']),
  }
endif

libgoop_dep = declare_dependency(
  link_with: libgoop,
  include_directories: public_includes,
  dependencies: [gtk_dep, cairo_dep],
)
meson.override_dependency(package_name, libgoop_dep)

if vips_dep.found() and lcms_dep.found()
  subdir('cli')
else
  goop_filter_cli = []
endif
if get_option('demo')
  subdir('demo')
endif

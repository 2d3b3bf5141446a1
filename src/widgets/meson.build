widget_includes = [include_directories('.')]
widget_sources = []

subdir('filter')
subdir('paint')
subdir('common')
subdir('menu')
subdir('blobs')
subdir('metaballs')
subdir('liquid')
subdir('ferrofluid')

version_parts = meson.project_version().split('.')
public_headers += configure_file(input: 'goop-version.h.in', output: 'goop-version.h',
  configuration: {'MAJOR': version_parts[0], 'MINOR': version_parts[1], 'MICRO': version_parts[2]},
)

header_lines = ''
foreach header : public_headers
  header_lines += '#include "@0@"\n'.format(fs.name(header))
endforeach
type_lines = ''
foreach type : public_types
  type_lines += '  g_type_ensure (@0@_get_type ());\n'.format(type)
endforeach

umbrella_header = configure_file(input: 'goop.h.in', output: 'goop.h', configuration: {'HEADERS': header_lines})
init_source = configure_file(input: 'goop-init.c.in', output: 'goop-init.c', configuration: {'TYPES': type_lines})
public_sources += init_source
widget_sources += [init_source, library_resources]

widget_library = static_library('goop-widgets', widget_sources,
  c_args: library_args,
  include_directories: widget_includes,
  dependencies: [compositor_dep, motion_dep, gtk_dep, epoxy_dep],
  gnu_symbol_visibility: 'hidden',
)

widgets_dep = declare_dependency(
  link_with: widget_library,
  include_directories: widget_includes,
  dependencies: [compositor_dep, motion_dep, gtk_dep, epoxy_dep],
)

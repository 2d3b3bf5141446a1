compositor_includes = [include_directories('.')]
compositor_sources = []

subdir('common')
subdir('filter')
subdir('metaballs')
subdir('liquid')
subdir('ferrofluid')

compositor_library = static_library('goop-compositor', compositor_sources,
  c_args: library_args,
  include_directories: compositor_includes,
  dependencies: [kernels_dep, cairo_dep, gobject_dep],
  gnu_symbol_visibility: 'hidden',
)

compositor_dep = declare_dependency(
  link_with: compositor_library,
  include_directories: compositor_includes,
  dependencies: [kernels_dep, cairo_dep, gobject_dep],
)

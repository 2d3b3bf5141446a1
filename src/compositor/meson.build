compositor_includes = [include_directories('.')]
compositor_sources = files('goop-image.c')

subdir('filter')
subdir('metaballs')
subdir('liquid')
subdir('ferrofluid')

compositor_library = static_library('goop-compositor', compositor_sources,
  c_args: library_args,
  include_directories: compositor_includes,
  dependencies: [base_dep, kernels_dep, cairo_dep],
  gnu_symbol_visibility: 'hidden',
)

compositor_dep = declare_dependency(
  link_with: compositor_library,
  include_directories: compositor_includes,
  dependencies: [base_dep, kernels_dep, cairo_dep],
)

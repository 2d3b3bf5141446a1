compositor_includes = include_directories('.', 'filter', 'metaballs', 'liquid', 'ferrofluid')

compositor_sources = files(
  'goop-image.c',
  'filter/goop-filter-apply.c',
  'filter/goop-filter-enums.c',
  'filter/goop-filter-plan.c',
  'filter/goop-filter-run.c',
  'filter/goop-filter-settings.c',
  'filter/goop-islands.c',
  'filter/goop-opacity.c',
  'filter/goop-patches.c',
  'filter/goop-pipeline.c',
  'filter/goop-shape.c',
  'metaballs/goop-metaball-frame.c',
  'liquid/goop-liquid-frame.c',
  'ferrofluid/goop-dish-camera.c',
  'ferrofluid/goop-height-map.c',
  'ferrofluid/goop-spike-mesh.c',
)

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

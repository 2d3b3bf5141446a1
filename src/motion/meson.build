motion_includes = include_directories('paths', 'layout', 'toolkit', 'clusters', 'particles', 'ferrofluid')

motion_sources = files(
  'paths/goop-drift.c',
  'paths/goop-follower.c',
  'paths/goop-spring.c',
  'layout/goop-arrows.c',
  'layout/goop-drop.c',
  'layout/goop-flight.c',
  'layout/goop-layout.c',
  'layout/goop-menu-enums.c',
  'layout/goop-placement-fans.c',
  'layout/goop-placement-lines.c',
  'layout/goop-placement.c',
  'toolkit/goop-indicator.c',
  'toolkit/goop-morph.c',
  'toolkit/goop-slide.c',
  'toolkit/goop-swirl.c',
  'clusters/goop-clusters.c',
  'particles/goop-particle-store.c',
  'particles/goop-particles.c',
  'particles/goop-vessel.c',
  'ferrofluid/goop-dish.c',
  'ferrofluid/goop-pitch.c',
)

motion_library = static_library('goop-motion', motion_sources,
  c_args: library_args,
  include_directories: motion_includes,
  dependencies: [base_dep, kernels_dep],
  gnu_symbol_visibility: 'hidden',
)

motion_dep = declare_dependency(
  link_with: motion_library,
  include_directories: motion_includes,
  dependencies: [base_dep, kernels_dep],
)

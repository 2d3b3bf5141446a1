motion_includes = [include_directories('.')]
motion_sources = []

subdir('paths')
subdir('layout')
subdir('clusters')
subdir('particles')
subdir('ferrofluid')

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

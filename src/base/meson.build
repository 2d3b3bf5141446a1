base_includes = [include_directories('.'), public_includes]

base_sources = files('goop-error.c', 'goop-i18n.c', 'goop-memory.c', 'goop-property.c', 'goop-workers.c')

# The workers, like the registered types, last as long as the process, so dlclose() must leave their code in place.
stay_loaded = declare_dependency(link_args: '-Wl,-z,nodelete')

base_library = static_library('goop-base', base_sources,
  c_args: library_args,
  include_directories: base_includes,
  dependencies: [gobject_dep, threads_dep, stay_loaded],
  gnu_symbol_visibility: 'hidden',
)

base_dep = declare_dependency(
  link_with: base_library,
  compile_args: '-DGOOP_COMPILATION',
  include_directories: base_includes,
  dependencies: [gobject_dep, threads_dep],
)

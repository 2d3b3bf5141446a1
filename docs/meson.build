if get_option('docs')
  if not is_variable('goop_gir')
    error('The reference needs introspection')
  endif

  custom_target('reference',
    input: [goop_gir[0], 'goop.toml.in'],
    output: package_name,
    depfile: 'reference.d',
    command: [
      python, files('tools/build_reference.py'), find_program('gi-docgen'), meson.project_version(),
      '@INPUT@', '@OUTPUT@', '@DEPFILE@', get_option('werror') ? '--strict' : [],
    ],
    install: true,
    install_dir: get_option('datadir') / 'doc',
  )
endif

if get_option('tests') and get_option('widgets')
  subdir('tools')
endif

# These try the whole product as it is shipped, so they need a build that has all of it.
if get_option('demo') and get_option('docs') and is_variable('goop_vapi')
  whole = {'display': true, 'slow': true, 'depends': [goop_demo, goop_filter_cli, catalogues]}

  scripts += [
    whole + {'name': 'install', 'script': files('test-install.py')},
    whole + {'name': 'dist', 'script': files('test-dist.py')},
    whole + {'name': 'flatpak', 'script': files('test-flatpak.py')},
    whole + {'name': 'subproject', 'script': files('test-subproject.py')},
  ]
endif

if get_option('demo')
  scripts += {
    'name': 'translations',
    'script': files('test-translations.py'),
    'display': true,
    'depends': [goop_demo, catalogues],
  }
endif

scripts += {'name': 'every-type', 'script': files('test-every-type.py'), 'display': true, 'bindings': true}
if is_variable('goop_gir')
  scripts += {
    'name': 'bindings',
    'script': files('test-bindings.py'),
    'env': {'GOOP_GTK_LIBDIR': gtk_dep.get_variable('libdir'), 'GOOP_GTK_VERSION': gtk_dep.version()},
    'display': true,
    'bindings': true,
  }
endif
if get_option('test_rust')
  scripts += {'name': 'rust', 'script': files('test-rust.py'), 'display': true, 'depends': goop_gir, 'slow': true}
endif
benchmarks += {'name': 'python', 'script': files('bench-python.py'), 'display': true, 'bindings': true}

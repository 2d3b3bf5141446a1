if get_option('widgets')
  has_typelib = is_variable('goop_gir')

  programs += {
    'name': 'demo-copies',
    'sources': files('test-copies.c'),
    # The copies in C are loaded as a module, which calls the program's own Goop.
    'dependencies': [demo_dep, declare_dependency(link_args: '-rdynamic')],
    'c_args': ['-DSOURCE_DIR="@0@"'.format(meson.project_source_root()), '-DHAS_TYPELIB=@0@'.format(has_typelib)],
    'display': true,
    'bindings': has_typelib,
  }

  programs += {'name': 'demo-svg', 'sources': files('test-svg.c'), 'dependencies': demo_dep, 'display': true}

  scripts += {
    'name': 'demo',
    'script': files('test-demo.py'),
    'display': true,
    'slow': true,
    'depends': goop_demo,
  }

  scripts += {
    'name': 'demo-phone',
    'script': files('test-phone.py'),
    'env': {'GOOP_TEST_SCREEN': '360x720'},
    'display': true,
    'mutter': true,
    'depends': goop_demo,
  }
endif

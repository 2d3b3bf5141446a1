if not get_option('widgets')
  subdir_done()
endif

panel_settings = declare_dependency(
  include_directories: '../menu',
  compile_args: '-DPANEL_DIR="@0@"'.format(meson.current_source_dir()),
)
panel_fixture = declare_dependency(
  link_with: static_library('goop-panel-fixture', menu_rows, 'goop-pad.c', 'goop-panel-fixture.c',
    dependencies: [test_dep, panel_settings],
  ),
  dependencies: [panel_settings, dependency('xi')],
)

# Each has the smallest screen that it needs.
foreach name, screen : {
  'context-flick': '1110x1110',
  'context-menu': '640x640',
  'dial-items': '640x640',
  'panel': '640x720',
  'panel-look': '400x560',
}
  programs += {
    'name': name,
    'sources': files('test-@0@.c'.format(name)),
    'dependencies': panel_fixture,
    'env': {'GOOP_TEST_SCREEN': screen},
    'display': true,
    'mutter': has_newer_gtk or name.startswith('panel'),
  }
endforeach

programs += {
  'name': 'panel-scene',
  'sources': files('test-panel-scene.c', '../menu/goop-menu-scene.c'),
  'dependencies': panel_fixture,
  'c_args': '-DSCENE_UI="@0@"'.format(meson.current_source_dir() / '../menu/scene.ui'),
  'adwaita': '1.6',
  'env': {'GOOP_TEST_SCREEN': '760x600'},
  'display': true,
  'mutter': true,
}

released_ui = {'sources': files('test-released-ui.c'), 'dependencies': panel_fixture, 'display': true}
programs += released_ui + {'name': 'released-ui'}
programs += released_ui + {'name': 'released-ui-adwaita', 'adwaita': '1.0', 'c_args': '-DWITH_ADWAITA'}

scripts += {
  'name': 'panel-accessibility',
  'script': files('test-panel-accessibility.py'),
  'depends': executable('panel-app', 'panel-app.c', dependencies: [test_dep, panel_fixture]),
  'display': true,
  'mutter': true,
}

if is_variable('goop_vapi')
  add_languages('vala', native: false)
  scripts += {
    'name': 'context-vala',
    'script': files('test-context-vala.py'),
    'depends': executable('context-menu-vala', 'context-menu.vala',
      dependencies: [libgoop_dep.partial_dependency(includes: true), gtk_dep,
        goop_vapi.partial_dependency(sources: true, includes: true)],
      c_args: '-w',  # The C is valac's.
      build_rpath: '$ORIGIN/../../src',
      kwargs: libgoop_linking,
    ),
    'display': true,
  }
endif

benchmarks += {'name': 'panel', 'sources': files('bench-panel.c'), 'dependencies': panel_fixture, 'mutter': true}

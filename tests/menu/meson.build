programs += {'name': 'layout', 'sources': files('test-layout.c'), 'gtk': false}

menu_fixture = files('goop-menu-fixture.c')
menu_rows = [menu_fixture, files('goop-menu-rows.c')]

# On Wayland, GTK 4.8's own popovers log warnings when they come and go under random input. It also gives a held
# secondary button the middle one's mask, and so cancels every drag with it.
has_newer_gtk = get_option('widgets') and gtk_dep.version().version_compare('>= 4.10')

# The test of pixels changes the scale, which it can do only on X11.
foreach name : ['menu', 'menu-keys', 'menu-look', 'menu-model', 'menu-placement', 'menu-pointer', 'menu-rows', 'menu-walk']
  programs += {
    'name': name,
    'sources': [files('test-@0@.c'.format(name)), menu_rows],
    'display': true,
    'mutter': name != 'menu-look' and (name != 'menu-walk' or has_newer_gtk),
    'slow': name == 'menu-walk',
    'env': name == 'menu-walk' ? {'GOOP_TEST_SCREEN': '640x640'} : {},
  }
endforeach

foreach name, source : {'menu-scene': 'test-menu-scene.c', 'menu-scene-walk': 'test-menu-walk.c'}
  programs += {
    'name': name,
    'sources': [files(source, 'goop-menu-scene.c'), menu_rows],
    'c_args': '-DSCENE_UI="@0@"'.format(meson.current_source_dir() / 'scene.ui'),
    'adwaita': '1.6',
    'display': name == 'menu-scene',
    'mutter': true,
    'slow': name == 'menu-scene-walk',
    'env': {'GOOP_TEST_SCREEN': '760x600'},
  }
endforeach

if get_option('widgets')
  menu_app = executable('menu-app', 'menu-app.c', dependencies: widgets_dep)

  scripts += {'name': 'menu-orca', 'script': files('test-menu-orca.py'), 'depends': menu_app, 'display': true}
  scripts += {
    'name': 'menu-accessibility',
    'script': files('test-menu-accessibility.py'),
    'depends': menu_app,
    'env': {'GOOP_GTK_VERSION': gtk_dep.version()},
    'display': true,
    'mutter': true,
  }

  benchmarks += {
    'name': 'menu',
    'sources': [files('bench-menu.c'), menu_fixture],
    'dependencies': peer_gsk,
    'env': {'G_SLICE': 'always-malloc'},
    'display': true,
  }
endif

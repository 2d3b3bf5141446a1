programs += {'name': 'layout', 'sources': files('test-layout.c'), 'gtk': false}

menu_fixture = files('goop-menu-fixture.c')

foreach name : ['menu', 'menu-keys', 'menu-look', 'menu-model', 'menu-placement', 'menu-pointer', 'menu-walk']
  programs += {
    'name': name,
    'sources': [files('test-@0@.c'.format(name)), menu_fixture],
    'display': true,
    'mutter': name not in ['menu-look', 'menu-model'],
    'slow': name == 'menu-walk',
  }
endforeach

if get_option('widgets')
  scripts += {
    'name': 'menu-accessibility',
    'script': files('test-menu-accessibility.py'),
    'depends': executable('menu-app', 'menu-app.c', dependencies: widgets_dep),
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

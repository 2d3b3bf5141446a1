programs += {'name': 'layout', 'sources': files('test-layout.c'), 'gtk': false}

menu_fixture = files('goop-menu-fixture.c')

foreach name : ['menu', 'menu-keys', 'menu-model', 'menu-placement', 'menu-pointer']
  programs += {
    'name': name,
    'sources': [files('test-@0@.c'.format(name)), menu_fixture],
    'dependencies': dependency('dl'),
    'display': true,
  }
endforeach

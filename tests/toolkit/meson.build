toolkit_fixture = files('goop-toolkit-fixture.c')

if get_option('widgets')
  box_examples_dep = declare_dependency(
    sources: files('../../src/demo/toolkit/demo-box-examples.c'),
    include_directories: include_directories('../../src/demo/toolkit'),
  )

  # Each runs with GTK's own theme, and again in a libadwaita application.
  foreach name : ['box', 'switcher', 'dots', 'spinner', 'toolkit-walk']
    entry = {'sources': [files('test-@0@.c'.format(name)), toolkit_fixture], 'dependencies': box_examples_dep}
    programs += entry + {'name': name, 'display': true}
    programs += entry + {'name': name + '-adwaita', 'c_args': '-DWITH_ADWAITA', 'adwaita': '1.6', 'mutter': true}
  endforeach

  scripts += {
    'name': 'toolkit-accessibility',
    'script': files('test-toolkit-accessibility.py'),
    'depends': executable('toolkit-app', 'toolkit-app.c', dependencies: widgets_dep),
    'display': true,
    'mutter': true,
  }

  benchmarks += {'name': 'toolkit', 'sources': [files('bench-toolkit.c'), toolkit_fixture], 'display': true}
endif

scripts += {'name': 'box-examples', 'script': files('test-box-examples.py')}

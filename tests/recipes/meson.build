if get_option('widgets')
  recipe_code = custom_target(
    input: [meson.project_source_root() / 'README.md', meson.project_source_root() / 'docs/recipes.md'],
    output: 'recipes.h',
    command: [python, files('extract_code.py'), '@INPUT@'],
    capture: true,
  )

  programs += {
    'name': 'recipes',
    'sources': [files('test-recipes.c'), recipe_code],
    'display': true,
    'adwaita': '1.0',
  }

  programs += {
    'name': 'manual-markup',
    'sources': files('test-markup.c'),
    'c_args': '-DDOCS_DIR="@0@"'.format(meson.project_source_root() / 'docs'),
    'display': true,
    'adwaita': '1.0',
  }

  scripts += {'name': 'manual-links', 'script': files('test-links.py'), 'gtk': false}
  scripts += {'name': 'manual-python', 'script': files('test-python.py'), 'display': true, 'bindings': true}
endif

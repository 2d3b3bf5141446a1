if get_option('widgets')
  programs += {
    'name': 'demo-export',
    'sources': files('test-export.c') + demo_export_sources,
    'dependencies': declare_dependency(include_directories: demo_includes),
    'c_args': [gettext_args, '-DSOURCE_DIR="@0@"'.format(meson.project_source_root())],
    'display': true,
  }

  scripts += {
    'name': 'demo',
    'script': files('test-demo.py'),
    'display': true,
    'slow': true,
    'depends': goop_demo,
  }
endif

if vips_dep.found() and lcms_dep.found()
  command = {
    'depends': goop_filter_cli,
    'env': {'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'leaks.supp')},
  }

  scripts += command + {'name': 'cli', 'script': files('test-cli.py')}
  scripts += command + {'name': 'cli-formats', 'script': files('test-cli-formats.py'), 'slow': true}
  benchmarks += command + {'name': 'cli', 'script': files('bench-cli.py')}
endif

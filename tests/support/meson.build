support_library = static_library('goop-test', 'goop-bench.c', 'goop-test.c',
  dependencies: [cairo_dep, gobject_dep],
)

# Tests link the layers themselves, so that they can call private functions.
core_test_dep = declare_dependency(
  link_with: support_library,
  include_directories: '.',
  dependencies: [compositor_dep, motion_dep],
)

if get_option('widgets')
  input_deps = [dependency('gtk4-x11'), dependency('x11'), dependency('xtst'), dependency('dl')]
  gtk_support_library = static_library('goop-test-gtk',
    'goop-bench-gtk.c', 'goop-test-finger.c', 'goop-test-gtk.c', 'goop-test-input.c',
    dependencies: [core_test_dep, widgets_dep, input_deps],
  )
  test_dep = declare_dependency(link_with: gtk_support_library, dependencies: [core_test_dep, widgets_dep])
endif

with_display = find_program('with-display')

programs += {'name': 'support', 'sources': files('test-support.c'), 'display': true}

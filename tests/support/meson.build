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
  screen_grabber = executable('grab-screen', 'grab-screen.c',
    dependencies: [cairo_dep, dependency('libpipewire-0.3', include_type: 'system')],
    override_options: ['b_sanitize=none'],
  )
  mutter = find_program('mutter', version: '>= 45', required: false)
  frames_dep = not mutter.found() ? [] : declare_dependency(
    compile_args: '-DMUTTER_QUEUES_EVENTS',
    dependencies: [dependency('gtk4-wayland'), dependency('wayland-client')],
  )
  gtk_support_library = static_library('goop-test-gtk',
    'goop-bench-gtk.c', 'goop-test-clock.c', 'goop-test-gtk.c', 'goop-test-input.c', 'goop-test-mutter.c',
    'goop-test-x11.c',
    c_args: '-DSCREEN_GRABBER="@0@"'.format(screen_grabber.full_path()),
    dependencies: [core_test_dep, widgets_dep, dependency('gtk4-x11'), dependency('x11'), dependency('xtst'),
      frames_dep],
  )
  test_dep = declare_dependency(
    link_with: gtk_support_library,
    link_args: '-Wl,--wrap=gdk_frame_clock_get_frame_time',
    dependencies: [core_test_dep, widgets_dep, dependency('dl')],
  )
endif

with_display = find_program('with-display')

programs += {'name': 'support', 'sources': files('test-support.c'), 'display': true, 'mutter': true}

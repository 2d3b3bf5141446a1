programs += [
  {'name': 'ferrofluid-pitch', 'sources': files('test-pitch.c'), 'gtk': false},
  {'name': 'ferrofluid-surface', 'sources': files('test-surface.c'), 'gtk': false, 'simd': true},
  {'name': 'ferrofluid-pool', 'sources': files('test-pool.c'), 'gtk': false},
]

if not get_option('widgets')
  subdir_done()
endif

# Mesa is held to the oldest versions that the widget supports.
gl_floor = {'MESA_GL_VERSION_OVERRIDE': '3.3', 'MESA_GLES_VERSION_OVERRIDE': '3.0'}
if gtk_dep.version().version_compare('>= 4.16')
  gl_choices = {'gl': {'GDK_DISABLE': 'gles-api'}, 'gles': {'GDK_DISABLE': 'gl-api'}}
  gl_off = {'GDK_DISABLE': 'gl'}
else
  gl_choices = {'gl': gtk_dep.version().version_compare('>= 4.14') ? {'GDK_DEBUG': 'gl-prefer-gl'} : {}, 'gles': {'GDK_DEBUG': 'gl-gles'}}
  gl_off = {'GDK_DEBUG': 'gl-disable'}
endif

foreach api, choice : gl_choices
  programs += {
    'name': 'ferrofluid-picture-' + api,
    'sources': files('test-picture.c'),
    'display': true,
    'env': gl_floor + choice + {'GOOP_TEST_GL': api},
  }
endforeach

programs += {'name': 'ferrofluid-widget', 'sources': files('test-widget.c'), 'display': true, 'env': gl_floor}

gl_old = {'MESA_GL_VERSION_OVERRIDE': '3.2', 'MESA_GLES_VERSION_OVERRIDE': '2.0'}
foreach name, env : {'no': gl_off, 'old': gl_old}
  programs += {'name': 'ferrofluid-@0@-gl'.format(name), 'sources': files('test-without-gl.c'), 'display': true, 'env': env}
endforeach

if get_option('demo') and gstreamer_dep.found()
  sound_test = {'display': true, 'env': {'GST_REGISTRY': meson.current_build_dir() / 'gstreamer-registry.bin'}}
  programs += sound_test + {'name': 'ferrofluid-sound', 'sources': files('test-sound.c'), 'dependencies': demo_listener_dep}
  scripts += sound_test + {'name': 'ferrofluid-page', 'script': files('test-page.py'), 'depends': goop_demo}
endif

benchmarks += {
  'name': 'ferrofluid',
  'sources': files('bench-ferrofluid.c'),
  'display': true,
  'env': {'GSK_RENDERER': 'gl', 'LP_NUM_THREADS': '2'},
}

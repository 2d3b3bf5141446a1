programs += [
  {'name': 'ferrofluid-pitch', 'sources': files('test-pitch.c'), 'gtk': false},
  {'name': 'ferrofluid-surface', 'sources': files('test-surface.c'), 'gtk': false, 'simd': true},
  {'name': 'ferrofluid-dish', 'sources': files('test-dish.c'), 'gtk': false},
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
  prefer_gl = gtk_dep.version().version_compare('>= 4.14') ? {'GDK_DEBUG': 'gl-prefer-gl'} : {}
  gl_choices = {'gl': prefer_gl, 'gles': {'GDK_DEBUG': 'gl-gles'}}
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
if gtk_dep.version().version_compare('>= 4.24')
  gl_old += {'GDK_DISABLE': 'egl'}  # If it tries EGL with a driver this old, gtk_init() itself warns.
endif
foreach name, env : {'no': gl_off, 'old': gl_old}
  programs += {
    'name': 'ferrofluid-@0@-gl'.format(name),
    'sources': files('test-without-gl.c'),
    'display': true,
    'env': env,
  }
endforeach

if get_option('demo') and gstreamer_dep.found()
  sound_env = {'GST_REGISTRY': meson.current_build_dir() / 'gstreamer-registry.bin'}

  # GStreamer outgrows GLib's first table of quarks, which GLib then drops. Only a whole stack trace tells that
  # leak from others, and the demo would be too slow with those.
  programs += {
    'name': 'ferrofluid-sound',
    'sources': files('test-sound.c'),
    'dependencies': demo_listener_dep,
    'display': true,
    'env': sound_env + {
      'ASAN_OPTIONS': 'verify_asan_link_order=0:intercept_tls_get_addr=0:fast_unwind_on_malloc=0:malloc_context_size=9',
    },
  }
  scripts += {
    'name': 'ferrofluid-page',
    'script': files('test-page.py'),
    'depends': goop_demo,
    'slow': true,
    'display': true,
    'env': sound_env + {'ASAN_OPTIONS': 'verify_asan_link_order=0:detect_leaks=0'},
  }
endif

benchmarks += {
  'name': 'ferrofluid',
  'sources': files('bench-ferrofluid.c'),
  'display': true,
  'env': {'GSK_RENDERER': 'gl', 'LP_NUM_THREADS': '2'},
}

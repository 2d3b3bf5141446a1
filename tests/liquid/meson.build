programs += [
  {
    'name': 'particles',
    'sources': files('test-particles.c'),
    'gtk': false,
    'simd': true,
    'quick_cases': [
      '/particles/sph/free-fall', '/particles/sph/dish', '/particles/sph/threads', '/particles/sph/no-memory',
      '/particles/discs/free-fall', '/particles/discs/threads', '/particles/discs/no-memory',
    ],
  },
  {'name': 'liquid-frame', 'sources': files('test-liquid-frame.c'), 'gtk': false, 'simd': true},
  {'name': 'liquid-renderer', 'sources': files('test-liquid-renderer.c')},
  {'name': 'tank', 'sources': files('test-tank.c')},
  {'name': 'liquid', 'sources': files('test-liquid.c'), 'display': true, 'slow': true},
]

# Chipmunk has no pkg-config file.
chipmunk_dep = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)

benchmarks += [
  {
    'name': 'discs',
    'sources': files('bench-discs.c'),
    'dependencies': chipmunk_dep,
    'c_args': chipmunk_dep.found() ? ['-DHAVE_CHIPMUNK'] : [],
    'gtk': false,
  },
  {'name': 'liquid', 'sources': files('bench-liquid.c'), 'display': true},
]

if get_option('widgets') and get_option('demo')
  scripts += {'name': 'liquid-page', 'script': files('test-liquid-page.py'), 'display': true, 'depends': goop_demo}
endif

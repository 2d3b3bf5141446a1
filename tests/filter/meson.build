filter_pictures = files('filter-pictures.c')
filter_reference = files('filter-reference.c')

programs += [
  {
    'name': 'filter-accuracy',
    'sources': [files('test-filter-accuracy.c'), filter_pictures, filter_reference],
    'gtk': false,
    'simd': true,
  },
  {'name': 'filter', 'sources': [files('test-filter.c'), filter_pictures], 'gtk': false, 'simd': true},
  {
    'name': 'pipeline',
    'sources': [files('test-pipeline.c'), filter_pictures, filter_reference],
    'gtk': false,
    'simd': true,
  },
  {'name': 'base', 'sources': [files('test-base.c'), filter_pictures], 'gtk': false},
  {
    'name': 'filter-object',
    'sources': [files('test-filter-object.c'), filter_pictures, filter_reference],
    'display': true,
  },
  {'name': 'canvas', 'sources': [files('test-canvas.c'), filter_pictures], 'simd': true},
  {'name': 'painter', 'sources': [files('test-painter.c'), filter_pictures], 'display': true},
]

foreach renderer : ['cairo', 'gl']
  programs += {
    'name': 'redraw-' + renderer,
    'sources': files('test-redraw.c'),
    'display': true,
    'env': {'GSK_RENDERER': renderer},
  }
endforeach

if get_option('widgets') and get_option('default_library') != 'static'
  programs += {
    'name': 'unload',
    'sources': files('test-unload.c'),
    'dependencies': dependency('dl'),
    'depends': libgoop,
    'env': {'GOOP_LIBRARY': libgoop.full_path()},
  }
endif

fuzzers += {'name': 'filter', 'sources': [files('fuzz-filter.c'), filter_pictures]}

filter_timing = [filter_pictures, files('filter-timing.c', 'peer-chromium.c')]
peer_gsk = declare_dependency(sources: files('peer-gsk.c'), include_directories: include_directories('.'))

if get_option('widgets')
  benchmarks += [
    {
      'name': 'filter',
      'sources': [files('bench-filter.c'), filter_timing, filter_reference],
      'dependencies': peer_gsk,
      'display': true,
    },
    {'name': 'sweep', 'sources': [files('bench-sweep.c'), filter_timing]},
  ]
endif

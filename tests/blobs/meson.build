programs += [
  {'name': 'blob-field', 'sources': files('test-blob-field.c'), 'display': true},
  {'name': 'blob-steering', 'sources': files('test-blob-steering.c'), 'display': true, 'mutter': true},
  {'name': 'bin', 'sources': files('test-bin.c'), 'display': true},
  {'name': 'bin-look', 'sources': files('test-bin-look.c'), 'display': true, 'adwaita': '1.2'},
]

if get_option('widgets')
  scripts += {
    'name': 'blobs-atspi',
    'script': files('test-blobs-atspi.py'),
    'display': true,
    'depends': executable('show-blobs', 'show-blobs.c', dependencies: widgets_dep),
  }
endif

benchmarks += {
  'name': 'blobs',
  'sources': files('bench-blobs.c'),
  'display': true,
  'env': {'GOOP_TEST_SCREEN': '3840x2160'},
}

foreach renderer : ['cairo', 'gl']
  benchmarks += {
    'name': 'frames-' + renderer,
    'sources': files('bench-frames.c'),
    'display': true,
    'env': {'GSK_RENDERER': renderer},
  }
endforeach

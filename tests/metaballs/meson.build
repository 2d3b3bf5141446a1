metaball_reference = files('metaball-reference.c')

programs += [
  {
    'name': 'metaball-field',
    'sources': [files('test-metaball-field.c'), metaball_reference],
    'gtk': false,
    'simd': true,
  },
  {
    'name': 'metaball-frame',
    'sources': [files('test-metaball-frame.c'), metaball_reference],
    'gtk': false,
    'simd': true,
  },
  {'name': 'metaball-renderer', 'sources': files('test-metaball-renderer.c')},
  {'name': 'clusters', 'sources': [files('test-clusters.c'), metaball_reference], 'gtk': false},
  {'name': 'metaballs', 'sources': [files('test-metaballs.c'), metaball_reference], 'display': true},
]

benchmarks += {
  'name': 'metaballs',
  'sources': files('bench-metaballs.c', 'metaball-shader.c'),
  'display': true,
}

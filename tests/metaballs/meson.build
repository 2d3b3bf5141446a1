programs += [
  {
    'name': 'metaball-field',
    'sources': files('test-metaball-field.c', 'metaball-reference.c'),
    'gtk': false,
    'simd': true,
  },
]

benchmarks += {
  'name': 'metaballs',
  'sources': files('bench-metaballs.c', 'metaball-shader.c'),
  'display': true,
}

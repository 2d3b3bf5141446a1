programs += [
  {'name': 'particles', 'sources': files('test-particles.c'), 'gtk': false, 'simd': true},
]

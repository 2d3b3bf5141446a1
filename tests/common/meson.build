programs += [
  {'name': 'paths', 'sources': files('test-paths.c'), 'gtk': false},
  {'name': 'ticker', 'sources': files('test-ticker.c'), 'window_manager': true},
]

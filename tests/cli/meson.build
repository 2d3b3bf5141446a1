scripts += {'name': 'cli', 'script': files('test-cli.py'), 'depends': goop_filter_cli}
benchmarks += {'name': 'cli', 'script': files('bench-cli.py'), 'depends': goop_filter_cli}

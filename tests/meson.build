# Each folder adds dictionaries to these lists.
#
#   programs, benchmarks   name, sources; optionally dependencies, args, env, depends
#   scripts                name, script (Python); optionally args, env, depends
#   all                    display: true runs it on a private X server and session bus
programs = []
benchmarks = []
scripts = []

# The layers themselves, so that private functions can be tested.
test_dep = declare_dependency(
  dependencies: widgets_dep,
  include_directories: include_directories('support'),
)

foreach folder : ['filter', 'common', 'blobs', 'menu', 'metaballs', 'liquid', 'ferrofluid', 'cli', 'demo', 'packaging']
  subdir(folder)
endforeach

foreach entry : programs
  program = executable('test-' + entry['name'], entry['sources'],
    dependencies: [test_dep, entry.get('dependencies', [])],
  )
  if entry.get('display', false)
    test(entry['name'], find_program('xvfb-run'), args: ['-a', program], protocol: 'tap', timeout: 300)
  else
    test(entry['name'], program, protocol: 'tap', timeout: 300)
  endif
endforeach

foreach entry : benchmarks
  executable('bench-' + entry['name'], entry['sources'], dependencies: [test_dep, entry.get('dependencies', [])])
endforeach

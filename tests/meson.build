# Each folder adds dictionaries to these lists.
#
#   programs     C tests: name, sources; optionally dependencies, c_args
#   scripts      Python tests: name, script
#   benchmarks   like either of those
#   fuzzers      libFuzzer targets: name, sources
#
# Tests and benchmarks may also have
#
#   args, env, depends     as in Meson's test(); env is a dictionary
#   display: true          run on a private X server and session bus
#   window_manager: true   the same, with a window manager, which minimising needs
#   mutter: true           run on headless Mutter, as NAME-mutter in the suite "mutter"; with `display`, on both
#   adwaita: '1.6'         link libadwaita, and exist only in builds that have this version or a later one
#   simd: true             run once for each GOOP_SIMD level that this processor has, and on aarch64
#   quick_cases            the cases to run under QEMU and ThreadSanitizer, if all of them would take minutes
#   gtk: false             link no widgets, and so run under ThreadSanitizer as well
#   bindings: true         load the typelib, which a sanitized build does not have
#   slow: true             start before the others, and take longer
programs = []
benchmarks = []
scripts = []
fuzzers = []

adwaita_test_dep = dependency('libadwaita-1', required: false, include_type: 'system')

subdir('support')
subdir('filter')
subdir('common')
subdir('blobs')
subdir('menu')
subdir('toolkit')
subdir('panel')
subdir('metaballs')
subdir('liquid')
subdir('ferrofluid')
subdir('cli')
if get_option('demo')
  subdir('demo')
endif
subdir('recipes')
subdir('packaging')

simd_levels = ['baseline']
if host_machine.cpu_family() == 'x86_64' and meson.can_run_host_binaries()
  simd_levels = cc.run(files('support/list-simd-levels.c')[0],
    include_directories: kernel_includes,
    name: 'SIMD levels of this processor',
  ).stdout().split()
endif

# Every level shares its work among threads in the same way.
checks_threads = get_option('b_sanitize') == 'thread'
if checks_threads
  simd_levels = [simd_levels[-1]]
endif

test_env = {
  'GOOP_BUILD_DIR': meson.project_build_root(),
  'GOOP_LOCALEDIR': meson.project_build_root() / 'po',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_SLICE': get_option('b_sanitize') == 'none' ? '' : 'always-malloc',
  'GI_TYPELIB_PATH': meson.project_build_root() / 'src',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / 'support',
  # The leak checker can crash on the thread-local storage of Mesa's drivers if it intercepts that.
  'ASAN_OPTIONS': 'detect_leaks=1:allocator_may_return_null=1:verify_asan_link_order=0:intercept_tls_get_addr=0',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'support/leaks.supp'),
  'TSAN_OPTIONS': 'halt_on_error=1:allocator_may_return_null=1',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

bindings_python = get_option('bindings_python') == '' ? python : find_program(get_option('bindings_python'))

preloads = []
if get_option('b_sanitize').contains('address')
  preloads += shared_module('name-leaks', 'support/name-leaks.c',
    c_args: '-fno-omit-frame-pointer',
    override_options: ['b_sanitize=none'],
  )
endif
if get_option('widgets') and gtk_dep.version().version_compare('>= 4.24')
  preloads += shared_module('drop-frame-warning', 'support/drop-frame-warning.c',
    dependencies: gobject_dep.partial_dependency(compile_args: true),
    override_options: ['b_sanitize=none'],
  )
endif

preload_paths = []
foreach module : preloads
  preload_paths += module.full_path()
endforeach
if preloads != []
  test_env += {'LD_PRELOAD': ':'.join(preload_paths)}
endif

foreach kind, entries : {'test': programs + scripts, 'bench': benchmarks}
  foreach entry : entries
    needs_gtk = entry.get('gtk', true)
    if (needs_gtk and not get_option('widgets')) or (entry.get('bindings', false) and not is_variable('goop_gir'))
      continue
    endif
    if 'adwaita' in entry and not (adwaita_test_dep.found() and
        adwaita_test_dep.version().version_compare('>=' + entry['adwaita']))
      continue
    endif

    depends = [preloads, entry.get('depends', []), entry.get('bindings', false) ? [libgoop, goop_gir] : []]
    arguments = [entry.get('script', []), entry.get('args', [])]
    cases = meson.is_cross_build() or checks_threads ? entry.get('quick_cases', []) : []
    foreach case : cases
      arguments += ['-p', case]
    endforeach

    if 'script' in entry
      runner = entry.get('bindings', false) ? bindings_python : python
    else
      runner = executable(kind + '-' + entry['name'], entry['sources'],
        c_args: entry.get('c_args', []),
        dependencies: [needs_gtk ? test_dep : core_test_dep, entry.get('dependencies', []),
          'adwaita' in entry ? adwaita_test_dep : []],
      )
    endif

    # Each way to run it: the end of its name, and the options of with-display.
    displays = {}
    if entry.get('display', false) or entry.get('window_manager', false)
      displays += {'': entry.get('window_manager', false) ? '--window-manager' : []}
    endif
    if entry.get('mutter', false)
      displays += {'-mutter': '--mutter'}
      depends += screen_grabber
    endif
    if displays.keys() != []
      arguments = ['script' in entry ? runner.full_path() : runner, arguments]
      runner = with_display
    else
      displays = {'': []}
    endif

    foreach suffix, options : displays
      foreach level : entry.get('simd', false) ? simd_levels : ['']
        name = (level == '' ? entry['name'] : entry['name'] + '-' + level) + suffix
        env = environment(test_env + entry.get('env', {}) + (level == '' ? {} : {'GOOP_SIMD': level}))
        if entry.get('bindings', false)
          env.prepend('LD_LIBRARY_PATH', meson.project_build_root() / 'src')
        endif

        if kind == 'test'
          test(name, runner, args: [options, arguments], env: env, depends: depends,
            protocol: cases == [] ? 'tap' : 'exitcode',  # GLib prints a TAP plan for each case that is named
            suite: [level == '' ? [] : 'kernels', suffix == '' ? [] : 'mutter'],
            priority: entry.get('slow', false) ? 1 : 0,
            timeout: entry.get('slow', false) ? 1800 : 600,
          )
        else
          benchmark(name, runner, args: [options, arguments], env: env, depends: depends, timeout: 0)
        endif
      endforeach
    endforeach
  endforeach
endforeach

# Other builds compile a fuzzer without linking it, which keeps it up to date.
foreach entry : fuzzers
  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable('fuzz-' + entry['name'], entry['sources'], dependencies: core_test_dep, link_args: '-fsanitize=fuzzer')
  else
    static_library('fuzz-' + entry['name'], entry['sources'], dependencies: core_test_dep)
  endif
endforeach

kernel_includes = include_directories('.', 'filter', 'metaballs', 'liquid', 'ferrofluid')

# Each of these is compiled once for each instruction set.
kernel_sources = files(
  'filter/goop-compose.c',
  'filter/goop-raster.c',
  'filter/goop-reduce.c',
  'metaballs/goop-metaball-tiles.c',
  'liquid/goop-particle-kernels.c',
  'liquid/goop-surface-kernels.c',
  'ferrofluid/goop-relief-kernels.c',
)

kernel_variants = {'baseline': ['-DGOOP_LANES=4']}
if host_machine.cpu_family() == 'x86_64'
  avx2_args = ['-mavx2', '-mfma', '-mbmi', '-mbmi2']
  avx512_args = ['-mavx512f', '-mavx512bw', '-mavx512dq', '-mavx512vl']
  kernel_variants += {
    'avx2': [get_option('wide_avx2') ? '-DGOOP_LANES=16' : '-DGOOP_LANES=8', avx2_args],
    'avx512': ['-DGOOP_LANES=16', avx2_args, avx512_args],
  }
endif

kernel_args = cc.get_supported_arguments('-ffp-contract=fast', '-fno-math-errno', '-Wno-psabi')

# Tracking every variable through the unrolled loops would double the time that they take to compile.
if get_option('debug')
  kernel_args += '-g1'
endif

# Unoptimised vector code is too slow to animate, even in an application's debug build.
kernel_options = get_option('optimization') in ['0', 'g'] ? ['optimization=2'] : []

kernel_libraries = [
  static_library('goop-simd', 'goop-simd.c', gnu_symbol_visibility: 'hidden'),
]
foreach variant, variant_args : kernel_variants
  kernel_libraries += static_library('goop-kernels-' + variant, kernel_sources,
    c_args: [kernel_args, variant_args, '-DGOOP_VARIANT=' + variant],
    include_directories: kernel_includes,
    dependencies: math_dep,
    override_options: kernel_options,
    gnu_symbol_visibility: 'hidden',
  )
endforeach

kernels_dep = declare_dependency(
  link_with: kernel_libraries,
  include_directories: kernel_includes,
  dependencies: math_dep,
)

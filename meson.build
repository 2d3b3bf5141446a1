project('goop', 'c',
  version: '1.0.0',
  license: 'LGPL-2.1-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['buildtype=debugoptimized', 'c_std=gnu2x', 'warning_level=2'],
)

api_version = '1'
package_name = 'libgoop-' + api_version

cc = meson.get_compiler('c')
oldest_compilers = {'gcc': '16', 'clang': '22'}
if not cc.version().version_compare('>= ' + oldest_compilers.get(cc.get_id(), '9999'))
  error('Goop is written in C23, and needs GCC 16 or Clang 22, or later. This compiler is @0@ @1@.'.format(
    cc.get_id(), cc.version()), 'Name a newer one in the CC environment variable.')
endif

gnome = import('gnome')
i18n = import('i18n')

# The interpreter that runs Meson is the system's, which has PyGObject.
python = import('python').find_installation()

# A subproject's default for c_std does not count against an application's own, so the standard is an argument.
add_project_arguments(
  '-std=gnu23',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
  ),
  language: 'c',
)

math_dep = cc.find_library('m', required: false)
threads_dep = dependency('threads')
gobject_dep = dependency('gobject-2.0', version: '>= 2.74')
cairo_dep = dependency('cairo-gobject', version: '>= 1.16')

# A disabler takes with it every target that depends on it.
gtk_dep = get_option('widgets') ? dependency('gtk4', version: '>= 4.8') : disabler()
epoxy_dep = get_option('widgets') ? dependency('epoxy') : disabler()
gstreamer_dep = dependency('gstreamer-1.0', required: get_option('microphone').disable_auto_if(not get_option('demo')))

cli = get_option('cli').disable_auto_if(not get_option('widgets'))
vips_dep = dependency('vips', version: '>= 8.14', required: cli, include_type: 'system')
lcms_dep = dependency('lcms2', required: cli)

subdir('data')
subdir('src')
subdir('po')
if get_option('demo')
  subdir('data/demo')
endif
if get_option('tests')
  subdir('tests')
endif
subdir('docs')

project('goop', 'c',
  version: '1.0.0',
  license: 'LGPL-2.1-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['buildtype=debugoptimized', 'c_std=gnu11', 'warning_level=2'],
)

api_version = '1'
package_name = 'libgoop-' + api_version

cc = meson.get_compiler('c')
fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')

# The interpreter that runs Meson is the system's, which has PyGObject.
python = import('python').find_installation()

add_project_arguments(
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

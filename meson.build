project('goop', 'c',
  version: '1.0.0',
  license: 'LGPL-2.1-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['buildtype=debugoptimized', 'c_std=gnu11', 'warning_level=2'],
)

api_version = '1'

cc = meson.get_compiler('c')
fs = import('fs')
gnome = import('gnome')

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
gobject_dep = dependency('gobject-2.0', version: '>= 2.74')
cairo_dep = dependency('cairo-gobject', version: '>= 1.16')

gtk_dep = dependency('gtk4', version: '>= 4.8')
epoxy_dep = dependency('epoxy')

subdir('data')
subdir('src')
if get_option('tests')
  subdir('tests')
endif

# Copy this folder to begin an application of your own.
project('hello', 'c')

# An installed Goop, or else the subproject that subprojects/goop.wrap names.
goop = dependency('libgoop-1', default_options: ['demo=false', 'tests=false'])
resources = import('gnome').compile_resources('resources', 'hello.gresource.xml')

executable('hello-c', 'hello.c', resources, dependencies: goop)
executable('hello-cairo', 'hello-cairo.c', dependencies: goop)

if add_languages('vala', required: false, native: false)
  # The compiler finds an installed Vala API by itself. A static subproject has none.
  vapi = goop.type_name() == 'internal' ? subproject('goop').get_variable('goop_vapi', disabler()) : []
  executable('hello-vala', 'hello.vala', resources, dependencies: [goop, vapi])
endif

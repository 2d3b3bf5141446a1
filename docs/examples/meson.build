# Copy this folder to begin an application of your own.
project('hello', 'c')

# An installed Goop, or else the subproject that subprojects/goop.wrap names.
goop = dependency('libgoop-1', default_options: ['cli=disabled', 'demo=false', 'tests=false'])
resources = import('gnome').compile_resources('resources', 'hello.gresource.xml')

executable('hello-c', 'hello.c', resources, dependencies: goop)
executable('hello-cairo', 'hello-cairo.c', dependencies: goop)

# An installed Goop has its Vala API with it. A subproject offers it as a variable, unless it is static.
vapi = goop
if goop.type_name() == 'internal'
  vapi = subproject('goop').get_variable('goop_vapi', dependency('', required: false))
endif

if vapi.found() and add_languages('vala', required: false, native: false)
  executable('hello-vala', 'hello.vala', resources, dependencies: [goop, vapi])
endif

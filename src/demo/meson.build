# Each page's folder adds to these lists.
demo_sources = files('goop-demo.c')
demo_resources = []     # compiled in under /org/goop/Demo/, named relative to this folder
demo_stylesheets = []   # resources too, and loaded at start-up
demo_pages = []         # 'liquid' for demo_liquid_page_get_type(), with the icon icons/demo-liquid-symbolic.svg
demo_dependencies = []
demo_args = []

foreach folder : ['shell', 'filter', 'menu', 'tasks', 'bin', 'metaballs', 'liquid', 'ferrofluid']
  subdir(folder)
endforeach

resource_lines = ''
foreach name : demo_resources + demo_stylesheets
  resource_lines += '    <file>@0@</file>\n'.format(name)
endforeach
icon_lines = ''
foreach name : demo_pages
  icon_lines += '    <file alias="demo-@0@-symbolic.svg">icons/demo-@0@-symbolic.svg</file>\n'.format(name)
endforeach

demo_sources += gnome.compile_resources('demo-resources',
  configure_file(
    input: 'demo.gresource.xml.in',
    output: 'demo.gresource.xml',
    configuration: {'FILES': resource_lines, 'ICONS': icon_lines},
  ),
  source_dir: '.',
  c_name: 'demo',
)

page_list = ''
foreach name : demo_pages
  page_list += ' X (@0@)'.format(name)
endforeach
import_lines = ''
foreach name : demo_stylesheets
  import_lines += '@import \'resource:///org/goop/Demo/@0@\';'.format(name)
endforeach

demo_config = configuration_data()
demo_config.set('DEMO_FOR_EACH_PAGE(X)', page_list, description: 'The pages, in the order of the sidebar')
demo_config.set_quoted('DEMO_STYLE', import_lines)
demo_config.set_quoted('DEMO_VERSION', meson.project_version())
configure_file(output: 'demo-config.h', configuration: demo_config)

demo_includes = include_directories('.', 'shell')

# Linking a shared library as a target leaves a text file named libgoop-1.so*.symbols in the build folder, which
# tools that look there for the library take for a second one. Linking it by its path does not.
demo_linking = {'link_with': libgoop}
if get_option('default_library') != 'static'
  demo_linking = {
    'link_args': libgoop.full_path(),
    'link_depends': custom_target(input: libgoop, output: 'library.stamp', command: ['touch', '@OUTPUT@']),
    'build_rpath': '$ORIGIN/..',
  }
endif

goop_demo = executable('goop-demo', demo_sources,
  c_args: ['-DG_LOG_DOMAIN="GoopDemo"', gettext_args, demo_args],
  include_directories: demo_includes,
  dependencies: [libgoop_dep.partial_dependency(includes: true), gtk_dep, cairo_dep, math_dep, demo_dependencies],
  install: true,
  kwargs: demo_linking,
)

demo_includes = include_directories('.', 'export', 'shell')

demo_sources = files(
  'export/demo-example.c',
  'export/demo-export-blueprint.c',
  'export/demo-export-c.c',
  'export/demo-export-svg.c',
  'export/demo-export-xml.c',
  'export/demo-literal.c',
  'shell/demo-breakpoint.c',
  'shell/demo-control.c',
  'shell/demo-page.c',
  'shell/demo-screenshot.c',
  'shell/demo-slider.c',
  'shell/demo-window.c',
  'filter/demo-filter-page.c',
  'filter/demo-stages.c',
  'menu/demo-menu-page.c',
  'toolkit/demo-box-examples.c',
  'toolkit/demo-toolkit-page.c',
  'tasks/demo-task-row.c',
  'tasks/demo-tasks-page.c',
  'sketch/demo-sketch-page.c',
  'bin/demo-bin-page.c',
  'metaballs/demo-metaballs-page.c',
  'liquid/demo-liquid-page.c',
  'ferrofluid/demo-ferrofluid-page.c',
)
demo_sources += gnome.compile_resources('demo-resources', 'demo.gresource.xml', c_name: 'demo')

demo_listener_dep = []
if gstreamer_dep.found()
  demo_listener_dep = declare_dependency(
    sources: files('ferrofluid/demo-listener.c'),
    include_directories: include_directories('ferrofluid'),
    compile_args: '-DDEMO_HAS_GSTREAMER',
    dependencies: gstreamer_dep,
  )
endif

# All but main(), which the tests link too.
demo_args = ['-DG_LOG_DOMAIN="GoopDemo"', gettext_args]
demo_headers = [libgoop_dep.partial_dependency(includes: true), gtk_dep]
demo_dep = declare_dependency(
  include_directories: demo_includes,
  link_whole: static_library('goop-demo-pages', demo_sources,
    c_args: demo_args,
    include_directories: demo_includes,
    dependencies: [demo_headers, cairo_dep, math_dep, demo_listener_dep],
  ),
)

goop_demo = executable('goop-demo', 'goop-demo.c',
  c_args: demo_args,
  dependencies: [demo_headers, demo_dep],
  install: true,
  build_rpath: '$ORIGIN/..',
  kwargs: libgoop_linking,
)

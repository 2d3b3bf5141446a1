demo_sources += files('demo-ferrofluid-page.c')
demo_resources += ['ferrofluid/demo-ferrofluid-page.ui']
demo_stylesheets += ['ferrofluid/demo-ferrofluid-page.css']
demo_pages += ['ferrofluid']

if gstreamer_dep.found()
  demo_listener_dep = declare_dependency(
    sources: files('demo-listener.c'),
    include_directories: include_directories('.'),
    compile_args: '-DDEMO_HAS_GSTREAMER',
    dependencies: gstreamer_dep,
  )
  demo_dependencies += demo_listener_dep
endif

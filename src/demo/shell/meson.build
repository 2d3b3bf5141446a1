demo_export_sources = files('demo-export.c', 'demo-literal.c')
demo_sources += demo_export_sources
demo_sources += files('demo-control.c', 'demo-page.c', 'demo-screenshot.c', 'demo-slider.c', 'demo-window.c')
demo_resources += ['shell/demo-page.ui', 'shell/demo-window.ui']
demo_stylesheets += ['shell/demo.css']

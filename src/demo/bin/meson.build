demo_sources += files('demo-bin-page.c')
demo_resources += ['bin/demo-bin-page.ui']
demo_stylesheets += ['bin/demo-bin-page.css']
demo_pages += ['bin']

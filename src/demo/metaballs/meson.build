demo_sources += files('demo-metaballs-page.c')
demo_resources += ['metaballs/demo-metaballs-page.ui']
demo_stylesheets += ['metaballs/demo-metaballs-page.css']
demo_pages += ['metaballs']

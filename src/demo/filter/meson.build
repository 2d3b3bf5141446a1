demo_sources += files('demo-filter-page.c', 'demo-stages.c')
demo_resources += ['filter/demo-filter-page.ui']
demo_stylesheets += ['filter/demo-filter-page.css']
demo_pages += ['filter']

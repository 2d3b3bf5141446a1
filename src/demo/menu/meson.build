demo_sources += files('demo-menu-page.c')
demo_resources += ['menu/demo-menu-page.ui']
demo_stylesheets += ['menu/demo-menu-page.css']
demo_pages += ['menu']

demo_sources += files('demo-liquid-page.c')
demo_resources += ['liquid/demo-liquid-page.ui']
demo_pages += ['liquid']

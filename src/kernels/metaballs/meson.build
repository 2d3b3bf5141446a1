kernel_includes += include_directories('.')
kernel_sources += files('goop-metaball-tiles.c')

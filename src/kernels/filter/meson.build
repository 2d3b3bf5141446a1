kernel_includes += include_directories('.')
kernel_sources += files('goop-compose.c', 'goop-raster.c', 'goop-reduce.c')

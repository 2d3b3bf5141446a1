motion_includes += include_directories('.')
motion_sources += files('goop-clusters.c')

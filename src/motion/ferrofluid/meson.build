motion_includes += include_directories('.')
motion_sources += files('goop-pitch.c', 'goop-dish.c')

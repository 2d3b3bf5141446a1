motion_includes += include_directories('.')
motion_sources += files('goop-drift.c', 'goop-follower.c', 'goop-spring.c')

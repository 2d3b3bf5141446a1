motion_includes += include_directories('.')
motion_sources += files('goop-particle-store.c', 'goop-particles.c', 'goop-vessel.c')

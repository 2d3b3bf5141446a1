compositor_includes += include_directories('.')
compositor_sources += files('goop-dish-camera.c', 'goop-height-map.c', 'goop-spike-mesh.c')

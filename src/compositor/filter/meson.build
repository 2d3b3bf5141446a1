compositor_includes += include_directories('.')

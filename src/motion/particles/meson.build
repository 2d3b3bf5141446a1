motion_includes += include_directories('.')

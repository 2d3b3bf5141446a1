widget_includes += include_directories('.')

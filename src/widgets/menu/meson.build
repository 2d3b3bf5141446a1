widget_includes += include_directories('.')
public_headers += files('goop-menu-item.h', 'goop-menu.h')

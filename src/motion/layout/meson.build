# The compositor's folder is here for goop-api.h alone.
motion_includes += include_directories('.', '../../compositor/common')
motion_sources += files('goop-menu-enums.c')
public_headers += files('goop-menu-enums.h')

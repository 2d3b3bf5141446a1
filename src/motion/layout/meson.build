# The compositor's folder is here for goop-api.h alone.
motion_includes += include_directories('.', '../../compositor/common')
motion_sources += files(
  'goop-board-fans.c',
  'goop-board-lines.c',
  'goop-board.c',
  'goop-droplet.c',
  'goop-layout.c',
  'goop-menu-enums.c',
  'goop-steer.c',
)
public_headers += files('goop-menu-enums.h')

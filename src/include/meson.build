# The public headers, which are all that an application sees, installed or as a subproject.
public_includes = include_directories('.')

public_headers = files(
  'goop-api.h',
  'goop-bin.h',
  'goop-blob-field.h',
  'goop-box.h',
  'goop-canvas.h',
  'goop-context-menu.h',
  'goop-dots.h',
  'goop-error.h',
  'goop-ferrofluid-enums.h',
  'goop-ferrofluid.h',
  'goop-filter-enums.h',
  'goop-filter.h',
  'goop-liquid-renderer.h',
  'goop-liquid.h',
  'goop-menu-enums.h',
  'goop-menu-item.h',
  'goop-menu.h',
  'goop-metaball-renderer.h',
  'goop-metaball-types.h',
  'goop-metaballs.h',
  'goop-spinner.h',
  'goop-switcher.h',
  'goop.h',
)

version_parts = meson.project_version().split('.')
public_headers += configure_file(input: 'goop-version.h.in', output: 'goop-version.h',
  configuration: {'MAJOR': version_parts[0], 'MINOR': version_parts[1], 'MICRO': version_parts[2]},
)

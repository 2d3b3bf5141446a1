compositor_includes += include_directories('.')
compositor_sources += files(
  'goop-filter-apply.c',
  'goop-filter-enums.c',
  'goop-filter-plan.c',
  'goop-filter-run.c',
  'goop-filter-settings.c',
  'goop-islands.c',
  'goop-opacity.c',
  'goop-pipeline.c',
  'goop-shape.c',
)
public_headers += files('goop-filter-enums.h')
public_sources += files('goop-filter-enums.c')

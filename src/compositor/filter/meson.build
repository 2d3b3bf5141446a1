compositor_includes += include_directories('.')
compositor_sources += files(
  'goop-canvas.c',
  'goop-filter.c',
  'goop-filter-plan.c',
  'goop-filter-run.c',
  'goop-filter-settings.c',
  'goop-filter-surface.c',
  'goop-islands.c',
  'goop-opacity.c',
  'goop-pipeline.c',
  'goop-shape.c',
)
public_headers += files('goop-canvas.h', 'goop-filter.h')
public_sources += files('goop-canvas.c', 'goop-filter-surface.c', 'goop-filter.c')
public_types += ['goop_canvas', 'goop_filter']

widget_includes += include_directories('.')
blob_sources = files('goop-bin.c', 'goop-blob-field.c')
widget_sources += blob_sources + files('goop-blob-set.c', 'goop-drifters.c', 'goop-node-split.c', 'goop-steered-blob.c')
public_headers += files('goop-bin.h', 'goop-blob-field.h')
public_sources += blob_sources
public_types += ['goop_bin', 'goop_blob_field']

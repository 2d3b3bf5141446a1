widget_includes += include_directories('.')
blob_sources = files('goop-bin.c', 'goop-blob-field.c', 'goop-blob-field-blobs.c', 'goop-blob-field-properties.c')
widget_sources += blob_sources + files('goop-blob-scene.c', 'goop-blob-set.c', 'goop-node-split.c')
public_headers += files('goop-bin.h', 'goop-blob-field.h')
public_sources += blob_sources
public_types += ['goop_bin', 'goop_blob_field']

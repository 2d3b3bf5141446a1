kernel_includes += include_directories('.')
kernel_sources += files('goop-particle-kernels.c', 'goop-surface-kernels.c')

kernel_includes += include_directories('.')
kernel_sources += files('goop-splat-kernels.c')

kernel_includes += include_directories('.')
kernel_sources += files('goop-relief-kernels.c')

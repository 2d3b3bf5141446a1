# `./run translations` refreshes the catalogues.
catalogues = i18n.gettext('goop', preset: 'glib', args: '--add-location=file')[0]

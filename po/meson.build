# `./run translations` refreshes the catalogues.
catalogues = i18n.gettext('goop')[0]

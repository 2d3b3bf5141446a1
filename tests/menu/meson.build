menu_fixture = files('goop-menu-fixture.c')

<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Hello">
    <file>hello.ui</file>
  </gresource>
</gresources>

<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/redouble/Redouble/coach">
    <file>weights.bin</file>
  </gresource>
</gresources>

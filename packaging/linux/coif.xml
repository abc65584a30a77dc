<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-coif">
    <comment>Coif project</comment>
    <sub-class-of type="application/json"/>
    <icon name="coif"/>
    <glob pattern="*.coif"/>
  </mime-type>
</mime-info>

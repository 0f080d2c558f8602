<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-weft-project">
    <comment>Weft project</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="weft"/>
    <glob pattern="*.weft"/>
    <magic priority="80"><match type="string" offset="68" value="WEFT"/></magic>
  </mime-type>
</mime-info>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="palette" tilewidth="32" tileheight="32" tilecount="3" columns="3">
 <image source="palette.png" width="96" height="32"/>
</tileset>

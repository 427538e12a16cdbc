<?xml version="1.0" encoding="UTF-8"?>
<tileset name="sheet" tilewidth="16" tileheight="24" spacing="2" margin="1" tilecount="6" columns="3">
 <tileoffset x="5" y="-6"/>
 <image source="54x52.png" width="54" height="52"/>
 <tile id="1" type="Door">
  <properties>
   <property name="from" value="tile"/>
   <property name="sound" type="file" value="creak.ogg"/>
  </properties>
  <objectgroup><object id="1" x="0" y="0" width="4" height="4"/></objectgroup>
  <animation><frame tileid="1" duration="100"/></animation>
 </tile>
 <tile id="4" class="Moss"/>
</tileset>

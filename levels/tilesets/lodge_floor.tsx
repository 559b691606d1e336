<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="lodge_floor" tilewidth="16" tileheight="16" tilecount="24" columns="24">
 <image source="lodge_floor.png" width="384" height="16" />
 <tile id="0" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="1" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="2" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="3" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="4" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="5" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="6" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="7" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="8" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="9" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="10" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="11" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="12" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="13" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="14" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="15" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="16" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="17" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="18" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="19" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="20" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="21" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="22" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
 <tile id="23" probability="1">
  <properties>
   <property name="surface" value="wood" />
  </properties>
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="lodge" tilewidth="96" tileheight="70" tilecount="25" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="16" height="44" source="lodge/log_wall.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="28" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="16" height="44" source="lodge/log_wall_knotted.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="28" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2">
  <image width="16" height="14" source="lodge/low_log_wall.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="16" height="14" source="lodge/low_log_wall_knotted.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="10" height="28" source="lodge/side_logs.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="10" height="16" />
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="10" height="45" source="lodge/log_corner.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="29" width="10" height="16" />
  </objectgroup>
 </tile>
 <tile id="6">
  <image width="10" height="15" source="lodge/low_log_corner.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="7" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="20">
  <properties>
   <property name="light_color" type="color" value="#ff46a0ff" />
   <property name="light_power" type="float" value="0.4" />
   <property name="light_radius" type="float" value="26" />
  </properties>
  <image width="28" height="38" source="lodge/window.png" />
 </tile>
 <tile id="21">
  <image width="28" height="35" source="lodge/shovel_rack.png" />
 </tile>
 <tile id="22">
  <image width="16" height="38" source="lodge/herbs.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="96" height="7" source="lodge/wall_shadow.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="flicker" type="float" value="0.35" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="1.1" />
   <property name="light_radius" type="float" value="76" />
  </properties>
  <image width="54" height="70" source="lodge/hearth.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="56" width="52" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="40" duration="130" />
   <frame tileid="41" duration="130" />
   <frame tileid="42" duration="130" />
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="flicker" type="float" value="0.35" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="1.1" />
   <property name="light_radius" type="float" value="76" />
  </properties>
  <image width="54" height="70" source="lodge/hearth_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="56" width="52" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="41" duration="130" />
   <frame tileid="42" duration="130" />
   <frame tileid="40" duration="130" />
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="flicker" type="float" value="0.35" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="1.1" />
   <property name="light_radius" type="float" value="76" />
  </properties>
  <image width="54" height="70" source="lodge/hearth_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="56" width="52" height="14" />
  </objectgroup>
  <animation>
   <frame tileid="42" duration="130" />
   <frame tileid="40" duration="130" />
   <frame tileid="41" duration="130" />
  </animation>
 </tile>
 <tile id="43">
  <properties>
   <property name="shadow" type="float" value="0.2" />
  </properties>
  <image width="32" height="48" source="lodge/bed.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="12" width="30" height="36" />
  </objectgroup>
 </tile>
 <tile id="44">
  <properties>
   <property name="flicker" type="float" value="0.3" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="0.7" />
   <property name="light_radius" type="float" value="40" />
   <property name="shadow" type="float" value="0.2" />
  </properties>
  <image width="44" height="30" source="lodge/table.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="42" height="16" />
  </objectgroup>
 </tile>
 <tile id="45">
  <properties>
   <property name="shadow" type="float" value="0.2" />
  </properties>
  <image width="12" height="9" source="lodge/stool.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="4" width="10" height="5" />
  </objectgroup>
 </tile>
 <tile id="46">
  <properties>
   <property name="shadow" type="float" value="0.2" />
  </properties>
  <image width="40" height="43" source="lodge/loot_shelves.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="33" width="38" height="10" />
  </objectgroup>
 </tile>
 <tile id="47">
  <properties>
   <property name="shadow" type="float" value="0.2" />
  </properties>
  <image width="40" height="31" source="lodge/low_shelves.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="21" width="38" height="10" />
  </objectgroup>
 </tile>
 <tile id="48">
  <properties>
   <property name="shadow" type="float" value="0.2" />
  </properties>
  <image width="30" height="18" source="lodge/woodpile.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="10" width="28" height="8" />
  </objectgroup>
 </tile>
 <tile id="49">
  <properties>
   <property name="shadow" type="float" value="0.2" />
  </properties>
  <image width="12" height="7" source="lodge/boots.png" />
 </tile>
 <tile id="50">
  <properties>
   <property name="shadow" type="float" value="0.2" />
  </properties>
  <image width="16" height="14" source="lodge/cat.png" />
  <animation>
   <frame tileid="50" duration="1400" />
   <frame tileid="51" duration="260" />
   <frame tileid="50" duration="260" />
   <frame tileid="51" duration="260" />
   <frame tileid="50" duration="1900" />
   <frame tileid="52" duration="500" />
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="shadow" type="float" value="0.2" />
  </properties>
  <image width="16" height="14" source="lodge/cat_1.png" />
  <animation>
   <frame tileid="51" duration="260" />
   <frame tileid="50" duration="260" />
   <frame tileid="51" duration="260" />
   <frame tileid="50" duration="1900" />
   <frame tileid="52" duration="500" />
   <frame tileid="50" duration="1400" />
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="shadow" type="float" value="0.2" />
  </properties>
  <image width="16" height="14" source="lodge/cat_2.png" />
  <animation>
   <frame tileid="52" duration="500" />
   <frame tileid="50" duration="1400" />
   <frame tileid="51" duration="260" />
   <frame tileid="50" duration="260" />
   <frame tileid="51" duration="260" />
   <frame tileid="50" duration="1900" />
  </animation>
 </tile>
 <tile id="53">
  <properties>
   <property name="flicker" type="float" value="0.15" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="0.8" />
   <property name="light_radius" type="float" value="52" />
  </properties>
  <image width="18" height="36" source="lodge/lantern_post.png" />
 </tile>
</tileset>

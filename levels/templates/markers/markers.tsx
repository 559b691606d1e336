<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="markers" tilewidth="64" tileheight="66" tilecount="39" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="player_start">
  <image width="32" height="66" source="player_start.png"/>
 </tile>
 <tile id="1" type="exit">
  <image width="56" height="24" source="exit.png"/>
 </tile>
 <tile id="2" type="chest">
  <image width="28" height="26" source="chest.png"/>
 </tile>
 <tile id="3" type="item_box">
  <image width="20" height="42" source="item_box.png"/>
 </tile>
 <tile id="4" type="breakable">
  <image width="14" height="34" source="breakable.png"/>
 </tile>
 <tile id="5" type="barrel">
  <image width="16" height="30" source="barrel.png"/>
 </tile>
 <tile id="6" type="crate_point">
  <image width="20" height="28" source="crate_point.png"/>
 </tile>
 <tile id="7" type="loot_point">
  <properties>
   <property name="table" type="string" propertytype="Table" value="chest"/>
  </properties>
  <image width="12" height="20" source="loot_point.png"/>
 </tile>
 <tile id="8" type="sign">
  <properties>
   <property name="text" type="string" value="Keep off the graves"/>
  </properties>
  <image width="16" height="28" source="sign.png"/>
 </tile>
 <tile id="9" type="spawner">
  <properties>
   <property name="flat" type="bool" value="true"/>
  </properties>
  <image width="22" height="10" source="spawner.png"/>
 </tile>
 <tile id="10" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="zombie"/>
  </properties>
  <image width="18" height="44" source="enemies/zombie.png"/>
 </tile>
 <tile id="11" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="skeleton"/>
  </properties>
  <image width="24" height="48" source="enemies/skeleton.png"/>
 </tile>
 <tile id="12" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="bat"/>
  </properties>
  <image width="28" height="46" source="enemies/bat.png"/>
 </tile>
 <tile id="13" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="ghost"/>
  </properties>
  <image width="22" height="58" source="enemies/ghost.png"/>
 </tile>
 <tile id="14" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="ghoul"/>
  </properties>
  <image width="22" height="42" source="enemies/ghoul.png"/>
 </tile>
 <tile id="15" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="mimic"/>
   <property name="asleep" type="bool" value="true"/>
  </properties>
  <image width="28" height="26" source="enemies/mimic.png"/>
 </tile>
 <tile id="16" type="hazard">
  <properties>
   <property name="kind" type="string" propertytype="HazardKind" value="spikes"/>
  </properties>
  <image width="16" height="16" source="hazards/spikes.png"/>
 </tile>
 <tile id="17" type="hazard">
  <properties>
   <property name="kind" type="string" propertytype="HazardKind" value="vent"/>
  </properties>
  <image width="16" height="16" source="hazards/vent.png"/>
 </tile>
 <tile id="18" type="hazard">
  <properties>
   <property name="kind" type="string" propertytype="HazardKind" value="blade"/>
  </properties>
  <image width="64" height="40" source="hazards/blade.png"/>
 </tile>
 <tile id="19" type="hazard">
  <properties>
   <property name="kind" type="string" propertytype="HazardKind" value="oil"/>
  </properties>
  <image width="52" height="30" source="hazards/oil.png"/>
 </tile>
 <tile id="20" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="coin"/>
  </properties>
  <image width="10" height="18" source="loot/coin.png"/>
 </tile>
 <tile id="21" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="ammo"/>
  </properties>
  <image width="14" height="30" source="loot/ammo.png"/>
 </tile>
 <tile id="22" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="potion"/>
  </properties>
  <image width="10" height="26" source="loot/potion.png"/>
 </tile>
 <tile id="23" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="health_pack"/>
  </properties>
  <image width="16" height="26" source="loot/health_pack.png"/>
 </tile>
 <tile id="24" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="shield_pack"/>
  </properties>
  <image width="14" height="28" source="loot/shield_pack.png"/>
 </tile>
 <tile id="25" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="fuel"/>
  </properties>
  <image width="14" height="28" source="loot/fuel.png"/>
 </tile>
 <tile id="26" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="silver_plate"/>
  </properties>
  <image width="14" height="26" source="loot/silver_plate.png"/>
 </tile>
 <tile id="27" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="bone"/>
  </properties>
  <image width="12" height="26" source="loot/bone.png"/>
 </tile>
 <tile id="28" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="gun_charm"/>
  </properties>
  <image width="12" height="20" source="loot/gun_charm.png"/>
 </tile>
 <tile id="29" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="keepsake"/>
  </properties>
  <image width="14" height="30" source="loot/keepsake.png"/>
 </tile>
 <tile id="30" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="ball"/>
  </properties>
  <image width="14" height="26" source="loot/ball.png"/>
 </tile>
 <tile id="31" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="discus"/>
  </properties>
  <image width="18" height="20" source="loot/discus.png"/>
 </tile>
 <tile id="32" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="spear"/>
  </properties>
  <image width="16" height="30" source="loot/spear.png"/>
 </tile>
 <tile id="33" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="fake_box"/>
  </properties>
  <image width="16" height="26" source="loot/fake_box.png"/>
 </tile>
 <tile id="34" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="oil"/>
  </properties>
  <image width="18" height="26" source="loot/oil.png"/>
 </tile>
 <tile id="35" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="pistol"/>
  </properties>
  <image width="18" height="20" source="loot/pistol.png"/>
 </tile>
 <tile id="36" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="shotgun"/>
  </properties>
  <image width="20" height="18" source="loot/shotgun.png"/>
 </tile>
 <tile id="37" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="nailgun"/>
  </properties>
  <image width="20" height="24" source="loot/nailgun.png"/>
 </tile>
 <tile id="38" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="grenade"/>
  </properties>
  <image width="12" height="28" source="loot/grenade.png"/>
 </tile>
</tileset>

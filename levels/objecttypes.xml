<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="player_start" color="#ffda48">
 </objecttype>
 <objecttype name="wall" color="#de3e36">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="loot" color="#ffda48">
  <property name="item" type="string" propertytype="Item" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="radius" type="float" default="16"/>
  <property name="save_id" type="string" default=""/>
  <property name="look" type="string" propertytype="Look" default="plain"/>
  <property name="upgrades" type="int" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="loot_point" color="#ffda48">
  <property name="table" type="string" propertytype="Table" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="chest" color="#ffda48">
  <property name="table" type="string" propertytype="Table" default="chest"/>
  <property name="rolls" type="int" default="24"/>
  <property name="refill_seconds" type="float" default="0"/>
  <property name="refill_table" type="string" propertytype="Table" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="item_box" color="#ffda48">
  <property name="table" type="string" propertytype="Table" default="item_box"/>
  <property name="rolls" type="int" default="3"/>
  <property name="open_seconds" type="float" default="8"/>
  <property name="cooldown_seconds" type="float" default="30"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="crate_point" color="#ffda48">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="barrel" color="#ffda48">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="hazard" color="#ff40be">
  <property name="kind" type="string" propertytype="HazardKind" default="spikes"/>
  <property name="delay_seconds" type="float" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="breakable" color="#ffda48">
  <property name="table" type="string" propertytype="Table" default="urn"/>
  <property name="rolls" type="int" default="3"/>
  <property name="hp" type="int" default="10"/>
  <property name="solid" type="bool" default="false"/>
  <property name="look" type="string" propertytype="BreakableLook" default="barricade"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="grave" color="#ffda48">
  <property name="table" type="string" propertytype="Table" default="grave"/>
  <property name="rolls" type="int" default="14"/>
  <property name="occupant" type="string" propertytype="EnemyKind" default=""/>
  <property name="epitaph" type="string" default=""/>
  <property name="look" type="string" propertytype="GraveLook" default="grave"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="enemy" color="#b4d668">
  <property name="kind" type="string" propertytype="EnemyKind" default="zombie"/>
  <property name="table" type="string" propertytype="Table" default=""/>
  <property name="asleep" type="bool" default="false"/>
  <property name="patrol" type="object" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="spawner" color="#b4d668">
  <property name="kind" type="string" propertytype="EnemyKind" default="zombie"/>
  <property name="every_seconds" type="float" default="12"/>
  <property name="burst" type="int" default="0"/>
  <property name="from_danger" type="float" default="0"/>
  <property name="range" type="float" default="260"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="exit" color="#ffda48">
  <property name="look" type="string" propertytype="ExitLook" default="gate"/>
  <property name="to" type="file" default=""/>
  <property name="at" type="string" default=""/>
  <property name="needs_quota" type="bool" default="true"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="surface" color="#6ccce8">
  <property name="surface" type="string" propertytype="SurfaceKind" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="light" color="#f4982a">
  <property name="radius" type="float" default="46"/>
  <property name="color" type="color" default="#ffff962c"/>
  <property name="power" type="float" default="1"/>
  <property name="flicker" type="float" default="0"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="fog" color="#aebece">
  <property name="power" type="float" default="1"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="sign" color="#ffda48">
  <property name="text" type="string" default=""/>
  <property name="control" type="string" propertytype="Control" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="stall" color="#ffda48">
  <property name="offers" type="string" propertytype="Offering" default="wares"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="trader" color="#ffda48">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="shelf" color="#ffda48">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="plot" color="#ffda48">
  <property name="plots" type="string" default=""/>
 </objecttype>
 <objecttype name="switch" color="#ffda48">
  <property name="look" type="string" propertytype="SwitchLook" default="switch"/>
  <property name="bank_shot" type="bool" default="false"/>
  <property name="latch" type="bool" default="false"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="plate" color="#ffda48">
  <property name="look" type="string" propertytype="PlateLook" default="plate"/>
  <property name="gold" type="int" default="0"/>
  <property name="latch" type="bool" default="false"/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="trigger" color="#ff40be">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="door" color="#ffda48">
  <property name="look" type="string" propertytype="DoorLook" default="door"/>
  <property name="key" type="string" propertytype="Key" default=""/>
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="npc" color="#ffda48">
  <property name="dialogue" type="string" default=""/>
  <property name="look" type="string" propertytype="NpcLook" default="sexton"/>
  <property name="when" type="string" default=""/>
 </objecttype>
</objecttypes>

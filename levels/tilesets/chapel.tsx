<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="chapel" tilewidth="128" tileheight="96" tilecount="94" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="24" height="56" source="chapel/column.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="44" width="22" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="24" height="56" source="chapel/column_weedy.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="44" width="22" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="24" height="38" source="chapel/column_broken.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="26" width="22" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="24" height="26" source="chapel/column_stump.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="22" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="58" height="20" source="chapel/column_fallen.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="8" width="54" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="42" height="28" source="chapel/tomb.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="40" height="14" />
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="42" height="28" source="chapel/tomb_open.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="40" height="14" />
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="38" height="54" source="chapel/angel.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="42" width="32" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <image width="22" height="9" source="chapel/rubble.png" />
 </tile>
 <tile id="9">
  <image width="26" height="15" source="chapel/barnacled_rock.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="7" width="18" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="24" height="42" source="chapel/weeping_statue.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="32" width="22" height="10">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="10" duration="170" />
   <frame tileid="11" duration="170" />
   <frame tileid="12" duration="170" />
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="24" height="42" source="chapel/weeping_statue_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="32" width="22" height="10">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="11" duration="170" />
   <frame tileid="12" duration="170" />
   <frame tileid="10" duration="170" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="24" height="42" source="chapel/weeping_statue_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="32" width="22" height="10">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="12" duration="170" />
   <frame tileid="10" duration="170" />
   <frame tileid="11" duration="170" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="light_color" type="color" value="#ff3cdcc8" />
   <property name="light_power" type="float" value="0.6" />
   <property name="light_radius" type="float" value="44" />
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="32" height="32" source="chapel/font.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="20" width="24" height="12">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="13" duration="320" />
   <frame tileid="14" duration="320" />
   <frame tileid="15" duration="320" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="light_color" type="color" value="#ff3cdcc8" />
   <property name="light_power" type="float" value="0.6" />
   <property name="light_radius" type="float" value="44" />
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="32" height="32" source="chapel/font_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="20" width="24" height="12">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="14" duration="320" />
   <frame tileid="15" duration="320" />
   <frame tileid="13" duration="320" />
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="light_color" type="color" value="#ff3cdcc8" />
   <property name="light_power" type="float" value="0.6" />
   <property name="light_radius" type="float" value="44" />
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="32" height="32" source="chapel/font_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="20" width="24" height="12">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="15" duration="320" />
   <frame tileid="13" duration="320" />
   <frame tileid="14" duration="320" />
  </animation>
 </tile>
 <tile id="16">
  <image width="22" height="18" source="chapel/sunken_cross.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="12" width="10" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="100">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="48" height="24" source="chapel/pew.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="46" height="10" />
  </objectgroup>
 </tile>
 <tile id="101">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="48" height="24" source="chapel/pew_weedy.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="46" height="10" />
  </objectgroup>
 </tile>
 <tile id="102">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="48" height="26" source="chapel/pew_broken.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="16" width="46" height="10" />
  </objectgroup>
 </tile>
 <tile id="103">
  <image width="48" height="23" source="chapel/pew_sunken.png" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="15" width="38" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="104">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="94" height="86" source="chapel/organ.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="56" width="90" height="30" />
  </objectgroup>
 </tile>
 <tile id="105">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="60" height="52" source="chapel/bell.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="30" width="52" height="22">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="106">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="78" height="46" source="chapel/boat.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="24" width="72" height="22">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="107">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="34" height="40" source="chapel/bookcase.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="28" width="32" height="12" />
  </objectgroup>
 </tile>
 <tile id="108">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="34" height="40" source="chapel/bookcase_rotten.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="28" width="32" height="12" />
  </objectgroup>
 </tile>
 <tile id="109">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="18" height="18" source="chapel/lectern.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="12" width="10" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="110">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="8" height="14" source="chapel/mooring_post.png" />
 </tile>
 <tile id="111">
  <properties>
   <property name="flicker" type="float" value="0.2" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_power" type="float" value="0.9" />
   <property name="light_radius" type="float" value="72" />
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="62" height="54" source="chapel/altar.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="34" width="58" height="20" />
  </objectgroup>
  <animation>
   <frame tileid="111" duration="170" />
   <frame tileid="112" duration="170" />
   <frame tileid="113" duration="170" />
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="flicker" type="float" value="0.2" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_power" type="float" value="0.9" />
   <property name="light_radius" type="float" value="72" />
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="62" height="54" source="chapel/altar_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="34" width="58" height="20" />
  </objectgroup>
  <animation>
   <frame tileid="112" duration="170" />
   <frame tileid="113" duration="170" />
   <frame tileid="111" duration="170" />
  </animation>
 </tile>
 <tile id="113">
  <properties>
   <property name="flicker" type="float" value="0.2" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_power" type="float" value="0.9" />
   <property name="light_radius" type="float" value="72" />
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="62" height="54" source="chapel/altar_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="34" width="58" height="20" />
  </objectgroup>
  <animation>
   <frame tileid="113" duration="170" />
   <frame tileid="111" duration="170" />
   <frame tileid="112" duration="170" />
  </animation>
 </tile>
 <tile id="200">
  <properties>
   <property name="flicker" type="float" value="0.2" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_height" type="float" value="29" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="50" />
  </properties>
  <image width="20" height="36" source="chapel/candelabrum.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="31" width="8" height="5">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="200" duration="170" />
   <frame tileid="201" duration="170" />
   <frame tileid="202" duration="170" />
  </animation>
 </tile>
 <tile id="201">
  <properties>
   <property name="flicker" type="float" value="0.2" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_height" type="float" value="29" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="50" />
  </properties>
  <image width="20" height="36" source="chapel/candelabrum_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="31" width="8" height="5">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="201" duration="170" />
   <frame tileid="202" duration="170" />
   <frame tileid="200" duration="170" />
  </animation>
 </tile>
 <tile id="202">
  <properties>
   <property name="flicker" type="float" value="0.2" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_height" type="float" value="29" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="50" />
  </properties>
  <image width="20" height="36" source="chapel/candelabrum_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="31" width="8" height="5">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="202" duration="170" />
   <frame tileid="200" duration="170" />
   <frame tileid="201" duration="170" />
  </animation>
 </tile>
 <tile id="203">
  <properties>
   <property name="flicker" type="float" value="0.3" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="48" />
  </properties>
  <image width="30" height="26" source="chapel/votive_rack.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="20" width="26" height="6" />
  </objectgroup>
  <animation>
   <frame tileid="203" duration="170" />
   <frame tileid="204" duration="170" />
   <frame tileid="205" duration="170" />
  </animation>
 </tile>
 <tile id="204">
  <properties>
   <property name="flicker" type="float" value="0.3" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="48" />
  </properties>
  <image width="30" height="26" source="chapel/votive_rack_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="20" width="26" height="6" />
  </objectgroup>
  <animation>
   <frame tileid="204" duration="170" />
   <frame tileid="205" duration="170" />
   <frame tileid="203" duration="170" />
  </animation>
 </tile>
 <tile id="205">
  <properties>
   <property name="flicker" type="float" value="0.3" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="48" />
  </properties>
  <image width="30" height="26" source="chapel/votive_rack_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="20" width="26" height="6" />
  </objectgroup>
  <animation>
   <frame tileid="205" duration="170" />
   <frame tileid="203" duration="170" />
   <frame tileid="204" duration="170" />
  </animation>
 </tile>
 <tile id="206">
  <properties>
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_power" type="float" value="0.8" />
   <property name="light_radius" type="float" value="28" />
  </properties>
  <image width="18" height="18" source="chapel/candles.png" />
  <animation>
   <frame tileid="206" duration="170" />
   <frame tileid="207" duration="170" />
   <frame tileid="208" duration="170" />
  </animation>
 </tile>
 <tile id="207">
  <properties>
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_power" type="float" value="0.8" />
   <property name="light_radius" type="float" value="28" />
  </properties>
  <image width="18" height="18" source="chapel/candles_1.png" />
  <animation>
   <frame tileid="207" duration="170" />
   <frame tileid="208" duration="170" />
   <frame tileid="206" duration="170" />
  </animation>
 </tile>
 <tile id="208">
  <properties>
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_power" type="float" value="0.8" />
   <property name="light_radius" type="float" value="28" />
  </properties>
  <image width="18" height="18" source="chapel/candles_2.png" />
  <animation>
   <frame tileid="208" duration="170" />
   <frame tileid="206" duration="170" />
   <frame tileid="207" duration="170" />
  </animation>
 </tile>
 <tile id="209">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_power" type="float" value="0.75" />
   <property name="light_radius" type="float" value="30" />
  </properties>
  <image width="28" height="24" source="chapel/floating_candles.png" />
  <animation>
   <frame tileid="209" duration="260" />
   <frame tileid="210" duration="260" />
   <frame tileid="211" duration="260" />
  </animation>
 </tile>
 <tile id="210">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_power" type="float" value="0.75" />
   <property name="light_radius" type="float" value="30" />
  </properties>
  <image width="28" height="24" source="chapel/floating_candles_1.png" />
  <animation>
   <frame tileid="210" duration="260" />
   <frame tileid="211" duration="260" />
   <frame tileid="209" duration="260" />
  </animation>
 </tile>
 <tile id="211">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_power" type="float" value="0.75" />
   <property name="light_radius" type="float" value="30" />
  </properties>
  <image width="28" height="24" source="chapel/floating_candles_2.png" />
  <animation>
   <frame tileid="211" duration="260" />
   <frame tileid="209" duration="260" />
   <frame tileid="210" duration="260" />
  </animation>
 </tile>
 <tile id="212">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_power" type="float" value="0.75" />
   <property name="light_radius" type="float" value="30" />
  </properties>
  <image width="28" height="24" source="chapel/floating_pair.png" />
  <animation>
   <frame tileid="212" duration="260" />
   <frame tileid="213" duration="260" />
   <frame tileid="214" duration="260" />
  </animation>
 </tile>
 <tile id="213">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_power" type="float" value="0.75" />
   <property name="light_radius" type="float" value="30" />
  </properties>
  <image width="28" height="24" source="chapel/floating_pair_1.png" />
  <animation>
   <frame tileid="213" duration="260" />
   <frame tileid="214" duration="260" />
   <frame tileid="212" duration="260" />
  </animation>
 </tile>
 <tile id="214">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffffa032" />
   <property name="light_power" type="float" value="0.75" />
   <property name="light_radius" type="float" value="30" />
  </properties>
  <image width="28" height="24" source="chapel/floating_pair_2.png" />
  <animation>
   <frame tileid="214" duration="260" />
   <frame tileid="212" duration="260" />
   <frame tileid="213" duration="260" />
  </animation>
 </tile>
 <tile id="220">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="46" height="62" source="chapel/moonbeam_ruby.png" />
 </tile>
 <tile id="221">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="46" height="62" source="chapel/moonbeam_azure.png" />
 </tile>
 <tile id="222">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="46" height="62" source="chapel/moonbeam_amber.png" />
 </tile>
 <tile id="223">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="46" height="62" source="chapel/moonbeam_violet.png" />
 </tile>
 <tile id="300">
  <image width="26" height="26" source="chapel/reeds.png" />
  <animation>
   <frame tileid="300" duration="300" />
   <frame tileid="301" duration="300" />
   <frame tileid="302" duration="300" />
   <frame tileid="303" duration="300" />
  </animation>
 </tile>
 <tile id="301">
  <image width="26" height="26" source="chapel/reeds_1.png" />
  <animation>
   <frame tileid="301" duration="300" />
   <frame tileid="302" duration="300" />
   <frame tileid="303" duration="300" />
   <frame tileid="300" duration="300" />
  </animation>
 </tile>
 <tile id="302">
  <image width="26" height="26" source="chapel/reeds_2.png" />
  <animation>
   <frame tileid="302" duration="300" />
   <frame tileid="303" duration="300" />
   <frame tileid="300" duration="300" />
   <frame tileid="301" duration="300" />
  </animation>
 </tile>
 <tile id="303">
  <image width="26" height="26" source="chapel/reeds_3.png" />
  <animation>
   <frame tileid="303" duration="300" />
   <frame tileid="300" duration="300" />
   <frame tileid="301" duration="300" />
   <frame tileid="302" duration="300" />
  </animation>
 </tile>
 <tile id="304">
  <image width="20" height="26" source="chapel/reeds_thin.png" />
  <animation>
   <frame tileid="304" duration="300" />
   <frame tileid="305" duration="300" />
   <frame tileid="306" duration="300" />
   <frame tileid="307" duration="300" />
  </animation>
 </tile>
 <tile id="305">
  <image width="20" height="26" source="chapel/reeds_thin_1.png" />
  <animation>
   <frame tileid="305" duration="300" />
   <frame tileid="306" duration="300" />
   <frame tileid="307" duration="300" />
   <frame tileid="304" duration="300" />
  </animation>
 </tile>
 <tile id="306">
  <image width="20" height="26" source="chapel/reeds_thin_2.png" />
  <animation>
   <frame tileid="306" duration="300" />
   <frame tileid="307" duration="300" />
   <frame tileid="304" duration="300" />
   <frame tileid="305" duration="300" />
  </animation>
 </tile>
 <tile id="307">
  <image width="20" height="26" source="chapel/reeds_thin_3.png" />
  <animation>
   <frame tileid="307" duration="300" />
   <frame tileid="304" duration="300" />
   <frame tileid="305" duration="300" />
   <frame tileid="306" duration="300" />
  </animation>
 </tile>
 <tile id="308">
  <image width="28" height="28" source="chapel/kelp.png" />
  <animation>
   <frame tileid="308" duration="300" />
   <frame tileid="309" duration="300" />
   <frame tileid="310" duration="300" />
   <frame tileid="311" duration="300" />
  </animation>
 </tile>
 <tile id="309">
  <image width="28" height="28" source="chapel/kelp_1.png" />
  <animation>
   <frame tileid="309" duration="300" />
   <frame tileid="310" duration="300" />
   <frame tileid="311" duration="300" />
   <frame tileid="308" duration="300" />
  </animation>
 </tile>
 <tile id="310">
  <image width="28" height="28" source="chapel/kelp_2.png" />
  <animation>
   <frame tileid="310" duration="300" />
   <frame tileid="311" duration="300" />
   <frame tileid="308" duration="300" />
   <frame tileid="309" duration="300" />
  </animation>
 </tile>
 <tile id="311">
  <image width="28" height="28" source="chapel/kelp_3.png" />
  <animation>
   <frame tileid="311" duration="300" />
   <frame tileid="308" duration="300" />
   <frame tileid="309" duration="300" />
   <frame tileid="310" duration="300" />
  </animation>
 </tile>
 <tile id="312">
  <image width="22" height="17" source="chapel/kelp_short.png" />
  <animation>
   <frame tileid="312" duration="300" />
   <frame tileid="313" duration="300" />
   <frame tileid="314" duration="300" />
   <frame tileid="315" duration="300" />
  </animation>
 </tile>
 <tile id="313">
  <image width="22" height="17" source="chapel/kelp_short_1.png" />
  <animation>
   <frame tileid="313" duration="300" />
   <frame tileid="314" duration="300" />
   <frame tileid="315" duration="300" />
   <frame tileid="312" duration="300" />
  </animation>
 </tile>
 <tile id="314">
  <image width="22" height="17" source="chapel/kelp_short_2.png" />
  <animation>
   <frame tileid="314" duration="300" />
   <frame tileid="315" duration="300" />
   <frame tileid="312" duration="300" />
   <frame tileid="313" duration="300" />
  </animation>
 </tile>
 <tile id="315">
  <image width="22" height="17" source="chapel/kelp_short_3.png" />
  <animation>
   <frame tileid="315" duration="300" />
   <frame tileid="312" duration="300" />
   <frame tileid="313" duration="300" />
   <frame tileid="314" duration="300" />
  </animation>
 </tile>
 <tile id="316">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="30" height="20" source="chapel/lily_pads.png" />
 </tile>
 <tile id="317">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="30" height="20" source="chapel/lily_pair.png" />
 </tile>
 <tile id="318">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="30" height="20" source="chapel/lily_flower.png" />
 </tile>
 <tile id="319">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="16" height="14" source="chapel/coral.png" />
 </tile>
 <tile id="320">
  <properties>
   <property name="light_color" type="color" value="#ff3cdcc8" />
   <property name="light_power" type="float" value="0.6" />
   <property name="light_radius" type="float" value="26" />
  </properties>
  <image width="16" height="14" source="chapel/glowing_coral.png" />
 </tile>
 <tile id="321">
  <image width="14" height="9" source="chapel/crab.png" />
  <animation>
   <frame tileid="321" duration="1700" />
   <frame tileid="322" duration="180" />
   <frame tileid="321" duration="160" />
   <frame tileid="322" duration="180" />
  </animation>
 </tile>
 <tile id="322">
  <image width="14" height="9" source="chapel/crab_1.png" />
  <animation>
   <frame tileid="322" duration="180" />
   <frame tileid="321" duration="160" />
   <frame tileid="322" duration="180" />
   <frame tileid="321" duration="1700" />
  </animation>
 </tile>
 <tile id="330">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="38" height="24" source="chapel/shoal.png" />
  <animation>
   <frame tileid="330" duration="170" />
   <frame tileid="331" duration="170" />
   <frame tileid="332" duration="170" />
   <frame tileid="333" duration="170" />
   <frame tileid="334" duration="170" />
   <frame tileid="335" duration="170" />
   <frame tileid="336" duration="170" />
   <frame tileid="337" duration="170" />
   <frame tileid="338" duration="170" />
   <frame tileid="339" duration="170" />
   <frame tileid="340" duration="170" />
   <frame tileid="341" duration="170" />
   <frame tileid="342" duration="170" />
   <frame tileid="343" duration="170" />
   <frame tileid="344" duration="170" />
   <frame tileid="345" duration="170" />
  </animation>
 </tile>
 <tile id="331">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="38" height="24" source="chapel/shoal_1.png" />
  <animation>
   <frame tileid="331" duration="170" />
   <frame tileid="332" duration="170" />
   <frame tileid="333" duration="170" />
   <frame tileid="334" duration="170" />
   <frame tileid="335" duration="170" />
   <frame tileid="336" duration="170" />
   <frame tileid="337" duration="170" />
   <frame tileid="338" duration="170" />
   <frame tileid="339" duration="170" />
   <frame tileid="340" duration="170" />
   <frame tileid="341" duration="170" />
   <frame tileid="342" duration="170" />
   <frame tileid="343" duration="170" />
   <frame tileid="344" duration="170" />
   <frame tileid="345" duration="170" />
   <frame tileid="330" duration="170" />
  </animation>
 </tile>
 <tile id="332">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="38" height="24" source="chapel/shoal_2.png" />
  <animation>
   <frame tileid="332" duration="170" />
   <frame tileid="333" duration="170" />
   <frame tileid="334" duration="170" />
   <frame tileid="335" duration="170" />
   <frame tileid="336" duration="170" />
   <frame tileid="337" duration="170" />
   <frame tileid="338" duration="170" />
   <frame tileid="339" duration="170" />
   <frame tileid="340" duration="170" />
   <frame tileid="341" duration="170" />
   <frame tileid="342" duration="170" />
   <frame tileid="343" duration="170" />
   <frame tileid="344" duration="170" />
   <frame tileid="345" duration="170" />
   <frame tileid="330" duration="170" />
   <frame tileid="331" duration="170" />
  </animation>
 </tile>
 <tile id="333">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="38" height="24" source="chapel/shoal_3.png" />
  <animation>
   <frame tileid="333" duration="170" />
   <frame tileid="334" duration="170" />
   <frame tileid="335" duration="170" />
   <frame tileid="336" duration="170" />
   <frame tileid="337" duration="170" />
   <frame tileid="338" duration="170" />
   <frame tileid="339" duration="170" />
   <frame tileid="340" duration="170" />
   <frame tileid="341" duration="170" />
   <frame tileid="342" duration="170" />
   <frame tileid="343" duration="170" />
   <frame tileid="344" duration="170" />
   <frame tileid="345" duration="170" />
   <frame tileid="330" duration="170" />
   <frame tileid="331" duration="170" />
   <frame tileid="332" duration="170" />
  </animation>
 </tile>
 <tile id="334">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="38" height="24" source="chapel/shoal_4.png" />
  <animation>
   <frame tileid="334" duration="170" />
   <frame tileid="335" duration="170" />
   <frame tileid="336" duration="170" />
   <frame tileid="337" duration="170" />
   <frame tileid="338" duration="170" />
   <frame tileid="339" duration="170" />
   <frame tileid="340" duration="170" />
   <frame tileid="341" duration="170" />
   <frame tileid="342" duration="170" />
   <frame tileid="343" duration="170" />
   <frame tileid="344" duration="170" />
   <frame tileid="345" duration="170" />
   <frame tileid="330" duration="170" />
   <frame tileid="331" duration="170" />
   <frame tileid="332" duration="170" />
   <frame tileid="333" duration="170" />
  </animation>
 </tile>
 <tile id="335">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="38" height="24" source="chapel/shoal_5.png" />
  <animation>
   <frame tileid="335" duration="170" />
   <frame tileid="336" duration="170" />
   <frame tileid="337" duration="170" />
   <frame tileid="338" duration="170" />
   <frame tileid="339" duration="170" />
   <frame tileid="340" duration="170" />
   <frame tileid="341" duration="170" />
   <frame tileid="342" duration="170" />
   <frame tileid="343" duration="170" />
   <frame tileid="344" duration="170" />
   <frame tileid="345" duration="170" />
   <frame tileid="330" duration="170" />
   <frame tileid="331" duration="170" />
   <frame tileid="332" duration="170" />
   <frame tileid="333" duration="170" />
   <frame tileid="334" duration="170" />
  </animation>
 </tile>
 <tile id="336">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="38" height="24" source="chapel/shoal_6.png" />
  <animation>
   <frame tileid="336" duration="170" />
   <frame tileid="337" duration="170" />
   <frame tileid="338" duration="170" />
   <frame tileid="339" duration="170" />
   <frame tileid="340" duration="170" />
   <frame tileid="341" duration="170" />
   <frame tileid="342" duration="170" />
   <frame tileid="343" duration="170" />
   <frame tileid="344" duration="170" />
   <frame tileid="345" duration="170" />
   <frame tileid="330" duration="170" />
   <frame tileid="331" duration="170" />
   <frame tileid="332" duration="170" />
   <frame tileid="333" duration="170" />
   <frame tileid="334" duration="170" />
   <frame tileid="335" duration="170" />
  </animation>
 </tile>
 <tile id="337">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="38" height="24" source="chapel/shoal_7.png" />
  <animation>
   <frame tileid="337" duration="170" />
   <frame tileid="338" duration="170" />
   <frame tileid="339" duration="170" />
   <frame tileid="340" duration="170" />
   <frame tileid="341" duration="170" />
   <frame tileid="342" duration="170" />
   <frame tileid="343" duration="170" />
   <frame tileid="344" duration="170" />
   <frame tileid="345" duration="170" />
   <frame tileid="330" duration="170" />
   <frame tileid="331" duration="170" />
   <frame tileid="332" duration="170" />
   <frame tileid="333" duration="170" />
   <frame tileid="334" duration="170" />
   <frame tileid="335" duration="170" />
   <frame tileid="336" duration="170" />
  </animation>
 </tile>
 <tile id="338">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="38" height="24" source="chapel/shoal_8.png" />
  <animation>
   <frame tileid="338" duration="170" />
   <frame tileid="339" duration="170" />
   <frame tileid="340" duration="170" />
   <frame tileid="341" duration="170" />
   <frame tileid="342" duration="170" />
   <frame tileid="343" duration="170" />
   <frame tileid="344" duration="170" />
   <frame tileid="345" duration="170" />
   <frame tileid="330" duration="170" />
   <frame tileid="331" duration="170" />
   <frame tileid="332" duration="170" />
   <frame tileid="333" duration="170" />
   <frame tileid="334" duration="170" />
   <frame tileid="335" duration="170" />
   <frame tileid="336" duration="170" />
   <frame tileid="337" duration="170" />
  </animation>
 </tile>
 <tile id="339">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="38" height="24" source="chapel/shoal_9.png" />
  <animation>
   <frame tileid="339" duration="170" />
   <frame tileid="340" duration="170" />
   <frame tileid="341" duration="170" />
   <frame tileid="342" duration="170" />
   <frame tileid="343" duration="170" />
   <frame tileid="344" duration="170" />
   <frame tileid="345" duration="170" />
   <frame tileid="330" duration="170" />
   <frame tileid="331" duration="170" />
   <frame tileid="332" duration="170" />
   <frame tileid="333" duration="170" />
   <frame tileid="334" duration="170" />
   <frame tileid="335" duration="170" />
   <frame tileid="336" duration="170" />
   <frame tileid="337" duration="170" />
   <frame tileid="338" duration="170" />
  </animation>
 </tile>
 <tile id="340">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="38" height="24" source="chapel/shoal_10.png" />
  <animation>
   <frame tileid="340" duration="170" />
   <frame tileid="341" duration="170" />
   <frame tileid="342" duration="170" />
   <frame tileid="343" duration="170" />
   <frame tileid="344" duration="170" />
   <frame tileid="345" duration="170" />
   <frame tileid="330" duration="170" />
   <frame tileid="331" duration="170" />
   <frame tileid="332" duration="170" />
   <frame tileid="333" duration="170" />
   <frame tileid="334" duration="170" />
   <frame tileid="335" duration="170" />
   <frame tileid="336" duration="170" />
   <frame tileid="337" duration="170" />
   <frame tileid="338" duration="170" />
   <frame tileid="339" duration="170" />
  </animation>
 </tile>
 <tile id="341">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="38" height="24" source="chapel/shoal_11.png" />
  <animation>
   <frame tileid="341" duration="170" />
   <frame tileid="342" duration="170" />
   <frame tileid="343" duration="170" />
   <frame tileid="344" duration="170" />
   <frame tileid="345" duration="170" />
   <frame tileid="330" duration="170" />
   <frame tileid="331" duration="170" />
   <frame tileid="332" duration="170" />
   <frame tileid="333" duration="170" />
   <frame tileid="334" duration="170" />
   <frame tileid="335" duration="170" />
   <frame tileid="336" duration="170" />
   <frame tileid="337" duration="170" />
   <frame tileid="338" duration="170" />
   <frame tileid="339" duration="170" />
   <frame tileid="340" duration="170" />
  </animation>
 </tile>
 <tile id="342">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="38" height="24" source="chapel/shoal_12.png" />
  <animation>
   <frame tileid="342" duration="170" />
   <frame tileid="343" duration="170" />
   <frame tileid="344" duration="170" />
   <frame tileid="345" duration="170" />
   <frame tileid="330" duration="170" />
   <frame tileid="331" duration="170" />
   <frame tileid="332" duration="170" />
   <frame tileid="333" duration="170" />
   <frame tileid="334" duration="170" />
   <frame tileid="335" duration="170" />
   <frame tileid="336" duration="170" />
   <frame tileid="337" duration="170" />
   <frame tileid="338" duration="170" />
   <frame tileid="339" duration="170" />
   <frame tileid="340" duration="170" />
   <frame tileid="341" duration="170" />
  </animation>
 </tile>
 <tile id="343">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="38" height="24" source="chapel/shoal_13.png" />
  <animation>
   <frame tileid="343" duration="170" />
   <frame tileid="344" duration="170" />
   <frame tileid="345" duration="170" />
   <frame tileid="330" duration="170" />
   <frame tileid="331" duration="170" />
   <frame tileid="332" duration="170" />
   <frame tileid="333" duration="170" />
   <frame tileid="334" duration="170" />
   <frame tileid="335" duration="170" />
   <frame tileid="336" duration="170" />
   <frame tileid="337" duration="170" />
   <frame tileid="338" duration="170" />
   <frame tileid="339" duration="170" />
   <frame tileid="340" duration="170" />
   <frame tileid="341" duration="170" />
   <frame tileid="342" duration="170" />
  </animation>
 </tile>
 <tile id="344">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="38" height="24" source="chapel/shoal_14.png" />
  <animation>
   <frame tileid="344" duration="170" />
   <frame tileid="345" duration="170" />
   <frame tileid="330" duration="170" />
   <frame tileid="331" duration="170" />
   <frame tileid="332" duration="170" />
   <frame tileid="333" duration="170" />
   <frame tileid="334" duration="170" />
   <frame tileid="335" duration="170" />
   <frame tileid="336" duration="170" />
   <frame tileid="337" duration="170" />
   <frame tileid="338" duration="170" />
   <frame tileid="339" duration="170" />
   <frame tileid="340" duration="170" />
   <frame tileid="341" duration="170" />
   <frame tileid="342" duration="170" />
   <frame tileid="343" duration="170" />
  </animation>
 </tile>
 <tile id="345">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="38" height="24" source="chapel/shoal_15.png" />
  <animation>
   <frame tileid="345" duration="170" />
   <frame tileid="330" duration="170" />
   <frame tileid="331" duration="170" />
   <frame tileid="332" duration="170" />
   <frame tileid="333" duration="170" />
   <frame tileid="334" duration="170" />
   <frame tileid="335" duration="170" />
   <frame tileid="336" duration="170" />
   <frame tileid="337" duration="170" />
   <frame tileid="338" duration="170" />
   <frame tileid="339" duration="170" />
   <frame tileid="340" duration="170" />
   <frame tileid="341" duration="170" />
   <frame tileid="342" duration="170" />
   <frame tileid="343" duration="170" />
   <frame tileid="344" duration="170" />
  </animation>
 </tile>
 <tile id="400">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="128" height="96" source="chapel/mosaic.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="72" height="54" source="chapel/mosaic_small.png" />
 </tile>
 <tile id="402">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="18" height="18" source="chapel/ledger_stone.png" />
 </tile>
 <tile id="403">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="26" height="14" source="chapel/broken_vault.png" />
 </tile>
 <tile id="404">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="26" height="6" source="chapel/driftwood.png" />
 </tile>
</tileset>

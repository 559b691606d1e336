<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="catacombs_scenery" tilewidth="168" tileheight="126" tilecount="68" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="shadow" type="float" value="0.2" />
  </properties>
  <image width="22" height="46" source="catacombs_scenery/pillar.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="34" width="20" height="12" />
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="shadow" type="float" value="0.2" />
  </properties>
  <image width="22" height="46" source="catacombs_scenery/skull_pillar.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="34" width="20" height="12" />
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="shadow" type="float" value="0.3" />
  </properties>
  <image width="22" height="26" source="catacombs_scenery/broken_pillar.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="20" height="12" />
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="shadow" type="float" value="0.3" />
  </properties>
  <image width="38" height="22" source="catacombs_scenery/fallen_pillar.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="12" width="36" height="10" />
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="shadow" type="float" value="0.3" />
  </properties>
  <image width="42" height="28" source="catacombs_scenery/effigy_tomb.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="10" width="40" height="18" />
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="shadow" type="float" value="0.3" />
  </properties>
  <image width="46" height="31" source="catacombs_scenery/open_tomb.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="13" width="42" height="18" />
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="shadow" type="float" value="0.2" />
  </properties>
  <image width="24" height="40" source="catacombs_scenery/cross_tomb.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="10" width="22" height="30" />
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="shadow" type="float" value="0.2" />
  </properties>
  <image width="46" height="52" source="catacombs_scenery/royal_tomb.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="44" height="38" />
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="shadow" type="float" value="0.2" />
  </properties>
  <image width="24" height="42" source="catacombs_scenery/mourner.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="30" width="22" height="12" />
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="shadow" type="float" value="0.3" />
  </properties>
  <image width="36" height="30" source="catacombs_scenery/altar.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="34" height="16" />
  </objectgroup>
 </tile>
 <tile id="10">
  <image width="82" height="64" source="catacombs_scenery/arch.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="flicker" type="float" value="0.2" />
   <property name="light_color" type="color" value="#ff46a0ff" />
   <property name="light_power" type="float" value="0.8" />
   <property name="light_radius" type="float" value="60" />
  </properties>
  <image width="70" height="64" source="catacombs_scenery/great_skull.png" />
  <animation>
   <frame tileid="11" duration="900" />
   <frame tileid="12" duration="240" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="flicker" type="float" value="0.2" />
   <property name="light_color" type="color" value="#ff46a0ff" />
   <property name="light_power" type="float" value="0.8" />
   <property name="light_radius" type="float" value="60" />
  </properties>
  <image width="70" height="64" source="catacombs_scenery/great_skull_1.png" />
  <animation>
   <frame tileid="12" duration="240" />
   <frame tileid="11" duration="900" />
  </animation>
 </tile>
 <tile id="100">
  <properties>
   <property name="shadow" type="float" value="0.3" />
  </properties>
  <image width="28" height="25" source="catacombs_scenery/skull_pyramid.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="15" width="24" height="10" />
  </objectgroup>
 </tile>
 <tile id="101">
  <properties>
   <property name="shadow" type="float" value="0.2" />
  </properties>
  <image width="56" height="45" source="catacombs_scenery/skull_pyramid_great.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="27" width="52" height="18" />
  </objectgroup>
 </tile>
 <tile id="102">
  <properties>
   <property name="shadow" type="float" value="0.3" />
  </properties>
  <image width="30" height="16" source="catacombs_scenery/bone_heap.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="7" width="22" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="103">
  <properties>
   <property name="shadow" type="float" value="0.3" />
  </properties>
  <image width="52" height="28" source="catacombs_scenery/bone_heap_great.png" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="12" width="42" height="16">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="104">
  <properties>
   <property name="shadow" type="float" value="0.3" />
  </properties>
  <image width="24" height="19" source="catacombs_scenery/rubble.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="10" width="22" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="105">
  <properties>
   <property name="shadow" type="float" value="0.3" />
  </properties>
  <image width="46" height="28" source="catacombs_scenery/rubble_great.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="12" width="40" height="16">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="106">
  <properties>
   <property name="shadow" type="float" value="0.3" />
  </properties>
  <image width="40" height="20" source="catacombs_scenery/hoard.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="34" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="107">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="24" height="9" source="catacombs_scenery/spilled_hoard.png" />
 </tile>
 <tile id="108">
  <properties>
   <property name="shadow" type="float" value="0.3" />
  </properties>
  <image width="38" height="25" source="catacombs_scenery/coffins.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="13" width="34" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="109">
  <properties>
   <property name="shadow" type="float" value="0.3" />
  </properties>
  <image width="28" height="17" source="catacombs_scenery/bone_cart.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="8" width="24" height="9" />
  </objectgroup>
 </tile>
 <tile id="110">
  <properties>
   <property name="shadow" type="float" value="0.3" />
  </properties>
  <image width="20" height="19" source="catacombs_scenery/stalagmites.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="12" width="16" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="111">
  <properties>
   <property name="light_color" type="color" value="#ff46a0ff" />
   <property name="light_power" type="float" value="0.7" />
   <property name="light_radius" type="float" value="34" />
   <property name="shadow" type="float" value="0.3" />
  </properties>
  <image width="18" height="15" source="catacombs_scenery/crystals.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="9" width="14" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="112">
  <properties>
   <property name="shadow" type="float" value="0.2" />
  </properties>
  <image width="34" height="44" source="catacombs_scenery/gibbet.png" />
  <objectgroup draworder="index">
   <object id="1" x="12" y="38" width="10" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="113">
  <properties>
   <property name="shadow" type="float" value="0.3" />
  </properties>
  <image width="38" height="30" source="catacombs_scenery/wares_shelf.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="22" width="36" height="8" />
  </objectgroup>
 </tile>
 <tile id="114">
  <properties>
   <property name="shadow" type="float" value="0.3" />
  </properties>
  <image width="12" height="11" source="catacombs_scenery/pick.png" />
 </tile>
 <tile id="115">
  <properties>
   <property name="light_color" type="color" value="#ff46a0ff" />
   <property name="light_power" type="float" value="0.6" />
   <property name="light_radius" type="float" value="24" />
  </properties>
  <image width="16" height="10" source="catacombs_scenery/toadstools.png" />
 </tile>
 <tile id="200">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="24" height="31" source="catacombs_scenery/monk_alcove.png" />
 </tile>
 <tile id="201">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="24" height="31" source="catacombs_scenery/empty_alcove.png" />
 </tile>
 <tile id="202">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="32" height="27" source="catacombs_scenery/burial_shelves.png" />
 </tile>
 <tile id="203">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="32" height="27" source="catacombs_scenery/burial_shelves_2.png" />
 </tile>
 <tile id="204">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="26" height="25" source="catacombs_scenery/barred_hole.png" />
 </tile>
 <tile id="205">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="16" height="29" source="catacombs_scenery/banner.png" />
 </tile>
 <tile id="206">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="18" height="28" source="catacombs_scenery/chains.png" />
 </tile>
 <tile id="207">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="22" height="35" source="catacombs_scenery/roots.png" />
 </tile>
 <tile id="208">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="34" height="36" source="catacombs_scenery/roots_wide.png" />
 </tile>
 <tile id="209">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="16" height="32" source="catacombs_scenery/cobweb.png" />
 </tile>
 <tile id="210">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="flicker" type="float" value="0.15" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_height" type="float" value="29" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="44" />
  </properties>
  <image width="46" height="38" source="catacombs_scenery/pit_prop.png" />
 </tile>
 <tile id="211">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="50" height="48" source="catacombs_scenery/stairway.png" />
 </tile>
 <tile id="212">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="106" height="40" source="catacombs_scenery/awning.png" />
 </tile>
 <tile id="300">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="18" height="26" source="catacombs_scenery/ledger_stone.png" />
 </tile>
 <tile id="301">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="18" height="26" source="catacombs_scenery/broken_ledger_stone.png" />
 </tile>
 <tile id="302">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="88" height="66" source="catacombs_scenery/rosette.png" />
 </tile>
 <tile id="303">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="168" height="126" source="catacombs_scenery/rosette_great.png" />
 </tile>
 <tile id="304">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="72" height="54" source="catacombs_scenery/summoning_ring.png" />
 </tile>
 <tile id="305">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="30" height="9" source="catacombs_scenery/walled_in_bones.png" />
 </tile>
 <tile id="306">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="30" height="9" source="catacombs_scenery/walled_in_shroud.png" />
 </tile>
 <tile id="307">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="34" height="19" source="catacombs_scenery/walled_in_coffin.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="flicker" type="float" value="0.3" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_height" type="float" value="24" />
   <property name="light_power" type="float" value="0.9" />
   <property name="light_radius" type="float" value="50" />
  </properties>
  <image width="8" height="29" source="catacombs_scenery/torch.png" />
  <animation>
   <frame tileid="400" duration="130" />
   <frame tileid="401" duration="130" />
   <frame tileid="402" duration="130" />
  </animation>
 </tile>
 <tile id="401">
  <properties>
   <property name="flicker" type="float" value="0.3" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_height" type="float" value="24" />
   <property name="light_power" type="float" value="0.9" />
   <property name="light_radius" type="float" value="50" />
  </properties>
  <image width="8" height="29" source="catacombs_scenery/torch_1.png" />
  <animation>
   <frame tileid="401" duration="130" />
   <frame tileid="402" duration="130" />
   <frame tileid="400" duration="130" />
  </animation>
 </tile>
 <tile id="402">
  <properties>
   <property name="flicker" type="float" value="0.3" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_height" type="float" value="24" />
   <property name="light_power" type="float" value="0.9" />
   <property name="light_radius" type="float" value="50" />
  </properties>
  <image width="8" height="29" source="catacombs_scenery/torch_2.png" />
  <animation>
   <frame tileid="402" duration="130" />
   <frame tileid="400" duration="130" />
   <frame tileid="401" duration="130" />
  </animation>
 </tile>
 <tile id="403">
  <properties>
   <property name="flicker" type="float" value="0.3" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_height" type="float" value="14" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="54" />
  </properties>
  <image width="18" height="21" source="catacombs_scenery/brazier.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="15" width="10" height="6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="403" duration="130" />
   <frame tileid="404" duration="130" />
   <frame tileid="405" duration="130" />
  </animation>
 </tile>
 <tile id="404">
  <properties>
   <property name="flicker" type="float" value="0.3" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_height" type="float" value="14" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="54" />
  </properties>
  <image width="18" height="21" source="catacombs_scenery/brazier_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="15" width="10" height="6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="404" duration="130" />
   <frame tileid="405" duration="130" />
   <frame tileid="403" duration="130" />
  </animation>
 </tile>
 <tile id="405">
  <properties>
   <property name="flicker" type="float" value="0.3" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_height" type="float" value="14" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="54" />
  </properties>
  <image width="18" height="21" source="catacombs_scenery/brazier_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="15" width="10" height="6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="405" duration="130" />
   <frame tileid="403" duration="130" />
   <frame tileid="404" duration="130" />
  </animation>
 </tile>
 <tile id="406">
  <properties>
   <property name="flicker" type="float" value="0.3" />
   <property name="light_color" type="color" value="#ff46a0ff" />
   <property name="light_height" type="float" value="14" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="52" />
  </properties>
  <image width="18" height="21" source="catacombs_scenery/spirit_brazier.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="15" width="10" height="6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="406" duration="130" />
   <frame tileid="407" duration="130" />
   <frame tileid="408" duration="130" />
  </animation>
 </tile>
 <tile id="407">
  <properties>
   <property name="flicker" type="float" value="0.3" />
   <property name="light_color" type="color" value="#ff46a0ff" />
   <property name="light_height" type="float" value="14" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="52" />
  </properties>
  <image width="18" height="21" source="catacombs_scenery/spirit_brazier_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="15" width="10" height="6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="407" duration="130" />
   <frame tileid="408" duration="130" />
   <frame tileid="406" duration="130" />
  </animation>
 </tile>
 <tile id="408">
  <properties>
   <property name="flicker" type="float" value="0.3" />
   <property name="light_color" type="color" value="#ff46a0ff" />
   <property name="light_height" type="float" value="14" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="52" />
  </properties>
  <image width="18" height="21" source="catacombs_scenery/spirit_brazier_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="15" width="10" height="6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="408" duration="130" />
   <frame tileid="406" duration="130" />
   <frame tileid="407" duration="130" />
  </animation>
 </tile>
 <tile id="409">
  <properties>
   <property name="flicker" type="float" value="0.5" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="0.7" />
   <property name="light_radius" type="float" value="24" />
  </properties>
  <image width="16" height="15" source="catacombs_scenery/candles.png" />
  <animation>
   <frame tileid="409" duration="130" />
   <frame tileid="410" duration="130" />
   <frame tileid="411" duration="130" />
  </animation>
 </tile>
 <tile id="410">
  <properties>
   <property name="flicker" type="float" value="0.5" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="0.7" />
   <property name="light_radius" type="float" value="24" />
  </properties>
  <image width="16" height="15" source="catacombs_scenery/candles_1.png" />
  <animation>
   <frame tileid="410" duration="130" />
   <frame tileid="411" duration="130" />
   <frame tileid="409" duration="130" />
  </animation>
 </tile>
 <tile id="411">
  <properties>
   <property name="flicker" type="float" value="0.5" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="0.7" />
   <property name="light_radius" type="float" value="24" />
  </properties>
  <image width="16" height="15" source="catacombs_scenery/candles_2.png" />
  <animation>
   <frame tileid="411" duration="130" />
   <frame tileid="409" duration="130" />
   <frame tileid="410" duration="130" />
  </animation>
 </tile>
 <tile id="412">
  <properties>
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="0.8" />
   <property name="light_radius" type="float" value="36" />
  </properties>
  <image width="18" height="22" source="catacombs_scenery/candelabrum.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="18" width="6" height="4">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="412" duration="130" />
   <frame tileid="413" duration="130" />
   <frame tileid="414" duration="130" />
  </animation>
 </tile>
 <tile id="413">
  <properties>
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="0.8" />
   <property name="light_radius" type="float" value="36" />
  </properties>
  <image width="18" height="22" source="catacombs_scenery/candelabrum_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="18" width="6" height="4">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="413" duration="130" />
   <frame tileid="414" duration="130" />
   <frame tileid="412" duration="130" />
  </animation>
 </tile>
 <tile id="414">
  <properties>
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="0.8" />
   <property name="light_radius" type="float" value="36" />
  </properties>
  <image width="18" height="22" source="catacombs_scenery/candelabrum_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="18" width="6" height="4">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="414" duration="130" />
   <frame tileid="412" duration="130" />
   <frame tileid="413" duration="130" />
  </animation>
 </tile>
 <tile id="415">
  <properties>
   <property name="flicker" type="float" value="0.2" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_height" type="float" value="54" />
   <property name="light_power" type="float" value="0.7" />
   <property name="light_radius" type="float" value="64" />
  </properties>
  <image width="42" height="106" source="catacombs_scenery/chandelier.png" />
  <animation>
   <frame tileid="415" duration="130" />
   <frame tileid="416" duration="130" />
   <frame tileid="417" duration="130" />
  </animation>
 </tile>
 <tile id="416">
  <properties>
   <property name="flicker" type="float" value="0.2" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_height" type="float" value="54" />
   <property name="light_power" type="float" value="0.7" />
   <property name="light_radius" type="float" value="64" />
  </properties>
  <image width="42" height="106" source="catacombs_scenery/chandelier_1.png" />
  <animation>
   <frame tileid="416" duration="130" />
   <frame tileid="417" duration="130" />
   <frame tileid="415" duration="130" />
  </animation>
 </tile>
 <tile id="417">
  <properties>
   <property name="flicker" type="float" value="0.2" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_height" type="float" value="54" />
   <property name="light_power" type="float" value="0.7" />
   <property name="light_radius" type="float" value="64" />
  </properties>
  <image width="42" height="106" source="catacombs_scenery/chandelier_2.png" />
  <animation>
   <frame tileid="417" duration="130" />
   <frame tileid="415" duration="130" />
   <frame tileid="416" duration="130" />
  </animation>
 </tile>
</tileset>

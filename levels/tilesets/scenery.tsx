<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scenery" tilewidth="226" tileheight="113" tilecount="128" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="20" height="20" source="scenery/stone_round.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="14" width="14" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="18" height="21" source="scenery/stone_skull.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="15" width="14" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="22" source="scenery/stone_cross.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="16" width="10" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="18" height="26" source="scenery/stone_celtic.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="20" width="10" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="14" source="scenery/stone_broken.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="8" width="12" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="16" source="scenery/stone_lean.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="10" width="12" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="14" height="30" source="scenery/obelisk.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="24" width="12" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="22" source="scenery/stone_gothic.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="16" width="12" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="20" height="16" source="scenery/stone_twin.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="10" width="16" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="12" height="11" source="scenery/stone_small.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="5" width="10" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="20" source="scenery/stone_tilted_cross.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="14" width="10" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="14" height="15" source="scenery/wood_cross.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="9" width="6" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="12" height="14" source="scenery/wood_board.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="8" width="8" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="24" height="23" source="scenery/plot_mound.png" />
 </tile>
 <tile id="51">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="24" height="23" source="scenery/plot_grassy.png" />
 </tile>
 <tile id="52">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="20" height="20" source="scenery/plot_slab.png" />
 </tile>
 <tile id="53">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="20" height="20" source="scenery/plot_slab_broken.png" />
 </tile>
 <tile id="54">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="20" height="20" source="scenery/plot_kerb.png" />
 </tile>
 <tile id="55">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="22" height="20" source="scenery/plot_pit.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="94" height="106" source="scenery/crypt.png" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="45" width="84" height="56" />
   <object id="2" x="23" y="100" width="48" height="6" />
  </objectgroup>
 </tile>
 <tile id="101">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="56" height="68" source="scenery/tomb.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="28" width="50" height="40" />
  </objectgroup>
 </tile>
 <tile id="102">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="56" height="68" source="scenery/tomb_open.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="28" width="50" height="40" />
  </objectgroup>
 </tile>
 <tile id="103">
  <properties>
   <property name="flicker" type="float" value="0.2" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="0.7" />
   <property name="light_radius" type="float" value="40" />
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="74" height="74" source="scenery/shed.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="30" width="62" height="44" />
  </objectgroup>
 </tile>
 <tile id="104">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="106" height="86" source="scenery/chapel_ruin.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="76" width="104" height="10" />
  </objectgroup>
 </tile>
 <tile id="105">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="38" height="54" source="scenery/angel.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="42" width="32" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="106">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="42" height="28" source="scenery/sarcophagus.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="40" height="14" />
  </objectgroup>
 </tile>
 <tile id="107">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="42" height="28" source="scenery/sarcophagus_ajar.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="40" height="14" />
  </objectgroup>
 </tile>
 <tile id="108">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="38" height="50" source="scenery/well.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="34" width="30" height="16">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="109">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="54" height="32" source="scenery/cart.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="20" width="46" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="200">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="25" source="scenery/fence.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="19" width="16" height="6" />
  </objectgroup>
 </tile>
 <tile id="201">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="25" source="scenery/fence_worn.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="19" width="16" height="6" />
  </objectgroup>
 </tile>
 <tile id="202">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="25" source="scenery/fence_ivy.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="19" width="16" height="6" />
  </objectgroup>
 </tile>
 <tile id="203">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="25" source="scenery/fence_broken.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="19" width="16" height="6" />
  </objectgroup>
 </tile>
 <tile id="210">
  <image width="34" height="32" source="scenery/side_fence.png" />
  <objectgroup draworder="index">
   <object id="1" x="13" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="211">
  <image width="34" height="32" source="scenery/side_fence_worn.png" />
  <objectgroup draworder="index">
   <object id="1" x="13" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="212">
  <image width="34" height="32" source="scenery/side_fence_ivy.png" />
  <objectgroup draworder="index">
   <object id="1" x="13" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="220">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="16" source="scenery/wall.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="16" height="6" />
  </objectgroup>
 </tile>
 <tile id="221">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="16" source="scenery/wall_worn.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="16" height="6" />
  </objectgroup>
 </tile>
 <tile id="222">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="16" source="scenery/wall_ivy.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="16" height="6" />
  </objectgroup>
 </tile>
 <tile id="230">
  <image width="18" height="24" source="scenery/side_wall.png" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="8" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="231">
  <image width="18" height="24" source="scenery/side_wall_worn.png" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="8" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="232">
  <image width="18" height="24" source="scenery/side_wall_ivy.png" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="8" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="240">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="18" height="30" source="scenery/pillar.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="22" width="16" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="241">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="14" height="22" source="scenery/wall_post.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="12" height="8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="242">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="56" height="30" source="scenery/front_gate.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="56" height="6" />
  </objectgroup>
 </tile>
 <tile id="300">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="102" height="113" source="scenery/great_oak.png" />
  <objectgroup draworder="index">
   <object id="1" x="38" y="96" width="26" height="14">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="300" duration="3400" />
   <frame tileid="301" duration="160" />
  </animation>
 </tile>
 <tile id="301">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="102" height="113" source="scenery/great_oak_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="38" y="96" width="26" height="14">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="301" duration="160" />
   <frame tileid="300" duration="3400" />
  </animation>
 </tile>
 <tile id="302">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="82" height="86" source="scenery/leaning_tree.png" />
  <objectgroup draworder="index">
   <object id="1" x="32" y="74" width="18" height="10">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="303">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="50" height="59" source="scenery/sapling.png" />
  <objectgroup draworder="index">
   <object id="1" x="20" y="53" width="10" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="310">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="36" height="44" source="scenery/yew_small.png" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="32" width="22" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="311">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="48" height="59" source="scenery/yew_tall.png" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="47" width="34" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="312">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="34" height="42" source="scenery/yew_dark_small.png" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="30" width="20" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="313">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="38" height="47" source="scenery/yew_dark.png" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="35" width="24" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="314">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="46" height="57" source="scenery/yew_dark_tall.png" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="45" width="32" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="315">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="32" height="37" source="scenery/yew_far_small.png" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="25" width="18" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="316">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="38" height="47" source="scenery/yew_far.png" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="35" width="24" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="320">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="20" height="18" source="scenery/bush_small.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="8" width="12" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="321">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="28" height="21" source="scenery/bush.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="10" width="20" height="10">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="322">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="38" height="26" source="scenery/bush_large.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="12" width="29" height="13">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="323">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="36" height="24" source="scenery/bush_dark.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="11" width="27" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="324">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="62" height="40" source="scenery/thicket.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="19" width="54" height="20">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="325">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="32" height="24" source="scenery/bush_flowering.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="11" width="24" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="330">
  <image width="12" height="8" source="scenery/tall_grass.png" />
 </tile>
 <tile id="331">
  <image width="12" height="8" source="scenery/tall_grass_dry.png" />
 </tile>
 <tile id="332">
  <image width="12" height="7" source="scenery/fern.png" />
 </tile>
 <tile id="333">
  <properties>
   <property name="light_color" type="color" value="#ff46a0ff" />
   <property name="light_power" type="float" value="0.5" />
   <property name="light_radius" type="float" value="16" />
  </properties>
  <image width="8" height="6" source="scenery/glowing_mushrooms.png" />
 </tile>
 <tile id="340">
  <image width="144" height="78" source="scenery/far_woods_a.png" />
 </tile>
 <tile id="341">
  <image width="144" height="78" source="scenery/far_woods_b.png" />
 </tile>
 <tile id="342">
  <image width="144" height="78" source="scenery/far_woods_c.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="flicker" type="float" value="0.15" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_height" type="float" value="23" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="46" />
  </properties>
  <image width="14" height="31" source="scenery/lamp.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="27" width="6" height="4">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="400" duration="900" />
   <frame tileid="401" duration="90" />
   <frame tileid="400" duration="260" />
   <frame tileid="401" duration="120" />
  </animation>
 </tile>
 <tile id="401">
  <properties>
   <property name="flicker" type="float" value="0.15" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_height" type="float" value="23" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="46" />
  </properties>
  <image width="14" height="31" source="scenery/lamp_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="27" width="6" height="4">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="401" duration="90" />
   <frame tileid="400" duration="260" />
   <frame tileid="401" duration="120" />
   <frame tileid="400" duration="900" />
  </animation>
 </tile>
 <tile id="402">
  <properties>
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="0.7" />
   <property name="light_radius" type="float" value="22" />
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="13" source="scenery/jack_o_lantern.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="10" height="6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="402" duration="520" />
   <frame tileid="403" duration="140" />
   <frame tileid="402" duration="200" />
   <frame tileid="403" duration="100" />
  </animation>
 </tile>
 <tile id="403">
  <properties>
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="0.7" />
   <property name="light_radius" type="float" value="22" />
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="13" source="scenery/jack_o_lantern_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="10" height="6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="403" duration="140" />
   <frame tileid="402" duration="200" />
   <frame tileid="403" duration="100" />
   <frame tileid="402" duration="520" />
  </animation>
 </tile>
 <tile id="404">
  <properties>
   <property name="flicker" type="float" value="0.5" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="0.7" />
   <property name="light_radius" type="float" value="22" />
  </properties>
  <image width="14" height="11" source="scenery/candles.png" />
  <animation>
   <frame tileid="404" duration="220" />
   <frame tileid="405" duration="160" />
   <frame tileid="406" duration="180" />
  </animation>
 </tile>
 <tile id="405">
  <properties>
   <property name="flicker" type="float" value="0.5" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="0.7" />
   <property name="light_radius" type="float" value="22" />
  </properties>
  <image width="14" height="11" source="scenery/candles_1.png" />
  <animation>
   <frame tileid="405" duration="160" />
   <frame tileid="406" duration="180" />
   <frame tileid="404" duration="220" />
  </animation>
 </tile>
 <tile id="406">
  <properties>
   <property name="flicker" type="float" value="0.5" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="0.7" />
   <property name="light_radius" type="float" value="22" />
  </properties>
  <image width="14" height="11" source="scenery/candles_2.png" />
  <animation>
   <frame tileid="406" duration="180" />
   <frame tileid="404" duration="220" />
   <frame tileid="405" duration="160" />
  </animation>
 </tile>
 <tile id="407">
  <properties>
   <property name="flicker" type="float" value="0.3" />
   <property name="light_color" type="color" value="#ff46a0ff" />
   <property name="light_height" type="float" value="16" />
   <property name="light_power" type="float" value="0.8" />
   <property name="light_radius" type="float" value="40" />
  </properties>
  <image width="16" height="21" source="scenery/spirit_brazier.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="16" width="8" height="5">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="407" duration="130" />
   <frame tileid="408" duration="130" />
   <frame tileid="409" duration="130" />
  </animation>
 </tile>
 <tile id="408">
  <properties>
   <property name="flicker" type="float" value="0.3" />
   <property name="light_color" type="color" value="#ff46a0ff" />
   <property name="light_height" type="float" value="16" />
   <property name="light_power" type="float" value="0.8" />
   <property name="light_radius" type="float" value="40" />
  </properties>
  <image width="16" height="21" source="scenery/spirit_brazier_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="16" width="8" height="5">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="408" duration="130" />
   <frame tileid="409" duration="130" />
   <frame tileid="407" duration="130" />
  </animation>
 </tile>
 <tile id="409">
  <properties>
   <property name="flicker" type="float" value="0.3" />
   <property name="light_color" type="color" value="#ff46a0ff" />
   <property name="light_height" type="float" value="16" />
   <property name="light_power" type="float" value="0.8" />
   <property name="light_radius" type="float" value="40" />
  </properties>
  <image width="16" height="21" source="scenery/spirit_brazier_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="16" width="8" height="5">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="409" duration="130" />
   <frame tileid="407" duration="130" />
   <frame tileid="408" duration="130" />
  </animation>
 </tile>
 <tile id="500">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="12" source="scenery/crow.png" />
  <animation>
   <frame tileid="500" duration="1800" />
   <frame tileid="501" duration="160" />
   <frame tileid="500" duration="140" />
   <frame tileid="501" duration="160" />
   <frame tileid="500" duration="2300" />
   <frame tileid="502" duration="260" />
   <frame tileid="500" duration="120" />
   <frame tileid="502" duration="260" />
  </animation>
 </tile>
 <tile id="501">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="12" source="scenery/crow_1.png" />
  <animation>
   <frame tileid="501" duration="160" />
   <frame tileid="500" duration="140" />
   <frame tileid="501" duration="160" />
   <frame tileid="500" duration="2300" />
   <frame tileid="502" duration="260" />
   <frame tileid="500" duration="120" />
   <frame tileid="502" duration="260" />
   <frame tileid="500" duration="1800" />
  </animation>
 </tile>
 <tile id="502">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="12" source="scenery/crow_2.png" />
  <animation>
   <frame tileid="502" duration="260" />
   <frame tileid="500" duration="120" />
   <frame tileid="502" duration="260" />
   <frame tileid="500" duration="1800" />
   <frame tileid="501" duration="160" />
   <frame tileid="500" duration="140" />
   <frame tileid="501" duration="160" />
   <frame tileid="500" duration="2300" />
  </animation>
 </tile>
 <tile id="503">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="18" height="30" source="scenery/crow_on_headstone.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="24" width="14" height="6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="503" duration="1800" />
   <frame tileid="504" duration="160" />
   <frame tileid="503" duration="140" />
   <frame tileid="504" duration="160" />
   <frame tileid="503" duration="2300" />
   <frame tileid="505" duration="260" />
   <frame tileid="503" duration="120" />
   <frame tileid="505" duration="260" />
  </animation>
 </tile>
 <tile id="504">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="18" height="30" source="scenery/crow_on_headstone_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="24" width="14" height="6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="504" duration="160" />
   <frame tileid="503" duration="140" />
   <frame tileid="504" duration="160" />
   <frame tileid="503" duration="2300" />
   <frame tileid="505" duration="260" />
   <frame tileid="503" duration="120" />
   <frame tileid="505" duration="260" />
   <frame tileid="503" duration="1800" />
  </animation>
 </tile>
 <tile id="505">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="18" height="30" source="scenery/crow_on_headstone_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="24" width="14" height="6">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="505" duration="260" />
   <frame tileid="503" duration="120" />
   <frame tileid="505" duration="260" />
   <frame tileid="503" duration="1800" />
   <frame tileid="504" duration="160" />
   <frame tileid="503" duration="140" />
   <frame tileid="504" duration="160" />
   <frame tileid="503" duration="2300" />
  </animation>
 </tile>
 <tile id="510">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="18" height="13" source="scenery/stump.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="12" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="511">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="18" height="11" source="scenery/boulder.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="5" width="14" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="512">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="32" height="17" source="scenery/coffin.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="8" width="28" height="9">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="513">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="14" height="21" source="scenery/broken_column.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="15" width="12" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="514">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="14" height="10" source="scenery/gourd.png" />
 </tile>
 <tile id="515">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="8" height="15" source="scenery/spade.png" />
 </tile>
 <tile id="600">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="72" height="78" source="scenery/gallows.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="54" width="64" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="600" duration="400" />
   <frame tileid="601" duration="700" />
   <frame tileid="600" duration="400" />
   <frame tileid="602" duration="700" />
  </animation>
 </tile>
 <tile id="601">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="72" height="78" source="scenery/gallows_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="54" width="64" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="601" duration="700" />
   <frame tileid="600" duration="400" />
   <frame tileid="602" duration="700" />
   <frame tileid="600" duration="400" />
  </animation>
 </tile>
 <tile id="602">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="72" height="78" source="scenery/gallows_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="54" width="64" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="602" duration="700" />
   <frame tileid="600" duration="400" />
   <frame tileid="601" duration="700" />
   <frame tileid="600" duration="400" />
  </animation>
 </tile>
 <tile id="603">
  <properties>
   <property name="light_color" type="color" value="#ff46a0ff" />
   <property name="light_power" type="float" value="0.5" />
   <property name="light_radius" type="float" value="44" />
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="62" height="52" source="scenery/fountain.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="24" width="60" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="603" duration="140" />
   <frame tileid="604" duration="140" />
   <frame tileid="605" duration="140" />
  </animation>
 </tile>
 <tile id="604">
  <properties>
   <property name="light_color" type="color" value="#ff46a0ff" />
   <property name="light_power" type="float" value="0.5" />
   <property name="light_radius" type="float" value="44" />
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="62" height="52" source="scenery/fountain_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="24" width="60" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="604" duration="140" />
   <frame tileid="605" duration="140" />
   <frame tileid="603" duration="140" />
  </animation>
 </tile>
 <tile id="605">
  <properties>
   <property name="light_color" type="color" value="#ff46a0ff" />
   <property name="light_power" type="float" value="0.5" />
   <property name="light_radius" type="float" value="44" />
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="62" height="52" source="scenery/fountain_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="24" width="60" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="605" duration="140" />
   <frame tileid="603" duration="140" />
   <frame tileid="604" duration="140" />
  </animation>
 </tile>
 <tile id="606">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="50" height="64" source="scenery/bell_frame.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="56" width="42" height="8" />
  </objectgroup>
 </tile>
 <tile id="607">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="28" height="52" source="scenery/column.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="36" width="26" height="16" />
  </objectgroup>
 </tile>
 <tile id="608">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="26" height="32" source="scenery/hound_statue.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="22" width="24" height="10" />
  </objectgroup>
 </tile>
 <tile id="609">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="36" height="24" source="scenery/mortsafe.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="11" width="34" height="13" />
  </objectgroup>
 </tile>
 <tile id="610">
  <properties>
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="36" height="26" source="scenery/spoil_heap.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="16" width="30" height="10">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="611">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="36" height="30" source="scenery/haystack.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="18" width="30" height="12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="612">
  <image width="46" height="22" source="scenery/rowboat.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="8" width="42" height="14">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="613">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="38" height="29" source="scenery/coffin_stack.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="17" width="32" height="12" />
  </objectgroup>
 </tile>
 <tile id="614">
  <properties>
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="0.7" />
   <property name="light_radius" type="float" value="26" />
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="30" height="33" source="scenery/scarecrow.png" />
  <objectgroup draworder="index">
   <object id="1" x="12" y="29" width="6" height="4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="615">
  <properties>
   <property name="flicker" type="float" value="0.2" />
   <property name="light_color" type="color" value="#ff46a0ff" />
   <property name="light_power" type="float" value="0.5" />
   <property name="light_radius" type="float" value="20" />
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="23" source="scenery/menhir.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="16" width="14" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="616">
  <properties>
   <property name="flicker" type="float" value="0.2" />
   <property name="light_color" type="color" value="#ff46a0ff" />
   <property name="light_power" type="float" value="0.5" />
   <property name="light_radius" type="float" value="20" />
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="18" height="15" source="scenery/menhir_squat.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="8" width="16" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="617">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="28" height="14" source="scenery/bone_heap.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="22" height="7">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="618">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="28" height="19" source="scenery/great_pumpkin.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="9" width="24" height="10">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="619">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="14" height="14" source="scenery/sack.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="8" width="12" height="6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="620">
  <image width="14" height="12" source="scenery/reeds.png" />
 </tile>
 <tile id="621">
  <image width="14" height="12" source="scenery/reeds_low.png" />
 </tile>
 <tile id="622">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="18" height="6" source="scenery/vine.png" />
 </tile>
 <tile id="700">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="54" height="28" source="scenery/hedge.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="16" width="48" height="12" />
  </objectgroup>
 </tile>
 <tile id="701">
  <properties>
   <property name="shadow" type="float" value="0.25" />
  </properties>
  <image width="104" height="28" source="scenery/hedge_long.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="16" width="96" height="12" />
  </objectgroup>
 </tile>
 <tile id="702">
  <image width="22" height="64" source="scenery/side_hedge.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="16" width="14" height="48" />
  </objectgroup>
 </tile>
 <tile id="703">
  <image width="22" height="97" source="scenery/side_hedge_long.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="17" width="14" height="80" />
  </objectgroup>
 </tile>
 <tile id="710">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="16" source="scenery/pickets.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="16" height="5" />
  </objectgroup>
 </tile>
 <tile id="711">
  <properties>
   <property name="shadow" type="float" value="0.4" />
  </properties>
  <image width="16" height="16" source="scenery/pickets_worn.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="16" height="5" />
  </objectgroup>
 </tile>
 <tile id="800">
  <properties>
   <property name="flicker" type="float" value="0.15" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="0.8" />
   <property name="light_radius" type="float" value="64" />
   <property name="shadow" type="float" value="0.15" />
  </properties>
  <image width="106" height="74" source="scenery/wagon.png" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="38" width="92" height="36" />
  </objectgroup>
 </tile>
 <tile id="801">
  <properties>
   <property name="flicker" type="float" value="0.15" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_power" type="float" value="0.7" />
   <property name="light_radius" type="float" value="58" />
  </properties>
  <image width="96" height="46" source="scenery/lantern_string.png" />
 </tile>
 <tile id="802">
  <properties>
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_height" type="float" value="8" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="56" />
  </properties>
  <image width="22" height="17" source="scenery/campfire.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="9" width="20" height="8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="802" duration="130" />
   <frame tileid="803" duration="130" />
   <frame tileid="804" duration="130" />
  </animation>
 </tile>
 <tile id="803">
  <properties>
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_height" type="float" value="8" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="56" />
  </properties>
  <image width="22" height="17" source="scenery/campfire_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="9" width="20" height="8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="803" duration="130" />
   <frame tileid="804" duration="130" />
   <frame tileid="802" duration="130" />
  </animation>
 </tile>
 <tile id="804">
  <properties>
   <property name="flicker" type="float" value="0.4" />
   <property name="light_color" type="color" value="#ffff962c" />
   <property name="light_height" type="float" value="8" />
   <property name="light_power" type="float" value="1" />
   <property name="light_radius" type="float" value="56" />
  </properties>
  <image width="22" height="17" source="scenery/campfire_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="1" y="9" width="20" height="8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="804" duration="130" />
   <frame tileid="802" duration="130" />
   <frame tileid="803" duration="130" />
  </animation>
 </tile>
 <tile id="805">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="82" height="47" source="scenery/rug.png" />
 </tile>
 <tile id="806">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="226" height="37" source="scenery/long_rug.png" />
 </tile>
 <tile id="807">
  <properties>
   <property name="flat" type="bool" value="true" />
  </properties>
  <image width="142" height="37" source="scenery/violet_rug.png" />
 </tile>
</tileset>

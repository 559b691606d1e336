<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="markers" tilewidth="74" tileheight="164" tilecount="202" columns="0" objectalignment="center">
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
 <tile id="97" type="grave">
  <properties>
   <property name="epitaph" type="string" value="Died rich"/>
  </properties>
  <image width="26" height="30" source="grave.png"/>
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
 <tile id="39" type="stall">
  <image width="22" height="32" source="stall.png"/>
 </tile>
 <tile id="40" type="trader">
  <image width="32" height="70" source="trader.png"/>
 </tile>
 <tile id="201" type="shelf">
  <image width="72" height="136" source="shelf.png"/>
 </tile>
 <tile id="41" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="tax_collector"/>
  </properties>
  <image width="56" height="134" source="enemies/tax_collector.png"/>
 </tile>
 <tile id="154" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="magpie"/>
  </properties>
  <image width="70" height="164" source="enemies/magpie.png"/>
 </tile>
 <tile id="42" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="bone_golem"/>
  </properties>
  <image width="68" height="130" source="enemies/bone_golem.png"/>
 </tile>
 <tile id="155" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="effigy"/>
  </properties>
  <image width="60" height="134" source="enemies/effigy.png"/>
 </tile>
 <tile id="43" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="drowned_bishop"/>
  </properties>
  <image width="60" height="144" source="enemies/drowned_bishop.png"/>
 </tile>
 <tile id="156" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="angel"/>
  </properties>
  <image width="74" height="146" source="enemies/angel.png"/>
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
 <tile id="44" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="hound"/>
  </properties>
  <image width="20" height="48" source="enemies/hound.png"/>
 </tile>
 <tile id="45" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="warden"/>
  </properties>
  <image width="26" height="60" source="enemies/warden.png"/>
 </tile>
 <tile id="46" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="necromancer"/>
  </properties>
  <image width="30" height="60" source="enemies/necromancer.png"/>
 </tile>
 <tile id="47" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="hand"/>
  </properties>
  <image width="16" height="20" source="enemies/hand.png"/>
 </tile>
 <tile id="48" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="worm"/>
  </properties>
  <image width="24" height="56" source="enemies/worm.png"/>
 </tile>
 <tile id="49" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="bloater"/>
  </properties>
  <image width="30" height="56" source="enemies/bloater.png"/>
 </tile>
 <tile id="50" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="zombie_elite"/>
  </properties>
  <image width="22" height="52" source="enemies/zombie_elite.png"/>
 </tile>
 <tile id="51" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="skeleton_elite"/>
  </properties>
  <image width="24" height="54" source="enemies/skeleton_elite.png"/>
 </tile>
 <tile id="52" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="bat_elite"/>
  </properties>
  <image width="28" height="50" source="enemies/bat_elite.png"/>
 </tile>
 <tile id="53" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="ghost_elite"/>
  </properties>
  <image width="22" height="64" source="enemies/ghost_elite.png"/>
 </tile>
 <tile id="54" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="ghoul_elite"/>
  </properties>
  <image width="22" height="48" source="enemies/ghoul_elite.png"/>
 </tile>
 <tile id="55" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="mimic_elite"/>
   <property name="asleep" type="bool" value="true"/>
  </properties>
  <image width="28" height="26" source="enemies/mimic_elite.png"/>
 </tile>
 <tile id="56" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="hound_elite"/>
  </properties>
  <image width="20" height="48" source="enemies/hound_elite.png"/>
 </tile>
 <tile id="57" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="warden_elite"/>
  </properties>
  <image width="26" height="60" source="enemies/warden_elite.png"/>
 </tile>
 <tile id="58" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="necromancer_elite"/>
  </properties>
  <image width="30" height="60" source="enemies/necromancer_elite.png"/>
 </tile>
 <tile id="59" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="hand_elite"/>
  </properties>
  <image width="16" height="28" source="enemies/hand_elite.png"/>
 </tile>
 <tile id="60" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="worm_elite"/>
  </properties>
  <image width="24" height="62" source="enemies/worm_elite.png"/>
 </tile>
 <tile id="61" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="bloater_elite"/>
  </properties>
  <image width="30" height="62" source="enemies/bloater_elite.png"/>
 </tile>
 <tile id="157" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="key_ghoul"/>
  </properties>
  <image width="24" height="68" source="enemies/key_ghoul.png"/>
 </tile>
 <tile id="115" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="drowned_dean"/>
  </properties>
  <image width="60" height="144" source="enemies/drowned_dean.png"/>
 </tile>
 <tile id="158" type="enemy">
  <properties>
   <property name="kind" type="string" propertytype="EnemyKind" value="sexton"/>
  </properties>
  <image width="36" height="96" source="enemies/sexton.png"/>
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
 <tile id="62" type="hazard">
  <properties>
   <property name="kind" type="string" propertytype="HazardKind" value="rockfall"/>
  </properties>
  <image width="16" height="16" source="hazards/rockfall.png"/>
 </tile>
 <tile id="63" type="hazard">
  <properties>
   <property name="kind" type="string" propertytype="HazardKind" value="geyser"/>
  </properties>
  <image width="14" height="14" source="hazards/geyser.png"/>
 </tile>
 <tile id="64" type="hazard">
  <properties>
   <property name="kind" type="string" propertytype="HazardKind" value="current_east"/>
  </properties>
  <image width="16" height="12" source="hazards/current_east.png"/>
 </tile>
 <tile id="65" type="hazard">
  <properties>
   <property name="kind" type="string" propertytype="HazardKind" value="current_west"/>
  </properties>
  <image width="16" height="12" source="hazards/current_west.png"/>
 </tile>
 <tile id="66" type="hazard">
  <properties>
   <property name="kind" type="string" propertytype="HazardKind" value="current_north"/>
  </properties>
  <image width="12" height="16" source="hazards/current_north.png"/>
 </tile>
 <tile id="67" type="hazard">
  <properties>
   <property name="kind" type="string" propertytype="HazardKind" value="current_south"/>
  </properties>
  <image width="12" height="16" source="hazards/current_south.png"/>
 </tile>
 <tile id="159" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="wax_seal"/>
  </properties>
  <image width="16" height="28" source="loot/wax_seal.png"/>
 </tile>
 <tile id="160" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="magpie_egg"/>
  </properties>
  <image width="14" height="30" source="loot/magpie_egg.png"/>
 </tile>
 <tile id="161" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="wishbone"/>
  </properties>
  <image width="16" height="32" source="loot/wishbone.png"/>
 </tile>
 <tile id="162" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="gauntlet"/>
  </properties>
  <image width="16" height="30" source="loot/gauntlet.png"/>
 </tile>
 <tile id="163" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="mitre"/>
  </properties>
  <image width="14" height="28" source="loot/mitre.png"/>
 </tile>
 <tile id="164" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="halo"/>
  </properties>
  <image width="16" height="28" source="loot/halo.png"/>
 </tile>
 <tile id="98" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="crown"/>
  </properties>
  <image width="16" height="26" source="loot/crown.png"/>
 </tile>
 <tile id="99" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="ash_urn"/>
  </properties>
  <image width="16" height="32" source="loot/ash_urn.png"/>
 </tile>
 <tile id="100" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="pearls"/>
  </properties>
  <image width="16" height="30" source="loot/pearls.png"/>
 </tile>
 <tile id="101" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="hand_bell"/>
  </properties>
  <image width="14" height="32" source="loot/hand_bell.png"/>
 </tile>
 <tile id="102" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="dentures"/>
  </properties>
  <image width="16" height="26" source="loot/dentures.png"/>
 </tile>
 <tile id="103" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="idol"/>
  </properties>
  <image width="16" height="32" source="loot/idol.png"/>
 </tile>
 <tile id="104" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="candelabrum"/>
  </properties>
  <image width="16" height="32" source="loot/candelabrum.png"/>
 </tile>
 <tile id="105" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="mirror"/>
  </properties>
  <image width="12" height="32" source="loot/mirror.png"/>
 </tile>
 <tile id="106" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="pocket_watch"/>
  </properties>
  <image width="14" height="32" source="loot/pocket_watch.png"/>
 </tile>
 <tile id="107" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="sabre"/>
  </properties>
  <image width="16" height="32" source="loot/sabre.png"/>
 </tile>
 <tile id="108" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="music_box"/>
  </properties>
  <image width="16" height="32" source="loot/music_box.png"/>
 </tile>
 <tile id="109" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="rosary"/>
  </properties>
  <image width="12" height="32" source="loot/rosary.png"/>
 </tile>
 <tile id="110" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="chalice"/>
  </properties>
  <image width="16" height="28" source="loot/chalice.png"/>
 </tile>
 <tile id="111" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="glass_eye"/>
  </properties>
  <image width="14" height="28" source="loot/glass_eye.png"/>
 </tile>
 <tile id="112" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="snuff_box"/>
  </properties>
  <image width="16" height="32" source="loot/snuff_box.png"/>
 </tile>
 <tile id="113" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="death_mask"/>
  </properties>
  <image width="16" height="32" source="loot/death_mask.png"/>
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
 <tile id="114" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="goblet"/>
  </properties>
  <image width="14" height="30" source="loot/goblet.png"/>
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
 <tile id="165" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="ghoul_key"/>
  </properties>
  <image width="12" height="30" source="loot/ghoul_key.png"/>
 </tile>
 <tile id="116" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="iron_key"/>
  </properties>
  <image width="18" height="18" source="loot/iron_key.png"/>
 </tile>
 <tile id="117" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="brass_key"/>
  </properties>
  <image width="12" height="30" source="loot/brass_key.png"/>
 </tile>
 <tile id="118" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="bone_key"/>
  </properties>
  <image width="16" height="30" source="loot/bone_key.png"/>
 </tile>
 <tile id="153" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="chapel_bell"/>
  </properties>
  <image width="12" height="30" source="loot/chapel_bell.png"/>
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
 <tile id="68" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="split_penny"/>
  </properties>
  <image width="16" height="28" source="loot/split_penny.png"/>
 </tile>
 <tile id="69" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="funeral_bell"/>
  </properties>
  <image width="16" height="32" source="loot/funeral_bell.png"/>
 </tile>
 <tile id="78" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="sextons_gloves"/>
  </properties>
  <image width="16" height="32" source="loot/sextons_gloves.png"/>
 </tile>
 <tile id="87" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="echo_shell"/>
  </properties>
  <image width="16" height="32" source="loot/echo_shell.png"/>
 </tile>
 <tile id="166" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="boundary_stone"/>
  </properties>
  <image width="14" height="30" source="loot/boundary_stone.png"/>
 </tile>
 <tile id="167" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="billiard_chalk"/>
  </properties>
  <image width="16" height="28" source="loot/billiard_chalk.png"/>
 </tile>
 <tile id="168" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="door_knocker"/>
  </properties>
  <image width="16" height="32" source="loot/door_knocker.png"/>
 </tile>
 <tile id="169" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="set_square"/>
  </properties>
  <image width="16" height="30" source="loot/set_square.png"/>
 </tile>
 <tile id="170" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="cue_skull"/>
  </properties>
  <image width="16" height="30" source="loot/cue_skull.png"/>
 </tile>
 <tile id="171" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="cracked_mirror"/>
  </properties>
  <image width="14" height="32" source="loot/cracked_mirror.png"/>
 </tile>
 <tile id="73" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="widows_mite"/>
  </properties>
  <image width="16" height="30" source="loot/widows_mite.png"/>
 </tile>
 <tile id="90" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="long_handle"/>
  </properties>
  <image width="16" height="32" source="loot/long_handle.png"/>
 </tile>
 <tile id="74" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="magpie_feather"/>
  </properties>
  <image width="16" height="32" source="loot/magpie_feather.png"/>
 </tile>
 <tile id="79" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="iron_boots"/>
  </properties>
  <image width="16" height="30" source="loot/iron_boots.png"/>
 </tile>
 <tile id="172" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="ball_and_chain"/>
  </properties>
  <image width="16" height="32" source="loot/ball_and_chain.png"/>
 </tile>
 <tile id="173" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="horseshoe"/>
  </properties>
  <image width="16" height="30" source="loot/horseshoe.png"/>
 </tile>
 <tile id="174" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="dredging_net"/>
  </properties>
  <image width="16" height="30" source="loot/dredging_net.png"/>
 </tile>
 <tile id="175" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="leyden_jar"/>
  </properties>
  <image width="14" height="30" source="loot/leyden_jar.png"/>
 </tile>
 <tile id="176" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="dead_letter"/>
  </properties>
  <image width="16" height="26" source="loot/dead_letter.png"/>
 </tile>
 <tile id="177" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="millstone"/>
  </properties>
  <image width="16" height="30" source="loot/millstone.png"/>
 </tile>
 <tile id="84" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="bone_rattle"/>
  </properties>
  <image width="16" height="32" source="loot/bone_rattle.png"/>
 </tile>
 <tile id="83" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="dowsing_rod"/>
  </properties>
  <image width="16" height="32" source="loot/dowsing_rod.png"/>
 </tile>
 <tile id="80" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="thorn_wreath"/>
  </properties>
  <image width="16" height="30" source="loot/thorn_wreath.png"/>
 </tile>
 <tile id="77" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="leech_jar"/>
  </properties>
  <image width="14" height="30" source="loot/leech_jar.png"/>
 </tile>
 <tile id="178" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="ossuary_key"/>
  </properties>
  <image width="16" height="30" source="loot/ossuary_key.png"/>
 </tile>
 <tile id="179" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="gold_tooth"/>
  </properties>
  <image width="16" height="30" source="loot/gold_tooth.png"/>
 </tile>
 <tile id="180" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="spare_ribs"/>
  </properties>
  <image width="16" height="30" source="loot/spare_ribs.png"/>
 </tile>
 <tile id="181" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="bone_saw"/>
  </properties>
  <image width="16" height="28" source="loot/bone_saw.png"/>
 </tile>
 <tile id="182" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="bone_flute"/>
  </properties>
  <image width="16" height="30" source="loot/bone_flute.png"/>
 </tile>
 <tile id="183" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="paupers_shroud"/>
  </properties>
  <image width="12" height="32" source="loot/paupers_shroud.png"/>
 </tile>
 <tile id="89" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="misers_purse"/>
  </properties>
  <image width="16" height="28" source="loot/misers_purse.png"/>
 </tile>
 <tile id="75" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="charons_obol"/>
  </properties>
  <image width="16" height="30" source="loot/charons_obol.png"/>
 </tile>
 <tile id="81" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="last_rites"/>
  </properties>
  <image width="14" height="32" source="loot/last_rites.png"/>
 </tile>
 <tile id="72" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="jack_in_the_box"/>
  </properties>
  <image width="14" height="32" source="loot/jack_in_the_box.png"/>
 </tile>
 <tile id="184" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="greased_palm"/>
  </properties>
  <image width="14" height="30" source="loot/greased_palm.png"/>
 </tile>
 <tile id="185" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="strongbox"/>
  </properties>
  <image width="16" height="28" source="loot/strongbox.png"/>
 </tile>
 <tile id="186" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="passbook"/>
  </properties>
  <image width="14" height="30" source="loot/passbook.png"/>
 </tile>
 <tile id="187" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="hallmark"/>
  </properties>
  <image width="14" height="30" source="loot/hallmark.png"/>
 </tile>
 <tile id="188" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="midas_finger"/>
  </properties>
  <image width="16" height="32" source="loot/midas_finger.png"/>
 </tile>
 <tile id="189" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="blood_money"/>
  </properties>
  <image width="14" height="30" source="loot/blood_money.png"/>
 </tile>
 <tile id="85" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="salamander"/>
  </properties>
  <image width="16" height="30" source="loot/salamander.png"/>
 </tile>
 <tile id="76" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="black_powder"/>
  </properties>
  <image width="14" height="32" source="loot/black_powder.png"/>
 </tile>
 <tile id="88" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="wisp_jar"/>
  </properties>
  <image width="12" height="32" source="loot/wisp_jar.png"/>
 </tile>
 <tile id="70" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="leaky_lamp"/>
  </properties>
  <image width="16" height="32" source="loot/leaky_lamp.png"/>
 </tile>
 <tile id="190" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="tinderbox"/>
  </properties>
  <image width="16" height="28" source="loot/tinderbox.png"/>
 </tile>
 <tile id="191" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="coal_scuttle"/>
  </properties>
  <image width="14" height="30" source="loot/coal_scuttle.png"/>
 </tile>
 <tile id="192" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="bellows"/>
  </properties>
  <image width="16" height="30" source="loot/bellows.png"/>
 </tile>
 <tile id="193" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="funeral_pyre"/>
  </properties>
  <image width="16" height="30" source="loot/funeral_pyre.png"/>
 </tile>
 <tile id="194" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="corpse_candle"/>
  </properties>
  <image width="14" height="32" source="loot/corpse_candle.png"/>
 </tile>
 <tile id="195" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="brimstone"/>
  </properties>
  <image width="16" height="30" source="loot/brimstone.png"/>
 </tile>
 <tile id="91" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="heavy_heart"/>
  </properties>
  <image width="16" height="30" source="loot/heavy_heart.png"/>
 </tile>
 <tile id="71" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="mourning_veil"/>
  </properties>
  <image width="16" height="32" source="loot/mourning_veil.png"/>
 </tile>
 <tile id="86" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="spare_chamber"/>
  </properties>
  <image width="16" height="30" source="loot/spare_chamber.png"/>
 </tile>
 <tile id="82" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="silver_tongue"/>
  </properties>
  <image width="16" height="30" source="loot/silver_tongue.png"/>
 </tile>
 <tile id="196" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="lost_property"/>
  </properties>
  <image width="20" height="28" source="loot/lost_property.png"/>
 </tile>
 <tile id="197" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="bequest"/>
  </properties>
  <image width="14" height="30" source="loot/bequest.png"/>
 </tile>
 <tile id="198" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="sealed_lot"/>
  </properties>
  <image width="16" height="30" source="loot/sealed_lot.png"/>
 </tile>
 <tile id="199" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="trophy"/>
  </properties>
  <image width="14" height="28" source="loot/trophy.png"/>
 </tile>
 <tile id="200" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="second_lot"/>
  </properties>
  <image width="16" height="30" source="loot/second_lot.png"/>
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
 <tile id="92" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="skipper"/>
  </properties>
  <image width="20" height="22" source="loot/skipper.png"/>
 </tile>
 <tile id="93" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="wisp_lantern"/>
  </properties>
  <image width="12" height="32" source="loot/wisp_lantern.png"/>
 </tile>
 <tile id="94" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="crossbow"/>
  </properties>
  <image width="20" height="30" source="loot/crossbow.png"/>
 </tile>
 <tile id="95" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="censer"/>
  </properties>
  <image width="14" height="32" source="loot/censer.png"/>
 </tile>
 <tile id="96" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="mortar"/>
  </properties>
  <image width="22" height="22" source="loot/mortar.png"/>
 </tile>
 <tile id="38" type="loot">
  <properties>
   <property name="item" type="string" propertytype="Item" value="grenade"/>
  </properties>
  <image width="12" height="28" source="loot/grenade.png"/>
 </tile>
 <tile id="119" type="player_start">
  <image width="32" height="66" source="player_start_named.png"/>
 </tile>
 <tile id="120" type="npc">
  <properties>
   <property name="dialogue" type="string" propertytype="Dialogue" value=""/>
  </properties>
  <image width="40" height="70" source="npc_dialogue.png"/>
 </tile>
 <tile id="121" type="exit">
  <properties>
   <property name="needs_quota" type="bool" value="false"/>
   <property name="look" type="string" propertytype="ExitLook" value="stairs_down"/>
  </properties>
  <image width="40" height="24" source="exit_stairs_down.png"/>
 </tile>
 <tile id="122" type="exit">
  <properties>
   <property name="needs_quota" type="bool" value="false"/>
   <property name="look" type="string" propertytype="ExitLook" value="stairs_up"/>
  </properties>
  <image width="40" height="24" source="exit_stairs_up.png"/>
 </tile>
 <tile id="123" type="switch">
  <properties>
   <property name="look" type="string" propertytype="SwitchLook" value="switch"/>
  </properties>
  <image width="26" height="38" source="switch.png"/>
 </tile>
 <tile id="124" type="switch">
  <properties>
   <property name="bank_shot" type="bool" value="true"/>
   <property name="look" type="string" propertytype="SwitchLook" value="switch"/>
  </properties>
  <image width="28" height="58" source="switch_bank_shot.png"/>
 </tile>
 <tile id="125" type="plate">
  <properties>
   <property name="look" type="string" propertytype="PlateLook" value="plate"/>
  </properties>
  <image width="24" height="24" source="plate.png"/>
 </tile>
 <tile id="126" type="plate">
  <properties>
   <property name="gold" type="int" value="50"/>
   <property name="look" type="string" propertytype="PlateLook" value="plate"/>
  </properties>
  <image width="24" height="24" source="plate_gold.png"/>
 </tile>
 <tile id="127" type="breakable">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="look" type="string" propertytype="BreakableLook" value="barricade"/>
  </properties>
  <image width="32" height="16" source="breakable_solid.png"/>
 </tile>
 <tile id="128" type="npc">
  <properties>
   <property name="dialogue" type="string" value="Good evening."/>
   <property name="look" type="string" propertytype="NpcLook" value="sexton"/>
  </properties>
  <image width="40" height="70" source="npc.png"/>
 </tile>
 <tile id="129" type="door">
  <properties>
   <property name="when" type="object" value="0"/>
   <property name="look" type="string" propertytype="DoorLook" value="door"/>
  </properties>
  <image width="32" height="16" source="door.png"/>
 </tile>
 <tile id="130" type="door">
  <properties>
   <property name="key" type="string" propertytype="Key" value="iron_key"/>
   <property name="look" type="string" propertytype="DoorLook" value="door"/>
  </properties>
  <image width="32" height="16" source="door_locked.png"/>
 </tile>
 <tile id="131" type="door">
  <properties>
   <property name="when" type="object" value="0"/>
   <property name="look" type="string" propertytype="DoorLook" value="door"/>
  </properties>
  <image width="16" height="32" source="door_vertical.png"/>
 </tile>
 <tile id="132" type="door">
  <properties>
   <property name="key" type="string" propertytype="Key" value="iron_key"/>
   <property name="look" type="string" propertytype="DoorLook" value="door"/>
  </properties>
  <image width="16" height="32" source="door_vertical_locked.png"/>
 </tile>
 <tile id="133" type="switch">
  <properties>
   <property name="look" type="string" propertytype="SwitchLook" value="switch_catacombs"/>
  </properties>
  <image width="26" height="38" source="catacombs/switch.png"/>
 </tile>
 <tile id="134" type="switch">
  <properties>
   <property name="bank_shot" type="bool" value="true"/>
   <property name="look" type="string" propertytype="SwitchLook" value="switch_catacombs"/>
  </properties>
  <image width="28" height="58" source="catacombs/switch_bank_shot.png"/>
 </tile>
 <tile id="135" type="plate">
  <properties>
   <property name="look" type="string" propertytype="PlateLook" value="plate_catacombs"/>
  </properties>
  <image width="24" height="24" source="catacombs/plate.png"/>
 </tile>
 <tile id="136" type="plate">
  <properties>
   <property name="gold" type="int" value="50"/>
   <property name="look" type="string" propertytype="PlateLook" value="plate_catacombs"/>
  </properties>
  <image width="24" height="24" source="catacombs/plate_gold.png"/>
 </tile>
 <tile id="137" type="breakable">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="look" type="string" propertytype="BreakableLook" value="barricade_catacombs"/>
  </properties>
  <image width="32" height="16" source="catacombs/breakable_solid.png"/>
 </tile>
 <tile id="138" type="npc">
  <properties>
   <property name="dialogue" type="string" value="Good evening."/>
   <property name="look" type="string" propertytype="NpcLook" value="bone_clerk"/>
  </properties>
  <image width="28" height="66" source="catacombs/npc.png"/>
 </tile>
 <tile id="139" type="door">
  <properties>
   <property name="when" type="object" value="0"/>
   <property name="look" type="string" propertytype="DoorLook" value="door_catacombs"/>
  </properties>
  <image width="32" height="16" source="catacombs/door.png"/>
 </tile>
 <tile id="140" type="door">
  <properties>
   <property name="key" type="string" propertytype="Key" value="iron_key"/>
   <property name="look" type="string" propertytype="DoorLook" value="door_catacombs"/>
  </properties>
  <image width="32" height="16" source="catacombs/door_locked.png"/>
 </tile>
 <tile id="141" type="door">
  <properties>
   <property name="when" type="object" value="0"/>
   <property name="look" type="string" propertytype="DoorLook" value="door_catacombs"/>
  </properties>
  <image width="16" height="32" source="catacombs/door_vertical.png"/>
 </tile>
 <tile id="142" type="door">
  <properties>
   <property name="key" type="string" propertytype="Key" value="iron_key"/>
   <property name="look" type="string" propertytype="DoorLook" value="door_catacombs"/>
  </properties>
  <image width="16" height="32" source="catacombs/door_vertical_locked.png"/>
 </tile>
 <tile id="143" type="switch">
  <properties>
   <property name="look" type="string" propertytype="SwitchLook" value="switch_chapel"/>
  </properties>
  <image width="26" height="38" source="chapel/switch.png"/>
 </tile>
 <tile id="144" type="switch">
  <properties>
   <property name="bank_shot" type="bool" value="true"/>
   <property name="look" type="string" propertytype="SwitchLook" value="switch_chapel"/>
  </properties>
  <image width="28" height="58" source="chapel/switch_bank_shot.png"/>
 </tile>
 <tile id="145" type="plate">
  <properties>
   <property name="look" type="string" propertytype="PlateLook" value="plate_chapel"/>
  </properties>
  <image width="24" height="24" source="chapel/plate.png"/>
 </tile>
 <tile id="146" type="plate">
  <properties>
   <property name="gold" type="int" value="50"/>
   <property name="look" type="string" propertytype="PlateLook" value="plate_chapel"/>
  </properties>
  <image width="24" height="24" source="chapel/plate_gold.png"/>
 </tile>
 <tile id="147" type="breakable">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="look" type="string" propertytype="BreakableLook" value="barricade_chapel"/>
  </properties>
  <image width="32" height="16" source="chapel/breakable_solid.png"/>
 </tile>
 <tile id="148" type="npc">
  <properties>
   <property name="dialogue" type="string" value="Good evening."/>
   <property name="look" type="string" propertytype="NpcLook" value="nun"/>
  </properties>
  <image width="20" height="68" source="chapel/npc.png"/>
 </tile>
 <tile id="149" type="door">
  <properties>
   <property name="when" type="object" value="0"/>
   <property name="look" type="string" propertytype="DoorLook" value="door_chapel"/>
  </properties>
  <image width="32" height="16" source="chapel/door.png"/>
 </tile>
 <tile id="150" type="door">
  <properties>
   <property name="key" type="string" propertytype="Key" value="iron_key"/>
   <property name="look" type="string" propertytype="DoorLook" value="door_chapel"/>
  </properties>
  <image width="32" height="16" source="chapel/door_locked.png"/>
 </tile>
 <tile id="151" type="door">
  <properties>
   <property name="when" type="object" value="0"/>
   <property name="look" type="string" propertytype="DoorLook" value="door_chapel"/>
  </properties>
  <image width="16" height="32" source="chapel/door_vertical.png"/>
 </tile>
 <tile id="152" type="door">
  <properties>
   <property name="key" type="string" propertytype="Key" value="iron_key"/>
   <property name="look" type="string" propertytype="DoorLook" value="door_chapel"/>
  </properties>
  <image width="16" height="32" source="chapel/door_vertical_locked.png"/>
 </tile>
</tileset>

<content>
  <!-- The lodge offers the first unlocks in this list that the player has not bought. With `gift`,
       players get the item at the start of every night shift. Without it, no stall offers the item
       until the unlock is bought. -->
  <unlock id="spare_clips" item="ammo" count="3" price="200" gift="true"/>
  <unlock id="wisp_lantern" price="300"/>
  <unlock id="magpie_feather" price="700"/>
  <unlock id="hip_flask" item="potion" count="2" price="1200" gift="true"/>
  <unlock id="mortar" price="2000"/>
  <unlock id="black_powder" price="3000"/>
  <unlock id="salamander" price="4000"/>
  <unlock id="censer" price="5500"/>
  <unlock id="last_rites" price="7000"/>
  <unlock id="blasting_kit" item="grenade" count="3" price="9000" gift="true"/>
  <unlock id="sextons_gloves" price="11000"/>
  <unlock id="charons_obol" price="14000"/>
  <unlock id="old_shotgun" item="shotgun" price="18000" gift="true"/>

  <!-- The debt is the sum of these instalments, which are paid in this order, one for each shift. Each
       costs no more than a won shift banks, so that a good shift also pays for a lost one. -->
  <unlock id="instalment_1" debt="true" price="2000" item="coin" count="60" gift="true"/>
  <unlock id="instalment_2" debt="true" price="4000" item="cue_skull"/>
  <unlock id="instalment_3" debt="true" price="6000" item="lost_property" gift="true">
    <prize table="powerups"/>
  </unlock>
  <unlock id="instalment_4" debt="true" price="8000" item="blood_money"/>
  <unlock id="instalment_5" debt="true" price="10000" item="bequest" gift="true">
    <prize table="heirloom"/>
  </unlock>
  <unlock id="instalment_6" debt="true" price="12000" item="corpse_candle"/>
  <unlock id="instalment_7" debt="true" price="13000" item="leyden_jar"/>
  <unlock id="instalment_8" debt="true" price="14000" item="shield_pack" gift="true"/>
  <unlock id="instalment_9" debt="true" price="15000" item="midas_finger"/>
  <unlock id="instalment_10" debt="true" price="16000" item="bone_saw"/>
  <unlock id="instalment_11" debt="true" price="17000" item="sealed_lot" gift="true">
    <prize relic="true"/>
  </unlock>
  <unlock id="instalment_12" debt="true" price="18000" item="set_square"/>
  <unlock id="instalment_13" debt="true" price="19000" item="health_pack" gift="true"/>
  <unlock id="instalment_14" debt="true" price="20000" item="funeral_pyre"/>
  <unlock id="instalment_15" debt="true" price="20000" item="trophy" gift="true">
    <prize table="boss_goods"/>
  </unlock>
  <unlock id="instalment_16" debt="true" price="20000" item="hallmark"/>
  <unlock id="instalment_17" debt="true" price="21000" item="goblet" count="16" gift="true"/>
  <unlock id="instalment_18" debt="true" price="21000" item="dredging_net"/>
  <unlock id="instalment_19" debt="true" price="22000" item="second_lot" gift="true">
    <prize relic="true"/>
  </unlock>
  <unlock id="instalment_20" debt="true" price="22000" item="passbook" gift="true"/>

  <!-- These only name and picture the gifts that the seed picks. -->
  <item id="lost_property" sprite="crate" pool="0" bag="false"/>
  <item id="bequest" sprite="keepsake" pool="0" bag="false"/>
  <item id="sealed_lot" sprite="bag" pool="0" bag="false"/>
  <item id="trophy" sprite="good.mitre" pool="0" bag="false"/>
  <item id="second_lot" sprite="bag" pool="0" bag="false"/>

  <table id="boss_goods">
    <entry item="wax_seal"/>
    <entry item="magpie_egg"/>
    <entry item="wishbone"/>
    <entry item="gauntlet"/>
    <entry item="mitre"/>
    <entry item="halo"/>
  </table>
</content>

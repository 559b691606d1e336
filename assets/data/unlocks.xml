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
</content>

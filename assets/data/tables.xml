<content>
  <table id="chest">
    <entry item="coin" weight="89"/>
    <entry item="ammo" weight="7"/>
    <entry item="potion" weight="4"/>
  </table>
  <table id="rich_chest">
    <entry item="coin" weight="72" count="1-2"/>
    <entry item="silver_plate" weight="15"/>
    <entry item="ammo" weight="6"/>
    <entry item="potion" weight="4"/>
    <entry item="grenade" weight="3"/>
  </table>
  <table id="reliquary">
    <entry item="silver_plate" weight="60"/>
    <entry item="coin" weight="22" count="1-2"/>
    <entry item="fuel" weight="10"/>
    <entry item="shield_pack" weight="8"/>
  </table>
  <table id="urn" nothing="0.1">
    <entry item="coin" weight="82"/>
    <entry item="ammo" weight="12"/>
    <entry item="potion" weight="6"/>
  </table>
  <table id="grave">
    <entry item="coin" weight="76" count="1-2"/>
    <entry item="bone" weight="14"/>
    <entry item="silver_plate" weight="8"/>
    <entry item="potion" weight="0.5"/>
  </table>
  <table id="rich_grave">
    <entry item="coin" weight="60" count="1-2"/>
    <entry item="silver_plate" weight="30"/>
    <entry item="goblet" weight="10"/>
  </table>
  <table id="stash">
    <entry item="coin" weight="50" count="2-4"/>
    <entry item="ammo" weight="35"/>
    <entry item="potion" weight="15"/>
  </table>

  <table id="zombie" nothing="0.65">
    <entry item="coin" weight="86"/>
    <entry item="ammo" weight="0.6"/>
    <entry item="potion" weight="0.7"/>
  </table>
  <table id="skeleton" nothing="0.25">
    <entry item="bone" weight="45"/>
    <entry item="coin" weight="43" count="1-2"/>
    <entry item="ammo" weight="0.6"/>
    <entry item="potion" weight="0.5"/>
  </table>
  <table id="bat" nothing="0.5">
    <entry item="coin" weight="86"/>
    <entry item="ammo" weight="0.6"/>
    <entry item="potion" weight="1"/>
  </table>
  <table id="ghost">
    <entry item="silver_plate" weight="60"/>
    <entry item="shield_pack" weight="6"/>
    <entry item="ammo" weight="0.6"/>
  </table>
  <table id="mimic">
    <entry item="silver_plate" weight="70" count="4-6"/>
    <entry item="gun_charm" weight="30"/>
  </table>

  <table id="item_box">
    <entry table="guns" weight="25"/>
    <entry item="ammo" weight="25" count="2"/>
    <entry item="grenade" weight="18" count="1-2"/>
    <entry item="shield_pack" weight="12"/>
    <entry item="health_pack" weight="10"/>
    <entry item="fuel" weight="10"/>
  </table>
  <table id="guns">
    <entry item="shotgun" weight="55"/>
    <entry item="nailgun" weight="45"/>
  </table>

  <!-- Here `count` is the power-up's number of charges. -->
  <table id="powerups">
    <entry item="ball" weight="60" count="3"/>
    <entry item="discus" weight="50" count="3"/>
    <entry item="spear" weight="30" count="3"/>
    <entry item="fake_box" weight="25" count="2"/>
    <entry item="oil" weight="35" count="2"/>
  </table>

  <!-- Players open about eighty chests in a night shift, so its tables give few supplies. The
       graveyard's chests come first, and those of each later area hold larger pieces. -->
  <table id="grave_chest">
    <entry item="coin" weight="97"/>
    <entry item="ammo" weight="0.3"/>
    <entry item="potion" weight="0.4"/>
  </table>
  <table id="rich_grave_chest">
    <entry item="coin" weight="79" count="1-2"/>
    <entry item="silver_plate" weight="15"/>
    <entry item="ammo" weight="0.5"/>
    <entry item="potion" weight="1"/>
    <entry item="grenade" weight="2.5"/>
  </table>
  <table id="catacomb_chest">
    <entry item="coin" weight="70" count="1-2"/>
    <entry item="silver_plate" weight="27"/>
    <entry item="ammo" weight="0.2"/>
    <entry item="potion" weight="0.1"/>
  </table>
  <table id="rich_catacomb_chest">
    <entry item="coin" weight="46" count="1-2"/>
    <entry item="silver_plate" weight="38"/>
    <entry item="goblet" weight="10"/>
    <entry item="ammo" weight="0.5"/>
    <entry item="potion" weight="0.5"/>
    <entry item="grenade" weight="2.5"/>
  </table>
  <table id="chapel_chest">
    <entry item="coin" weight="47" count="1-2"/>
    <entry item="silver_plate" weight="35"/>
    <entry item="goblet" weight="15"/>
    <entry item="ammo" weight="0.2"/>
    <entry item="potion" weight="0.1"/>
  </table>
  <table id="rich_chapel_chest">
    <entry item="coin" weight="24" count="1-2"/>
    <entry item="silver_plate" weight="38"/>
    <entry item="goblet" weight="32"/>
    <entry item="ammo" weight="0.5"/>
    <entry item="potion" weight="0.5"/>
    <entry item="grenade" weight="2.5"/>
  </table>
  <table id="grave_box" nothing="0.2">
    <entry table="guns" weight="25"/>
    <entry item="ammo" weight="15"/>
    <entry item="grenade" weight="20" count="1-2"/>
    <entry item="fuel" weight="6"/>
    <entry item="shield_pack" weight="3"/>
    <entry item="health_pack" weight="3"/>
  </table>
  <table id="grave_urn" nothing="0.1">
    <entry item="coin" weight="95"/>
    <entry item="ammo" weight="0.6"/>
    <entry item="potion" weight="1"/>
  </table>

  <table id="hand" nothing="0.97">
    <entry item="coin" weight="78"/>
    <entry item="bone" weight="18"/>
    <entry item="ammo" weight="0.3"/>
  </table>
  <table id="warden">
    <entry item="silver_plate" weight="85"/>
    <entry item="shield_pack" weight="3"/>
    <entry item="ammo" weight="0.6"/>
  </table>
  <table id="worm" nothing="0.1">
    <entry item="coin" weight="87" count="2-3"/>
    <entry item="ammo" weight="0.6"/>
    <entry item="potion" weight="0.5"/>
  </table>
  <table id="elite" nothing="0.25">
    <entry item="silver_plate" weight="88"/>
    <entry item="ammo" weight="0.3"/>
    <entry item="grenade" weight="6"/>
  </table>
  <table id="hoard">
    <entry item="silver_plate" weight="60"/>
    <entry item="coin" weight="40" count="1-3"/>
  </table>
  <!-- For refilled chests in a boss's room: loot to volley, but little gold. -->
  <table id="dregs" nothing="0.35">
    <entry item="bone" weight="50"/>
    <entry item="coin" weight="40"/>
    <entry item="ammo" weight="9"/>
    <entry item="potion" weight="1"/>
  </table>

  <table id="market_guns">
    <entry table="guns" weight="2"/>
    <entry item="skipper"/>
    <entry item="wisp_lantern"/>
    <entry item="crossbow"/>
    <entry item="censer"/>
    <entry item="mortar"/>
  </table>
  <table id="market_ammo">
    <entry item="ammo" count="4"/>
  </table>
  <table id="market_healing">
    <entry item="potion" weight="60" count="2"/>
    <entry item="health_pack" weight="40"/>
  </table>
  <table id="market_gear">
    <entry item="gun_charm" weight="45"/>
    <entry item="shield_pack" weight="30"/>
    <entry item="grenade" weight="25" count="3"/>
  </table>
</content>

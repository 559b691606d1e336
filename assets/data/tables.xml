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
  <table id="stash">
    <entry item="coin" weight="50" count="2-4"/>
    <entry item="ammo" weight="35"/>
    <entry item="potion" weight="15"/>
  </table>

  <table id="zombie" nothing="0.65">
    <entry item="coin" weight="82"/>
    <entry item="ammo" weight="12"/>
    <entry item="potion" weight="6"/>
  </table>
  <table id="skeleton" nothing="0.15">
    <entry item="bone" weight="40"/>
    <entry item="coin" weight="34" count="1-2"/>
    <entry item="ammo" weight="20"/>
    <entry item="potion" weight="6"/>
  </table>
  <table id="bat" nothing="0.5">
    <entry item="coin" weight="78"/>
    <entry item="ammo" weight="10"/>
    <entry item="potion" weight="12"/>
  </table>
  <table id="ghost">
    <entry item="silver_plate" weight="60"/>
    <entry item="shield_pack" weight="20"/>
    <entry item="ammo" weight="20"/>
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

  <!-- A count here is the power-up's charges. -->
  <table id="powerups">
    <entry item="ball" weight="60" count="3"/>
    <entry item="discus" weight="50" count="3"/>
    <entry item="spear" weight="30" count="3"/>
    <entry item="fake_box" weight="25" count="2"/>
    <entry item="oil" weight="35" count="2"/>
  </table>
</content>

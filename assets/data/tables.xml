<content>
  <table id="chest">
    <entry item="coin" weight="89"/>
    <entry item="ammo" weight="7"/>
    <entry item="potion" weight="4"/>
  </table>
  <table id="rich_chest">
    <entry item="coin" weight="89" count="1-3"/>
    <entry item="ammo" weight="6"/>
    <entry item="potion" weight="5"/>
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

  <table id="zombie" nothing="0.45">
    <entry item="coin" weight="84"/>
    <entry item="ammo" weight="11"/>
    <entry item="potion" weight="5"/>
  </table>
  <table id="skeleton" nothing="0.15">
    <entry item="coin" weight="72" count="1-2"/>
    <entry item="ammo" weight="22"/>
    <entry item="potion" weight="6"/>
  </table>
  <table id="bat" nothing="0.5">
    <entry item="coin" weight="78"/>
    <entry item="ammo" weight="10"/>
    <entry item="potion" weight="12"/>
  </table>
</content>

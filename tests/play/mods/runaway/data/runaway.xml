<!-- Definitions that trigger each other without end. -->
<content>
  <item id="mint" relic="true"><effect on="gold" do="drop" item="coin" amount="3"/></item>

  <!-- Each of these two sets off the other. -->
  <item id="apothecary" relic="true"><effect on="gold" do="drop" item="tonic" amount="2"/></item>
  <item id="fee" relic="true"><effect on="heal" do="drop" item="coin" amount="2"/></item>
  <item id="tonic" bag="false">
    <effect on="taken" do="heal"/>
    <effect on="taken" do="pay"/>
  </item>

  <item id="echo" relic="true"><effect on="hit" do="throw" projectile="cloud"/></item>
  <projectile id="cloud" speed="0" ticks="9999">
    <aura radius="200" every_ticks="5" damage="1"/>
  </projectile>
  <enemy id="anvil" hp="1000000" mass="100"/>

  <item id="cluster" relic="true">
    <effect on="dodge" do="shoot" projectile="pod" amount="64" spread_degrees="360"/>
    <effect on="dodge" do="shoot" projectile="pod" amount="64" spread_degrees="360"/>
  </item>
  <projectile id="pod" speed="0" ticks="1"><shards projectile="seed" count="64"/></projectile>
  <projectile id="seed" speed="0" ticks="9999"/>

  <enemy id="sower" hp="1">
    <attack range="999" warn_ticks="18" ticks="999" projectile="seed" shots="64" repeat_ticks="1"/>
  </enemy>

  <!-- Each of these three summons a thousand of the next. -->
  <enemy id="rock" hp="1">
    <attack range="999" warn_ticks="18"><summon kind="paper" count="64" most="1000"/></attack>
  </enemy>
  <enemy id="paper" hp="1">
    <attack range="999" warn_ticks="18"><summon kind="scissors" count="64" most="1000"/></attack>
  </enemy>
  <enemy id="scissors" hp="1">
    <attack range="999" warn_ticks="18"><summon kind="rock" count="64" most="1000"/></attack>
  </enemy>

  <!-- The furnace kills all that it summons, each for a heap of bones. -->
  <enemy id="breeder" hp="1000" mass="100">
    <attack range="999" warn_ticks="18"><summon kind="spawn" count="8" most="8"/></attack>
  </enemy>
  <enemy id="spawn" hp="1" table="bones" rolls="1000"/>
  <table id="bones"><entry item="bone"/></table>
  <hazard id="furnace" style="floor" strike_ticks="9999" damage="1"/>
</content>

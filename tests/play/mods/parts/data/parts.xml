<!-- Enemies that each have one part of a boss, stand still, and begin at once. It needs the kit. -->
<content>
  <enemy id="sweeper" boss="true" hp="1000" radius="14">
    <phase below="0.5"/>
    <attack range="400" warn_ticks="20" ticks="100" recover_ticks="9999">
      <vacuum reach="150" speed="4" drag="0.3" levy_ticks="20"/>
    </attack>
  </enemy>

  <enemy id="flood" boss="true" hp="1000">
    <guard dragged="2"/>
    <attack range="400" warn_ticks="20" ticks="60" recover_ticks="9999">
      <tide speed="-2" drag="1"/>
    </attack>
  </enemy>

  <!-- One bullet knocks off one rib. -->
  <enemy id="ribcage" boss="true" hp="1000" radius="14">
    <armour item="rib" plates="2" plate_hp="15" own_factor="3"/>
  </enemy>

  <!-- One bullet brings on each phase. It fires a dart, and from its second phase an arrow too. -->
  <enemy id="tyrant" boss="true" hp="40">
    <phase below="0.75"/>
    <phase below="0.5" haste="4"/>
    <attack range="400" warn_ticks="20" cooldown_ticks="80" projectile="dart"/>
    <attack range="400" warn_ticks="20" cooldown_ticks="80" projectile="arrow" from_phase="1"/>
  </enemy>
  <projectile id="dart" speed="1" ticks="2"/>
  <projectile id="arrow" speed="1" ticks="2"/>

  <!-- Its one shot leaves on its 22nd tick, at 2 a tick. -->
  <enemy id="archer" hp="1000" mass="100">
    <attack range="400" warn_ticks="20" recover_ticks="9999" projectile="slow_arrow"/>
  </enemy>
  <projectile id="slow_arrow" speed="2" ticks="200" damage="10"/>

  <enemy id="caller" hp="1000">
    <attack range="400" warn_ticks="20" cooldown_ticks="20">
      <summon kind="straw" count="2" most="5"/>
    </attack>
  </enemy>

  <!-- Targets. A gnat is too small to be hit by what only passes near. -->
  <enemy id="gnat" hp="1000" body_width="2" body_height="2" body_below="0"/>
  <enemy id="crawler" hp="1"><move style="chase" speed="1"/></enemy>
  <enemy id="straw_king" boss="true" hp="1"/>

  <!-- The game's bosses, with their health pinned and no guard, so that a script can count hits. -->
  <enemy id="tax_collector" like="tax_collector" hp="1000"><guard/></enemy>
  <enemy id="bone_golem" like="bone_golem" hp="1000"><guard/></enemy>
  <enemy id="drowned_bishop" like="drowned_bishop" hp="1000"><guard/></enemy>

  <!-- Guns that do 300 and 5,000. -->
  <item id="carbine"><weapon projectile="slug" rounds="10"/></item>
  <item id="cannon"><weapon projectile="great_slug" rounds="10"/></item>
  <projectile id="slug" speed="9" ticks="40" radius="8" damage="300"/>
  <projectile id="great_slug" speed="9" ticks="40" radius="8" damage="5000"/>

  <!-- The first hit on the player kills every enemy, so a script sees just one attack. Its blast
       is one more projectile that breaks. -->
  <item id="retribution" relic="true"><effect on="hurt" do="shoot" projectile="doom"/></item>
  <projectile id="doom" speed="0" ticks="1">
    <burst style="shock" radius="400" damage="5000"/>
  </projectile>
</content>

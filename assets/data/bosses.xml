<!-- A boss uses its attacks in turn, and skips those whose `from_phase` it has not reached. -->
<content>
  <!-- The mark that a boss places under a player it cannot reach, if it has no mark of its own. -->
  <projectile id="boss_mark" sprite="mark" speed="0" ticks="48">
    <burst style="earth" radius="24" damage="20" knock="4"/>
  </projectile>

  <!-- Takes little damage from weapons. Its vacuum pulls in loot from the ground, which damages it,
       and coins from the players' wallets, which do not. It drops all of that again at each new
       phase. -->
  <enemy id="tax_collector" boss="true" hp="26000" bounty="150" radius="14" mass="20"
         table="hoard" rolls="24" body_width="62" body_height="70" body_below="3">
    <move style="keep_away" speed="0.6" distance="90" stride="24"/>
    <guard weapons="0.4" volley="0.5" banked="0.75"/>
    <phase below="0.66" haste="1.15"/>
    <phase below="0.33" haste="1.4"/>
    <attack range="220" warn_ticks="40" ticks="50" recover_ticks="30" cooldown_ticks="70"
            projectile="writ" shots="3" spread_degrees="66" repeat_ticks="24"/>
    <attack range="400" warn_ticks="54" ticks="130" recover_ticks="50" cooldown_ticks="40">
      <vacuum reach="260" speed="4.5" drag="0.7" levy_ticks="12"/>
    </attack>
    <attack range="400" warn_ticks="36" ticks="20" recover_ticks="30" cooldown_ticks="50">
      <summon kind="zombie" count="4" most="8"/>
    </attack>
    <attack from_phase="1" range="300" warn_ticks="30" ticks="100" recover_ticks="30"
            cooldown_ticks="50" projectile="stamp" repeat_ticks="32"/>
    <attack from_phase="2" range="300" warn_ticks="44" ticks="70" recover_ticks="40"
            cooldown_ticks="50" projectile="writ" shots="10" spread_degrees="360" repeat_ticks="32"
            turn_degrees="18"/>
  </enemy>
  <projectile id="writ" sprite="writ" spins="true" impact="hex_burst" impact_sound="bolt.burst"
              glow="#ff00aa" speed="1.8" ticks="170" radius="3" damage="15" knock="2.5"/>
  <projectile id="stamp" sprite="mark" speed="0" ticks="48">
    <burst style="earth" radius="24" damage="20" knock="4"/>
  </projectile>

  <!-- Its armour absorbs damage and drops as bones. Volleyed bones damage it through the armour. Once
       it has no plates left, it vacuums up the bones to regain them. -->
  <enemy id="bone_golem" boss="true" hp="30000" bounty="250" radius="18" mass="20"
         table="hoard" rolls="32" body_width="70" body_height="70" body_below="3">
    <move style="chase" speed="0.55" stride="26"/>
    <guard weapons="0.5" volley="0.3" banked="0.4" dragged="0.4"/>
    <armour item="bone" plates="12" plate_hp="25" own_factor="2.5"/>
    <phase below="0.66" haste="1.2"/>
    <phase below="0.33" haste="1.45"/>
    <attack range="60" warn_ticks="44" ticks="12" recover_ticks="44" cooldown_ticks="30">
      <slam radius="58" damage="25" knock="7"/>
    </attack>
    <attack range="260" warn_ticks="50" ticks="80" recover_ticks="30" cooldown_ticks="50"
            dash_speed="3.8" stun_ticks="120" reach="26" damage="25" knock="7"/>
    <attack only_bare="true" range="400" warn_ticks="60" ticks="100" recover_ticks="30"
            cooldown_ticks="30">
      <vacuum reach="400" speed="4" drag="0.4"/>
    </attack>
    <attack from_phase="1" range="260" warn_ticks="40" ticks="50" recover_ticks="30"
            cooldown_ticks="50" projectile="bone_shard" shots="12" spread_degrees="360"
            repeat_ticks="24" turn_degrees="15"/>
    <attack from_phase="2" range="400" warn_ticks="36" ticks="60" recover_ticks="30"
            cooldown_ticks="40" projectile="stamp" shots="4" spread_degrees="360" repeat_ticks="50">
      <summon kind="hand" count="5" most="10"/>
    </attack>
  </enemy>
  <projectile id="bone_shard" sprite="bone_shard" impact="hex_burst" impact_sound="bolt.burst"
              glow="#ff00aa" speed="2" ticks="120" radius="2" damage="12" knock="2"/>

  <!-- Its tides move the players and the loot away and back. Loot that a tide carries through it does
       double damage. -->
  <enemy id="drowned_bishop" boss="true" hp="40000" bounty="400" radius="14" mass="20" hover="2"
         glow="#2ac8b4" table="hoard" rolls="48" body_width="62" body_height="71" body_below="3">
    <move style="keep_away" speed="0.6" distance="110"/>
    <guard weapons="0.4" volley="0.7" dragged="2"/>
    <phase below="0.66" haste="1.2"/>
    <phase below="0.33" haste="1.5"/>
    <attack range="300" warn_ticks="40" ticks="110" recover_ticks="30" cooldown_ticks="60"
            projectile="brine" shots="3" spread_degrees="360" repeat_ticks="12" turn_degrees="17"/>
    <attack range="400" warn_ticks="54" ticks="70" recover_ticks="4" projectile="brine" shots="4"
            spread_degrees="100">
      <tide speed="2.6" drag="1.1"/>
    </attack>
    <attack range="400" warn_ticks="40" ticks="110" recover_ticks="50" cooldown_ticks="50">
      <tide speed="-3.4" drag="1.1"/>
    </attack>
    <attack range="400" warn_ticks="30" ticks="100" recover_ticks="30" cooldown_ticks="50"
            projectile="spout" repeat_ticks="30"/>
    <attack from_phase="1" range="400" warn_ticks="40" ticks="20" recover_ticks="30"
            cooldown_ticks="50">
      <summon kind="bloater" count="2" most="3"/>
    </attack>
    <attack from_phase="2" range="400" warn_ticks="50" ticks="130" recover_ticks="50"
            cooldown_ticks="50" projectile="spout" shots="3" spread_degrees="360" repeat_ticks="45">
      <tide speed="-3.4" drag="0.9"/>
    </attack>
  </enemy>
  <projectile id="spout" sprite="mark" speed="0" ticks="48">
    <burst style="water" radius="24" damage="20" knock="6"/>
  </projectile>
</content>

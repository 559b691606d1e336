<content>
  <!-- Slow and common. Walks straight at the player and lunges. -->
  <enemy id="zombie" elite="zombie_elite" hp="30" radius="7" table="zombie"
         body_width="28" body_height="28" body_below="3">
    <move style="chase" speed="0.6" stride="13"/>
    <attack range="26" warn_ticks="24" ticks="9" recover_ticks="26" cooldown_ticks="20"
            dash_speed="2.2" reach="15" damage="15" knock="3"/>
  </enemy>

  <!-- Keeps its distance and throws slow skulls, so the player must chase it or volley loot at
       it. -->
  <enemy id="skeleton" elite="skeleton_elite" hp="40" radius="7" table="skeleton"
         body_width="28" body_height="28" body_below="3">
    <move style="keep_away" speed="0.8" distance="90" stride="12"/>
    <attack range="130" warn_ticks="36" ticks="10" recover_ticks="20" cooldown_ticks="100"
            projectile="hex_bolt"/>
  </enemy>
  <projectile id="hex_bolt" sprite="hex_bolt" impact="hex_burst" impact_sound="bolt.burst"
              glow="#ff00aa" speed="2" ticks="130" radius="3" damage="15" knock="2.5"/>

  <!-- Fast, with little health. Circles the player, then dives. -->
  <enemy id="bat" elite="bat_elite" hp="10" radius="6" mass="0.7" hover="12" table="bat"
         body_width="28" body_height="14" body_below="2">
    <move style="circle" speed="1.4" distance="54"/>
    <attack range="66" warn_ticks="28" ticks="26" recover_ticks="24" cooldown_ticks="110"
            dash_speed="3.4" reach="13" damage="10" knock="2"/>
  </enemy>

  <!-- Moves through walls and throws a fan of skulls. -->
  <enemy id="ghost" elite="ghost_elite" hp="45" radius="7" mass="0.8" hover="6" glow="#46a0ff"
         table="ghost" body_width="30" body_height="27" body_below="4">
    <move style="keep_away" speed="0.7" distance="64" through_walls="true"/>
    <attack range="100" warn_ticks="42" ticks="12" recover_ticks="30" cooldown_ticks="150"
            projectile="hex_bolt" shots="3" spread_degrees="50"/>
  </enemy>

  <!-- Eats loot from the ground, and gains health with each stack. -->
  <enemy id="ghoul" elite="ghoul_elite" hp="40" radius="8" mass="1.3" table="zombie"
         body_width="30" body_height="28" body_below="4">
    <move style="chase" speed="1.05" stride="14"/>
    <attack range="28" warn_ticks="24" ticks="9" recover_ticks="30" cooldown_ticks="40"
            dash_speed="2.4" reach="16" damage="15" knock="3.5"/>
    <greed sight="170" eat_ticks="16" most_stacks="12" hp_per_stack="4" interest="0.5"/>
  </enemy>

  <!-- Looks like a chest while asleep, except that it sometimes shows its teeth. -->
  <enemy id="mimic" elite="mimic_elite" hp="110" radius="10" mass="2.5" disguised="true"
         table="mimic" body_width="28" body_height="26" body_below="5">
    <move style="chase" speed="0.95" stride="20"/>
    <attack range="56" warn_ticks="28" ticks="16" recover_ticks="36" cooldown_ticks="40"
            dash_speed="3.4" reach="18" damage="25" knock="4.5"/>
  </enemy>

  <!-- Charges in a straight line from a distance, and is stunned if it hits a wall. -->
  <enemy id="hound" elite="hound_elite" hp="45" radius="8" mass="1.2" table="skeleton"
         body_width="34" body_height="25" body_below="3">
    <move style="keep_away" speed="1.15" distance="84" stride="16"/>
    <attack range="130" warn_ticks="40" ticks="42" recover_ticks="30" cooldown_ticks="80"
            dash_speed="4.2" stun_ticks="110" reach="15" damage="20" knock="5"/>
  </enemy>

  <!-- Blocks weapons and direct volleys. Hits that bounce off a wall, and dragged loot, do extra
       damage. -->
  <enemy id="warden" elite="warden_elite" hp="35" radius="9" mass="1.6" table="warden"
         body_width="32" body_height="32" body_below="5">
    <move style="chase" speed="0.55" stride="14"/>
    <guard weapons="0" volley="0" banked="1.5" dragged="1.5"/>
    <attack range="32" warn_ticks="30" ticks="10" recover_ticks="34" cooldown_ticks="40"
            dash_speed="2.6" reach="18" damage="20" knock="6"/>
  </enemy>

  <!-- Does no damage itself, but keeps summoning hands. -->
  <enemy id="necromancer" elite="necromancer_elite" hp="55" radius="7" table="warden"
         body_width="32" body_height="34" body_below="2">
    <move style="keep_away" speed="0.7" distance="120" stride="13"/>
    <attack range="190" warn_ticks="48" ticks="14" recover_ticks="30" cooldown_ticks="190">
      <summon kind="hand" count="3" most="15"/>
    </attack>
  </enemy>

  <!-- Dies in one hit, and appears in large numbers. -->
  <enemy id="hand" elite="hand_elite" hp="5" bounty="1" radius="4" mass="0.5" table="hand"
         body_width="16" body_height="13" body_below="2">
    <move style="chase" speed="1.1"/>
    <attack range="18" warn_ticks="20" ticks="7" recover_ticks="24" cooldown_ticks="30"
            dash_speed="2.2" reach="10" damage="6" knock="1"/>
  </enemy>

  <!-- Cannot be damaged underground. Surfaces next to the player with a slam, and is vulnerable while
       it recovers. -->
  <enemy id="worm" elite="worm_elite" hp="50" radius="8" mass="3" table="worm"
         body_width="28" body_height="31" body_below="4">
    <move style="chase" speed="1.7" burrows="true"/>
    <attack range="18" warn_ticks="38" ticks="14" recover_ticks="120" cooldown_ticks="50">
      <slam radius="26" damage="20" knock="5"/>
    </attack>
  </enemy>

  <!-- Spits projectiles, and releases a ring of them when it dies. -->
  <enemy id="bloater" elite="bloater_elite" hp="70" radius="10" mass="2.5" table="worm"
         remains="brine_sac" body_width="32" body_height="31" body_below="2">
    <move style="chase" speed="0.42" stride="14"/>
    <attack range="110" warn_ticks="36" ticks="21" recover_ticks="30" cooldown_ticks="140"
            projectile="brine" repeat_ticks="10"/>
  </enemy>
  <projectile id="brine" sprite="brine" impact="hex_burst" impact_sound="bolt.burst"
              glow="#ff00aa" speed="1.6" ticks="120" radius="3" damage="12" knock="2"/>
  <projectile id="brine_sac" sprite="mark" impact_sound="oil.splash" speed="0" ticks="36">
    <shards projectile="brine" count="8"/>
  </projectile>
</content>

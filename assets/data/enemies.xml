<content>
  <!-- Slow and many: it walks straight at you and lunges. -->
  <enemy id="zombie" hp="30" radius="7" table="zombie"
         body_width="28" body_height="28" body_below="3">
    <move style="chase" speed="0.6" stride="13"/>
    <attack range="26" warn_ticks="24" ticks="9" recover_ticks="26" cooldown_ticks="20"
            dash_speed="2.2" reach="15" damage="15" knock="3"/>
  </enemy>

  <!-- Hangs back and throws slow skulls, so it must be chased or volleyed. -->
  <enemy id="skeleton" hp="40" radius="7" table="skeleton"
         body_width="28" body_height="28" body_below="3">
    <move style="keep_away" speed="0.8" distance="90" stride="12"/>
    <attack range="130" warn_ticks="36" ticks="10" recover_ticks="20" cooldown_ticks="100"
            projectile="hex_bolt"/>
  </enemy>
  <projectile id="hex_bolt" sprite="hex_bolt" impact="hex_burst" impact_sound="bolt.burst"
              glow="#ff00aa" speed="2" ticks="130" radius="3" damage="15" knock="2.5"/>

  <!-- Quick and frail: it circles to your flank, then dives. -->
  <enemy id="bat" hp="10" radius="6" mass="0.7" hover="12" table="bat"
         body_width="28" body_height="14" body_below="2">
    <move style="circle" speed="1.4" distance="54"/>
    <attack range="66" warn_ticks="28" ticks="26" recover_ticks="24" cooldown_ticks="110"
            dash_speed="3.4" reach="13" damage="10" knock="2"/>
  </enemy>

  <!-- Walls are nothing to it. It drifts out of one and throws a fan of skulls. -->
  <enemy id="ghost" hp="45" radius="7" mass="0.8" hover="6" glow="#46a0ff" table="ghost"
         body_width="30" body_height="27" body_below="4">
    <move style="keep_away" speed="0.7" distance="64" through_walls="true"/>
    <attack range="100" warn_ticks="42" ticks="12" recover_ticks="30" cooldown_ticks="150"
            projectile="hex_bolt" shots="3" spread_degrees="50"/>
  </enemy>

  <!-- A rival robber: it runs for your loot, and grows tougher with each mouthful. -->
  <enemy id="ghoul" hp="40" radius="8" mass="1.3" table="zombie"
         body_width="30" body_height="28" body_below="4">
    <move style="chase" speed="1.05" stride="14"/>
    <attack range="28" warn_ticks="24" ticks="9" recover_ticks="30" cooldown_ticks="40"
            dash_speed="2.4" reach="16" damage="15" knock="3.5"/>
    <greed sight="170" eat_ticks="16" most_stacks="12" hp_per_stack="4" interest="0.5"/>
  </enemy>

  <!-- Placed asleep it passes for a chest, but for the teeth that show now and then. -->
  <enemy id="mimic" hp="110" radius="10" mass="2.5" disguised="true" table="mimic"
         body_width="28" body_height="26" body_below="5">
    <move style="chase" speed="0.95" stride="20"/>
    <attack range="56" warn_ticks="28" ticks="16" recover_ticks="36" cooldown_ticks="40"
            dash_speed="3.4" reach="18" damage="25" knock="4.5"/>
  </enemy>
</content>

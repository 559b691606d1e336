<!-- Each elite inherits from its normal form with `like`. It has more health, usually better loot,
     and a different attack or ability. -->
<content>
  <!-- Slams the ground. -->
  <enemy id="zombie_elite" like="zombie" look="zombie_elite" hp="75" mass="1.8" table="elite"
         body_width="30" body_height="28" body_below="2">
    <move speed="0.8"/>
    <attack range="34" warn_ticks="28" ticks="8" recover_ticks="30" cooldown_ticks="30">
      <slam radius="32" damage="20" knock="5"/>
    </attack>
  </enemy>

  <!-- Throws three skulls in a row, each aimed at the player. -->
  <enemy id="skeleton_elite" like="skeleton" look="skeleton_elite" hp="80" table="elite"
         body_width="26" body_height="31" body_below="2">
    <attack range="150" warn_ticks="36" ticks="30" recover_ticks="20" cooldown_ticks="100"
            projectile="hex_bolt" repeat_ticks="12"/>
  </enemy>

  <!-- Dives twice. -->
  <enemy id="bat_elite" like="bat" look="bat_elite" hp="35" table="elite"
         body_width="28" body_height="16" body_below="2">
    <attack range="70" warn_ticks="28" ticks="26" recover_ticks="4"
            dash_speed="3.6" reach="13" damage="12" knock="2"/>
    <attack range="110" warn_ticks="22" ticks="26" recover_ticks="30" cooldown_ticks="110"
            dash_speed="3.6" reach="13" damage="12" knock="2"/>
  </enemy>

  <!-- Throws a ring of skulls instead of a fan. -->
  <enemy id="ghost_elite" like="ghost" look="ghost_elite" hp="90" table="elite" rolls="2"
         body_width="30" body_height="27" body_below="0">
    <attack range="110" warn_ticks="42" ticks="12" recover_ticks="30" cooldown_ticks="150"
            projectile="hex_bolt" shots="9" spread_degrees="360"/>
  </enemy>

  <!-- Eats twice as many stacks, and pays twice the interest. -->
  <enemy id="ghoul_elite" like="ghoul" look="ghoul_elite" hp="80" table="elite"
         body_width="30" body_height="31" body_below="2">
    <move speed="1.25"/>
    <greed sight="220" eat_ticks="8" most_stacks="24" hp_per_stack="4" interest="1"/>
  </enemy>

  <!-- Follows its leap with a slam. -->
  <enemy id="mimic_elite" like="mimic" look="mimic_elite" hp="200" rolls="2"
         body_width="28" body_height="30" body_below="5">
    <attack range="70" warn_ticks="28" ticks="18" recover_ticks="6"
            dash_speed="3.6" reach="18" damage="25" knock="4.5"/>
    <attack range="60" warn_ticks="30" ticks="8" recover_ticks="50" cooldown_ticks="40">
      <slam radius="40" damage="20" knock="5"/>
    </attack>
  </enemy>

  <!-- Throws bone shards to both sides as it charges. -->
  <enemy id="hound_elite" like="hound" look="hound_elite" hp="95" table="elite"
         body_width="34" body_height="28" body_below="3">
    <attack range="140" warn_ticks="40" ticks="42" recover_ticks="30" cooldown_ticks="80"
            dash_speed="4.2" stun_ticks="110" reach="15" damage="20" knock="5"
            projectile="bone_shard" shots="2" spread_degrees="360" repeat_ticks="14"/>
  </enemy>

  <!-- Charges. If it hits a wall it is stunned, and its guard blocks nothing until it recovers. -->
  <enemy id="warden_elite" like="warden" look="warden_elite" hp="70" table="elite" rolls="2"
         body_width="36" body_height="32" body_below="5">
    <attack range="90" warn_ticks="40" ticks="36" recover_ticks="34" cooldown_ticks="90"
            dash_speed="3.2" stun_ticks="130" reach="18" damage="20" knock="6"/>
  </enemy>

  <!-- Summons skeletons, and places marks under the player. -->
  <enemy id="necromancer_elite" like="necromancer" look="necromancer_elite" hp="110" table="elite"
         rolls="2">
    <attack range="190" warn_ticks="48" ticks="14" recover_ticks="30" cooldown_ticks="90">
      <summon kind="skeleton" count="2" most="5"/>
    </attack>
    <attack range="190" warn_ticks="30" ticks="14" recover_ticks="30" cooldown_ticks="120"
            projectile="stamp"/>
  </enemy>

  <!-- Leaps at the player. -->
  <enemy id="hand_elite" like="hand" look="hand_elite" hp="20" body_height="17">
    <attack range="50" warn_ticks="24" ticks="15" recover_ticks="24" cooldown_ticks="50"
            dash_speed="3.2" reach="10" damage="8" knock="1.5"/>
  </enemy>

  <!-- Throws a ring of bone shards as it surfaces. -->
  <enemy id="worm_elite" like="worm" look="worm_elite" hp="100" table="elite" body_height="34">
    <attack range="18" warn_ticks="38" ticks="14" recover_ticks="120" cooldown_ticks="50"
            projectile="bone_shard" shots="6" spread_degrees="360">
      <slam radius="26" damage="20" knock="5"/>
    </attack>
  </enemy>

  <!-- Spits fans of projectiles. -->
  <enemy id="bloater_elite" like="bloater" look="bloater_elite" hp="140" table="elite" rolls="2"
         body_height="34">
    <attack range="120" warn_ticks="36" ticks="21" recover_ticks="30" cooldown_ticks="140"
            projectile="brine" shots="3" spread_degrees="60" repeat_ticks="20"/>
  </enemy>
</content>

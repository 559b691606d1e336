<!-- A boss uses its attacks in turn, and skips those that its phase does not allow. Its room, in
     levels/AREA/boss*.tmx, changes with the same phases. -->
<content>
  <!-- The mark that a boss places under a player it cannot reach, if it has no mark of its own. -->
  <projectile id="boss_mark" sprite="mark" speed="0" ticks="48">
    <burst style="earth" radius="24" damage="20" knock="4"/>
  </projectile>

  <!-- Takes little damage from weapons and volleys. Its vacuum pulls in loot from the ground, which
       damages it, and coins from the players' wallets, which do not. It drops all of that again at
       each new phase, or if the players run short. -->
  <enemy id="tax_collector" boss="true" hp="40000" bounty="150" radius="14" mass="20"
         table="hoard" rolls="8" body_width="62" body_height="70" body_below="3" entrance_ticks="130">
    <move style="keep_away" speed="0.7" distance="90" stride="24"/>
    <guard weapons="0.3" volley="0.25" banked="0.4" behind="0.6"/>
    <geyser gold="600" item="wax_seal"/>
    <phase below="0.66" haste="1.2"/>
    <phase below="0.33" haste="1.5"/>
    <attack range="220" warn_ticks="36" ticks="62" recover_ticks="24" cooldown_ticks="40"
            projectile="writ" shots="5" spread_degrees="125" repeat_ticks="20"/>
    <attack until_phase="0" range="400" warn_ticks="54" ticks="130" recover_ticks="40"
            cooldown_ticks="30">
      <vacuum reach="260" speed="4.5" drag="0.7" levy_ticks="12" refund_below="400"/>
    </attack>
    <attack from_phase="1" range="400" warn_ticks="54" ticks="130" recover_ticks="40"
            cooldown_ticks="30" projectile="writ" shots="7" spread_degrees="360" repeat_ticks="34"
            turn_degrees="26">
      <vacuum reach="260" speed="4.5" drag="0.7" levy_ticks="12" refund_below="400"/>
    </attack>
    <attack range="400" warn_ticks="36" ticks="20" recover_ticks="20" cooldown_ticks="30">
      <summon kind="zombie" count="5" most="9"/>
    </attack>
    <attack range="300" warn_ticks="30" ticks="100" recover_ticks="24" cooldown_ticks="30"
            projectile="stamp" repeat_ticks="24"/>
    <attack from_phase="2" range="300" warn_ticks="40" ticks="50" recover_ticks="30"
            cooldown_ticks="30" projectile="stamp" shots="5" spread_degrees="360" repeat_ticks="7"
            advance="34">
      <summon kind="hound" count="2" most="3"/>
    </attack>
  </enemy>
  <projectile id="writ" sprite="writ" spins="true" impact="hex_burst" impact_sound="bolt.burst"
              glow="#ff00aa" speed="2" ticks="170" radius="3" damage="10" knock="2.5"/>
  <projectile id="stamp" sprite="mark" speed="0" ticks="42">
    <burst style="earth" radius="24" damage="14" knock="4"/>
  </projectile>

  <!-- Almost nothing hurts it in the air. It dives on the richest heap of gold, and its guard is down
       for as long as the heap lasts. With no heap it dives on a player, and soon rises again. -->
  <enemy id="magpie" boss="true" hp="8800" bounty="150" radius="14" mass="20" hover="18"
         table="hoard" rolls="8" body_width="80" body_height="68" body_below="20" entrance_ticks="130">
    <move style="circle" speed="1.5" distance="100"/>
    <guard weapons="0.15" volley="0.1" banked="0.1" dragged="0.1"/>
    <gorge reach="40" least_pieces="6" bite_ticks="7" least_ticks="90" most_ticks="220"
           most_stacks="25"/>
    <geyser gold="600" item="magpie_egg"/>
    <phase below="0.66" haste="1.15"/>
    <phase below="0.33" haste="1.3"/>
    <attack range="240" warn_ticks="32" ticks="50" recover_ticks="10" cooldown_ticks="30"
            projectile="quill" shots="3" spread_degrees="72" repeat_ticks="22"/>
    <attack range="200" warn_ticks="34" ticks="42" recover_ticks="8" cooldown_ticks="16"
            dash_speed="5" reach="22" damage="14" knock="6"/>
    <attack from_phase="1" range="240" warn_ticks="30" ticks="42" recover_ticks="8" cooldown_ticks="16"
            dash_speed="5" reach="22" damage="14" knock="6" projectile="loose_quill" shots="2"
            spread_degrees="180" repeat_ticks="9"/>
    <attack from_phase="2" range="300" warn_ticks="36" ticks="50" recover_ticks="10" cooldown_ticks="20"
            projectile="quill" shots="11" spread_degrees="360" repeat_ticks="22" turn_degrees="16">
      <summon kind="bat" count="4" most="6"/>
    </attack>
    <attack range="500" warn_ticks="56" ticks="34" cooldown_ticks="0">
      <leap for_gold="true" height="26" radius="40" damage="14" knock="6"/>
    </attack>
  </enemy>
  <projectile id="quill" sprite="quill" impact="hex_burst" impact_sound="quill.break" glow="#ff00aa"
              speed="2.4" ticks="120" radius="3" damage="9" knock="2"/>
  <projectile id="loose_quill" sprite="quill" impact="hex_burst" impact_sound="quill.break"
              glow="#ff00aa" speed="1.2" ticks="120" radius="3" damage="8" knock="2"/>

  <!-- Its armour absorbs damage and drops as bones. Volleyed bones damage it through the armour. Once
       it has no plates left, it vacuums up the bones to regain them. -->
  <enemy id="bone_golem" boss="true" hp="44000" bounty="250" radius="18" mass="20"
         table="hoard" rolls="8" body_width="70" body_height="70" body_below="3" entrance_ticks="130">
    <move style="chase" speed="0.7" stride="26"/>
    <guard weapons="0.4" volley="0.22" banked="0.3" dragged="0.3"/>
    <armour item="bone" plates="12" plate_hp="25" own_factor="8"/>
    <geyser gold="900" item="wishbone"/>
    <phase below="0.66" haste="1.2"/>
    <phase below="0.33" haste="1.45"/>
    <attack range="70" warn_ticks="40" ticks="12" recover_ticks="30" cooldown_ticks="20"
            projectile="bone_shard" shots="10" spread_degrees="360">
      <slam radius="58" damage="16" knock="7"/>
    </attack>
    <attack range="260" warn_ticks="44" ticks="70" recover_ticks="24" cooldown_ticks="24"
            dash_speed="4.2" stun_ticks="100" reach="26" damage="16" knock="7"/>
    <attack range="300" warn_ticks="36" ticks="50" recover_ticks="20" cooldown_ticks="24"
            projectile="bone_shard" shots="5" spread_degrees="120" repeat_ticks="20"/>
    <attack only_bare="true" range="400" warn_ticks="50" ticks="90" recover_ticks="16"
            cooldown_ticks="16">
      <vacuum reach="400" speed="4" drag="0.6"/>
    </attack>
    <attack from_phase="1" range="320" warn_ticks="30" ticks="40" recover_ticks="16" cooldown_ticks="0">
      <leap height="52" radius="50" damage="16" knock="7"/>
    </attack>
    <attack from_phase="1" range="260" warn_ticks="30" ticks="50" recover_ticks="24"
            cooldown_ticks="30" projectile="bone_shard" shots="12" spread_degrees="360"
            repeat_ticks="24" turn_degrees="15"/>
    <attack from_phase="2" range="400" warn_ticks="36" ticks="60" recover_ticks="20"
            cooldown_ticks="24" projectile="stamp" shots="4" spread_degrees="360" repeat_ticks="50">
      <summon kind="hand" count="5" most="10"/>
    </attack>
  </enemy>
  <projectile id="bone_shard" sprite="bone_shard" impact="hex_burst" impact_sound="bolt.burst"
              glow="#ff00aa" speed="2.2" ticks="120" radius="2" damage="10" knock="2"/>

  <!-- Its shield stops all that comes straight at its front, and bats loot back as shots. Bank shots,
       dragged loot and hits on its back get through, and a charge into a wall lowers the shield. -->
  <enemy id="effigy" boss="true" hp="22000" bounty="250" radius="15" mass="20"
         table="hoard" rolls="8" body_width="80" body_height="75" body_below="4" entrance_ticks="130">
    <move style="chase" speed="0.6" stride="24"/>
    <guard weapons="0" volley="0" behind="1"/>
    <reflect projectile="batted_coin" warn_ticks="36" hits_per_shot="5" most_shots="6"
             spread_degrees="76"/>
    <geyser gold="900" item="gauntlet"/>
    <phase below="0.66" haste="1.2"/>
    <phase below="0.33" haste="1.5"/>
    <attack range="240" warn_ticks="40" ticks="44" recover_ticks="30" cooldown_ticks="40"
            projectile="fissure" repeat_ticks="5" advance="26"/>
    <attack range="240" warn_ticks="46" ticks="60" recover_ticks="40" cooldown_ticks="40"
            dash_speed="4.2" stun_ticks="130" reach="24" damage="13" knock="7"/>
    <attack until_phase="0" range="90" warn_ticks="42" ticks="12" recover_ticks="36" cooldown_ticks="30">
      <slam radius="62" damage="13" knock="7"/>
    </attack>
    <attack from_phase="1" range="300" warn_ticks="30" ticks="40" recover_ticks="12" cooldown_ticks="0">
      <leap height="44" radius="46" damage="13" knock="7"/>
    </attack>
    <attack from_phase="1" until_phase="1" range="260" warn_ticks="30" ticks="40" recover_ticks="36"
            cooldown_ticks="40" projectile="fissure" shots="3" spread_degrees="110" repeat_ticks="5"
            advance="26"/>
    <attack from_phase="2" range="300" warn_ticks="30" ticks="40" recover_ticks="36" cooldown_ticks="40"
            projectile="fissure" shots="5" spread_degrees="360" repeat_ticks="5" advance="26"
            turn_degrees="7">
      <summon kind="skeleton" count="3" most="4"/>
    </attack>
  </enemy>
  <projectile id="batted_coin" sprite="mirror_coin" impact="hex_burst" impact_sound="shield.ring"
              glow="#ff00aa" speed="2.2" ticks="130" radius="3" damage="8" knock="2"/>
  <projectile id="fissure" sprite="mark" speed="0" ticks="38">
    <burst style="earth" radius="17" damage="13" knock="4"/>
  </projectile>

  <!-- Its tides move the players and the loot away and back. Loot that a tide carries through it does
       double damage. -->
  <enemy id="drowned_bishop" boss="true" hp="52000" bounty="400" radius="14" mass="20" hover="2"
         glow="#2ac8b4" table="hoard" rolls="8" body_width="62" body_height="71" body_below="3"
         entrance_ticks="130">
    <move style="keep_away" speed="0.7" distance="110"/>
    <guard weapons="0.3" volley="0.3" banked="0.45" dragged="2" behind="0.7"/>
    <geyser gold="1800" item="mitre"/>
    <phase below="0.66" haste="1.2"/>
    <phase below="0.33" haste="1.5"/>
    <attack range="300" warn_ticks="40" ticks="110" recover_ticks="20" cooldown_ticks="30"
            projectile="brine" shots="4" spread_degrees="360" repeat_ticks="12" turn_degrees="17"/>
    <attack range="400" warn_ticks="54" ticks="70" recover_ticks="4" projectile="brine" shots="5"
            spread_degrees="120" repeat_ticks="36">
      <tide speed="2.6" drag="1.1"/>
    </attack>
    <attack range="400" warn_ticks="40" ticks="110" recover_ticks="30" cooldown_ticks="30">
      <tide speed="-3.4" drag="1.1"/>
    </attack>
    <attack range="400" warn_ticks="30" ticks="100" recover_ticks="20" cooldown_ticks="30"
            projectile="spout" repeat_ticks="24"/>
    <attack from_phase="1" range="400" warn_ticks="40" ticks="44" recover_ticks="20"
            cooldown_ticks="30" projectile="spout" shots="3" spread_degrees="130" repeat_ticks="7"
            advance="36">
      <summon kind="bloater" count="2" most="3"/>
    </attack>
    <attack from_phase="2" range="400" warn_ticks="50" ticks="130" recover_ticks="30"
            cooldown_ticks="30" projectile="spout" shots="3" spread_degrees="360" repeat_ticks="45">
      <tide speed="-3.4" drag="0.9"/>
    </attack>
  </enemy>
  <projectile id="spout" sprite="mark" speed="0" ticks="48">
    <burst style="water" radius="24" damage="13" knock="6"/>
  </projectile>

  <!-- It is all but stone until every offering dish in its room has been paid. It then kneels, and
       rises to scatter that gold and ask for it again. -->
  <enemy id="angel" boss="true" hp="22000" bounty="400" radius="15" mass="20" hover="1"
         table="hoard" rolls="8" body_width="78" body_height="75" body_below="3" entrance_ticks="130">
    <move style="keep_away" speed="0.6" distance="70"/>
    <guard weapons="0.1" volley="0.07" banked="0.07" dragged="0.07"/>
    <scales stun_ticks="330"/>
    <geyser gold="1800" item="halo"/>
    <phase below="0.66" haste="1.2"/>
    <phase below="0.33" haste="1.5"/>
    <attack range="340" warn_ticks="32" ticks="56" recover_ticks="14" cooldown_ticks="20"
            projectile="brass_weight" shots="3" spread_degrees="84" repeat_ticks="26"/>
    <attack range="500" warn_ticks="30" ticks="64" recover_ticks="14" cooldown_ticks="20"
            projectile="verdict" shots="4" spread_degrees="360" repeat_ticks="60"/>
    <attack until_phase="1" range="340" warn_ticks="36" ticks="80" recover_ticks="14" cooldown_ticks="20"
            projectile="brass_weight" shots="2" spread_degrees="360" repeat_ticks="8" turn_degrees="23"/>
    <attack from_phase="1" range="500" warn_ticks="30" ticks="40" recover_ticks="10" cooldown_ticks="0">
      <leap height="56" radius="48" damage="15" knock="7" style="chime"/>
    </attack>
    <attack from_phase="2" range="400" warn_ticks="34" ticks="50" recover_ticks="20" cooldown_ticks="24"
            projectile="verdict" shots="4" spread_degrees="360" repeat_ticks="7" advance="36">
      <summon kind="ghost" count="2" most="3"/>
    </attack>
  </enemy>
  <projectile id="brass_weight" sprite="brass_weight" spins="true" impact="hex_burst"
              impact_sound="weight.thud" bounce_sound="weight.thud" glow="#ff00aa" speed="1.8" ticks="170"
              radius="4" damage="8" knock="4" bounces="1"/>
  <projectile id="verdict" sprite="mark" speed="0" ticks="44">
    <burst style="chime" radius="24" damage="13" knock="4"/>
  </projectile>
</content>

<content>
  <!-- Each attribute is a factor, 1 by default. `bank` multiplies the gold that goes into the bank.
       See docs/modding/modes.md for every attribute in this file. -->
  <difficulty id="easy" enemy_hp="0.75" enemy_damage="0.5" quota="0.8" elites="0.5" bank="0.75"/>
  <difficulty id="normal"/>
  <difficulty id="hard" enemy_hp="1.1" enemy_damage="1.2" quota="1.15" elites="1.5" bank="1.5"/>

  <!-- Each point of danger adds `elites_per_danger` to the chance that an enemy spawns as an elite,
       up to `most_elites`. Each chest opened after the quota is met adds `rolls_per_chest` to a bonus
       on chests' rolls. Players start each stop with at least `least_hp` health. Leaving a stop with
       `banks` moves the gold that they do not keep into the bank. A stop's `bounty` multiplies what
       kills by loot can earn. Enemies rise in packs of `crowd`, plus `crowd_per_gold` for each gold
       that the players have, up to `most_crowd`. A market's stalls use the <ware> elements in turn;
       a <ware> with no table sells a relic. -->
  <shift elites_per_danger="0.016" most_elites="0.35" rolls_per_chest="0.15" least_hp="50"
         crowd_per_gold="0.0005" most_crowd="5">
    <stop night="1" level="levels/lodge.tmx"/>
    <stop night="1" level="levels/graveyard/night.tmx" enemy_damage="0.9" bounty="0.75"/>
    <stop night="1" level="levels/graveyard/market.tmx" banks="true" prices="1.5"/>
    <stop night="2" level="levels/graveyard/assembled.tmx"
          danger="2" enemy_hp="1.7" enemy_damage="2" bounty="0.9" crowd="1.1"/>
    <stop night="2" level="levels/graveyard/boss.tmx" enemy_hp="1.8" enemy_damage="2"/>
    <stop night="2" level="levels/graveyard/market.tmx" banks="true" prices="2.5"/>

    <stop night="3" level="levels/catacombs/night.tmx"
          danger="3" enemy_hp="2.2" enemy_damage="2.4" bounty="1.1" crowd="1.2"/>
    <stop night="3" level="levels/catacombs/market.tmx" banks="true" prices="3.5"/>
    <stop night="4" level="levels/catacombs/assembled.tmx"
          danger="7" enemy_hp="2.7" enemy_damage="3" bounty="1.6" crowd="1.3"/>
    <stop night="4" level="levels/catacombs/boss.tmx" enemy_hp="2.2" enemy_damage="2.9" bounty="1.5"/>
    <stop night="4" level="levels/catacombs/market.tmx" banks="true" prices="4.5"/>

    <stop night="5" level="levels/chapel/night.tmx"
          danger="8" enemy_hp="3.1" enemy_damage="3.2" bounty="2.6" crowd="1.4"/>
    <stop night="5" level="levels/chapel/market.tmx" banks="true" prices="6"/>
    <stop night="6" level="levels/chapel/assembled.tmx"
          danger="10" enemy_hp="3.5" enemy_damage="3.3" bounty="5.5" crowd="1.5"/>
    <stop night="6" level="levels/chapel/boss.tmx" enemy_hp="3" enemy_damage="3.2" bounty="2"/>

    <ware table="market_guns"/>
    <ware table="market_ammo"/>
    <ware/>
    <ware table="market_healing"/>
    <ware table="market_gear"/>
  </shift>

  <!-- The lodge offers the first unlocks in this list that the player has not bought. With `gift`,
       players get the item at the start of every night shift. Without it, no stall offers the item
       until the unlock is bought. -->
  <unlock id="spare_clips" item="ammo" count="3" price="200" gift="true"/>
  <unlock id="wisp_lantern" price="300"/>
  <unlock id="magpie_feather" price="700"/>
  <unlock id="hip_flask" item="potion" count="2" price="1200" gift="true"/>
  <unlock id="mortar" price="2000"/>
  <unlock id="black_powder" price="3000"/>
  <unlock id="salamander" price="4000"/>
  <unlock id="censer" price="5500"/>
  <unlock id="last_rites" price="7000"/>
  <unlock id="blasting_kit" item="grenade" count="3" price="9000" gift="true"/>
  <unlock id="sextons_gloves" price="11000"/>
  <unlock id="charons_obol" price="14000"/>
  <unlock id="old_shotgun" item="shotgun" price="18000" gift="true"/>

  <!-- A <wave> starts at `from_seconds` and spawns `per_minute` enemies a minute; that rate increases
       by `growth` each minute. Enemies spawn `rise_distance` from a player, while there are fewer
       than `most_enemies`. The relic stalls restock every `relic_seconds`, which also advances the
       HUD's wave number. From wave number `stronger_from_wave`, each restock multiplies enemies'
       health and damage by `stronger_by`. -->
  <endless level="levels/endless.tmx" relic_seconds="45" elites_per_danger="0.003"
           stronger_from_wave="6" stronger_by="1.3" rise_distance="290" most_enemies="2000">
    <wave kind="zombie" per_minute="30" growth="8"/>
    <wave kind="hand" from_seconds="20" per_minute="30" growth="110"/>
    <wave kind="bat" from_seconds="45" per_minute="8" growth="2"/>
    <wave kind="skeleton" from_seconds="90" per_minute="5" growth="1"/>
    <wave kind="ghoul" from_seconds="120" per_minute="3"/>
    <wave kind="hound" from_seconds="135" per_minute="4" growth="1"/>
    <wave kind="worm" from_seconds="210" per_minute="4" growth="4"/>
    <wave kind="bloater" from_seconds="240" per_minute="6" growth="20"/>
    <wave kind="ghost" from_seconds="270" per_minute="10" growth="200"/>
    <wave kind="warden" from_seconds="285" per_minute="40" growth="900"/>
    <wave kind="hand" from_seconds="180" per_minute="400" growth="5000"/>
  </endless>

  <!-- Rounds use the maps in turn. Each player starts a round with `clips` and `coins`, and can act
       after `countdown_seconds`. A hit by another player does `rival_damage` times its damage, and
       makes the victim invulnerable for `grace_ticks`. A dropped gun disappears after `gun_seconds`.
       The waves force an end to a long round. -->
  <arena rounds_to_win="3" countdown_seconds="2" rival_damage="0.4" grace_ticks="24" gun_seconds="12"
         clips="3" coins="15" rise_distance="70" most_enemies="60">
    <map level="levels/arena/graveyard.tmx"/>
    <map level="levels/arena/catacombs.tmx"/>
    <map level="levels/arena/chapel.tmx"/>
    <wave kind="zombie" from_seconds="40" per_minute="30" growth="240"/>
    <wave kind="ghost" from_seconds="70" per_minute="30" growth="240"/>
  </arena>

  <!-- In the night shift and in Endless, each player after the first adds `quota_per_player` to the
       quota and `hp_per_player` to enemies' health, as fractions. Players cannot walk further apart
       than `widest` horizontally or `tallest` vertically. -->
  <company quota_per_player="0.1" hp_per_player="0.35" widest="400" tallest="180" revive_reach="26"
           revive_ticks="90" revive_hp="40"/>
</content>

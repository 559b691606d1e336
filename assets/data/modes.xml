<content>
  <!-- Each attribute is a factor, 1 by default. `bank` multiplies the gold that goes into the bank.
       See docs/modding/modes.md for every attribute in this file. -->
  <difficulty id="easy" enemy_hp="0.65" enemy_damage="0.4" quota="0.8" elites="0.5" bank="0.75"/>
  <difficulty id="normal"/>
  <difficulty id="hard" enemy_hp="1.1" enemy_damage="1.2" quota="1.15" elites="1.5" bank="1.5"/>

  <!-- Each point of danger adds `elites_per_danger` to the chance that an enemy spawns as an elite,
       up to `most_elites`. Each chest opened after the quota is met adds `rolls_per_chest` to a bonus
       on chests' rolls. Players start each stop with at least `least_hp` health. Leaving a stop with
       `banks` moves the gold that they do not keep into the bank. A stop's `bounty` multiplies what
       kills by loot can earn. Enemies rise in packs of `crowd`, plus `crowd_per_gold` for each gold
       that the players have, up to `most_crowd`. A market's stalls use the <ware> elements in turn;
       a <ware> with no table sells a relic. -->
  <shift elites_per_danger="0.016" most_elites="0.35" rolls_per_chest="0.15" least_hp="75"
         crowd_per_gold="0.0005" most_crowd="5">
    <stop night="1" level="levels/lodge.tmx"/>
    <stop night="1" level="levels/graveyard/assembled.tmx" tutorial="levels/graveyard/night.tmx"
          jobs="true" tombs="true" quota="1" prizes="1" least_enemies="5"
          danger="0" enemy_hp="1" enemy_damage=".9" bounty="0.9" crowd="1"/>
    <stop night="1" level="levels/graveyard/market.tmx" banks="true" prices="1.5"/>
    <stop night="2" level="levels/graveyard/assembled.tmx"
          jobs="true" tombs="true" quota="1.5" prizes="1.5" least_enemies="6"
          danger="2" enemy_hp="1.6" enemy_damage="1.45" bounty="1.1" crowd="1.1"/>
    <stop night="2" level="levels/graveyard/boss.tmx" enemy_hp="1.5" enemy_damage="1.05" bounty="1">
      <map level="levels/graveyard/boss_magpie.tmx"/>
    </stop>
    <stop night="2" level="levels/graveyard/market.tmx" banks="true" prices="2.5"/>
    <stop night="3" level="levels/catacombs/assembled.tmx"
          jobs="true" tombs="true" quota="1.1" prizes="2.2" least_enemies="7"
          danger="3" enemy_hp="2.1" enemy_damage="1.5" bounty="1.4" crowd="1.2"/>
    <stop night="3" level="levels/catacombs/market.tmx" banks="true" prices="3.5"/>
    <stop night="4" level="levels/catacombs/assembled.tmx"
          jobs="true" tombs="true" quota="1.5" prizes="3" least_enemies="8"
          danger="7" enemy_hp="2.6" enemy_damage="1.5" bounty="1.9" crowd="1.3"/>
    <stop night="4" level="levels/catacombs/boss.tmx" enemy_hp="2" enemy_damage="1.45" bounty="1.5">
      <map level="levels/catacombs/boss_effigy.tmx"/>
    </stop>
    <stop night="4" level="levels/catacombs/market.tmx" banks="true" prices="4.5"/>
    <stop night="5" level="levels/chapel/assembled.tmx"
          jobs="true" tombs="true" quota="1.1" prizes="4.5" least_enemies="9"
          danger="8" enemy_hp="3.1" enemy_damage="1.55" bounty="2.9" crowd="1.4"/>
    <stop night="5" level="levels/chapel/market.tmx" banks="true" prices="6"/>
    <stop night="6" level="levels/chapel/assembled.tmx"
          jobs="true" tombs="true" quota="1.6" prizes="6" least_enemies="10"
          danger="10" enemy_hp="3.5" enemy_damage="1.6" bounty="5.5" crowd="1.5"/>
    <stop night="6" level="levels/chapel/boss.tmx" enemy_hp="3.2" enemy_damage="1.75" bounty="2">
      <map level="levels/chapel/boss_angel.tmx"/>
    </stop>
    <tombs count="3" hunter="sexton" hunter_seconds="30" seal_delay="0.75" anger_seconds="20">
      <prize gold="400" weight="6"/>
      <prize table="heirloom" gold="400" weight="1.5"/>
      <prize relic="true" gold="400" weight="1"/>
      <prize table="tomb_supplies" gold="400" weight="1"/>
    </tombs>
    <ware table="market_guns"/>
    <ware table="market_ammo"/>
    <ware/>
    <ware table="market_healing"/>
    <ware table="market_gear"/>
  </shift>

  <!-- In the night shift and in Endless, each player after the first adds `quota_per_player` to the
       quota and `hp_per_player` to enemies' health, as fractions. Players cannot walk further apart
       than `widest` horizontally or `tallest` vertically. -->
  <company quota_per_player="0.1" hp_per_player="0.35" widest="400" tallest="180" revive_reach="26"
           revive_ticks="90" revive_hp="40"/>
</content>

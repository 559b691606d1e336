<content>
  <!-- A rival's hit spills `wallet_spill` of the victim's wallet. Further hits land during its
       `grace_ticks`, up to `most_damage` in all, so a large volley hurts more than a small one. The
       waves force an end to a long round. See docs/modding/modes.md for every attribute. -->
  <arena rounds_to_win="3" countdown_seconds="2" clips="1" coins="60" catch_up_coins="25"
         rival_damage="0.1" loot_damage="0.018" most_damage="20" grace_ticks="80" wallet_spill="0.25"
         gun_seconds="12" rise_distance="70" most_enemies="60">
    <map level="levels/arena/graveyard.tmx"/>
    <map level="levels/arena/catacombs.tmx"/>
    <map level="levels/arena/chapel.tmx"/>
    <wave kind="zombie" from_seconds="35" per_minute="30" growth="240"/>
    <wave kind="ghost" from_seconds="50" per_minute="30" growth="240"/>
  </arena>

  <table id="arena_chest">
    <entry item="coin" weight="88"/>
    <entry item="silver_plate" weight="11"/>
    <entry item="goblet" weight="1"/>
  </table>
</content>

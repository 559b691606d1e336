<content>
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
</content>

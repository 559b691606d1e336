<!-- The mod for the benchmarks that have fighting in them. -->
<content>
  <!-- A zombie that outlasts any volley, so that the crowd keeps its size. -->
  <enemy id="brawler" like="zombie" hp="1000000"/>

  <!-- A horde that reaches thousands within minutes, and does not change with the game's own. -->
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

  <tuning>
    <player hp="1000000"/>
  </tuning>
</content>

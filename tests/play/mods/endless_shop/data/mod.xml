<!-- Load after short_modes. A wave lasts 300 ticks, and its first 120 are a lull. -->
<content>
  <endless level="levels/meadow.tmx" relic_seconds="5" lull_seconds="2" free_relic_waves="2"
           interest="0.1" prices_by="2" bounty_by="3" rise_distance="100" most_enemies="30">
    <ware table="loaves"/>
    <wave kind="scarecrow" per_minute="60"/>
  </endless>
</content>

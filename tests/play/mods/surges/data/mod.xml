<!-- Load after short_modes. -->
<content>
  <endless level="levels/meadow.tmx" relic_seconds="60" rise_distance="100" most_enemies="30">
    <wave kind="scarecrow" from_seconds="1" every_seconds="4" for_seconds="1" per_minute="300"/>
  </endless>
</content>

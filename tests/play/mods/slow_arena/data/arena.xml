<content>
  <arena countdown_seconds="1" rival_damage="0.4">
    <map level="levels/arena/graveyard.tmx"/>
  </arena>
</content>

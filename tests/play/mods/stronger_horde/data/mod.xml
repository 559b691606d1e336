<content>
  <enemy id="scarecrow" hp="10"/>
  <endless level="levels/endless.tmx" relic_seconds="1" stronger_from_wave="3" stronger_by="2"
           rise_distance="100" most_enemies="30"/>
</content>

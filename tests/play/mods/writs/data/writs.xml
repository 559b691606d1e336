<!-- These replace the game's first three writs. -->
<content>
  <writ id="hardy"><modifiers enemy_hp="2"/></writ>
  <writ id="inflation"><modifiers enemy_hp="3" bank="2"/></writ>
  <writ id="punctual"><modifiers quota="5"/></writ>
</content>

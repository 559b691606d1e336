<!-- The titles and signs of the lodge and the graveyard's levels. -->
<text>
  <string id="graveyard.lodge">The lodge</string>
  <string id="graveyard.night">The old graveyard</string>
  <string id="graveyard.assembled">The far plots</string>
  <string id="graveyard.boss">The toll gate</string>
  <string id="graveyard.market">The fence's wagon</string>
  <string id="graveyard.arena">The duelling ground</string>
  <string id="graveyard.endless">The great yard</string>

  <string id="graveyard.move">Move</string>
  <string id="graveyard.open">Open</string>
  <string id="graveyard.aim">Aim</string>
  <string id="graveyard.volley">Hold to heap your gold</string>
  <string id="graveyard.recall">Hold to pull gold to you</string>
  <string id="graveyard.dodge">Dodge</string>
  <string id="graveyard.walk">Creep past</string>
  <string id="graveyard.barrel">Shoot the barrel</string>
  <string id="graveyard.bank">Bounce gold off the wall</string>
  <string id="graveyard.reload">Reload</string>
  <string id="graveyard.powerup">Throw a power-up</string>
  <string id="graveyard.potion">Drink</string>
  <string id="graveyard.one_more">One more chest?</string>
</text>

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

  <!-- Signs at shut rooms and secrets. Those without a room's name serve all three areas. -->
  <string id="secret.bell">Ring the bell for service.</string>
  <string id="secret.bell_grave">Buried hereabouts with a bell, just in case.</string>
  <string id="secret.weight">This door stays shut while the silver stays on its dish. No lodestones, please.</string>
  <string id="secret.toll">Gold on the dish opens one door and shuts the other. No refunds, by any means.</string>
  <string id="secret.shut_room.family_plot">Family only. Visitors stay until everyone has been seen.</string>
  <string id="secret.shut_room.kennels">Mind the gates. They shut at feeding time.</string>
  <string id="secret.shut_room.plague_pen">Quarantine. Nobody leaves until everybody is better, or dead again.</string>

  <string id="rare.camp">Dry goods. Absolutely no shooting.</string>
  <string id="rare.pets">Good dogs, all. Let them lie.</string>
  <string id="rare.well">Wishes, one coin. The ghouls keep the accounts.</string>
</text>

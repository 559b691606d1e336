<!-- The words on graves. Each group tells the truth about what its graves hold. -->
<text>
  <!-- A little gold, and no occupant. -->
  <string id="epitaph.modest">Of modest means</string>
  <string id="epitaph.change">Kept the change</string>
  <string id="epitaph.even">Broke even</string>
  <string id="epitaph.rainy_day">Saved for a drizzly day</string>
  <string id="epitaph.poet">A poet, paid accordingly</string>
  <string id="epitaph.curate">Poor, and sound asleep</string>

  <!-- A lot of gold, and no occupant. -->
  <string id="epitaph.rich">Died rich</string>
  <string id="epitaph.took_it">Took it with him</string>
  <string id="epitaph.heirs">Her heirs got nothing</string>
  <string id="epitaph.banks">Never trusted banks</string>
  <string id="epitaph.lawyer">Billed by the hour</string>
  <string id="epitaph.plate">Passed the plate, and kept it</string>
  <string id="epitaph.pockets">Sank under his own purse</string>

  <!-- A little gold, and an occupant. -->
  <string id="epitaph.light_sleeper">Light sleeper</string>
  <string id="epitaph.back_soon">Back in five minutes</string>
  <string id="epitaph.early_riser">Always an early riser</string>
  <string id="epitaph.second_opinion">Wants a second opinion</string>
  <string id="epitaph.good_dog">Good dog. Still bites</string>
  <string id="epitaph.bones">All bones, and one to pick</string>
  <string id="epitaph.worm">Eaten. Diner still inside</string>
  <string id="epitaph.spirit">Still with us in spirit</string>
  <string id="epitaph.swollen">Drowned. Do not puncture</string>

  <!-- A lot of gold, and an occupant. -->
  <string id="epitaph.counting">Still counting it</string>
  <string id="epitaph.dead_body">My fortune? Over my dead body</string>
  <string id="epitaph.appetite">Rich, and still hungry</string>
  <string id="epitaph.on_duty">Well paid, and still on duty</string>
  <string id="epitaph.haunts">Haunts her own fortune</string>

  <!-- A grave good, and no occupant. -->
  <string id="epitaph.favourite">Buried with her favourite thing</string>
  <string id="epitaph.heirloom">The heirloom stops here</string>
  <string id="epitaph.collector">Kept the best piece</string>
  <string id="epitaph.rung_for">You rang? Take the heirloom</string>

  <!-- A grave good, and an occupant. -->
  <string id="epitaph.cold_hands">One treasure. Will not let go</string>
  <string id="epitaph.wants_it">Still using the heirloom</string>
</text>

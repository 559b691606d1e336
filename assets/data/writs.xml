<!-- The difficulty levels that follow a win. Level N has the first N writs. -->
<content>
  <writ id="hardy">
    <modifiers enemy_hp="1.12" bank="1.07"/>
  </writ>
  <writ id="inflation">
    <modifiers prices="1.35" bank="1.07"/>
  </writ>
  <writ id="punctual">
    <modifiers hunter_delay="0.4" bank="1.07"/>
  </writ>
  <writ id="promotion">
    <modifiers elites="1.6" danger="2" bank="1.07"/>
  </writ>
  <writ id="arrears">
    <modifiers quota="1.3" bank="1.07"/>
  </writ>
  <writ id="watered">
    <modifiers healing="0.75" bank="1.07"/>
  </writ>
  <writ id="seniority">
    <modifiers boss_hp="1.25" bank="1.07"/>
  </writ>
  <writ id="summer">
    <modifiers dawn="0.8" bank="1.07"/>
  </writ>
  <writ id="restless">
    <modifiers enemy_speed="1.1" bank="1.07"/>
  </writ>
  <writ id="final_notice">
    <modifiers enemy_damage="1.3" bank="1.07"/>
  </writ>
</content>

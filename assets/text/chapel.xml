<!-- The titles and signs of the drowned chapel's levels. -->
<text>
  <string id="chapel.night">The drowned chapel</string>
  <string id="chapel.assembled">The sunken abbey</string>
  <string id="chapel.boss">The bishop's see</string>
  <string id="chapel.market">The dry vestry</string>
  <string id="chapel.arena">The chapter house</string>

  <string id="chapel.welcome">Wade where you can see the floor. Black water has none. The way out is beside the altar.</string>
  <string id="chapel.currents">Running water carries you, the dead and your coins.</string>
  <string id="chapel.geysers">The spouts bubble before they blow.</string>
</text>

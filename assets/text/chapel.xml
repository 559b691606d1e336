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

  <string id="secret.shut_room.choir">Choir practice. Nobody leaves before the last verse.</string>
  <string id="secret.shut_room.baptistery">The doors are shut during immersions.</string>
  <string id="secret.shut_room.scriptorium">Readers are locked in until there is silence.</string>

  <string id="rare.mass">Service in progress. Latecomers will please tiptoe.</string>
  <string id="rare.whirlpool">The collection is going round.</string>
  <string id="rare.fleet">Lost with all hands, and a good deal of powder.</string>
</text>

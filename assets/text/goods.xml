<!-- Grave goods, graves and the things that go with them. -->
<text>
  <string id="item.crown.name">Pauper king's crown</string>
  <string id="item.crown.description">Flies through a row of enemies, and comes back through them.</string>
  <string id="item.ash_urn.name">Urn of ashes</string>
  <string id="item.ash_urn.description">Bursts into ash. Enemies in the cloud wander about, blind.</string>
  <string id="item.pearls.name">String of pearls</string>
  <string id="item.pearls.description">Breaks into pearls that bounce off everything. It mends itself.</string>
  <string id="item.hand_bell.name">Safety-coffin bell</string>
  <string id="item.hand_bell.description">Rings on each of three enemies, and stuns all who hear it.</string>
  <string id="item.dentures.name">Dentures</string>
  <string id="item.dentures.description">Chase an enemy, hold it and chew. Then they find another.</string>
  <string id="item.idol.name">Amethyst idol</string>
  <string id="item.idol.description">Rolls slowly, and bowls over everything in its way.</string>
  <string id="item.candelabrum.name">Candelabrum</string>
  <string id="item.candelabrum.description">Leaves a trail of ghost fire, which burns only your enemies.</string>
  <string id="item.mirror.name">Mourning mirror</string>
  <string id="item.mirror.description">Splits the volley: phantom coins fly out on both sides of it.</string>
  <string id="item.pocket_watch.name">Stopped watch</string>
  <string id="item.pocket_watch.description">Time crawls for the enemies round the place where it lands.</string>
  <string id="item.sabre.name">Dress sabre</string>
  <string id="item.sabre.description">Flies far and fast, and cuts through any guard.</string>
  <string id="item.music_box.name">Music box</string>
  <string id="item.music_box.description">Plays where it lands, and draws a crowd together for your next volley.</string>
  <string id="item.rosary.name">Rosary</string>
  <string id="item.rosary.description">Circles you for three seconds, and beats back whatever comes close.</string>
  <string id="item.chalice.name">Chalice</string>
  <string id="item.chalice.description">Spills on the first enemy that it hits. Stand in the mist to heal.</string>
  <string id="item.glass_eye.name">Glass eye</string>
  <string id="item.glass_eye.description">Looks for the next enemy after each hit, ten times over.</string>
  <string id="item.snuff_box.name">Snuff box</string>
  <string id="item.snuff_box.description">That was not snuff. Explodes, and hurts only your enemies.</string>
  <string id="item.death_mask.name">Death mask</string>
  <string id="item.death_mask.description">Every enemy that sees it go by runs away.</string>

  <string id="item.goblet.name">Goblet</string>
  <string id="item.goblet.description">Worth 25. Volleyed, it hits hard and ricochets twice.</string>
  <string id="action.swap_good">swap it for your cheapest</string>
  <string id="sight.trader.name">The fence</string>
  <string id="sight.trader.action">sell goods, or bank gold</string>
  <string id="sight.grave.intact.name">Grave</string>
  <string id="sight.grave.intact.action">hold to dig</string>
  <string id="sight.grave.open.name">Open grave</string>
  <string id="sight.grave.open.action">knock an enemy into it</string>
  <string id="sight.grave.filled.name">Filled grave</string>
  <string id="sight.grave.filled.action">leave it</string>
</text>

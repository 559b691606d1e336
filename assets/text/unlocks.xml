<text>
  <string id="item.lost_property.name">Lost property</string>
  <string id="item.lost_property.description">A power-up, different each time.</string>
  <string id="item.bequest.name">A bequest</string>
  <string id="item.bequest.description">A grave good, different each time.</string>
  <string id="item.sealed_lot.name">A sealed lot</string>
  <string id="item.sealed_lot.description">A relic, different each time.</string>
  <string id="item.trophy.name">A trophy</string>
  <string id="item.trophy.description">A boss's grave good, different each time.</string>
  <string id="item.second_lot.name">Another sealed lot</string>
  <string id="item.second_lot.description">One more relic, different each time.</string>
</text>

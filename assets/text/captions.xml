<!-- Captions for the sounds of the pile, the rally, the trader and graves. -->
<text>
  <string id="caption.pile.fan">Pile chimes once</string>
  <string id="caption.pile.shock">Pile chimes twice</string>
  <string id="caption.pile.wave">Pile chimes thrice</string>
  <string id="caption.pile.spill">Gold spills</string>
  <string id="caption.rally.end">Rally ends</string>
  <string id="caption.trader.greet">Trader perks up</string>
  <string id="caption.grave.open">Coffin creaks</string>
  <string id="caption.grave.swallow">Grave gains a tenant</string>
</text>

<!-- Captions for the sounds of the pile, the rally, the trader, graves and wiring. -->
<text>
  <string id="caption.pile.fan">Pile chimes once</string>
  <string id="caption.pile.shock">Pile chimes twice</string>
  <string id="caption.pile.wave">Pile chimes thrice</string>
  <string id="caption.pile.spill">Gold spills</string>
  <string id="caption.rally.end">Rally ends</string>
  <string id="caption.trader.greet">Trader perks up</string>
  <string id="caption.grave.open">Coffin creaks</string>
  <string id="caption.grave.swallow">Grave gains a tenant</string>
  <string id="caption.switch.on">Lever clicks on</string>
  <string id="caption.switch.off">Lever clicks off</string>
  <string id="caption.switch.target.on">Bell rings</string>
  <string id="caption.switch.target.off">Bell rings low</string>
  <string id="caption.switch.target.miss">Bell clunks</string>
  <string id="caption.plate.down">Plate sinks</string>
  <string id="caption.plate.up">Plate rises</string>
  <string id="caption.door.open">Door opens</string>
  <string id="caption.door.close">Door slams</string>
  <string id="caption.door.unlock">Key turns</string>
  <string id="caption.door.locked">Door rattles</string>
  <string id="caption.barricade.break">Barricade falls</string>
  <string id="caption.object.appear">Something appears</string>
</text>

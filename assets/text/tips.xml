<!-- The tips for a new player. Each states a fact, and its `.action` follows a control's glyph.
     Any of them may use {quota}, {clock}, {earned}, {fan} and {good}. -->
<text>
  <string id="tip.and">+</string>

  <string id="tip.goal">Rob the graveyard. Get out alive.</string>
  <string id="tip.quota">Take {quota} gold to open the far gate, and be through it by dawn.</string>
  <string id="tip.heap">Your gold is your ammunition.</string>
  <string id="tip.heap.action">Hold to heap your gold</string>
  <string id="tip.keep_holding">{fan} pieces make a proper volley.</string>
  <string id="tip.keep_holding.action">Keep holding to heap more gold</string>
  <string id="tip.throw">A thrown heap is a volley.</string>
  <string id="tip.throw.action">Aim, and let go to throw your gold</string>
  <string id="tip.worth">Gold that kills comes back worth more.</string>
  <string id="tip.worth.action">Lodestone: hold to pull your gold back</string>
  <string id="tip.recall">Thrown gold is not yours until you fetch it.</string>
  <string id="tip.recall.action">Lodestone: hold to pull your gold back</string>
  <string id="tip.coffin">The gate opens for the coffin. A bigger heap bats it farther.</string>
  <string id="tip.coffin.action">Stand behind it, aim and swing</string>
  <string id="tip.key">It outruns you, but it cannot pass up gold.</string>
  <string id="tip.key.action">Throw it some, and strike while it eats</string>
  <string id="tip.sneak">Running and shooting wake them. Kill any that wakes, and quickly.</string>
  <string id="tip.sneak.action">Hold to walk softly</string>
  <string id="tip.profit">Kills pay a bounty: {earned} so far.</string>
  <string id="tip.rally">Kill with one volley after another for a rally. It multiplies each bounty.</string>
  <string id="tip.catch">Throw the same gold again.</string>
  <string id="tip.catch.action">Hold both to pull it into your heap</string>
  <string id="tip.spill">A hit spills your heap. Throw sooner.</string>
  <string id="tip.spill.action">Hold to pull your gold back</string>
  <string id="tip.good">{good}: a grave good. It flies with every heap you throw.</string>
  <string id="tip.kept">Gold you brought is for throwing. Only new gold counts for the quota.</string>
  <string id="tip.dig">An X marks a grave to rob.</string>
  <string id="tip.dig.action">Hold at the grave to dig</string>
  <string id="tip.open_grave">An open grave has room for one. Lure the dead into it.</string>
  <string id="tip.danger">Danger rises with each minute and each chest. So do the dead.</string>
  <string id="tip.gate">Leave now, or stay for more and risk it all.</string>
  <string id="tip.left_behind">Gold left on the ground is lost at the gate.</string>
  <string id="tip.left_behind.action">Hold to pull your gold back</string>
  <string id="tip.dawn">Dawn is in {clock}. Be through the gate by then, or lose all that you carry.</string>
</text>

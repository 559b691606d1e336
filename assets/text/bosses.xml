<!-- Bosses, their rooms and their grave goods. -->
<text>
  <string id="enemy.tax_collector.title">You have not declared any of this</string>
  <string id="enemy.tax_collector.phase1">The toll bars rise</string>
  <string id="enemy.tax_collector.phase2">Final demand</string>

  <string id="enemy.magpie.name">The magpie king</string>
  <string id="enemy.magpie.title">One for sorrow</string>
  <string id="enemy.magpie.hint">Leave gold as bait, and strike while it eats</string>
  <string id="enemy.magpie.phase1">The stones stand up</string>
  <string id="enemy.magpie.phase2">The hill caves in</string>
  <string id="graveyard.boss_magpie">Gallows hill</string>

  <string id="enemy.bone_golem.title">Some assembly required</string>
  <string id="enemy.bone_golem.phase1">The roof gives way</string>
  <string id="enemy.bone_golem.phase2">So does the floor</string>

  <string id="enemy.effigy.name">The effigy</string>
  <string id="enemy.effigy.title">Six hundred years without a day off</string>
  <string id="enemy.effigy.hint">Bank gold off walls, or drag it through its back</string>
  <string id="enemy.effigy.phase1">The screens change places</string>
  <string id="enemy.effigy.phase2">The screens fall</string>
  <string id="catacombs.boss_effigy">The founder's vault</string>

  <string id="enemy.drowned_bishop.title">The service is not over</string>
  <string id="enemy.drowned_bishop.phase1">The water turns</string>
  <string id="enemy.drowned_bishop.phase2">The nave floods</string>

  <string id="enemy.angel.name">The weighing angel</string>
  <string id="enemy.angel.title">You will be found wanting</string>
  <string id="enemy.angel.hint">Pay every dish, and strike while it kneels</string>
  <string id="enemy.angel.phase1">It asks for more</string>
  <string id="enemy.angel.phase2">It asks for everything</string>
  <string id="chapel.boss_angel">The weighing room</string>

  <string id="item.wax_seal.name">Collector's seal</string>
  <string id="item.wax_seal.description">Leaves a row of seals. Whoever treads on one is stamped.</string>
  <string id="item.magpie_egg.name">Magpie's egg</string>
  <string id="item.magpie_egg.description">Hatches where it stops, and the brood goes hunting.</string>
  <string id="item.wishbone.name">Golem's wishbone</string>
  <string id="item.wishbone.description">Snaps, and the halves mow left and right. Nobody gets a wish.</string>
  <string id="item.gauntlet.name">Effigy's gauntlet</string>
  <string id="item.gauntlet.description">Drags enemies off by the collar, and then punches them.</string>
  <string id="item.mitre.name">Drowned mitre</string>
  <string id="item.mitre.description">Parts a crowd like the sea, with a wave to each side.</string>
  <string id="item.halo.name">Marble halo</string>
  <string id="item.halo.description">Circles you, and shines through everything around.</string>
</text>

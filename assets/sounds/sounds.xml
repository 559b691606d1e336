<sounds>
  <!-- Written by tools/make-sound. To change a sound, name it again in a mod's own file. -->
  <sound id="pistol.fire" voices="4">
    <take file="effects/pistol.fire-1.wav" />
    <take file="effects/pistol.fire-2.wav" />
    <take file="effects/pistol.fire-3.wav" />
    <take file="effects/pistol.fire-4.wav" />
  </sound>
  <sound id="gun.empty" voices="2">
    <take file="effects/gun.empty-1.wav" />
  </sound>
  <sound id="reload.start" voices="2">
    <take file="effects/reload.start-1.wav" />
  </sound>
  <sound id="reload.done" voices="2">
    <take file="effects/reload.done-1.wav" />
  </sound>
  <sound id="shot.wall" voices="3">
    <take file="effects/shot.wall-1.wav" />
    <take file="effects/shot.wall-2.wav" />
    <take file="effects/shot.wall-3.wav" />
  </sound>
  <sound id="shovel.gather" voices="2">
    <take file="effects/shovel.gather-1.wav" />
    <take file="effects/shovel.gather-2.wav" />
    <take file="effects/shovel.gather-3.wav" />
  </sound>
  <sound id="shovel.ready" voices="2">
    <take file="effects/shovel.ready-1.wav" />
  </sound>
  <sound id="shovel.swing" voices="2">
    <take file="effects/shovel.swing-1.wav" />
    <take file="effects/shovel.swing-2.wav" />
    <take file="effects/shovel.swing-3.wav" />
  </sound>
  <sound id="shovel.hit" voices="3">
    <take file="effects/shovel.hit-1.wav" />
    <take file="effects/shovel.hit-2.wav" />
    <take file="effects/shovel.hit-3.wav" />
  </sound>
  <sound id="shovel.volley" voices="2">
    <take file="effects/shovel.volley-1.ogg" />
    <take file="effects/shovel.volley-2.ogg" />
    <take file="effects/shovel.volley-3.ogg" />
  </sound>
  <sound id="volley.hit" voices="4">
    <take file="effects/volley.hit-1.wav" />
    <take file="effects/volley.hit-2.wav" />
    <take file="effects/volley.hit-3.wav" />
    <take file="effects/volley.hit-4.wav" />
  </sound>
  <sound id="volley.bank" voices="3">
    <take file="effects/volley.bank-1.wav" />
    <take file="effects/volley.bank-2.wav" />
    <take file="effects/volley.bank-3.wav" />
  </sound>
  <sound id="lodestone.hum" voices="1">
    <take file="effects/lodestone.hum-1.wav" />
  </sound>
  <sound id="lodestone.empty" voices="2">
    <take file="effects/lodestone.empty-1.wav" />
  </sound>
  <sound id="dodge" voices="2">
    <take file="effects/dodge-1.wav" />
    <take file="effects/dodge-2.wav" />
    <take file="effects/dodge-3.wav" />
  </sound>
  <sound id="player.hurt" voices="2">
    <take file="effects/player.hurt-1.wav" />
    <take file="effects/player.hurt-2.wav" />
    <take file="effects/player.hurt-3.wav" />
  </sound>
  <sound id="player.die" voices="2">
    <take file="effects/player.die-1.ogg" />
  </sound>
  <sound id="heal" voices="2">
    <take file="effects/heal-1.ogg" />
  </sound>
  <sound id="shotgun.fire" voices="3">
    <take file="effects/shotgun.fire-1.ogg" />
    <take file="effects/shotgun.fire-2.ogg" />
    <take file="effects/shotgun.fire-3.ogg" />
  </sound>
  <sound id="nailgun.fire" voices="4">
    <take file="effects/nailgun.fire-1.wav" />
    <take file="effects/nailgun.fire-2.wav" />
    <take file="effects/nailgun.fire-3.wav" />
    <take file="effects/nailgun.fire-4.wav" />
  </sound>
  <sound id="take.weapon" voices="2">
    <take file="effects/take.weapon-1.wav" />
  </sound>
  <sound id="weapon.swap" voices="2">
    <take file="effects/weapon.swap-1.wav" />
    <take file="effects/weapon.swap-2.wav" />
  </sound>
  <sound id="weapon.clatter" voices="2">
    <take file="effects/weapon.clatter-1.wav" />
    <take file="effects/weapon.clatter-2.wav" />
    <take file="effects/weapon.clatter-3.wav" />
  </sound>
  <sound id="throw" voices="2">
    <take file="effects/throw-1.wav" />
    <take file="effects/throw-2.wav" />
    <take file="effects/throw-3.wav" />
  </sound>
  <sound id="grenade.bounce" voices="3">
    <take file="effects/grenade.bounce-1.wav" />
    <take file="effects/grenade.bounce-2.wav" />
    <take file="effects/grenade.bounce-3.wav" />
  </sound>
  <sound id="explosion" voices="3">
    <take file="effects/explosion-1.ogg" />
    <take file="effects/explosion-2.ogg" />
    <take file="effects/explosion-3.ogg" />
  </sound>
  <sound id="shield.hit" voices="2">
    <take file="effects/shield.hit-1.wav" />
    <take file="effects/shield.hit-2.wav" />
  </sound>
  <sound id="jetpack.burn" voices="1">
    <take file="effects/jetpack.burn-1.wav" />
  </sound>
  <sound id="take.coin" voices="4">
    <take file="effects/take.coin-1.wav" />
    <take file="effects/take.coin-2.wav" />
    <take file="effects/take.coin-3.wav" />
    <take file="effects/take.coin-4.wav" />
    <take file="effects/take.coin-5.wav" />
    <take file="effects/take.coin-6.wav" />
    <take file="effects/take.coin-7.wav" />
    <take file="effects/take.coin-8.wav" />
  </sound>
  <sound id="take.ammo" voices="2">
    <take file="effects/take.ammo-1.wav" />
    <take file="effects/take.ammo-2.wav" />
    <take file="effects/take.ammo-3.wav" />
  </sound>
  <sound id="take.potion" voices="2">
    <take file="effects/take.potion-1.wav" />
  </sound>
  <sound id="take.item" voices="2">
    <take file="effects/take.item-1.wav" />
  </sound>
  <sound id="take.shield" voices="2">
    <take file="effects/take.shield-1.ogg" />
  </sound>
  <sound id="take.fuel" voices="2">
    <take file="effects/take.fuel-1.wav" />
  </sound>
  <sound id="take.plate" voices="3">
    <take file="effects/take.plate-1.ogg" />
    <take file="effects/take.plate-2.ogg" />
  </sound>
  <sound id="take.bone" voices="3">
    <take file="effects/take.bone-1.wav" />
    <take file="effects/take.bone-2.wav" />
    <take file="effects/take.bone-3.wav" />
  </sound>
  <sound id="take.keepsake" voices="1">
    <take file="effects/take.keepsake-1.ogg" />
  </sound>
  <sound id="loot.drop" voices="2">
    <take file="effects/loot.drop-1.wav" />
    <take file="effects/loot.drop-2.wav" />
  </sound>
  <sound id="worth.up" voices="2">
    <take file="effects/worth.up-1.wav" />
  </sound>
  <sound id="loot.bounce" voices="4">
    <take file="effects/loot.bounce-1.wav" />
    <take file="effects/loot.bounce-2.wav" />
    <take file="effects/loot.bounce-3.wav" />
    <take file="effects/loot.bounce-4.wav" />
  </sound>
  <sound id="chest.rattle" voices="2">
    <take file="effects/chest.rattle-1.wav" />
  </sound>
  <sound id="chest.open" voices="2">
    <take file="effects/chest.open-1.ogg" />
  </sound>
  <sound id="box.open" voices="2">
    <take file="effects/box.open-1.ogg" />
  </sound>
  <sound id="box.close" voices="2">
    <take file="effects/box.close-1.wav" />
  </sound>
  <sound id="box.ready" voices="2">
    <take file="effects/box.ready-1.wav" />
  </sound>
  <sound id="urn.break" voices="3">
    <take file="effects/urn.break-1.wav" />
    <take file="effects/urn.break-2.wav" />
    <take file="effects/urn.break-3.wav" />
  </sound>
  <sound id="crate.take" voices="2">
    <take file="effects/crate.take-1.ogg" />
  </sound>
  <sound id="crate.appear" voices="2">
    <take file="effects/crate.appear-1.wav" />
  </sound>
  <sound id="ball.bounce" voices="3">
    <take file="effects/ball.bounce-1.wav" />
    <take file="effects/ball.bounce-2.wav" />
    <take file="effects/ball.bounce-3.wav" />
  </sound>
  <sound id="discus.bounce" voices="3">
    <take file="effects/discus.bounce-1.wav" />
    <take file="effects/discus.bounce-2.wav" />
    <take file="effects/discus.bounce-3.wav" />
  </sound>
  <sound id="wood.break" voices="3">
    <take file="effects/wood.break-1.wav" />
    <take file="effects/wood.break-2.wav" />
    <take file="effects/wood.break-3.wav" />
  </sound>
  <sound id="oil.splash" voices="2">
    <take file="effects/oil.splash-1.wav" />
    <take file="effects/oil.splash-2.wav" />
  </sound>
  <sound id="enemy.rise" voices="2">
    <take file="effects/enemy.rise-1.ogg" />
    <take file="effects/enemy.rise-2.ogg" />
    <take file="effects/enemy.rise-3.ogg" />
  </sound>
  <sound id="zombie.wake" voices="2">
    <take file="effects/zombie.wake-1.ogg" />
    <take file="effects/zombie.wake-2.ogg" />
    <take file="effects/zombie.wake-3.ogg" />
  </sound>
  <sound id="zombie.warn" voices="2">
    <take file="effects/zombie.warn-1.wav" />
    <take file="effects/zombie.warn-2.wav" />
    <take file="effects/zombie.warn-3.wav" />
  </sound>
  <sound id="zombie.attack" voices="2">
    <take file="effects/zombie.attack-1.wav" />
    <take file="effects/zombie.attack-2.wav" />
    <take file="effects/zombie.attack-3.wav" />
  </sound>
  <sound id="zombie.hurt" voices="3">
    <take file="effects/zombie.hurt-1.wav" />
    <take file="effects/zombie.hurt-2.wav" />
    <take file="effects/zombie.hurt-3.wav" />
    <take file="effects/zombie.hurt-4.wav" />
  </sound>
  <sound id="zombie.die" voices="3">
    <take file="effects/zombie.die-1.wav" />
    <take file="effects/zombie.die-2.wav" />
    <take file="effects/zombie.die-3.ogg" />
  </sound>
  <sound id="skeleton.wake" voices="2">
    <take file="effects/skeleton.wake-1.wav" />
    <take file="effects/skeleton.wake-2.wav" />
    <take file="effects/skeleton.wake-3.wav" />
  </sound>
  <sound id="skeleton.warn" voices="2">
    <take file="effects/skeleton.warn-1.wav" />
    <take file="effects/skeleton.warn-2.wav" />
    <take file="effects/skeleton.warn-3.wav" />
  </sound>
  <sound id="skeleton.attack" voices="2">
    <take file="effects/skeleton.attack-1.wav" />
    <take file="effects/skeleton.attack-2.wav" />
    <take file="effects/skeleton.attack-3.wav" />
  </sound>
  <sound id="skeleton.hurt" voices="3">
    <take file="effects/skeleton.hurt-1.wav" />
    <take file="effects/skeleton.hurt-2.wav" />
    <take file="effects/skeleton.hurt-3.wav" />
    <take file="effects/skeleton.hurt-4.wav" />
  </sound>
  <sound id="skeleton.die" voices="3">
    <take file="effects/skeleton.die-1.wav" />
    <take file="effects/skeleton.die-2.wav" />
    <take file="effects/skeleton.die-3.wav" />
  </sound>
  <sound id="bat.wake" voices="2">
    <take file="effects/bat.wake-1.wav" />
    <take file="effects/bat.wake-2.wav" />
    <take file="effects/bat.wake-3.wav" />
  </sound>
  <sound id="bat.warn" voices="2">
    <take file="effects/bat.warn-1.wav" />
    <take file="effects/bat.warn-2.wav" />
    <take file="effects/bat.warn-3.wav" />
  </sound>
  <sound id="bat.attack" voices="2">
    <take file="effects/bat.attack-1.wav" />
    <take file="effects/bat.attack-2.wav" />
    <take file="effects/bat.attack-3.wav" />
  </sound>
  <sound id="bat.hurt" voices="3">
    <take file="effects/bat.hurt-1.wav" />
    <take file="effects/bat.hurt-2.wav" />
    <take file="effects/bat.hurt-3.wav" />
  </sound>
  <sound id="bat.die" voices="3">
    <take file="effects/bat.die-1.wav" />
    <take file="effects/bat.die-2.wav" />
    <take file="effects/bat.die-3.wav" />
  </sound>
  <sound id="ghost.wake" voices="2">
    <take file="effects/ghost.wake-1.ogg" />
    <take file="effects/ghost.wake-2.ogg" />
    <take file="effects/ghost.wake-3.ogg" />
  </sound>
  <sound id="ghost.warn" voices="2">
    <take file="effects/ghost.warn-1.wav" />
    <take file="effects/ghost.warn-2.wav" />
  </sound>
  <sound id="ghost.attack" voices="2">
    <take file="effects/ghost.attack-1.ogg" />
    <take file="effects/ghost.attack-2.ogg" />
    <take file="effects/ghost.attack-3.ogg" />
  </sound>
  <sound id="ghost.hurt" voices="3">
    <take file="effects/ghost.hurt-1.wav" />
    <take file="effects/ghost.hurt-2.wav" />
    <take file="effects/ghost.hurt-3.wav" />
  </sound>
  <sound id="ghost.die" voices="3">
    <take file="effects/ghost.die-1.ogg" />
    <take file="effects/ghost.die-2.ogg" />
    <take file="effects/ghost.die-3.ogg" />
  </sound>
  <sound id="bolt.burst" voices="3">
    <take file="effects/bolt.burst-1.wav" />
    <take file="effects/bolt.burst-2.wav" />
    <take file="effects/bolt.burst-3.wav" />
  </sound>
  <sound id="ghoul.wake" voices="2">
    <take file="effects/ghoul.wake-1.ogg" />
    <take file="effects/ghoul.wake-2.ogg" />
    <take file="effects/ghoul.wake-3.ogg" />
  </sound>
  <sound id="ghoul.warn" voices="2">
    <take file="effects/ghoul.warn-1.wav" />
    <take file="effects/ghoul.warn-2.wav" />
  </sound>
  <sound id="ghoul.attack" voices="2">
    <take file="effects/ghoul.attack-1.wav" />
    <take file="effects/ghoul.attack-2.wav" />
    <take file="effects/ghoul.attack-3.wav" />
  </sound>
  <sound id="ghoul.hurt" voices="3">
    <take file="effects/ghoul.hurt-1.wav" />
    <take file="effects/ghoul.hurt-2.wav" />
    <take file="effects/ghoul.hurt-3.wav" />
  </sound>
  <sound id="ghoul.die" voices="3">
    <take file="effects/ghoul.die-1.ogg" />
    <take file="effects/ghoul.die-2.ogg" />
    <take file="effects/ghoul.die-3.ogg" />
  </sound>
  <sound id="ghoul.eat" voices="2">
    <take file="effects/ghoul.eat-1.wav" />
    <take file="effects/ghoul.eat-2.wav" />
  </sound>
  <sound id="mimic.wake" voices="2">
    <take file="effects/mimic.wake-1.ogg" />
    <take file="effects/mimic.wake-2.ogg" />
  </sound>
  <sound id="mimic.warn" voices="2">
    <take file="effects/mimic.warn-1.wav" />
    <take file="effects/mimic.warn-2.wav" />
  </sound>
  <sound id="mimic.attack" voices="2">
    <take file="effects/mimic.attack-1.wav" />
    <take file="effects/mimic.attack-2.wav" />
    <take file="effects/mimic.attack-3.wav" />
  </sound>
  <sound id="mimic.hurt" voices="3">
    <take file="effects/mimic.hurt-1.wav" />
    <take file="effects/mimic.hurt-2.wav" />
    <take file="effects/mimic.hurt-3.wav" />
  </sound>
  <sound id="mimic.die" voices="2">
    <take file="effects/mimic.die-1.ogg" />
    <take file="effects/mimic.die-2.ogg" />
  </sound>
  <sound id="spikes.warn" voices="2">
    <take file="effects/spikes.warn-1.wav" />
  </sound>
  <sound id="spikes.strike" voices="2">
    <take file="effects/spikes.strike-1.wav" />
    <take file="effects/spikes.strike-2.wav" />
  </sound>
  <sound id="vent.warn" voices="2">
    <take file="effects/vent.warn-1.ogg" />
    <take file="effects/vent.warn-2.ogg" />
  </sound>
  <sound id="vent.strike" voices="2">
    <take file="effects/vent.strike-1.ogg" />
    <take file="effects/vent.strike-2.ogg" />
    <take file="effects/vent.strike-3.ogg" />
  </sound>
  <sound id="fire.ignite" voices="2">
    <take file="effects/fire.ignite-1.ogg" />
    <take file="effects/fire.ignite-2.ogg" />
    <take file="effects/fire.ignite-3.ogg" />
  </sound>
  <sound id="blade.warn" voices="2">
    <take file="effects/blade.warn-1.ogg" />
    <take file="effects/blade.warn-2.ogg" />
  </sound>
  <sound id="blade.strike" voices="2">
    <take file="effects/blade.strike-1.wav" />
    <take file="effects/blade.strike-2.wav" />
  </sound>
  <sound id="pit.fall" voices="2">
    <take file="effects/pit.fall-1.ogg" />
  </sound>
  <sound id="barrel.roll" voices="2">
    <take file="effects/barrel.roll-1.ogg" />
    <take file="effects/barrel.roll-2.ogg" />
    <take file="effects/barrel.roll-3.ogg" />
  </sound>
  <sound id="barrel.fuse" voices="3">
    <take file="effects/barrel.fuse-1.ogg" />
    <take file="effects/barrel.fuse-2.ogg" />
  </sound>
  <sound id="gate.open" voices="1">
    <take file="effects/gate.open-1.ogg" />
  </sound>
  <sound id="dawn.bell" voices="3">
    <take file="effects/dawn.bell-1.ogg" />
  </sound>
  <sound id="night.won" voices="1">
    <take file="effects/night.won-1.ogg" />
  </sound>
  <sound id="night.lost" voices="1">
    <take file="effects/night.lost-1.ogg" />
  </sound>
  <sound id="menu.move" voices="2">
    <take file="effects/menu.move-1.wav" />
    <take file="effects/menu.move-2.wav" />
    <take file="effects/menu.move-3.wav" />
  </sound>
  <sound id="menu.accept" voices="2">
    <take file="effects/menu.accept-1.wav" />
  </sound>
  <sound id="menu.back" voices="2">
    <take file="effects/menu.back-1.wav" />
  </sound>
  <sound id="menu.refuse" voices="2">
    <take file="effects/menu.refuse-1.wav" />
  </sound>
  <sound id="step.grass.walk" voices="2">
    <take file="effects/step.grass.walk-1.wav" />
    <take file="effects/step.grass.walk-2.wav" />
    <take file="effects/step.grass.walk-3.wav" />
  </sound>
  <sound id="step.grass.run" voices="2">
    <take file="effects/step.grass.run-1.wav" />
    <take file="effects/step.grass.run-2.wav" />
    <take file="effects/step.grass.run-3.wav" />
    <take file="effects/step.grass.run-4.wav" />
  </sound>
  <sound id="step.dirt.walk" voices="2">
    <take file="effects/step.dirt.walk-1.wav" />
    <take file="effects/step.dirt.walk-2.wav" />
    <take file="effects/step.dirt.walk-3.wav" />
  </sound>
  <sound id="step.dirt.run" voices="2">
    <take file="effects/step.dirt.run-1.wav" />
    <take file="effects/step.dirt.run-2.wav" />
    <take file="effects/step.dirt.run-3.wav" />
    <take file="effects/step.dirt.run-4.wav" />
  </sound>
  <sound id="step.stone.walk" voices="2">
    <take file="effects/step.stone.walk-1.wav" />
    <take file="effects/step.stone.walk-2.wav" />
    <take file="effects/step.stone.walk-3.wav" />
  </sound>
  <sound id="step.stone.run" voices="2">
    <take file="effects/step.stone.run-1.wav" />
    <take file="effects/step.stone.run-2.wav" />
    <take file="effects/step.stone.run-3.wav" />
    <take file="effects/step.stone.run-4.wav" />
  </sound>
  <sound id="step.gravel.walk" voices="2">
    <take file="effects/step.gravel.walk-1.wav" />
    <take file="effects/step.gravel.walk-2.wav" />
    <take file="effects/step.gravel.walk-3.wav" />
  </sound>
  <sound id="step.gravel.run" voices="2">
    <take file="effects/step.gravel.run-1.wav" />
    <take file="effects/step.gravel.run-2.wav" />
    <take file="effects/step.gravel.run-3.wav" />
    <take file="effects/step.gravel.run-4.wav" />
  </sound>
  <sound id="step.wood.walk" voices="2">
    <take file="effects/step.wood.walk-1.wav" />
    <take file="effects/step.wood.walk-2.wav" />
    <take file="effects/step.wood.walk-3.wav" />
  </sound>
  <sound id="step.wood.run" voices="2">
    <take file="effects/step.wood.run-1.wav" />
    <take file="effects/step.wood.run-2.wav" />
    <take file="effects/step.wood.run-3.wav" />
    <take file="effects/step.wood.run-4.wav" />
  </sound>
  <sound id="step.water.walk" voices="2">
    <take file="effects/step.water.walk-1.wav" />
    <take file="effects/step.water.walk-2.wav" />
    <take file="effects/step.water.walk-3.wav" />
  </sound>
  <sound id="step.water.run" voices="2">
    <take file="effects/step.water.run-1.wav" />
    <take file="effects/step.water.run-2.wav" />
    <take file="effects/step.water.run-3.wav" />
    <take file="effects/step.water.run-4.wav" />
  </sound>
  <sound id="step.default.walk" voices="2">
    <take file="effects/step.default.walk-1.wav" />
    <take file="effects/step.default.walk-2.wav" />
    <take file="effects/step.default.walk-3.wav" />
  </sound>
  <sound id="step.default.run" voices="2">
    <take file="effects/step.default.run-1.wav" />
    <take file="effects/step.default.run-2.wav" />
    <take file="effects/step.default.run-3.wav" />
    <take file="effects/step.default.run-4.wav" />
  </sound>
  <sound id="zombie.step.default.walk" voices="2">
    <take file="effects/zombie.step.default.walk-1.wav" />
    <take file="effects/zombie.step.default.walk-2.wav" />
    <take file="effects/zombie.step.default.walk-3.wav" />
  </sound>
  <sound id="zombie.step.stone.walk" voices="2">
    <take file="effects/zombie.step.stone.walk-1.wav" />
    <take file="effects/zombie.step.stone.walk-2.wav" />
    <take file="effects/zombie.step.stone.walk-3.wav" />
  </sound>
  <sound id="zombie.step.water.walk" voices="2">
    <take file="effects/zombie.step.water.walk-1.wav" />
    <take file="effects/zombie.step.water.walk-2.wav" />
    <take file="effects/zombie.step.water.walk-3.wav" />
  </sound>
  <sound id="skeleton.step.default.walk" voices="2">
    <take file="effects/skeleton.step.default.walk-1.wav" />
    <take file="effects/skeleton.step.default.walk-2.wav" />
    <take file="effects/skeleton.step.default.walk-3.wav" />
  </sound>
  <sound id="skeleton.step.stone.walk" voices="2">
    <take file="effects/skeleton.step.stone.walk-1.wav" />
    <take file="effects/skeleton.step.stone.walk-2.wav" />
    <take file="effects/skeleton.step.stone.walk-3.wav" />
  </sound>
  <sound id="skeleton.step.water.walk" voices="2">
    <take file="effects/skeleton.step.water.walk-1.wav" />
    <take file="effects/skeleton.step.water.walk-2.wav" />
    <take file="effects/skeleton.step.water.walk-3.wav" />
  </sound>
  <sound id="ghoul.step.default.walk" voices="2">
    <take file="effects/ghoul.step.default.walk-1.wav" />
    <take file="effects/ghoul.step.default.walk-2.wav" />
    <take file="effects/ghoul.step.default.walk-3.wav" />
  </sound>
  <sound id="ghoul.step.default.run" voices="2">
    <take file="effects/ghoul.step.default.run-1.wav" />
    <take file="effects/ghoul.step.default.run-2.wav" />
    <take file="effects/ghoul.step.default.run-3.wav" />
  </sound>
  <sound id="ghoul.step.water.walk" voices="2">
    <take file="effects/ghoul.step.water.walk-1.wav" />
    <take file="effects/ghoul.step.water.walk-2.wav" />
    <take file="effects/ghoul.step.water.walk-3.wav" />
  </sound>
  <sound id="mimic.step.default.walk" voices="2">
    <take file="effects/mimic.step.default.walk-1.wav" />
    <take file="effects/mimic.step.default.walk-2.wav" />
    <take file="effects/mimic.step.default.walk-3.wav" />
  </sound>
  <music id="graveyard" seconds="69.659864">
    <layer file="music/graveyard-calm.ogg" intensity="0" />
    <layer file="music/graveyard-tune.ogg" intensity="0.25" />
    <layer file="music/graveyard-drums.ogg" intensity="0.5" />
    <layer file="music/graveyard-frenzy.ogg" intensity="0.8" />
  </music>
</sounds>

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
  <sound id="urn.break" voices="3">
    <take file="effects/urn.break-1.wav" />
    <take file="effects/urn.break-2.wav" />
    <take file="effects/urn.break-3.wav" />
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
  <sound id="bolt.burst" voices="3">
    <take file="effects/bolt.burst-1.wav" />
    <take file="effects/bolt.burst-2.wav" />
    <take file="effects/bolt.burst-3.wav" />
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
  <music id="graveyard" seconds="69.659864">
    <layer file="music/graveyard-calm.ogg" intensity="0" />
    <layer file="music/graveyard-tune.ogg" intensity="0.25" />
    <layer file="music/graveyard-drums.ogg" intensity="0.5" />
    <layer file="music/graveyard-frenzy.ogg" intensity="0.8" />
  </music>
</sounds>

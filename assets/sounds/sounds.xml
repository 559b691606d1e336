<sounds>
  <!-- Written by tools/make-sound. To change a sound, name it again in a mod's own file. -->
  <sound id="pistol.fire" voices="4">
    <take file="effects/pistol.fire-1.ogg" />
    <take file="effects/pistol.fire-2.wav" />
    <take file="effects/pistol.fire-3.ogg" />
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
    <take file="effects/shovel.gather-1.ogg" />
    <take file="effects/shovel.gather-2.ogg" />
    <take file="effects/shovel.gather-3.ogg" />
  </sound>
  <sound id="shovel.ready" voices="2">
    <take file="effects/shovel.ready-1.ogg" />
  </sound>
  <sound id="shovel.swing" voices="2">
    <take file="effects/shovel.swing-1.wav" />
    <take file="effects/shovel.swing-2.wav" />
    <take file="effects/shovel.swing-3.wav" />
  </sound>
  <sound id="shovel.hit" voices="3">
    <take file="effects/shovel.hit-1.ogg" />
    <take file="effects/shovel.hit-2.ogg" />
    <take file="effects/shovel.hit-3.ogg" />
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
    <take file="effects/volley.bank-1.ogg" />
    <take file="effects/volley.bank-2.ogg" />
    <take file="effects/volley.bank-3.ogg" />
  </sound>
  <sound id="lodestone.hum" voices="1">
    <take file="effects/lodestone.hum-1.wav" />
  </sound>
  <sound id="lodestone.empty" voices="2">
    <take file="effects/lodestone.empty-1.ogg" />
  </sound>
  <sound id="dodge" voices="2">
    <take file="effects/dodge-1.wav" />
    <take file="effects/dodge-2.wav" />
    <take file="effects/dodge-3.ogg" />
  </sound>
  <sound id="player.hurt" voices="2">
    <take file="effects/player.hurt-1.wav" />
    <take file="effects/player.hurt-2.wav" />
    <take file="effects/player.hurt-3.ogg" />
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
    <take file="effects/take.weapon-1.ogg" />
  </sound>
  <sound id="weapon.swap" voices="2">
    <take file="effects/weapon.swap-1.wav" />
    <take file="effects/weapon.swap-2.wav" />
  </sound>
  <sound id="weapon.clatter" voices="2">
    <take file="effects/weapon.clatter-1.ogg" />
    <take file="effects/weapon.clatter-2.ogg" />
    <take file="effects/weapon.clatter-3.ogg" />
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
    <take file="effects/shield.hit-1.ogg" />
    <take file="effects/shield.hit-2.ogg" />
  </sound>
  <sound id="jetpack.burn" voices="1">
    <take file="effects/jetpack.burn-1.wav" />
  </sound>
  <sound id="skipper.fire" voices="4">
    <take file="effects/skipper.fire-1.wav" />
    <take file="effects/skipper.fire-2.wav" />
    <take file="effects/skipper.fire-3.ogg" />
    <take file="effects/skipper.fire-4.wav" />
  </sound>
  <sound id="wisp_lantern.fire" voices="3">
    <take file="effects/wisp_lantern.fire-1.ogg" />
    <take file="effects/wisp_lantern.fire-2.ogg" />
    <take file="effects/wisp_lantern.fire-3.ogg" />
  </sound>
  <sound id="crossbow.fire" voices="3">
    <take file="effects/crossbow.fire-1.wav" />
    <take file="effects/crossbow.fire-2.wav" />
    <take file="effects/crossbow.fire-3.wav" />
  </sound>
  <sound id="censer.fire" voices="4">
    <take file="effects/censer.fire-1.ogg" />
    <take file="effects/censer.fire-2.ogg" />
    <take file="effects/censer.fire-3.ogg" />
    <take file="effects/censer.fire-4.ogg" />
  </sound>
  <sound id="mortar.fire" voices="3">
    <take file="effects/mortar.fire-1.ogg" />
    <take file="effects/mortar.fire-2.ogg" />
    <take file="effects/mortar.fire-3.ogg" />
  </sound>
  <sound id="take.coin" voices="4">
    <take file="effects/take.coin-1.ogg" />
    <take file="effects/take.coin-2.ogg" />
    <take file="effects/take.coin-3.ogg" />
    <take file="effects/take.coin-4.ogg" />
    <take file="effects/take.coin-5.ogg" />
    <take file="effects/take.coin-6.ogg" />
    <take file="effects/take.coin-7.ogg" />
    <take file="effects/take.coin-8.ogg" />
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
    <take file="effects/take.item-1.ogg" />
  </sound>
  <sound id="take.shield" voices="2">
    <take file="effects/take.shield-1.ogg" />
  </sound>
  <sound id="take.fuel" voices="2">
    <take file="effects/take.fuel-1.ogg" />
  </sound>
  <sound id="take.plate" voices="3">
    <take file="effects/take.plate-1.ogg" />
    <take file="effects/take.plate-2.ogg" />
  </sound>
  <sound id="take.goblet" voices="2">
    <take file="effects/take.goblet-1.ogg" />
    <take file="effects/take.goblet-2.ogg" />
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
    <take file="effects/worth.up-1.ogg" />
  </sound>
  <sound id="loot.bounce" voices="4">
    <take file="effects/loot.bounce-1.wav" />
    <take file="effects/loot.bounce-2.wav" />
    <take file="effects/loot.bounce-3.wav" />
    <take file="effects/loot.bounce-4.wav" />
  </sound>
  <sound id="chest.rattle" voices="2">
    <take file="effects/chest.rattle-1.ogg" />
  </sound>
  <sound id="chest.open" voices="2">
    <take file="effects/chest.open-1.ogg" />
  </sound>
  <sound id="box.open" voices="2">
    <take file="effects/box.open-1.ogg" />
  </sound>
  <sound id="box.close" voices="2">
    <take file="effects/box.close-1.ogg" />
  </sound>
  <sound id="box.ready" voices="2">
    <take file="effects/box.ready-1.ogg" />
  </sound>
  <sound id="urn.break" voices="3">
    <take file="effects/urn.break-1.ogg" />
    <take file="effects/urn.break-2.ogg" />
    <take file="effects/urn.break-3.ogg" />
  </sound>
  <sound id="crate.take" voices="2">
    <take file="effects/crate.take-1.ogg" />
  </sound>
  <sound id="crate.appear" voices="2">
    <take file="effects/crate.appear-1.ogg" />
  </sound>
  <sound id="ball.bounce" voices="3">
    <take file="effects/ball.bounce-1.wav" />
    <take file="effects/ball.bounce-2.wav" />
    <take file="effects/ball.bounce-3.wav" />
  </sound>
  <sound id="discus.bounce" voices="3">
    <take file="effects/discus.bounce-1.ogg" />
    <take file="effects/discus.bounce-2.ogg" />
    <take file="effects/discus.bounce-3.ogg" />
  </sound>
  <sound id="wood.break" voices="3">
    <take file="effects/wood.break-1.ogg" />
    <take file="effects/wood.break-2.ogg" />
    <take file="effects/wood.break-3.ogg" />
  </sound>
  <sound id="oil.splash" voices="2">
    <take file="effects/oil.splash-1.ogg" />
    <take file="effects/oil.splash-2.ogg" />
  </sound>
  <sound id="relic.take" voices="1">
    <take file="effects/relic.take-1.ogg" />
  </sound>
  <sound id="relic.shock" voices="3">
    <take file="effects/relic.shock-1.ogg" />
    <take file="effects/relic.shock-2.ogg" />
    <take file="effects/relic.shock-3.ogg" />
  </sound>
  <sound id="relic.spark" voices="2">
    <take file="effects/relic.spark-1.wav" />
    <take file="effects/relic.spark-2.wav" />
    <take file="effects/relic.spark-3.wav" />
  </sound>
  <sound id="family.complete" voices="1">
    <take file="effects/family.complete-1.ogg" />
  </sound>
  <sound id="shop.buy" voices="2">
    <take file="effects/shop.buy-1.ogg" />
    <take file="effects/shop.buy-2.ogg" />
  </sound>
  <sound id="shop.sell" voices="2">
    <take file="effects/shop.sell-1.ogg" />
    <take file="effects/shop.sell-2.ogg" />
  </sound>
  <sound id="trader.greet" voices="1">
    <take file="effects/trader.greet-1.ogg" />
    <take file="effects/trader.greet-2.ogg" />
    <take file="effects/trader.greet-3.ogg" />
  </sound>
  <sound id="shop.unlock" voices="1">
    <take file="effects/shop.unlock-1.ogg" />
  </sound>
  <sound id="chest.refill" voices="2">
    <take file="effects/chest.refill-1.ogg" />
    <take file="effects/chest.refill-2.ogg" />
  </sound>
  <sound id="shop.reroll" voices="2">
    <take file="effects/shop.reroll-1.ogg" />
    <take file="effects/shop.reroll-2.ogg" />
  </sound>
  <sound id="debt.pay" voices="1">
    <take file="effects/debt.pay-1.ogg" />
  </sound>
  <sound id="debt.settled" voices="1">
    <take file="effects/debt.settled-1.ogg" />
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
    <take file="effects/zombie.warn-1.ogg" />
    <take file="effects/zombie.warn-2.ogg" />
    <take file="effects/zombie.warn-3.ogg" />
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
    <take file="effects/zombie.die-1.ogg" />
    <take file="effects/zombie.die-2.ogg" />
    <take file="effects/zombie.die-3.ogg" />
  </sound>
  <sound id="skeleton.wake" voices="2">
    <take file="effects/skeleton.wake-1.ogg" />
    <take file="effects/skeleton.wake-2.ogg" />
    <take file="effects/skeleton.wake-3.ogg" />
  </sound>
  <sound id="skeleton.warn" voices="2">
    <take file="effects/skeleton.warn-1.ogg" />
    <take file="effects/skeleton.warn-2.ogg" />
    <take file="effects/skeleton.warn-3.ogg" />
  </sound>
  <sound id="skeleton.attack" voices="2">
    <take file="effects/skeleton.attack-1.ogg" />
    <take file="effects/skeleton.attack-2.wav" />
    <take file="effects/skeleton.attack-3.ogg" />
  </sound>
  <sound id="skeleton.hurt" voices="3">
    <take file="effects/skeleton.hurt-1.wav" />
    <take file="effects/skeleton.hurt-2.wav" />
    <take file="effects/skeleton.hurt-3.wav" />
    <take file="effects/skeleton.hurt-4.wav" />
  </sound>
  <sound id="skeleton.die" voices="3">
    <take file="effects/skeleton.die-1.ogg" />
    <take file="effects/skeleton.die-2.ogg" />
    <take file="effects/skeleton.die-3.ogg" />
  </sound>
  <sound id="bat.wake" voices="2">
    <take file="effects/bat.wake-1.ogg" />
    <take file="effects/bat.wake-2.ogg" />
    <take file="effects/bat.wake-3.ogg" />
  </sound>
  <sound id="bat.warn" voices="2">
    <take file="effects/bat.warn-1.ogg" />
    <take file="effects/bat.warn-2.ogg" />
    <take file="effects/bat.warn-3.ogg" />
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
    <take file="effects/bat.die-1.ogg" />
    <take file="effects/bat.die-2.ogg" />
    <take file="effects/bat.die-3.ogg" />
  </sound>
  <sound id="ghost.wake" voices="2">
    <take file="effects/ghost.wake-1.ogg" />
    <take file="effects/ghost.wake-2.ogg" />
    <take file="effects/ghost.wake-3.ogg" />
  </sound>
  <sound id="ghost.warn" voices="2">
    <take file="effects/ghost.warn-1.ogg" />
    <take file="effects/ghost.warn-2.ogg" />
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
  <sound id="guard.clang" voices="3">
    <take file="effects/guard.clang-1.ogg" />
    <take file="effects/guard.clang-2.ogg" />
    <take file="effects/guard.clang-3.ogg" />
  </sound>
  <sound id="enemy.stunned" voices="2">
    <take file="effects/enemy.stunned-1.ogg" />
    <take file="effects/enemy.stunned-2.ogg" />
  </sound>
  <sound id="armour.break" voices="2">
    <take file="effects/armour.break-1.ogg" />
    <take file="effects/armour.break-2.ogg" />
  </sound>
  <sound id="ghoul.wake" voices="2">
    <take file="effects/ghoul.wake-1.ogg" />
    <take file="effects/ghoul.wake-2.ogg" />
    <take file="effects/ghoul.wake-3.ogg" />
  </sound>
  <sound id="ghoul.warn" voices="2">
    <take file="effects/ghoul.warn-1.ogg" />
    <take file="effects/ghoul.warn-2.ogg" />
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
    <take file="effects/ghoul.eat-1.ogg" />
    <take file="effects/ghoul.eat-2.ogg" />
  </sound>
  <sound id="mimic.wake" voices="2">
    <take file="effects/mimic.wake-1.ogg" />
    <take file="effects/mimic.wake-2.ogg" />
  </sound>
  <sound id="mimic.warn" voices="2">
    <take file="effects/mimic.warn-1.ogg" />
    <take file="effects/mimic.warn-2.ogg" />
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
    <take file="effects/spikes.warn-1.ogg" />
  </sound>
  <sound id="spikes.strike" voices="2">
    <take file="effects/spikes.strike-1.ogg" />
    <take file="effects/spikes.strike-2.ogg" />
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
    <take file="effects/blade.strike-1.ogg" />
    <take file="effects/blade.strike-2.ogg" />
  </sound>
  <sound id="rockfall.warn" voices="2">
    <take file="effects/rockfall.warn-1.ogg" />
    <take file="effects/rockfall.warn-2.ogg" />
  </sound>
  <sound id="rockfall.strike" voices="2">
    <take file="effects/rockfall.strike-1.ogg" />
    <take file="effects/rockfall.strike-2.ogg" />
    <take file="effects/rockfall.strike-3.ogg" />
  </sound>
  <sound id="geyser.warn" voices="2">
    <take file="effects/geyser.warn-1.ogg" />
    <take file="effects/geyser.warn-2.ogg" />
  </sound>
  <sound id="geyser.strike" voices="2">
    <take file="effects/geyser.strike-1.ogg" />
    <take file="effects/geyser.strike-2.ogg" />
  </sound>
  <sound id="eruption" voices="3">
    <take file="effects/eruption-1.ogg" />
    <take file="effects/eruption-2.ogg" />
    <take file="effects/eruption-3.ogg" />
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
  <sound id="hound.wake" voices="2">
    <take file="effects/hound.wake-1.ogg" />
    <take file="effects/hound.wake-2.ogg" />
  </sound>
  <sound id="hound.warn" voices="2">
    <take file="effects/hound.warn-1.ogg" />
    <take file="effects/hound.warn-2.ogg" />
  </sound>
  <sound id="hound.attack" voices="2">
    <take file="effects/hound.attack-1.ogg" />
    <take file="effects/hound.attack-2.ogg" />
    <take file="effects/hound.attack-3.ogg" />
  </sound>
  <sound id="hound.hurt" voices="3">
    <take file="effects/hound.hurt-1.wav" />
    <take file="effects/hound.hurt-2.wav" />
    <take file="effects/hound.hurt-3.wav" />
  </sound>
  <sound id="hound.die" voices="3">
    <take file="effects/hound.die-1.ogg" />
    <take file="effects/hound.die-2.ogg" />
    <take file="effects/hound.die-3.ogg" />
  </sound>
  <sound id="worm.wake" voices="2">
    <take file="effects/worm.wake-1.ogg" />
    <take file="effects/worm.wake-2.ogg" />
  </sound>
  <sound id="worm.warn" voices="2">
    <take file="effects/worm.warn-1.ogg" />
    <take file="effects/worm.warn-2.ogg" />
  </sound>
  <sound id="worm.attack" voices="2">
    <take file="effects/worm.attack-1.ogg" />
    <take file="effects/worm.attack-2.ogg" />
    <take file="effects/worm.attack-3.ogg" />
  </sound>
  <sound id="worm.hurt" voices="3">
    <take file="effects/worm.hurt-1.wav" />
    <take file="effects/worm.hurt-2.wav" />
    <take file="effects/worm.hurt-3.wav" />
  </sound>
  <sound id="worm.die" voices="3">
    <take file="effects/worm.die-1.ogg" />
    <take file="effects/worm.die-2.ogg" />
  </sound>
  <sound id="hand.wake" voices="2">
    <take file="effects/hand.wake-1.ogg" />
    <take file="effects/hand.wake-2.ogg" />
    <take file="effects/hand.wake-3.ogg" />
  </sound>
  <sound id="hand.warn" voices="2">
    <take file="effects/hand.warn-1.wav" />
    <take file="effects/hand.warn-2.wav" />
    <take file="effects/hand.warn-3.wav" />
  </sound>
  <sound id="hand.attack" voices="2">
    <take file="effects/hand.attack-1.wav" />
    <take file="effects/hand.attack-2.wav" />
    <take file="effects/hand.attack-3.wav" />
  </sound>
  <sound id="hand.hurt" voices="3">
    <take file="effects/hand.hurt-1.wav" />
    <take file="effects/hand.hurt-2.wav" />
    <take file="effects/hand.hurt-3.wav" />
  </sound>
  <sound id="hand.die" voices="3">
    <take file="effects/hand.die-1.wav" />
    <take file="effects/hand.die-2.wav" />
    <take file="effects/hand.die-3.wav" />
    <take file="effects/hand.die-4.wav" />
  </sound>
  <sound id="warden.wake" voices="2">
    <take file="effects/warden.wake-1.ogg" />
    <take file="effects/warden.wake-2.ogg" />
  </sound>
  <sound id="warden.warn" voices="2">
    <take file="effects/warden.warn-1.ogg" />
    <take file="effects/warden.warn-2.ogg" />
  </sound>
  <sound id="warden.attack" voices="2">
    <take file="effects/warden.attack-1.ogg" />
    <take file="effects/warden.attack-2.ogg" />
    <take file="effects/warden.attack-3.ogg" />
  </sound>
  <sound id="warden.hurt" voices="3">
    <take file="effects/warden.hurt-1.wav" />
    <take file="effects/warden.hurt-2.wav" />
    <take file="effects/warden.hurt-3.wav" />
  </sound>
  <sound id="warden.die" voices="3">
    <take file="effects/warden.die-1.ogg" />
    <take file="effects/warden.die-2.ogg" />
  </sound>
  <sound id="necromancer.wake" voices="2">
    <take file="effects/necromancer.wake-1.ogg" />
    <take file="effects/necromancer.wake-2.ogg" />
  </sound>
  <sound id="necromancer.warn" voices="2">
    <take file="effects/necromancer.warn-1.ogg" />
    <take file="effects/necromancer.warn-2.ogg" />
  </sound>
  <sound id="necromancer.attack" voices="2">
    <take file="effects/necromancer.attack-1.ogg" />
    <take file="effects/necromancer.attack-2.ogg" />
  </sound>
  <sound id="necromancer.hurt" voices="3">
    <take file="effects/necromancer.hurt-1.wav" />
    <take file="effects/necromancer.hurt-2.wav" />
    <take file="effects/necromancer.hurt-3.wav" />
  </sound>
  <sound id="necromancer.die" voices="3">
    <take file="effects/necromancer.die-1.ogg" />
    <take file="effects/necromancer.die-2.ogg" />
  </sound>
  <sound id="bloater.wake" voices="2">
    <take file="effects/bloater.wake-1.ogg" />
    <take file="effects/bloater.wake-2.ogg" />
  </sound>
  <sound id="bloater.warn" voices="2">
    <take file="effects/bloater.warn-1.ogg" />
    <take file="effects/bloater.warn-2.ogg" />
  </sound>
  <sound id="bloater.attack" voices="2">
    <take file="effects/bloater.attack-1.wav" />
    <take file="effects/bloater.attack-2.wav" />
    <take file="effects/bloater.attack-3.wav" />
  </sound>
  <sound id="bloater.hurt" voices="3">
    <take file="effects/bloater.hurt-1.wav" />
    <take file="effects/bloater.hurt-2.wav" />
    <take file="effects/bloater.hurt-3.wav" />
  </sound>
  <sound id="bloater.die" voices="3">
    <take file="effects/bloater.die-1.ogg" />
    <take file="effects/bloater.die-2.ogg" />
    <take file="effects/bloater.die-3.ogg" />
  </sound>
  <sound id="tax_collector.wake" voices="1">
    <take file="effects/tax_collector.wake-1.ogg" />
  </sound>
  <sound id="tax_collector.warn" voices="2">
    <take file="effects/tax_collector.warn-1.ogg" />
    <take file="effects/tax_collector.warn-2.ogg" />
  </sound>
  <sound id="tax_collector.attack" voices="2">
    <take file="effects/tax_collector.attack-1.ogg" />
    <take file="effects/tax_collector.attack-2.ogg" />
    <take file="effects/tax_collector.attack-3.ogg" />
  </sound>
  <sound id="tax_collector.hurt" voices="2">
    <take file="effects/tax_collector.hurt-1.wav" />
    <take file="effects/tax_collector.hurt-2.wav" />
    <take file="effects/tax_collector.hurt-3.wav" />
    <take file="effects/tax_collector.hurt-4.wav" />
  </sound>
  <sound id="tax_collector.die" voices="1">
    <take file="effects/tax_collector.die-1.ogg" />
  </sound>
  <sound id="tax_collector.enter" voices="1">
    <take file="effects/tax_collector.enter-1.ogg" />
  </sound>
  <sound id="bone_golem.wake" voices="1">
    <take file="effects/bone_golem.wake-1.ogg" />
  </sound>
  <sound id="bone_golem.warn" voices="2">
    <take file="effects/bone_golem.warn-1.ogg" />
    <take file="effects/bone_golem.warn-2.ogg" />
  </sound>
  <sound id="bone_golem.attack" voices="2">
    <take file="effects/bone_golem.attack-1.ogg" />
    <take file="effects/bone_golem.attack-2.ogg" />
    <take file="effects/bone_golem.attack-3.ogg" />
  </sound>
  <sound id="bone_golem.hurt" voices="2">
    <take file="effects/bone_golem.hurt-1.wav" />
    <take file="effects/bone_golem.hurt-2.wav" />
    <take file="effects/bone_golem.hurt-3.wav" />
    <take file="effects/bone_golem.hurt-4.wav" />
  </sound>
  <sound id="bone_golem.die" voices="1">
    <take file="effects/bone_golem.die-1.ogg" />
  </sound>
  <sound id="bone_golem.enter" voices="1">
    <take file="effects/bone_golem.enter-1.ogg" />
  </sound>
  <sound id="drowned_bishop.wake" voices="1">
    <take file="effects/drowned_bishop.wake-1.ogg" />
  </sound>
  <sound id="drowned_bishop.warn" voices="2">
    <take file="effects/drowned_bishop.warn-1.ogg" />
    <take file="effects/drowned_bishop.warn-2.ogg" />
  </sound>
  <sound id="drowned_bishop.attack" voices="2">
    <take file="effects/drowned_bishop.attack-1.ogg" />
    <take file="effects/drowned_bishop.attack-2.ogg" />
    <take file="effects/drowned_bishop.attack-3.ogg" />
  </sound>
  <sound id="drowned_bishop.hurt" voices="2">
    <take file="effects/drowned_bishop.hurt-1.wav" />
    <take file="effects/drowned_bishop.hurt-2.wav" />
    <take file="effects/drowned_bishop.hurt-3.wav" />
    <take file="effects/drowned_bishop.hurt-4.wav" />
  </sound>
  <sound id="drowned_bishop.die" voices="1">
    <take file="effects/drowned_bishop.die-1.ogg" />
  </sound>
  <sound id="drowned_bishop.enter" voices="1">
    <take file="effects/drowned_bishop.enter-1.ogg" />
  </sound>
  <sound id="boss.phase" voices="1">
    <take file="effects/boss.phase-1.ogg" />
    <take file="effects/boss.phase-2.ogg" />
  </sound>
  <sound id="boss.vacuum" voices="1">
    <take file="effects/boss.vacuum-1.ogg" />
  </sound>
  <sound id="boss.tide" voices="2">
    <take file="effects/boss.tide-1.ogg" />
    <take file="effects/boss.tide-2.ogg" />
  </sound>
  <sound id="boss.enter" voices="1">
    <take file="effects/boss.enter-1.ogg" />
  </sound>
  <sound id="boss.geyser" voices="1">
    <take file="effects/boss.geyser-1.ogg" />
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
  <sound id="shift.won" voices="1">
    <take file="effects/shift.won-1.ogg" />
  </sound>
  <sound id="wave.start" voices="1">
    <take file="effects/wave.start-1.ogg" />
  </sound>
  <sound id="round.start" voices="1">
    <take file="effects/round.start-1.ogg" />
  </sound>
  <sound id="round.won" voices="1">
    <take file="effects/round.won-1.ogg" />
  </sound>
  <sound id="achievement.earn" voices="1">
    <take file="effects/achievement.earn-1.ogg" />
  </sound>
  <sound id="player.revive" voices="2">
    <take file="effects/player.revive-1.ogg" />
  </sound>
  <sound id="menu.move" voices="2">
    <take file="effects/menu.move-1.wav" />
    <take file="effects/menu.move-2.wav" />
    <take file="effects/menu.move-3.wav" />
  </sound>
  <sound id="menu.accept" voices="2">
    <take file="effects/menu.accept-1.ogg" />
  </sound>
  <sound id="menu.back" voices="2">
    <take file="effects/menu.back-1.wav" />
  </sound>
  <sound id="menu.refuse" voices="2">
    <take file="effects/menu.refuse-1.ogg" />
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
  <sound id="step.bones.walk" voices="2">
    <take file="effects/step.bones.walk-1.wav" />
    <take file="effects/step.bones.walk-2.wav" />
    <take file="effects/step.bones.walk-3.wav" />
  </sound>
  <sound id="step.bones.run" voices="2">
    <take file="effects/step.bones.run-1.wav" />
    <take file="effects/step.bones.run-2.wav" />
    <take file="effects/step.bones.run-3.wav" />
    <take file="effects/step.bones.run-4.wav" />
  </sound>
  <sound id="step.tile.walk" voices="2">
    <take file="effects/step.tile.walk-1.wav" />
    <take file="effects/step.tile.walk-2.wav" />
    <take file="effects/step.tile.walk-3.wav" />
  </sound>
  <sound id="step.tile.run" voices="2">
    <take file="effects/step.tile.run-1.wav" />
    <take file="effects/step.tile.run-2.wav" />
    <take file="effects/step.tile.run-3.wav" />
    <take file="effects/step.tile.run-4.wav" />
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
  <sound id="hound.step.default.walk" voices="2">
    <take file="effects/hound.step.default.walk-1.wav" />
    <take file="effects/hound.step.default.walk-2.wav" />
    <take file="effects/hound.step.default.walk-3.wav" />
  </sound>
  <sound id="hound.step.default.run" voices="2">
    <take file="effects/hound.step.default.run-1.wav" />
    <take file="effects/hound.step.default.run-2.wav" />
    <take file="effects/hound.step.default.run-3.wav" />
  </sound>
  <sound id="warden.step.default.walk" voices="2">
    <take file="effects/warden.step.default.walk-1.wav" />
    <take file="effects/warden.step.default.walk-2.wav" />
    <take file="effects/warden.step.default.walk-3.wav" />
  </sound>
  <sound id="necromancer.step.default.walk" voices="2">
    <take file="effects/necromancer.step.default.walk-1.wav" />
    <take file="effects/necromancer.step.default.walk-2.wav" />
    <take file="effects/necromancer.step.default.walk-3.wav" />
  </sound>
  <sound id="bloater.step.default.walk" voices="2">
    <take file="effects/bloater.step.default.walk-1.wav" />
    <take file="effects/bloater.step.default.walk-2.wav" />
    <take file="effects/bloater.step.default.walk-3.wav" />
  </sound>
  <sound id="tax_collector.step.default.walk" voices="2">
    <take file="effects/tax_collector.step.default.walk-1.wav" />
    <take file="effects/tax_collector.step.default.walk-2.wav" />
    <take file="effects/tax_collector.step.default.walk-3.wav" />
  </sound>
  <sound id="bone_golem.step.default.walk" voices="2">
    <take file="effects/bone_golem.step.default.walk-1.wav" />
    <take file="effects/bone_golem.step.default.walk-2.wav" />
    <take file="effects/bone_golem.step.default.walk-3.ogg" />
  </sound>
  <sound id="effigy.step.default.walk" voices="2">
    <take file="effects/effigy.step.default.walk-1.wav" />
    <take file="effects/effigy.step.default.walk-2.wav" />
    <take file="effects/effigy.step.default.walk-3.wav" />
  </sound>
  <sound id="sexton.step.default.walk" voices="2">
    <take file="effects/sexton.step.default.walk-1.wav" />
    <take file="effects/sexton.step.default.walk-2.wav" />
    <take file="effects/sexton.step.default.walk-3.wav" />
  </sound>
  <sound id="pile.pour" voices="3">
    <take file="effects/pile.pour-1.wav" />
    <take file="effects/pile.pour-2.wav" />
    <take file="effects/pile.pour-3.wav" />
    <take file="effects/pile.pour-4.wav" />
    <take file="effects/pile.pour-5.wav" />
    <take file="effects/pile.pour-6.wav" />
    <take file="effects/pile.pour-7.wav" />
    <take file="effects/pile.pour-8.wav" />
    <take file="effects/pile.pour-9.wav" />
    <take file="effects/pile.pour-10.wav" />
    <take file="effects/pile.pour-11.wav" />
    <take file="effects/pile.pour-12.wav" />
    <take file="effects/pile.pour-13.wav" />
    <take file="effects/pile.pour-14.wav" />
    <take file="effects/pile.pour-15.wav" />
    <take file="effects/pile.pour-16.wav" />
  </sound>
  <sound id="pile.fan" voices="2">
    <take file="effects/pile.fan-1.ogg" />
  </sound>
  <sound id="pile.shock" voices="2">
    <take file="effects/pile.shock-1.ogg" />
  </sound>
  <sound id="pile.wave" voices="2">
    <take file="effects/pile.wave-1.ogg" />
  </sound>
  <sound id="pile.spill" voices="2">
    <take file="effects/pile.spill-1.ogg" />
    <take file="effects/pile.spill-2.ogg" />
  </sound>
  <sound id="shovel.fan" voices="2">
    <take file="effects/shovel.fan-1.ogg" />
    <take file="effects/shovel.fan-2.ogg" />
    <take file="effects/shovel.fan-3.ogg" />
  </sound>
  <sound id="shovel.shock" voices="2">
    <take file="effects/shovel.shock-1.ogg" />
    <take file="effects/shovel.shock-2.ogg" />
  </sound>
  <sound id="shovel.wave" voices="2">
    <take file="effects/shovel.wave-1.ogg" />
    <take file="effects/shovel.wave-2.ogg" />
  </sound>
  <sound id="rally.step" voices="2">
    <take file="effects/rally.step-1.ogg" />
    <take file="effects/rally.step-2.ogg" />
    <take file="effects/rally.step-3.ogg" />
    <take file="effects/rally.step-4.ogg" />
    <take file="effects/rally.step-5.ogg" />
    <take file="effects/rally.step-6.ogg" />
    <take file="effects/rally.step-7.ogg" />
    <take file="effects/rally.step-8.ogg" />
  </sound>
  <sound id="rally.end" voices="1">
    <take file="effects/rally.end-1.ogg" />
  </sound>
  <sound id="bounty.earn" voices="2">
    <take file="effects/bounty.earn-1.ogg" />
    <take file="effects/bounty.earn-2.ogg" />
    <take file="effects/bounty.earn-3.ogg" />
  </sound>
  <sound id="good.crown" voices="2">
    <take file="effects/good.crown-1.ogg" />
  </sound>
  <sound id="good.ash_urn" voices="2">
    <take file="effects/good.ash_urn-1.ogg" />
    <take file="effects/good.ash_urn-2.ogg" />
  </sound>
  <sound id="good.pearls" voices="2">
    <take file="effects/good.pearls-1.ogg" />
    <take file="effects/good.pearls-2.ogg" />
  </sound>
  <sound id="good.hand_bell" voices="2">
    <take file="effects/good.hand_bell-1.ogg" />
  </sound>
  <sound id="good.dentures" voices="2">
    <take file="effects/good.dentures-1.ogg" />
    <take file="effects/good.dentures-2.ogg" />
    <take file="effects/good.dentures-3.ogg" />
  </sound>
  <sound id="good.idol" voices="2">
    <take file="effects/good.idol-1.ogg" />
    <take file="effects/good.idol-2.ogg" />
    <take file="effects/good.idol-3.ogg" />
  </sound>
  <sound id="good.candelabrum" voices="2">
    <take file="effects/good.candelabrum-1.ogg" />
    <take file="effects/good.candelabrum-2.ogg" />
  </sound>
  <sound id="good.mirror" voices="2">
    <take file="effects/good.mirror-1.ogg" />
  </sound>
  <sound id="good.pocket_watch" voices="1">
    <take file="effects/good.pocket_watch-1.ogg" />
  </sound>
  <sound id="good.sabre" voices="2">
    <take file="effects/good.sabre-1.ogg" />
    <take file="effects/good.sabre-2.ogg" />
    <take file="effects/good.sabre-3.ogg" />
  </sound>
  <sound id="good.music_box" voices="1">
    <take file="effects/good.music_box-1.ogg" />
  </sound>
  <sound id="good.rosary" voices="2">
    <take file="effects/good.rosary-1.ogg" />
    <take file="effects/good.rosary-2.ogg" />
    <take file="effects/good.rosary-3.ogg" />
  </sound>
  <sound id="good.chalice" voices="1">
    <take file="effects/good.chalice-1.ogg" />
  </sound>
  <sound id="good.glass_eye" voices="3">
    <take file="effects/good.glass_eye-1.wav" />
    <take file="effects/good.glass_eye-2.wav" />
    <take file="effects/good.glass_eye-3.wav" />
    <take file="effects/good.glass_eye-4.wav" />
  </sound>
  <sound id="good.snuff_box" voices="1">
    <take file="effects/good.snuff_box-1.ogg" />
    <take file="effects/good.snuff_box-2.ogg" />
  </sound>
  <sound id="good.death_mask" voices="1">
    <take file="effects/good.death_mask-1.ogg" />
    <take file="effects/good.death_mask-2.ogg" />
  </sound>
  <sound id="take.good" voices="2">
    <take file="effects/take.good-1.ogg" />
  </sound>
  <sound id="pearl.bounce" voices="3">
    <take file="effects/pearl.bounce-1.wav" />
    <take file="effects/pearl.bounce-2.wav" />
    <take file="effects/pearl.bounce-3.wav" />
    <take file="effects/pearl.bounce-4.wav" />
  </sound>
  <sound id="burst.ash" voices="2">
    <take file="effects/burst.ash-1.ogg" />
    <take file="effects/burst.ash-2.ogg" />
  </sound>
  <sound id="burst.chime" voices="2">
    <take file="effects/burst.chime-1.ogg" />
  </sound>
  <sound id="grave.dig" voices="3">
    <take file="effects/grave.dig-1.ogg" />
    <take file="effects/grave.dig-2.ogg" />
    <take file="effects/grave.dig-3.ogg" />
    <take file="effects/grave.dig-4.ogg" />
  </sound>
  <sound id="grave.open" voices="2">
    <take file="effects/grave.open-1.ogg" />
    <take file="effects/grave.open-2.ogg" />
  </sound>
  <sound id="grave.swallow" voices="2">
    <take file="effects/grave.swallow-1.ogg" />
    <take file="effects/grave.swallow-2.ogg" />
  </sound>
  <sound id="receipt.line" voices="2">
    <take file="effects/receipt.line-1.wav" />
    <take file="effects/receipt.line-2.wav" />
    <take file="effects/receipt.line-3.wav" />
  </sound>
  <sound id="receipt.total" voices="1">
    <take file="effects/receipt.total-1.ogg" />
  </sound>
  <sound id="switch.on" voices="2">
    <take file="effects/switch.on-1.ogg" />
    <take file="effects/switch.on-2.ogg" />
  </sound>
  <sound id="switch.off" voices="2">
    <take file="effects/switch.off-1.ogg" />
    <take file="effects/switch.off-2.ogg" />
  </sound>
  <sound id="switch.target.on" voices="2">
    <take file="effects/switch.target.on-1.ogg" />
  </sound>
  <sound id="switch.target.off" voices="2">
    <take file="effects/switch.target.off-1.ogg" />
  </sound>
  <sound id="switch.target.miss" voices="2">
    <take file="effects/switch.target.miss-1.wav" />
    <take file="effects/switch.target.miss-2.wav" />
  </sound>
  <sound id="plate.down" voices="2">
    <take file="effects/plate.down-1.ogg" />
    <take file="effects/plate.down-2.ogg" />
  </sound>
  <sound id="plate.up" voices="2">
    <take file="effects/plate.up-1.ogg" />
    <take file="effects/plate.up-2.ogg" />
  </sound>
  <sound id="switch_catacombs.on" voices="2">
    <take file="effects/switch_catacombs.on-1.ogg" />
    <take file="effects/switch_catacombs.on-2.ogg" />
  </sound>
  <sound id="switch_catacombs.off" voices="2">
    <take file="effects/switch_catacombs.off-1.ogg" />
    <take file="effects/switch_catacombs.off-2.ogg" />
  </sound>
  <sound id="switch_catacombs.target.on" voices="2">
    <take file="effects/switch_catacombs.target.on-1.ogg" />
  </sound>
  <sound id="switch_catacombs.target.off" voices="2">
    <take file="effects/switch_catacombs.target.off-1.ogg" />
  </sound>
  <sound id="switch_catacombs.target.miss" voices="2">
    <take file="effects/switch_catacombs.target.miss-1.wav" />
    <take file="effects/switch_catacombs.target.miss-2.wav" />
  </sound>
  <sound id="plate_catacombs.down" voices="2">
    <take file="effects/plate_catacombs.down-1.ogg" />
    <take file="effects/plate_catacombs.down-2.ogg" />
  </sound>
  <sound id="plate_catacombs.up" voices="2">
    <take file="effects/plate_catacombs.up-1.ogg" />
    <take file="effects/plate_catacombs.up-2.ogg" />
  </sound>
  <sound id="switch_chapel.on" voices="2">
    <take file="effects/switch_chapel.on-1.ogg" />
    <take file="effects/switch_chapel.on-2.ogg" />
  </sound>
  <sound id="switch_chapel.off" voices="2">
    <take file="effects/switch_chapel.off-1.ogg" />
    <take file="effects/switch_chapel.off-2.ogg" />
  </sound>
  <sound id="switch_chapel.target.on" voices="2">
    <take file="effects/switch_chapel.target.on-1.ogg" />
  </sound>
  <sound id="switch_chapel.target.off" voices="2">
    <take file="effects/switch_chapel.target.off-1.ogg" />
  </sound>
  <sound id="switch_chapel.target.miss" voices="2">
    <take file="effects/switch_chapel.target.miss-1.wav" />
    <take file="effects/switch_chapel.target.miss-2.wav" />
  </sound>
  <sound id="plate_chapel.down" voices="2">
    <take file="effects/plate_chapel.down-1.ogg" />
    <take file="effects/plate_chapel.down-2.ogg" />
  </sound>
  <sound id="plate_chapel.up" voices="2">
    <take file="effects/plate_chapel.up-1.ogg" />
    <take file="effects/plate_chapel.up-2.ogg" />
  </sound>
  <sound id="plate.gold" voices="2">
    <take file="effects/plate.gold-1.ogg" />
    <take file="effects/plate.gold-2.ogg" />
  </sound>
  <sound id="object.appear" voices="1">
    <take file="effects/object.appear-1.ogg" />
  </sound>
  <sound id="door.open" voices="2">
    <take file="effects/door.open-1.ogg" />
  </sound>
  <sound id="door.close" voices="2">
    <take file="effects/door.close-1.ogg" />
  </sound>
  <sound id="door.unlock" voices="1">
    <take file="effects/door.unlock-1.ogg" />
  </sound>
  <sound id="door.locked" voices="1">
    <take file="effects/door.locked-1.wav" />
    <take file="effects/door.locked-2.wav" />
  </sound>
  <sound id="barricade.hit" voices="2">
    <take file="effects/barricade.hit-1.wav" />
    <take file="effects/barricade.hit-2.wav" />
    <take file="effects/barricade.hit-3.wav" />
  </sound>
  <sound id="barricade.break" voices="2">
    <take file="effects/barricade.break-1.ogg" />
  </sound>
  <sound id="door_catacombs.open" voices="2">
    <take file="effects/door_catacombs.open-1.ogg" />
  </sound>
  <sound id="door_catacombs.close" voices="2">
    <take file="effects/door_catacombs.close-1.ogg" />
  </sound>
  <sound id="door_catacombs.unlock" voices="1">
    <take file="effects/door_catacombs.unlock-1.ogg" />
  </sound>
  <sound id="door_catacombs.locked" voices="1">
    <take file="effects/door_catacombs.locked-1.wav" />
    <take file="effects/door_catacombs.locked-2.wav" />
  </sound>
  <sound id="barricade_catacombs.hit" voices="2">
    <take file="effects/barricade_catacombs.hit-1.wav" />
    <take file="effects/barricade_catacombs.hit-2.wav" />
    <take file="effects/barricade_catacombs.hit-3.wav" />
  </sound>
  <sound id="barricade_catacombs.break" voices="2">
    <take file="effects/barricade_catacombs.break-1.ogg" />
  </sound>
  <sound id="door_chapel.open" voices="2">
    <take file="effects/door_chapel.open-1.ogg" />
  </sound>
  <sound id="door_chapel.close" voices="2">
    <take file="effects/door_chapel.close-1.ogg" />
  </sound>
  <sound id="door_chapel.unlock" voices="1">
    <take file="effects/door_chapel.unlock-1.ogg" />
  </sound>
  <sound id="door_chapel.locked" voices="1">
    <take file="effects/door_chapel.locked-1.ogg" />
    <take file="effects/door_chapel.locked-2.wav" />
  </sound>
  <sound id="barricade_chapel.hit" voices="2">
    <take file="effects/barricade_chapel.hit-1.wav" />
    <take file="effects/barricade_chapel.hit-2.wav" />
    <take file="effects/barricade_chapel.hit-3.wav" />
  </sound>
  <sound id="barricade_chapel.break" voices="2">
    <take file="effects/barricade_chapel.break-1.ogg" />
  </sound>
  <sound id="take.key" voices="1">
    <take file="effects/take.key-1.ogg" />
  </sound>
  <sound id="map.leave" voices="1">
    <take file="effects/map.leave-1.ogg" />
  </sound>
  <sound id="npc.talk" voices="1">
    <take file="effects/npc.talk-1.ogg" />
    <take file="effects/npc.talk-2.ogg" />
    <take file="effects/npc.talk-3.ogg" />
  </sound>
  <sound id="sexton.talk" voices="1">
    <take file="effects/sexton.talk-1.ogg" />
    <take file="effects/sexton.talk-2.ogg" />
    <take file="effects/sexton.talk-3.ogg" />
  </sound>
  <sound id="bone_clerk.talk" voices="1">
    <take file="effects/bone_clerk.talk-1.ogg" />
    <take file="effects/bone_clerk.talk-2.ogg" />
    <take file="effects/bone_clerk.talk-3.ogg" />
  </sound>
  <sound id="nun.talk" voices="1">
    <take file="effects/nun.talk-1.ogg" />
    <take file="effects/nun.talk-2.ogg" />
    <take file="effects/nun.talk-3.ogg" />
  </sound>
  <sound id="npc.give" voices="1">
    <take file="effects/npc.give-1.ogg" />
  </sound>
  <sound id="npc.take" voices="1">
    <take file="effects/npc.take-1.ogg" />
  </sound>
  <sound id="mallet.swing" voices="2">
    <take file="effects/mallet.swing-1.wav" />
    <take file="effects/mallet.swing-2.wav" />
  </sound>
  <sound id="mallet.volley" voices="2">
    <take file="effects/mallet.volley-1.ogg" />
    <take file="effects/mallet.volley-2.ogg" />
    <take file="effects/mallet.volley-3.ogg" />
  </sound>
  <sound id="ball.burst" voices="2">
    <take file="effects/ball.burst-1.ogg" />
    <take file="effects/ball.burst-2.ogg" />
    <take file="effects/ball.burst-3.ogg" />
  </sound>
  <sound id="planchette.swing" voices="2">
    <take file="effects/planchette.swing-1.wav" />
    <take file="effects/planchette.swing-2.wav" />
  </sound>
  <sound id="planchette.volley" voices="2">
    <take file="effects/planchette.volley-1.ogg" />
    <take file="effects/planchette.volley-2.ogg" />
  </sound>
  <sound id="cane.swing" voices="2">
    <take file="effects/cane.swing-1.wav" />
    <take file="effects/cane.swing-2.wav" />
  </sound>
  <sound id="cane.volley" voices="2">
    <take file="effects/cane.volley-1.ogg" />
    <take file="effects/cane.volley-2.ogg" />
  </sound>
  <sound id="wallet.spill" voices="2">
    <take file="effects/wallet.spill-1.ogg" />
    <take file="effects/wallet.spill-2.ogg" />
    <take file="effects/wallet.spill-3.ogg" />
  </sound>
  <sound id="croquet.hurt" voices="2">
    <take file="effects/croquet.hurt-1.wav" />
    <take file="effects/croquet.hurt-2.wav" />
    <take file="effects/croquet.hurt-3.wav" />
  </sound>
  <sound id="croquet.die" voices="2">
    <take file="effects/croquet.die-1.ogg" />
  </sound>
  <sound id="medium.hurt" voices="2">
    <take file="effects/medium.hurt-1.ogg" />
    <take file="effects/medium.hurt-2.ogg" />
    <take file="effects/medium.hurt-3.ogg" />
  </sound>
  <sound id="medium.die" voices="2">
    <take file="effects/medium.die-1.ogg" />
  </sound>
  <sound id="miser.hurt" voices="2">
    <take file="effects/miser.hurt-1.wav" />
    <take file="effects/miser.hurt-2.wav" />
    <take file="effects/miser.hurt-3.wav" />
  </sound>
  <sound id="miser.die" voices="2">
    <take file="effects/miser.die-1.ogg" />
  </sound>
  <sound id="job.take" voices="1">
    <take file="effects/job.take-1.ogg" />
  </sound>
  <sound id="job.done" voices="1">
    <take file="effects/job.done-1.ogg" />
  </sound>
  <sound id="job.alarm" voices="1">
    <take file="effects/job.alarm-1.ogg" />
  </sound>
  <sound id="job.stir" voices="1">
    <take file="effects/job.stir-1.ogg" />
  </sound>
  <sound id="coffin.bat" voices="2">
    <take file="effects/coffin.bat-1.ogg" />
    <take file="effects/coffin.bat-2.ogg" />
    <take file="effects/coffin.bat-3.ogg" />
  </sound>
  <sound id="coffin.bounce" voices="2">
    <take file="effects/coffin.bounce-1.wav" />
    <take file="effects/coffin.bounce-2.wav" />
    <take file="effects/coffin.bounce-3.wav" />
  </sound>
  <sound id="coffin.deliver" voices="1">
    <take file="effects/coffin.deliver-1.ogg" />
  </sound>
  <sound id="tomb.rise" voices="1">
    <take file="effects/tomb.rise-1.ogg" />
  </sound>
  <sound id="tomb.open" voices="1">
    <take file="effects/tomb.open-1.ogg" />
  </sound>
  <sound id="hunter.arrive" voices="1">
    <take file="effects/hunter.arrive-1.ogg" />
  </sound>
  <sound id="sexton.wake" voices="1">
    <take file="effects/sexton.wake-1.ogg" />
  </sound>
  <sound id="sexton.warn" voices="2">
    <take file="effects/sexton.warn-1.ogg" />
    <take file="effects/sexton.warn-2.ogg" />
  </sound>
  <sound id="sexton.attack" voices="2">
    <take file="effects/sexton.attack-1.ogg" />
    <take file="effects/sexton.attack-2.ogg" />
  </sound>
  <sound id="sexton.hurt" voices="2">
    <take file="effects/sexton.hurt-1.wav" />
    <take file="effects/sexton.hurt-2.wav" />
    <take file="effects/sexton.hurt-3.wav" />
  </sound>
  <sound id="sexton.die" voices="1">
    <take file="effects/sexton.die-1.ogg" />
  </sound>
  <sound id="magpie.enter" voices="1">
    <take file="effects/magpie.enter-1.ogg" />
  </sound>
  <sound id="magpie.wake" voices="1">
    <take file="effects/magpie.wake-1.ogg" />
  </sound>
  <sound id="magpie.warn" voices="2">
    <take file="effects/magpie.warn-1.ogg" />
    <take file="effects/magpie.warn-2.ogg" />
  </sound>
  <sound id="magpie.attack" voices="2">
    <take file="effects/magpie.attack-1.ogg" />
    <take file="effects/magpie.attack-2.ogg" />
    <take file="effects/magpie.attack-3.ogg" />
  </sound>
  <sound id="magpie.hurt" voices="2">
    <take file="effects/magpie.hurt-1.wav" />
    <take file="effects/magpie.hurt-2.wav" />
    <take file="effects/magpie.hurt-3.wav" />
  </sound>
  <sound id="magpie.die" voices="1">
    <take file="effects/magpie.die-1.ogg" />
  </sound>
  <sound id="quill.break" voices="3">
    <take file="effects/quill.break-1.wav" />
    <take file="effects/quill.break-2.wav" />
  </sound>
  <sound id="effigy.enter" voices="1">
    <take file="effects/effigy.enter-1.ogg" />
  </sound>
  <sound id="effigy.wake" voices="1">
    <take file="effects/effigy.wake-1.ogg" />
  </sound>
  <sound id="effigy.warn" voices="2">
    <take file="effects/effigy.warn-1.ogg" />
    <take file="effects/effigy.warn-2.ogg" />
  </sound>
  <sound id="effigy.attack" voices="2">
    <take file="effects/effigy.attack-1.ogg" />
    <take file="effects/effigy.attack-2.ogg" />
    <take file="effects/effigy.attack-3.ogg" />
  </sound>
  <sound id="effigy.hurt" voices="2">
    <take file="effects/effigy.hurt-1.wav" />
    <take file="effects/effigy.hurt-2.wav" />
    <take file="effects/effigy.hurt-3.wav" />
  </sound>
  <sound id="effigy.die" voices="1">
    <take file="effects/effigy.die-1.ogg" />
  </sound>
  <sound id="shield.ring" voices="3">
    <take file="effects/shield.ring-1.wav" />
    <take file="effects/shield.ring-2.wav" />
  </sound>
  <sound id="angel.enter" voices="1">
    <take file="effects/angel.enter-1.ogg" />
  </sound>
  <sound id="angel.wake" voices="1">
    <take file="effects/angel.wake-1.ogg" />
  </sound>
  <sound id="angel.warn" voices="2">
    <take file="effects/angel.warn-1.ogg" />
    <take file="effects/angel.warn-2.ogg" />
  </sound>
  <sound id="angel.attack" voices="2">
    <take file="effects/angel.attack-1.ogg" />
    <take file="effects/angel.attack-2.ogg" />
    <take file="effects/angel.attack-3.ogg" />
  </sound>
  <sound id="angel.hurt" voices="2">
    <take file="effects/angel.hurt-1.wav" />
    <take file="effects/angel.hurt-2.wav" />
    <take file="effects/angel.hurt-3.wav" />
  </sound>
  <sound id="angel.die" voices="1">
    <take file="effects/angel.die-1.ogg" />
  </sound>
  <sound id="weight.thud" voices="3">
    <take file="effects/weight.thud-1.wav" />
    <take file="effects/weight.thud-2.wav" />
  </sound>
  <sound id="good.wax_seal" voices="2">
    <take file="effects/good.wax_seal-1.wav" />
    <take file="effects/good.wax_seal-2.wav" />
  </sound>
  <sound id="good.magpie_egg" voices="2">
    <take file="effects/good.magpie_egg-1.ogg" />
    <take file="effects/good.magpie_egg-2.ogg" />
  </sound>
  <sound id="good.wishbone" voices="2">
    <take file="effects/good.wishbone-1.wav" />
    <take file="effects/good.wishbone-2.wav" />
  </sound>
  <sound id="good.gauntlet" voices="2">
    <take file="effects/good.gauntlet-1.wav" />
    <take file="effects/good.gauntlet-2.wav" />
  </sound>
  <sound id="good.mitre" voices="2">
    <take file="effects/good.mitre-1.ogg" />
    <take file="effects/good.mitre-2.ogg" />
  </sound>
  <sound id="good.halo" voices="2">
    <take file="effects/good.halo-1.ogg" />
  </sound>
  <sound id="ledger.page" voices="2">
    <take file="effects/ledger.page-1.wav" />
    <take file="effects/ledger.page-2.wav" />
  </sound>
  <sound id="player.mark" voices="2">
    <take file="effects/player.mark-1.ogg" />
  </sound>
  <music id="lodge" seconds="64.000000">
    <layer file="music/lodge-calm.ogg" intensity="0" />
    <layer file="music/lodge-company.ogg" intensity="0.15" />
    <layer file="music/lodge-dance.ogg" intensity="0.4" />
  </music>
  <music id="graveyard" seconds="69.659864">
    <layer file="music/graveyard-calm.ogg" intensity="0" />
    <layer file="music/graveyard-tune.ogg" intensity="0.25" />
    <layer file="music/graveyard-drums.ogg" intensity="0.5" />
    <layer file="music/graveyard-frenzy.ogg" intensity="0.8" />
  </music>
  <music id="catacombs" seconds="68.571429">
    <layer file="music/catacombs-calm.ogg" intensity="0" />
    <layer file="music/catacombs-bones.ogg" intensity="0.25" />
    <layer file="music/catacombs-drums.ogg" intensity="0.5" />
    <layer file="music/catacombs-frenzy.ogg" intensity="0.8" />
  </music>
  <music id="chapel" seconds="71.111111">
    <layer file="music/chapel-calm.ogg" intensity="0" />
    <layer file="music/chapel-choir.ogg" intensity="0.25" />
    <layer file="music/chapel-toccata.ogg" intensity="0.5" />
    <layer file="music/chapel-tempest.ogg" intensity="0.8" />
  </music>
  <music id="boss" seconds="64.000000">
    <layer file="music/boss-drive.ogg" intensity="0" />
    <layer file="music/boss-strings.ogg" intensity="0.2" />
    <layer file="music/boss-forge.ogg" intensity="0.35" />
    <layer file="music/boss-frenzy.ogg" intensity="0.6" />
  </music>
</sounds>

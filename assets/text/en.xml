<!-- All that a player reads. A word in braces is filled in by the game. -->
<text>
  <string id="title.name">Grave Goods</string>
  <string id="title.motto">Rob the dead. Pay them back with interest.</string>
  <string id="menu.play">Play</string>
  <string id="menu.resume">Resume</string>
  <string id="menu.restart">Start again</string>
  <string id="menu.title">Title screen</string>
  <string id="menu.quit">Quit</string>
  <string id="pause.title">Paused</string>

  <string id="key.move">WASD</string>
  <string id="key.walk">Ctrl</string>
  <string id="key.recall">Shift</string>
  <string id="key.dodge">Space</string>
  <string id="key.interact">E</string>
  <string id="key.reload">R</string>
  <string id="key.potion">F</string>
  <string id="key.pause">Esc</string>
  <string id="key.retry">R</string>
  <string id="key.accept">Enter</string>
  <string id="key.back">Esc</string>

  <string id="control.move">Move</string>
  <string id="control.aim">Aim</string>
  <string id="control.fire">Fire</string>
  <string id="control.shovel">Shovel: hold to gather, let go to volley</string>
  <string id="control.recall">Lodestone: hold to drag loot back</string>
  <string id="control.dodge">Dodge</string>
  <string id="control.interact">Open what you aim at</string>
  <string id="control.reload">Reload</string>
  <string id="control.potion">Drink a potion</string>
  <string id="control.walk">Walk softly past sleepers</string>

  <string id="hint.move">Move</string>
  <string id="hint.interact">Open</string>
  <string id="hint.reload">Reload</string>
  <string id="hint.pause">Controls</string>

  <string id="hud.quota">{gold}/{quota}</string>
  <string id="hud.gate_open">Gate open</string>
  <string id="hud.clock">{minutes}:{seconds}</string>
  <string id="hud.danger">{count}</string>
  <string id="hud.clips">×{count}</string>
  <string id="hud.spare">+{count} loose</string>
  <string id="hud.rounds">{rounds} ×{clips}</string>

  <string id="popup.gold">+{count}</string>
  <string id="popup.item">+{count} {name}</string>
  <string id="popup.damage">{count}</string>
  <string id="popup.hurt">-{count}</string>
  <string id="popup.healed">+{count} HP</string>
  <string id="popup.streak">{count} paid in full!</string>
  <string id="popup.bank_shot">Bank shot!</string>
  <string id="popup.no_ammo">No ammo: use the shovel</string>

  <string id="banner.gate_open">The gate is open</string>
  <string id="banner.dawn">Dawn in {count} seconds</string>

  <string id="ending.won.title">A clean getaway</string>
  <string id="ending.won.words">The dead are poorer, and you are not.</string>
  <string id="ending.died.title">Dead and buried</string>
  <string id="ending.died.words">At least you will not have far to go.</string>
  <string id="ending.dawn.title">Caught at dawn</string>
  <string id="ending.dawn.words">The sexton would like a word about the shovel.</string>
  <string id="ending.gold">Gold</string>
  <string id="ending.chests">Chests</string>
  <string id="ending.kills">Kills</string>
  <string id="ending.time">Time</string>
  <string id="ending.retry">Dig again</string>
  <string id="ending.menu">Menu</string>

  <string id="chest.action">Open chest</string>
  <string id="chest.description">The noise will wake the dead.</string>

  <string id="item.coin.name">Coin</string>
  <string id="item.coin.description">Counts toward the quota. Worth more once it has killed.</string>
  <string id="item.ammo.name">Clip</string>
  <string id="item.ammo.description">One reload for any gun.</string>
  <string id="item.potion.name">Potion</string>
  <string id="item.potion.description">Heals 25.</string>
  <string id="item.pistol.name">Pistol</string>
  <string id="item.pistol.description">Ten true shots a clip.</string>

  <string id="level.graveyard">The graveyard</string>
  <string id="sign.quota">Rob chests until you meet the quota, then leave by the north gate before dawn.</string>
  <string id="sign.volley">Hold the shovel to gather loot. Let go to bat it through the dead: coins that kill are worth more.</string>
  <string id="sign.lodestone">Hold the lodestone to drag your coins back. They hurt on the way home, too.</string>
</text>

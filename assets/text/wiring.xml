<?xml version="1.0" encoding="UTF-8"?>
<text>
  <string id="sight.switch.name">Lever</string>
  <string id="sight.switch.action">pull it</string>
  <string id="sight.switch.bank_shot.name">Bell</string>
  <string id="sight.switch.bank_shot.action">volley it</string>
  <string id="sight.switch.bank_shot.description">It rings only for loot that comes off a wall.</string>
  <string id="sight.plate.name">Plate</string>
  <string id="sight.plate.action">weigh it down</string>
  <string id="sight.plate.gold.name">Offering dish</string>
  <string id="sight.plate.gold.action">lay {count} gold</string>
  <string id="sight.plate.gold.description">The lodestone takes it back.</string>
  <string id="sight.door.name">Door</string>
  <string id="sight.door.action">open it</string>
  <string id="sight.door.open.name">Open door</string>
  <string id="sight.door.open.action">walk through</string>
  <string id="sight.door.barred.name">Barred door</string>
  <string id="sight.door.barred.action">try it</string>
  <string id="sight.door.barred.description">It is opened from somewhere else.</string>
  <string id="sight.door.locked.name">Locked door</string>
  <string id="sight.door.locked.action">unlock it</string>
  <string id="sight.door.locked.description">Needs: {name}</string>
  <string id="sight.barricade.name">Barricade</string>
  <string id="sight.barricade.action">smash it</string>
  <string id="action.talk">talk</string>
  <string id="npc.stranger.name">Stranger</string>
  <string id="npc.sexton.name">The sexton</string>
  <string id="npc.bone_clerk.name">The bone clerk</string>
  <string id="npc.nun.name">The late sister</string>
  <string id="npc.silent">...</string>
</text>

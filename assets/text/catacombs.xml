<!-- The titles and signs of the catacombs. -->
<text>
  <string id="catacombs.night">The Bone Roads</string>
  <string id="catacombs.assembled">The Shifting Vaults</string>
  <string id="catacombs.boss">The Charnel Hall</string>
  <string id="catacombs.market">The Undercroft</string>
  <string id="catacombs.arena">The Bone Pit</string>
  <string id="catacombs.sign.warden">A pallbearer's lid stops all that flies straight. Bounce your gold off a wall.</string>
  <string id="catacombs.sign.rockfall">Loose roof! When the grit falls, let the dead go first.</string>

  <string id="secret.shut_room.guard_room">Guard room. The door opens when the last guard goes off duty.</string>
  <string id="secret.shut_room.hand_pit">Many hands. The doors stay shut until the work is done.</string>
  <string id="secret.shut_room.loose_roof">The door locks behind each shift. The roof does as it likes.</string>

  <string id="rare.urns">Breakages must be paid for. They usually pay.</string>
  <string id="rare.parliament">The house is sitting. Two of its members are honest.</string>
  <string id="rare.legion">The king's guard is resting. Walk, do not run.</string>
</text>

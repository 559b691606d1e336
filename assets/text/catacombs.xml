<!-- The titles and signs of the catacombs. -->
<text>
  <string id="catacombs.night">The Bone Roads</string>
  <string id="catacombs.assembled">The Shifting Vaults</string>
  <string id="catacombs.boss">The Charnel Hall</string>
  <string id="catacombs.market">The Undercroft</string>
  <string id="catacombs.arena">The Bone Pit</string>
  <string id="catacombs.sign.warden">A pallbearer's lid stops all that flies straight. Bounce your gold off a wall.</string>
  <string id="catacombs.sign.rockfall">Loose roof! When the grit falls, let the dead go first.</string>
</text>
